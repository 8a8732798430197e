//! Finds splits and choices with few good answers, of which the greedy one is none.

use super::found::{Counts, Found};
use super::options::{Priced, choices, splits};
use super::players::{GREEDY, hardness, unbounded};
use marabunta::bot::Coach;
use marabunta::bot::puzzle::{Kind, judge};
use marabunta::bot::search::Breadth;
use marabunta::bot::search::breadth;
use marabunta::layout::Layout;
use marabunta::layout::stream::Stream;
use marabunta::rules::{Move, Position};

/// The chance of winning that every wrong play must give up.
pub const MARGIN: f32 = 0.1;
/// A puzzle that is already in the file stays while its wrong plays give up this much, which the judge still refuses.
pub const KEPT_MARGIN: f32 = 0.07;
/// The most that a right play may give up. The judge's tolerance lies between the two.
const AS_GOOD: f32 = 0.04;
/// Nobody enjoys finding the least bad way to lose.
pub const HOPE: f32 = 0.35;
/// Like dice can be swapped, so one idea is often several splits.
const MOST_ANSWERS: usize = 4;

/// A decision for which the expert's search judges more positions is too much for a person.
const MOST_WORK: u64 = 120_000;

/// The expert's search.
const PASSES: [(usize, Breadth); 3] = [(63, breadth(3, 1)), (16, breadth(10, 2)), (4, breadth(28, 8))];
const TURN: Breadth = breadth(48, 12);

/// A clear step between the right plays and the rest.
struct Gap {
    answers: usize,
    margin: f32,
}

impl Gap {
    /// The gap among some chances, best first, if it is at least `wanted`.
    fn among(chances: impl Iterator<Item = f32>, wanted: f32) -> Option<Self> {
        let mut chances = chances.enumerate().peekable();
        let best = chances.peek()?.1;
        let (answers, next) = chances.find(|&(_, chance)| chance < best - AS_GOOD)?;
        (best >= HOPE && best - next >= wanted).then_some(Self { answers, margin: best - next })
    }
}

/// The options as one search sees them.
struct Look {
    options: Vec<Priced>,
    gap: Gap,
    work: u64,
}

impl Look {
    fn new(
        layout: &Layout,
        position: &Position,
        kind: Kind,
        passes: &[(usize, Breadth)],
        turn: Breadth,
        wanted: f32,
    ) -> Option<Self> {
        let search = &mut unbounded(layout);
        let options = match kind {
            Kind::Split => splits(search, position, passes),
            _ => choices(search, position, turn),
        };
        let gap = Gap::among(options.iter().map(|option| option.chance), wanted)?;
        (gap.answers <= MOST_ANSWERS).then_some(Self { options, gap, work: search.judge.judged })
    }

    fn accepts(&self, moves: &[Move]) -> bool {
        self.options[..self.gap.answers].iter().any(|answer| answer.moves[0] == moves[0])
    }
}

pub fn examine(layout: &Layout, position: &Position, kind: Kind) -> Option<Found> {
    // With only two options, the wrong one should be plainly wrong.
    let wanted = if kind == Kind::Split { MARGIN } else { 1.5 * MARGIN };
    let look = |passes: &[_], turn| Look::new(layout, position, kind, passes, turn, wanted);
    let cheap = look(&[(10, breadth(1, 1)), (3, breadth(2, 2))], breadth(4, 3))?;
    let greedy = GREEDY.decide(layout, position, Stream::new(0));
    if cheap.accepts(&greedy) || cheap.work > MOST_WORK / 16 {
        return None;
    }
    let first = look(&PASSES, TURN).filter(|first| first.work <= MOST_WORK && !first.accepts(&greedy))?;

    // A wider beam does not cost in proportion, so it is widened until the work is tenfold, or until
    // the work has stopped growing because the beam holds every line.
    let (mut times, mut work) = (10, first.work);
    let larger = loop {
        let wider = |it: Breadth| breadth(it.width * times, it.answered * times / 4);
        let larger = look(&PASSES.map(|(count, it)| (count, wider(it))), wider(TURN))?;
        if larger.work >= 10 * first.work || larger.work == work {
            break larger;
        }
        (times, work) = (times * 3 / 2, larger.work);
    };
    let (Gap { answers, margin }, solution) = (&larger.gap, &larger.options[0].moves);
    let agreed = |option: &Priced| first.accepts(&option.moves) == larger.accepts(&option.moves);
    if !larger.options.iter().all(agreed) {
        return None;
    }
    // The judge that players meet searches in another way, and must also tell the answers from the near misses.
    let (mut foreseen, coach) = (0, &mut Coach::new(layout));
    for option in larger.options.iter().take(answers + 4) {
        let verdict = judge(coach, position, kind, &option.moves, solution);
        if verdict.solved != larger.accepts(&option.moves) {
            return None;
        }
        foreseen = verdict.solution.line.len();
    }
    Some(Found {
        solution: solution.clone(),
        counts: Counts {
            plays: larger.options.len(),
            answers: *answers,
            margin: Some(margin.min(first.gap.margin)),
        },
        hardness: hardness(layout, position, foreseen / 3, |moves| larger.accepts(moves)),
    })
}

/// Counts the answers of a puzzle again, unless its solution no longer stands out.
pub fn recount(layout: &Layout, position: &Position, kind: Kind, solution: &[Move]) -> Option<Counts> {
    let look = Look::new(layout, position, kind, &PASSES, TURN, KEPT_MARGIN)
        .filter(|look| look.accepts(solution))?;
    Some(Counts { plays: look.options.len(), answers: look.gap.answers, margin: Some(look.gap.margin) })
}
