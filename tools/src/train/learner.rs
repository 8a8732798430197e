//! A net in training, and the Adam optimiser.

use super::pass::shape;
use super::row::Row;
use marabunta::bot::evaluation::tables::Table;
use marabunta::bot::evaluation::weights::{Shape, Weights};
use marabunta::layout::stream::Stream;
use std::array::from_fn;
use std::ops::Range;

/// Larger weights could overflow the integers that the net plays with.
const LIMIT: f32 = 2.5;

/// A change to a row of weights, with Adam's two running means.
#[derive(Clone, Copy)]
struct Learned<const WIDTH: usize> {
    change: Row<WIDTH>,
    mean: Row<WIDTH>,
    square: Row<WIDTH>,
}

impl<const WIDTH: usize> Learned<WIDTH> {
    fn step(&mut self, gradient: Row<WIDTH>, rate: f32, decay: f32) {
        // Numbers that fade away would end as subnormal floats, which are slow.
        let flushed = |number: f32| if number.abs() < 1e-12 { 0.0 } else { number };
        for (lane, gradient) in gradient.0.into_iter().enumerate() {
            let mean = flushed(0.9 * self.mean.0[lane] + 0.1 * gradient);
            let square = flushed(0.998 * self.square.0[lane] + 0.002 * gradient * gradient);
            let pull = mean / (square.sqrt() + 0.01) + decay * self.change.0[lane];
            (self.mean.0[lane], self.square.0[lane]) = (mean, square);
            self.change.0[lane] = flushed(self.change.0[lane] - rate * pull);
        }
    }
}

/// A row is where it started, plus its own change, plus its share of its table's slope, so that
/// what is learned about one count carries over to the others.
pub struct Learner<const WIDTH: usize> {
    pub rows: Vec<Row<WIDTH>>,
    start: Vec<Row<WIDTH>>,
    own: Vec<Learned<WIDTH>>,
    /// For the rows of each copy of each table, and then for each of the upper layers' rows alone.
    slopes: Vec<(Range<usize>, Learned<WIDTH>)>,
}

/// The rows of a net of this shape that gives the same values as one that may be smaller.
fn widened<const WIDTH: usize>(from: &Weights, shape: Shape) -> Result<Vec<Row<WIDTH>>, &'static str> {
    let (old, mut rows) = (from.shape, vec![Row::ZERO; shape.rows()]);
    if old.features > shape.features || !(1..=WIDTH).contains(&old.width) {
        return Err("the weights to start from do not fit in this net");
    }
    let hidden = (0..2).flat_map(|half| (0..old.width).map(move |lane| shape.features + half * WIDTH + lane));
    let places = (0..old.features).chain(hidden).chain(shape.bias()..);
    for (place, weights) in places.zip(from.values.chunks(old.width)) {
        rows[place].0[..old.width].copy_from_slice(weights);
    }
    Ok(rows)
}

pub fn weights<const WIDTH: usize>(rows: &[Row<WIDTH>]) -> Weights {
    Weights { shape: shape(rows), values: rows.iter().flat_map(|row| row.0).collect() }
}

impl<const WIDTH: usize> Learner<WIDTH> {
    /// The neurons that `from` lacks get random inputs, and no say as yet.
    pub fn new(
        shape: Shape,
        tables: &[Table],
        from: Option<&Weights>,
        mut stream: Stream,
    ) -> Result<Self, &'static str> {
        let start = from.map_or(Ok(vec![Row::ZERO; shape.rows()]), |from| widened(from, shape))?;
        let known = from.map_or(0, |from| from.shape.width);
        let mut random = |size: f32| {
            let change = Row(from_fn(|lane| if lane < known { 0.0 } else { size * stream.bell() }));
            Learned { change, mean: Row::ZERO, square: Row::ZERO }
        };
        let size = |row| if (shape.features..shape.bias()).contains(&row) { 0.1 } else { 0.0 };
        let own = (0..shape.rows()).map(|row| random(size(row))).collect();
        let copies = |it: &Table| {
            let Table { start, copies, len } = *it;
            (0..copies).map(move |copy| start + copy * len..start + (copy + 1) * len)
        };
        let runs =
            tables.iter().flat_map(copies).chain((shape.features..shape.rows()).map(|row| row..row + 1));
        let slopes = runs.map(|run| (run, random(0.05))).collect();
        let mut learner = Self { rows: start.clone(), start, own, slopes };
        learner.step(&vec![Row::ZERO; shape.rows()], 0.0, 0.0);
        Ok(learner)
    }

    /// Every number that learning changes.
    pub fn state(&mut self) -> impl Iterator<Item = &mut f32> {
        let learned = self.own.iter_mut().chain(self.slopes.iter_mut().map(|slope| &mut slope.1));
        let parts = learned.flat_map(|Learned { change, mean, square }| [change, mean, square]);
        parts.chain(&mut self.rows).flat_map(|row| &mut row.0)
    }

    pub fn step(&mut self, gradient: &[Row<WIDTH>], rate: f32, decay: f32) {
        for (run, slope) in &mut self.slopes {
            let middle = (run.len() - 1) as f32 / 2.0;
            let share = |row: usize| ((row - run.start) as f32 - middle) / middle.max(1.0).sqrt();
            slope.step(run.clone().fold(Row::ZERO, |sum, row| sum + gradient[row] * share(row)), rate, decay);
            for row in run.clone() {
                self.own[row].step(gradient[row], rate, decay);
                let weights = self.start[row] + self.own[row].change + slope.change * share(row);
                self.rows[row] = Row(from_fn(|lane| weights.0[lane].clamp(-LIMIT, LIMIT)));
            }
        }
    }
}
