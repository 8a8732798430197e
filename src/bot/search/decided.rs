//! Keeps play sensible once a game is as good as decided. The net then finds little to choose
//! between turns, and may throw away points or a whole turn.

use super::turn::Plan;
use super::{Breadth, Search, Slip};
use crate::bot::evaluation::judge::{Sight, WON, chance};
use crate::bot::evaluation::thumb::Thumb;
use crate::bot::level::breadth;
use crate::rules::Position;

/// A game is decided when the loser's chance is below this.
const DECIDED: f32 = 0.03;
/// The chance of winning that points may cost.
const SLACK: f32 = 0.003;

impl Search<'_> {
    /// In a decided game, the turn that the rules of thumb find, if it scores more than `plan` and is as safe.
    pub(crate) fn for_points(&mut self, position: &Position, plan: Plan, closely: Breadth) -> Plan {
        let (sight, odds) = (self.judge.sight, chance(plan.1));
        let (Sight::Net(_), Some(player)) = (sight, position.to_move()) else { return plan };
        if odds.min(1.0 - odds) >= DECIDED {
            return plan;
        }
        self.judge.sight = Sight::Thumb(Thumb::TUNED);
        let line = self.best_turn(position, breadth(8, 6), f32::INFINITY, &mut Slip::none());
        self.judge.sight = sight;
        let moves = self.trail.moves(line.last);
        let value = self.answered(&line.position, position, closely);

        let scores_more = line.position.margin(player) > self.after_all(position, &plan.0).margin(player);
        let is_safe = if plan.1 >= WON { value >= plan.1 } else { chance(value) >= odds - SLACK };
        if scores_more && is_safe { (moves, value) } else { plan }
    }
}
