//! Back-propagation and the Adam optimiser.

use crate::row::Row;
use marabunta::bot::features::Features;
use marabunta::bot::net::{Net, STEP, logistic};
use marabunta::bot::tables::{BIAS, FINAL_MARGIN, FROM_OVERALL, FROM_REGIONS, ROWS, TABLES, WIDTH, WIN};
use marabunta::layout::stream::Stream;

/// The most that a stored weight can hold.
const LIMIT: f32 = 1.98;
/// Pulls every weight towards 0, so that a rarely seen count follows its table's slope.
const DECAY: f32 = 0.03;

/// The net's two outputs: the chance of winning, and the final margin in tens of points.
pub type Outlook = [f32; 2];

/// The net's every neuron for one position, in floats.
pub struct Pass {
    features: Features,
    regions: [Row; 6],
    first: [Row; 2],
    hidden: Row,
    pub outlook: Outlook,
}

fn region_rows(features: &Features, region: usize) -> impl Iterator<Item = usize> {
    features.regions.iter().map(move |rows| rows.as_array()[region] as usize)
}

impl Pass {
    pub fn new(rows: &[Row], features: &Features) -> Self {
        let sum = |picked: &[u16]| picked.iter().fold(Row::ZERO, |sum, &row| sum + rows[usize::from(row)]);
        let shared = sum(&features.shared);
        let regions: [Row; 6] = std::array::from_fn(|region| {
            region_rows(features, region).fold(shared, |sum, row| sum + rows[row]).rectified()
        });
        let first = [
            regions.iter().fold(Row::ZERO, |sum, &region| sum + region),
            sum(features.overall()).rectified(),
        ];
        let mut hidden = rows[BIAS.start];
        for lane in 0..WIDTH {
            hidden += rows[FROM_REGIONS.start + lane] * first[0].0[lane]
                + rows[FROM_OVERALL.start + lane] * first[1].0[lane];
        }
        let hidden = hidden.rectified();
        let outlook = [logistic(hidden.dot(rows[WIN.start])), hidden.dot(rows[FINAL_MARGIN.start])];
        Self { features: *features, regions, first, hidden, outlook }
    }

    /// Adds this position's gradient, `weight` times, to `sum`.
    pub fn add_gradient(&self, rows: &[Row], target: Outlook, weight: f32, sum: &mut [Row]) {
        let win = weight * (self.outlook[0] - target[0]);
        let margin = weight * 0.3 * (self.outlook[1] - target[1]);
        sum[WIN.start] += self.hidden * win;
        sum[FINAL_MARGIN.start] += self.hidden * margin;
        let error = (rows[WIN.start] * win + rows[FINAL_MARGIN.start] * margin).gated(self.hidden);
        sum[BIAS.start] += error;

        let mut back = [Row::ZERO; 2];
        for (half, table) in [FROM_REGIONS, FROM_OVERALL].into_iter().enumerate() {
            for lane in (0..WIDTH).filter(|&lane| self.first[half].0[lane] > 0.0) {
                sum[table.start + lane] += error * self.first[half].0[lane];
                back[half].0[lane] = error.dot(rows[table.start + lane]);
            }
        }
        self.features.overall().iter().for_each(|&row| sum[usize::from(row)] += back[1]);
        let mut shared = Row::ZERO;
        for (region, &activation) in self.regions.iter().enumerate() {
            let error = back[0].gated(activation);
            region_rows(&self.features, region).for_each(|row| sum[row] += error);
            shared += error;
        }
        self.features.shared.iter().for_each(|&row| sum[usize::from(row)] += shared);
    }
}

/// A row of weights with Adam's two running means.
#[derive(Clone, Copy)]
struct Learned {
    value: Row,
    mean: Row,
    square: Row,
}

impl Learned {
    fn random(stream: &mut Stream, size: f32) -> Self {
        let mut value = Row::ZERO;
        value.0.fill_with(|| size * stream.bell());
        let (mean, square) = (Row::ZERO, Row::ZERO);
        Self { value, mean, square }
    }

    fn step(&mut self, gradient: Row, rate: f32) {
        self.mean = self.mean * 0.9 + gradient * 0.1;
        for lane in 0..WIDTH {
            let square = &mut self.square.0[lane];
            *square = 0.998 * *square + 0.002 * gradient.0[lane] * gradient.0[lane];
            // Means that fade away would end as subnormal floats, which are slow.
            *square = square.max(1e-12);
            let mean = &mut self.mean.0[lane];
            *mean = if mean.abs() < 1e-12 { 0.0 } else { *mean };
            let value = &mut self.value.0[lane];
            *value -= rate * (*mean / (square.sqrt() + 0.01) + DECAY * *value);
            *value = if value.abs() < 1e-12 { 0.0 } else { value.clamp(-LIMIT, LIMIT) };
        }
    }
}

/// The net in training. A row is its own part plus its share of its table's slope, so that what
/// is learned about one count carries over to the others.
pub struct Learner {
    pub rows: Vec<Row>,
    own: Vec<Learned>,
    slopes: Vec<Learned>,
}

/// The rows of each copy of each table.
fn runs() -> impl Iterator<Item = std::ops::Range<usize>> {
    TABLES.iter().flat_map(|table| {
        let start = |copy| table.start + copy * table.len;
        (0..table.copies).map(move |copy| start(copy)..start(copy + 1))
    })
}

impl Learner {
    pub fn new(mut stream: Stream) -> Self {
        let size = |row| if row < FROM_REGIONS.start { 0.01 } else { 0.12 };
        let own = (0..ROWS).map(|row| Learned::random(&mut stream, size(row)));
        let mut learner = Self {
            rows: vec![Row::ZERO; ROWS],
            own: own.collect(),
            slopes: runs().map(|_| Learned::random(&mut stream, 0.08)).collect(),
        };
        learner.step(&[Row::ZERO; ROWS], 0.0);
        learner
    }

    /// Every number that learning changes.
    pub fn state(&mut self) -> impl Iterator<Item = &mut f32> {
        let learned = self.own.iter_mut().chain(&mut self.slopes);
        let parts = learned.flat_map(|Learned { value, mean, square }| [value, mean, square]);
        parts.chain(&mut self.rows).flat_map(|row| &mut row.0)
    }

    /// The net as it plays.
    pub fn net(&self) -> Net {
        Net::new(&|row| &self.rows[row].0)
    }

    /// The file that `Net::from_bytes` reads.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        for lane in 0..WIDTH {
            let mut last = 0i8;
            for row in &self.rows {
                let steps = (row.0[lane] / STEP).round() as i8;
                bytes.push(steps.wrapping_sub(last) as u8);
                last = steps;
            }
        }
        bytes
    }

    pub fn step(&mut self, gradient: &[Row], rate: f32) {
        for (run, slope) in runs().zip(&mut self.slopes) {
            let middle = (run.len() - 1) as f32 / 2.0;
            let scale = 1.0 / middle.max(1.0).sqrt();
            let share = |row: usize| ((row - run.start) as f32 - middle) * scale;
            let tilt = |sum, row: usize| sum + gradient[row] * share(row);
            slope.step(run.clone().fold(Row::ZERO, tilt), rate);
            for row in run.clone() {
                self.own[row].step(gradient[row], rate);
                let mut weights = self.own[row].value + slope.value * share(row);
                for weight in &mut weights.0 {
                    *weight = weight.clamp(-LIMIT, LIMIT);
                }
                self.rows[row] = weights;
            }
        }
    }
}
