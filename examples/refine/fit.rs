//! Fits the second net to recorded games, by TD(λ) and the Adam optimiser.

use marabunta::bot::detail::{self, CONTEXT, Detail, FEATURE_ROWS};
use marabunta::bot::net::logistic;
use marabunta::bot::second::*;
use marabunta::bot::tables::{self, WIDTH};
use marabunta::layout::stream::Stream;
use std::array::from_fn;
use std::ops::Range;
use wide::f32x8;

/// How much of a position's target comes from beyond the next round.
const LAMBDA: f32 = 0.5;
/// The weight of an error in the margin, beside one in the chance of winning.
const MARGIN_WEIGHT: f32 = 0.5;
/// Pulls every weight back towards the first net's.
const DECAY: f32 = 0.3;

/// The chance of winning, and the final margin in tens of points.
type Outlook = [f32; 2];

/// A game's positions between rounds, and how it ended for the splitter of its last round.
pub struct Lesson {
    pub rounds: Vec<Detail>,
    pub result: Outlook,
}

fn outlook(workings: &Workings) -> Outlook {
    [logistic(workings.outputs[0]), workings.outputs[1]]
}

/// Calls `visit` with each of a game's positions, last first, and with what it turned out to be worth.
fn look_back(net: &Second, lesson: &Lesson, mut visit: impl FnMut(&Detail, &Workings, Outlook)) {
    let mut target = lesson.result;
    for detail in lesson.rounds.iter().rev() {
        let workings = net.run(detail);
        visit(detail, &workings, target);
        let [win, margin] = from_fn(|at| LAMBDA * target[at] + (1.0 - LAMBDA) * outlook(&workings)[at]);
        // The other player split the round before.
        target = [1.0 - win, -margin];
    }
}

fn gated(row: Row, activation: &Row) -> Row {
    from_fn(|part| activation[part].simd_gt(f32x8::ZERO) & row[part])
}

fn add_gradient(net: &Second, detail: &Detail, workings: &Workings, target: Outlook, sum: &mut [Row]) {
    let mut error = ZERO;
    for (at, weight) in [1.0, MARGIN_WEIGHT].into_iter().enumerate() {
        let miss = weight * (outlook(workings)[at] - target[at]);
        add(&mut sum[OUTPUTS[at]], &workings.hidden, miss);
        add(&mut error, &net.rows[OUTPUTS[at]], miss);
    }
    let error = gated(error, &workings.hidden);
    add(&mut sum[BIAS], &error, 1.0);
    let mut back = [0.0; 2 * NEURONS];
    for (at, &input) in bytemuck::cast_slice::<_, f32>(&workings.first).iter().enumerate() {
        if input > 0.0 {
            add(&mut sum[HIDDEN + at], &error, input);
            back[at] = dot(&error, &net.rows[HIDDEN + at]);
        }
    }
    let [regions, overall]: [Row; 2] = bytemuck::cast(back);
    let mut spread = |part, error: &Row| {
        detail.part(part).iter().for_each(|&row| add(&mut sum[usize::from(row)], error, 1.0));
    };
    let mut shared = ZERO;
    for (part, activation) in workings.regions.iter().enumerate() {
        let error = gated(regions, activation);
        spread(part, &error);
        add(&mut shared, &error, 1.0);
    }
    spread(6, &shared);
    spread(7, &overall);
}

/// A change to a row of weights, with Adam's two running means.
#[derive(Clone, Copy)]
struct Learned {
    change: Row,
    mean: Row,
    square: Row,
}

impl Learned {
    const NONE: Self = Self { change: ZERO, mean: ZERO, square: ZERO };

    fn step(&mut self, gradient: &Row, rate: f32) {
        // Numbers that fade away would end as subnormal floats, which are slow.
        let flushed = |part: f32x8| part.abs().simd_gt(f32x8::splat(1e-12)) & part;
        for (part, &gradient) in gradient.iter().enumerate() {
            self.mean[part] = flushed(self.mean[part] * 0.9 + gradient * 0.1);
            self.square[part] = flushed(self.square[part] * 0.998 + gradient * gradient * 0.002);
            let pull = self.mean[part] / (self.square[part].sqrt() + 0.01) + self.change[part] * DECAY;
            self.change[part] = flushed(self.change[part] - pull * rate);
        }
    }
}

/// The rows of each copy of each table, and then each of the upper layers' rows alone.
fn runs() -> Vec<Range<usize>> {
    let first = tables::TABLES.iter().filter(|table| table.start < CONTEXT.start);
    let again = first.clone().map(|&table| tables::Table { start: table.start + CONTEXT.start, ..table });
    let tables = first.copied().chain(again).chain(detail::TABLES);
    let copies = tables
        .flat_map(|it| (0..it.copies).map(move |at| it.start + at * it.len..it.start + (at + 1) * it.len));
    copies.chain((FEATURE_ROWS..ROWS).map(|row| row..row + 1)).collect()
}

/// The net in training. A row is where it started, plus its own change, plus its share of its
/// table's slope, so that what is learned about one count carries over to the others.
pub struct Fitter {
    net: Second,
    start: Second,
    own: Vec<Learned>,
    slopes: Vec<(Range<usize>, Learned)>,
}

impl Fitter {
    /// Starts from the first net. The added neurons get random inputs, and no say as yet.
    pub fn new(stream: &mut Stream) -> Self {
        let start = Second::from_bytes(&[]);
        let mut random = |size: f32| {
            let change: [f32; NEURONS] =
                from_fn(|lane| if lane < WIDTH { 0.0 } else { size * stream.bell() });
            Learned { change: bytemuck::cast(change), ..Learned::NONE }
        };
        let own =
            (0..ROWS).map(|row| random(if (HIDDEN..BIAS).contains(&row) { 0.1 } else { 0.0 })).collect();
        let slopes = runs().into_iter().map(|run| (run, random(0.03))).collect();
        Self { net: start.clone(), start, own, slopes }
    }

    /// One step of learning from some games.
    pub fn learn(&mut self, lessons: &[&Lesson], rate: f32) {
        let mut gradient = vec![ZERO; ROWS];
        for lesson in lessons {
            look_back(&self.net, lesson, |detail, workings, target| {
                add_gradient(&self.net, detail, workings, target, &mut gradient);
            });
        }
        for (run, slope) in &mut self.slopes {
            let middle = (run.len() - 1) as f32 / 2.0;
            let share = |row: usize| ((row - run.start) as f32 - middle) / middle.max(1.0).sqrt();
            let mut tilt = ZERO;
            run.clone().for_each(|row| add(&mut tilt, &gradient[row], share(row)));
            slope.step(&tilt, rate);
            for row in run.clone() {
                self.own[row].step(&gradient[row], rate);
                self.net.rows[row] = self.start.rows[row];
                add(&mut self.net.rows[row], &self.own[row].change, 1.0);
                add(&mut self.net.rows[row], &slope.change, share(row));
            }
        }
    }

    /// The file that `Second::from_bytes` reads.
    pub fn to_bytes(&self) -> Vec<u8> {
        let [now, start] = [&self.net, &self.start].map(|net| bytemuck::cast_slice::<_, f32>(&net.rows));
        now.iter().zip(start).map(|(now, start)| ((now - start) / STEP).round() as i8 as u8).collect()
    }
}
