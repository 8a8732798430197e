//! Searches the rest of a round. Nothing in it is hidden or random, so this is plain minimax over
//! the split, the choice and two turns, with a beam in place of each turn's huge tree.

mod beam;
mod decided;
mod duel;
mod master;
mod split;
pub mod steps;
mod turn;

use crate::bot::evaluation::judge::Judge;
use crate::layout::stream::Stream;
use crate::rules::{Move, Phase, Position};
use beam::Trail;
pub use duel::Duel;
pub use master::Depth;
pub use split::Split;

/// How closely a turn is searched.
#[derive(Clone, Copy, Debug)]
pub struct Breadth {
    /// The lines kept after each item.
    pub width: usize,
    /// How many of the chooser's best turns are answered by the splitter's.
    pub answered: usize,
}

/// How hard to think.
#[derive(Clone, Copy, Debug)]
pub struct Effort<'a> {
    /// Passes over the splits: how many of the best so far are searched again, and how closely.
    pub passes: &'a [(usize, Breadth)],
    /// For a choice or a turn.
    pub turn: Breadth,
    /// The usual size of the error added to the value of each split, choice and whole turn.
    pub noise: f32,
}

/// A source of misjudgements, which make a level careless.
pub(crate) struct Slip {
    pub size: f32,
    stream: Stream,
}

impl Slip {
    /// No misjudgement.
    pub fn none() -> Self {
        Self { size: 0.0, stream: Stream::new(0) }
    }

    pub fn draw(&mut self) -> f32 {
        self.size * self.stream.bell()
    }
}

/// A search on one layout.
pub struct Search<'a> {
    /// What values positions.
    pub judge: Judge<'a>,
    pub(crate) trail: Trail,
    /// Whether each search has an allowance of work. Tools that search far more than any level turn it off.
    pub bounded: bool,
    /// How many searches have used up their allowance of work.
    pub cut_short: u64,
    pub(crate) late: &'a dyn Fn() -> bool,
    /// The count of judged positions at which the search under way must finish.
    limit: u64,
}

impl<'a> Search<'a> {
    /// A search that finishes as soon as it can once `late` returns true.
    pub fn new(judge: Judge<'a>, late: &'a dyn Fn() -> bool) -> Self {
        Self { judge, trail: Trail::default(), bounded: true, cut_short: 0, late, limit: u64::MAX }
    }

    /// Runs a search that finishes as soon as it can after judging `allowance` positions. Ordinary
    /// layouts stay within their allowances; one whose bonuses set each other off may not.
    fn within<T>(&mut self, allowance: u64, search: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.limit;
        if self.bounded {
            self.limit = outer.min(self.judge.judged + allowance);
        }
        let found = search(self);
        self.cut_short += u64::from(self.judge.judged > self.limit);
        self.limit = outer;
        found
    }

    /// Whether the time or the allowance of work is used up.
    fn must_finish(&self) -> bool {
        self.judge.judged > self.limit || (self.late)()
    }

    /// The position after a legal move.
    pub fn after(&self, position: &Position, play: Move) -> Position {
        self.after_all(position, &[play])
    }

    /// The position after some legal moves.
    pub fn after_all(&self, position: &Position, moves: &[Move]) -> Position {
        let mut next = *position;
        moves.iter().for_each(|&play| next.play_unchecked(self.judge.layout, play));
        next
    }

    /// The moves up to the next roll or change of player; none if a roll is due or the game is over.
    pub fn decide(&mut self, position: &Position, effort: &Effort, stream: Stream) -> Vec<Move> {
        let slip = &mut Slip { size: effort.noise, stream };
        match position.phase() {
            Phase::Roll | Phase::Over => Vec::new(),
            Phase::Split => vec![Move::Split(self.split(position, effort.passes, slip).dice)],
            Phase::Choose | Phase::Resolve => self.turn(position, effort.turn, slip).0,
        }
    }
}
