//! Puts a value on a position, with the net or by rules of thumb.

use super::census::{Census, Counter};
use super::detail::Inputs;
use super::features::{Features, next_splitter};
use super::heuristic::Heuristic;
use super::net::{LargeNet, SmallNet, logistic};
use super::sums::Sums;
use super::territory::Surveyor;
use crate::layout::{Cells, Layout};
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
    pub(crate) evaluator: Evaluator<'a>,
    pub(crate) surveyor: Surveyor,
    counter: Counter,
    features: Features,
    detail: Inputs,
    sums: Sums,
    /// Splits, totems and ticks leave the map alone, so the last census is often still good.
    counted: [Cells; 3],
    census: Census,
}

impl<'a> Judge<'a> {
    /// A judge for this layout.
    pub fn new(layout: &'a Layout, evaluator: Evaluator<'a>) -> Self {
        Self {
            layout,
            judged: 0,
            evaluator,
            surveyor: Surveyor::new(&layout.map),
            counter: Counter::new(&layout.map),
            features: Features::EMPTY,
            detail: Inputs::default(),
            sums: Sums::EMPTY,
            counted: Default::default(),
            census: Census::default(),
        }
    }

    /// What the net is told about a position.
    pub fn features(&mut self, position: &Position) -> &Features {
        let player = next_splitter(position);
        let map = [position.free(), position.adjacent(player), position.adjacent(player.other())];
        if map != self.counted {
            self.counted = map;
            self.census = self.counter.census(position.free(), &self.surveyor.survey(position, player));
        }
        self.features.describe(self.layout, position, &self.census);
        &self.features
    }

    /// What the large net is told about a position between rounds.
    pub fn detail(&mut self, position: &Position) -> &Inputs {
        self.features(position);
        self.detail.describe(self.layout, &self.surveyor, position, &self.features);
        &self.detail
    }

    pub(crate) fn has_large_net(&self) -> bool {
        matches!(self.evaluator, Evaluator::Nets(_, Some(_)))
    }

    /// The large net's value of a position for `player`, if there is one and the position lies between rounds.
    pub(crate) fn second_opinion(&mut self, position: &Position, player: Player) -> Option<f32> {
        let Evaluator::Nets(_, Some(large)) = self.evaluator else { return None };
        (position.phase() == Phase::Roll).then(|| {
            self.judged += SECOND_COST;
            let value = large.value(self.detail(position));
            if player == next_splitter(position) { value } else { -value }
        })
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
                self.features(position);
                let value = self.sums.value(small, &self.features);
                if player == next_splitter(position) { value } else { -value }
            }
            Evaluator::Heuristic(heuristic) => POINT * heuristic.margin(self.layout, position, player),
        }
    }
}
