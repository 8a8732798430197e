//! Keeps play sensible once a game is as good as decided. The net then finds little to choose
//! between turns, and may throw away points or a whole turn.

use super::state::{Breadth, Noise, Search, breadth};
use super::turn::Plan;
use crate::bot::evaluation::heuristic::Heuristic;
use crate::bot::evaluation::judge::{Evaluator, WON, chance};
use crate::rules::Position;

/// A game is decided when the loser's chance is below this.
const DECIDED: f32 = 0.03;
/// The chance of winning that points may cost.
const SLACK: f32 = 0.003;

impl Search<'_> {
    /// In a decided game, the turn that the rules of thumb find, if it scores more than `plan` and is as safe.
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

        let scores_more = line.position.margin(player) > self.after_all(position, &plan.0).margin(player);
        let is_safe = if plan.1 >= WON { value >= plan.1 } else { chance(value) >= odds - SLACK };
        if scores_more && is_safe { (moves, value) } else { plan }
    }
}
