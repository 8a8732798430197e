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

/// Up to `width` lines. They stay where they are put, since a line is large, and a list ranks them.
pub(super) struct Beam {
    lines: Vec<Line>,
    /// Each line's value and place, best first.
    ranks: Vec<(f32, usize)>,
    width: usize,
}

impl Beam {
    pub fn new(width: usize) -> Self {
        Self { lines: Vec::new(), ranks: Vec::new(), width }
    }

    /// Whether a line of this value could get in.
    #[inline]
    pub fn wants(&self, value: f32) -> bool {
        self.ranks.get(self.width - 1).is_none_or(|worst| value > worst.0)
    }

    /// Takes in a line that it [`Self::wants`].
    pub fn offer(&mut self, line: Line) {
        let rank = self.ranks.partition_point(|kept| kept.0 > line.value);
        // An equal value is the same position reached in another order, or as good as.
        if self.ranks.get(rank).is_some_and(|kept| kept.0 == line.value) {
            return;
        }
        let place = self.ranks.get(self.width - 1).map_or(self.lines.len(), |worst| worst.1);
        match self.lines.get_mut(place) {
            Some(worst) => *worst = line,
            None => self.lines.push(line),
        }
        self.ranks.truncate(self.width - 1);
        self.ranks.insert(rank, (line.value, place));
    }

    /// Hands over its lines, best first, and starts afresh.
    pub fn take(&mut self) -> Vec<Line> {
        let lines = self.ranks.iter().map(|rank| self.lines[rank.1]).collect();
        self.ranks.clear();
        self.lines.clear();
        lines
    }
}

/// A beam, and a narrower one for the lines that make this round the last. The net is least sure
/// of those, while the search can value them exactly, so they are kept whatever the net says.
pub(super) struct Beams {
    pub ordinary: Beam,
    pub ending: Beam,
}

impl Beams {
    pub fn new(width: usize) -> Self {
        Self { ordinary: Beam::new(width), ending: Beam::new(width.div_ceil(3)) }
    }

    /// Hands over the lines of both, best first, and starts afresh.
    pub fn take(&mut self) -> Vec<Line> {
        let mut lines = self.ordinary.take();
        for line in self.ending.take() {
            lines.insert(lines.partition_point(|kept| kept.value >= line.value), line);
        }
        lines
    }
}
