//! Searches a choice and a turn, by answering the best few turns that a beam finds.

use super::beam::Line;
use super::state::{Breadth, Noise, Search, breadth};
use super::sweep::allowance;
use crate::bot::evaluation::heuristic::Heuristic;
use crate::bot::evaluation::judge::{Evaluator, WON, chance};
use crate::rules::{Group, Move, Phase, Position};

/// A game is decided when the loser's chance is below this.
const DECIDED: f32 = 0.03;
/// The chance of winning that points may cost.
const SLACK: f32 = 0.003;

/// Moves, and their value at the end of the round for the player who makes them.
pub type Plan = (Vec<Move>, f32);

impl Search<'_> {
    /// The mover's best turn found, valued at the end of the round. The search stops at the first
    /// that is worth `enough`.
    pub(crate) fn best_turn(
        &mut self,
        position: &Position,
        breadth: Breadth,
        enough: f32,
        noise: &mut Noise,
    ) -> Line {
        let widths = breadth.width * (4 + breadth.answered) / 2;
        self.within(allowance(widths), |search| search.best_answered(position, breadth, enough, noise))
    }

    fn best_answered(
        &mut self,
        position: &Position,
        breadth: Breadth,
        enough: f32,
        noise: &mut Noise,
    ) -> Line {
        self.trail.clear();
        let choosing = position.to_move() != Some(position.splitter());
        let careless = noise.size > 0.0;
        let lines =
            self.turns(position, breadth.width, if choosing || careless { breadth.answered } else { 1 });
        let mut best = Line { value: f32::NEG_INFINITY, ..lines[0] };
        for line in &lines {
            // Carelessness misplaces a number, but does not throw an item away.
            if careless && self.thrift(line) < self.thrift(&lines[0]) {
                continue;
            }
            let value = if choosing { self.answered(&line.position, position, breadth) } else { line.value };
            let value = value + noise.draw();
            if value > best.value {
                best = Line { value, ..*line };
            }
            if value >= enough || self.must_finish() {
                break;
            }
        }
        best
    }

    /// The items that a line uses, less the effects that it gives up.
    fn thrift(&self, line: &Line) -> i32 {
        let count =
            |play: &Move| i32::from(matches!(play, Move::Use(_))) - i32::from(matches!(play, Move::Skip));
        self.trail.moves(line.last).iter().map(count).sum()
    }

    /// The value at the end of the round of a turn that led from `start` to `ended`, for its player.
    pub(crate) fn answered(&mut self, ended: &Position, start: &Position, breadth: Breadth) -> f32 {
        match ended.phase() {
            Phase::Resolve => -self.turns(ended, breadth.width.div_ceil(2), 1)[0].value,
            _ => self.judge.value(ended, start.splitter()),
        }
    }

    /// The best way found to finish the mover's turn, from the choice if that is due.
    pub fn turn(&mut self, position: &Position, breadth: Breadth, noise: &mut Noise) -> Plan {
        if position.phase() == Phase::Choose {
            let [tile, rest] = Group::ALL.map(|group| {
                let (moves, value) = self.turn(&self.after(position, &[Move::Take(group)]), breadth, noise);
                ([vec![Move::Take(group)], moves].concat(), value + noise.draw())
            });
            return if rest.1 > tile.1 { rest } else { tile };
        }
        let line = self.best_turn(position, breadth, f32::INFINITY, noise);
        self.for_points(position, (self.trail.moves(line.last), line.value), breadth)
    }

    /// In a decided game, the turn that the rules of thumb find, if it scores more than `plan` and is as safe.
    /// The net finds little to choose between turns there, and may throw away points or a whole turn.
    pub(crate) fn for_points(&mut self, position: &Position, plan: Plan, closely: Breadth) -> Plan {
        let (evaluator, odds) = (self.judge.evaluator, chance(plan.1));
        let (Evaluator::Nets(..), Some(player)) = (evaluator, position.to_move()) else { return plan };
        if odds.min(1.0 - odds) >= DECIDED {
            return plan;
        }
        self.judge.evaluator = Evaluator::Heuristic(Heuristic::TUNED);
        let line = self.best_turn(position, breadth(8, 6), f32::INFINITY, &mut Noise::none());
        self.judge.evaluator = evaluator;
        let moves = self.trail.moves(line.last);
        let value = self.answered(&line.position, position, closely);

        let scores_more = line.position.margin(player) > self.after(position, &plan.0).margin(player);
        let is_safe = if plan.1 >= WON { value >= plan.1 } else { chance(value) >= odds - SLACK };
        if scores_more && is_safe { (moves, value) } else { plan }
    }
}
