//! What every search shares: its judge, its allowance of work and its clock.

use super::beam::Trail;
use super::history::History;
use crate::bot::evaluation::judge::{Evaluator, Judge};
use crate::layout::Layout;
use crate::layout::stream::Stream;
use crate::rules::{Move, Position};

/// How closely a turn is searched.
#[derive(Clone, Copy, Debug)]
pub struct Breadth {
    /// The lines kept after each item.
    pub width: usize,
    /// How many of the chooser's best turns are answered by the splitter's.
    pub answered: usize,
}

/// Shorthand for a [`Breadth`].
pub const fn breadth(width: usize, answered: usize) -> Breadth {
    Breadth { width, answered }
}

/// A source of misjudgements, which make a level careless.
pub struct Noise {
    pub(super) size: f32,
    pub(super) stream: Stream,
}

impl Noise {
    /// No misjudgement.
    pub fn none() -> Self {
        Self { size: 0.0, stream: Stream::new(0) }
    }

    pub(super) fn draw(&mut self) -> f32 {
        self.size * self.stream.bell()
    }
}

/// A search on one layout.
pub struct Search<'a> {
    /// What values positions.
    pub judge: Judge<'a>,
    pub(crate) trail: Trail,
    /// Only a search with the large net keeps one.
    pub(super) history: Option<History>,
    /// Whether each search has an allowance of work. Tools that search far more than any level turn it off.
    pub bounded: bool,
    pub(crate) late: &'a dyn Fn() -> bool,
    /// The count of judged positions at which the search under way must finish.
    limit: u64,
}

impl<'a> Search<'a> {
    /// A search that finishes as soon as it can once `late` returns true.
    pub fn new(layout: &'a Layout, evaluator: Evaluator<'a>, late: &'a dyn Fn() -> bool) -> Self {
        let judge = Judge::new(layout, evaluator);
        Self { judge, trail: Trail::default(), history: None, bounded: true, late, limit: u64::MAX }
    }

    /// Runs a search that finishes as soon as it can after judging `allowance` positions. Ordinary
    /// layouts stay within their allowances; one whose bonuses set each other off may not.
    pub(super) fn within<T>(&mut self, allowance: u64, search: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.limit;
        if self.bounded {
            self.limit = outer.min(self.judge.judged + allowance);
        }
        let found = search(self);
        self.limit = outer;
        found
    }

    /// Whether the time or the allowance of work is used up.
    pub(super) fn must_finish(&self) -> bool {
        self.judge.judged > self.limit || (self.late)()
    }

    /// The position after some legal moves.
    pub fn after(&self, position: &Position, moves: &[Move]) -> Position {
        position.after(self.judge.layout, moves)
    }
}
