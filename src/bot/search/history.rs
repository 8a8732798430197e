//! What each step has gained so far in the search of one turn.
//!
//! Writing a number in a cell is worth much the same whatever was played before it in the turn. So a
//! step that has always lost too much to get into the beam need not be judged again.

use crate::rules::{Move, Position};

/// Each effect has up to three steps, and each of those up to 256 targets.
const STEPS: usize = 64 * 256;
/// Values beyond this are of finished games, and say little about a step.
const LARGEST: f32 = 8.0;

/// The record of one step.
#[derive(Clone, Copy, Default)]
pub(super) struct Gain {
    mean: f32,
    /// The most that it is likely to gain.
    hope: f32,
    /// The search that this record belongs to.
    search: u32,
    tries: u8,
    /// The place of the beam that it last led to.
    pub stage: u8,
}

impl Gain {
    /// The most that a line of this value is likely to be worth after the step.
    #[inline]
    pub fn hope(&self, value: f32) -> f32 {
        if self.tries == 0 { f32::INFINITY } else { value + self.hope }
    }

    /// Takes note of the values before and after the step.
    #[inline]
    pub fn note(&mut self, before: f32, after: f32, stage: usize) {
        (self.tries, self.stage) = (self.tries.saturating_add(1), stage as u8);
        let gain = after.clamp(-LARGEST, LARGEST) - before.clamp(-LARGEST, LARGEST);
        let tries = f32::from(self.tries);
        self.mean += (gain - self.mean) / tries.min(8.0);
        // Few tries and large gains leave more doubt.
        self.hope = self.mean + 0.02 + (0.1 + 0.3 * self.mean.abs()) / tries;
    }
}

/// The records of all steps.
pub(super) struct History {
    gains: Vec<Gain>,
    search: u32,
}

impl History {
    pub fn new() -> Self {
        Self { gains: vec![Gain::default(); STEPS], search: 0 }
    }

    /// Forgets everything, since a step is worth something else with another hand.
    pub fn clear(&mut self) {
        self.search += 1;
    }

    /// The record of a step, given the position before its last move.
    #[inline(always)]
    pub fn of(&mut self, moves: &[Move], before: &Position) -> &mut Gain {
        let player = before.to_move().unwrap_or(before.splitter());
        let effect = before.open_effects().last().map_or(0, |open| {
            // A die's effect has one step, so its second place is free for the copy of it.
            let copied = moves.iter().any(|play| matches!(play, Move::Copy(_)));
            1 + 3 * open.effect().index() + if copied { 1 } else { open.done() }
        });
        let target = match moves[moves.len() - 1] {
            Move::Write(cell) | Move::Cross(cell) => cell.index(),
            Move::Anthill(cell) => 128 + cell.index(),
            Move::Crate(group) => usize::from(group + 16 * before.sheet(player).crates[usize::from(group)]),
            Move::Totem(region) | Move::Copy(region) => region.index(),
            Move::Use(item) => 128 + item.index(),
            Move::End => before.hand(player).without(before.used()).bits().into(),
            _ => 255,
        };
        let gain = &mut self.gains[256 * effect + target];
        if gain.search != self.search {
            *gain = Gain { search: self.search, ..Gain::default() };
        }
        gain
    }
}
