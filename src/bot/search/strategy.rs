//! The two ways to search for a decision.

use super::master::Depth;
use super::state::{Breadth, Noise, Search};
use crate::layout::stream::Stream;
use crate::rules::{Move, Phase, Position};

/// A search in fixed passes.
#[derive(Clone, Copy, Debug)]
pub struct Effort<'a> {
    /// Passes over the splits: how many of the best so far are searched again, and how closely.
    pub passes: &'a [(usize, Breadth)],
    /// For a choice or a turn.
    pub turn: Breadth,
    /// The usual size of the error added to the value of each split, choice and whole turn.
    pub noise: f32,
}

/// How to search.
#[derive(Clone, Copy, Debug)]
pub enum Strategy<'a> {
    /// In fixed passes, and perhaps carelessly.
    Passes(Effort<'a>),
    /// Always further at whatever may still be best.
    BestFirst(Depth<'a>),
}

impl Search<'_> {
    /// The moves up to the next roll or change of player; none if a roll is due or the game is over.
    /// Misjudgements are drawn from `stream`.
    pub fn decide(&mut self, position: &Position, strategy: &Strategy, stream: Stream) -> Vec<Move> {
        let noise = |effort: &Effort| Noise { size: effort.noise, stream };
        match (position.phase(), strategy) {
            (Phase::Roll | Phase::Over, _) => Vec::new(),
            (Phase::Split, Strategy::Passes(effort)) => {
                vec![Move::Split(self.split(position, effort.passes, &mut noise(effort)).dice)]
            }
            (_, Strategy::Passes(effort)) => self.turn(position, effort.turn, &mut noise(effort)).0,
            (Phase::Split, Strategy::BestFirst(depth)) => {
                vec![Move::Split(self.deep_splits(position, depth)[0])]
            }
            (_, Strategy::BestFirst(depth)) => self.deep_turn(position, depth),
        }
    }
}
