//! Puts a value on a position, with the net or by rules of thumb.

use super::cache::Cache;
use super::describer::Describer;
use super::features::next_splitter;
use super::heuristic::Heuristic;
use super::net::{LargeNet, SmallNet, logistic};
use super::sums::Sums;
use crate::layout::Layout;
use crate::rules::{Phase, Player, Position};

/// The value of a won game, beyond any guess.
pub(crate) const WON: f32 = 40.0;
/// The value of a point, where that is all there is to go by.
const POINT: f32 = 0.25;
/// The work of a second opinion, in positions judged.
const SECOND_COST: u64 = 8;
/// Turns a value into log-odds. Fitted by `cargo tools calibrate`.
const SHARPNESS: f32 = 1.1;

/// The chance of winning, a draw counting half, that a value stands for.
pub fn chance(value: f32) -> f32 {
    if value.abs() >= WON { f32::from(value > 0.0) } else { logistic(SHARPNESS * value) }
}

/// What a position is judged by.
#[derive(Clone, Copy)]
pub enum Evaluator<'a> {
    /// A learned evaluation. The large net, if any, gives a second opinion at the ends of rounds.
    Nets(&'a SmallNet, Option<&'a LargeNet>),
    /// A hand-made one, which is blind to items not yet used.
    Heuristic(Heuristic),
}

/// Judges positions on one layout.
pub struct Judge<'a> {
    /// The layout.
    pub layout: &'a Layout,
    /// The positions judged so far: the measure of a search's work.
    pub judged: u64,
    /// What tells the nets about them.
    pub describer: Describer<'a>,
    pub(crate) evaluator: Evaluator<'a>,
    sums: Sums,
    /// The nets' values for the next splitter. A turn's steps can be made in many orders.
    values: Cache<f32>,
}

impl<'a> Judge<'a> {
    /// A judge for this layout.
    pub fn new(layout: &'a Layout, evaluator: Evaluator<'a>) -> Self {
        Self {
            layout,
            judged: 0,
            describer: Describer::new(layout),
            evaluator,
            sums: Sums::EMPTY,
            values: Cache::new(12),
        }
    }

    pub(crate) fn has_large_net(&self) -> bool {
        matches!(self.evaluator, Evaluator::Nets(_, Some(_)))
    }

    /// The large net's value of a position for `player`, if there is one and the position lies between rounds.
    pub fn second_opinion(&mut self, position: &Position, player: Player) -> Option<f32> {
        let Evaluator::Nets(_, Some(large)) = self.evaluator else { return None };
        (position.phase() == Phase::Roll).then(|| {
            self.judged += SECOND_COST;
            let key = !(position.map_digest() ^ position.rest_digest());
            let value = *self.values.get(key, || large.value(self.describer.detail(position)));
            if player == next_splitter(position) { value } else { -value }
        })
    }

    /// A player's chance of winning at the end of a round, by the large net if there is one.
    pub fn chance(&mut self, position: &Position, player: Player) -> f32 {
        chance(self.second_opinion(position, player).unwrap_or_else(|| self.value(position, player)))
    }

    /// How good a position is for `player`; 0 is even. It must not await a split or a choice.
    pub fn value(&mut self, position: &Position, player: Player) -> f32 {
        self.judged += 1;
        if position.phase() == Phase::Over {
            let margin = position.margin(player);
            return WON * margin.signum() as f32 + POINT * margin as f32;
        }
        match self.evaluator {
            Evaluator::Nets(small, _) => {
                let key = position.map_digest() ^ position.rest_digest();
                let value =
                    *self.values.get(key, || self.sums.value(small, self.describer.features(position)));
                if player == next_splitter(position) { value } else { -value }
            }
            Evaluator::Heuristic(heuristic) => POINT * heuristic.margin(self.layout, position, player),
        }
    }
}
