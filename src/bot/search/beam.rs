//! The best few lines of play found so far.

use crate::rules::{Move, Position};

/// Some moves, and where they lead.
#[derive(Clone, Copy, Debug)]
pub struct Line {
    /// The position after them.
    pub position: Position,
    /// Its value for the player who made them.
    pub value: f32,
    /// The last move's place in the [`Trail`], from 1; 0 with no move.
    pub(crate) last: u32,
}

/// The moves of many lines, each with the place of the move before, so that lines share their starts.
#[derive(Default)]
pub(crate) struct Trail(Vec<(u32, Move)>);

impl Trail {
    pub fn extend(&mut self, mut last: u32, moves: &[Move]) -> u32 {
        for &play in moves {
            self.0.push((last, play));
            last = self.0.len() as u32;
        }
        last
    }

    pub fn moves(&self, mut last: u32) -> Vec<Move> {
        let mut moves = Vec::new();
        while let Some(&(before, play)) = self.0.get((last as usize).wrapping_sub(1)) {
            moves.insert(0, play);
            last = before;
        }
        moves
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }
}

/// Up to `width` lines, best first.
pub(crate) struct Beam {
    pub lines: Vec<Line>,
    width: usize,
}

impl Beam {
    pub fn new(width: usize) -> Self {
        Self { lines: Vec::new(), width }
    }

    /// Whether a line of this value could get in.
    #[inline]
    pub fn wants(&self, value: f32) -> bool {
        self.lines.get(self.width - 1).is_none_or(|worst| value > worst.value)
    }

    /// Takes in a line that it [`Self::wants`].
    pub fn offer(&mut self, line: Line) {
        let place = self.lines.partition_point(|kept| kept.value > line.value);
        // An equal value is the same position reached in another order, or as good as.
        if self.lines.get(place).is_some_and(|kept| kept.value == line.value) {
            return;
        }
        self.lines.insert(place, line);
        self.lines.truncate(self.width);
    }
}
