//! Finds finishes: last turns that can be won, but seldom by luck and not by greed.

use super::found::{Counts, Found};
use super::players::{GREEDY, SCOUT, by_luck, grabbing, hardness};
use super::plays::Plays;
use marabunta::bot::puzzle::wins;
use marabunta::layout::Layout;
use marabunta::rules::Position;

/// A turn with more positions than this is too much for a person too.
const LIMIT: usize = 40_000;
/// The most of all plays, and of random ones that use every item, that may solve a puzzle.
pub const FEW: f32 = 0.1;

pub fn examine(layout: &Layout, position: &Position) -> Option<Found> {
    let won = |end: &Position| wins(layout, end, position.splitter());
    if won(&GREEDY.reach(layout, position)) || won(&grabbing(layout, position)) {
        return None;
    }
    if !won(&SCOUT.reach(layout, position)) {
        return None;
    }
    let luck = by_luck(layout, position, won);
    if luck > FEW {
        return None;
    }
    let plays = Plays::of(layout, position, LIMIT)?;
    let (count, answers) = (plays.ends().len(), plays.ends().filter(|end| won(end)).count());
    if answers as f32 > FEW * count as f32 {
        return None;
    }
    let solution = plays.moves(plays.ends().position(won)?);
    let hardness = hardness(layout, position, solution.len(), |moves| won(&position.after(layout, moves)));
    Some(Found {
        solution,
        counts: Counts { plays: count, answers, margin: None },
        hardness: hardness - 3.0 * luck,
    })
}
