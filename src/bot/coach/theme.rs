//! What a player can learn from the errors: the lesson that each belongs to, and the one that decided a game.

use super::decision::Decision;
use super::gains::{Gains, is_last};
use super::lines::{Coach, own_part};
use super::why::Why;
use crate::named::named;
use crate::rules::{Move, Phase, Player, Position};

named! {
    /// One of the six lessons on strategy.
    Theme {
        Anthills = "anthills",
        /// Also the race for ground and for cupcakes.
        Walls = "walls",
        /// Also the leads that make a leaf score.
        Leaves = "leaves",
        Crates = "crates",
        /// Also a choice of plates for which no other lesson fits.
        Splitting = "splitting",
        Ending = "ending",
    }
}

impl Coach<'_> {
    /// The lesson that teaches the better of two plays, given its `reasons`.
    pub(super) fn theme(
        &self,
        position: &Position,
        worse: &[Move],
        better: &[Move],
        reasons: &[Why],
    ) -> Theme {
        let [worse, better] = [worse, better].map(own_part);
        let [one, other] = [worse, better].map(|moves| self.after(position, moves));
        let anthills = |at: &Position| Player::ALL.map(|player| at.sheet(player).anthills);
        let lands_elsewhere =
            better.iter().any(|play| matches!(play, Move::Anthill(cell) if one.free().contains(*cell)));
        let last = |at| is_last(self.layout, at);
        match position.phase() {
            _ if last(&one) != last(&other) => Theme::Ending,
            Phase::Split => Theme::Splitting,
            _ if anthills(&one) != anthills(&other) => Theme::Anthills,
            Phase::Choose => reasons.iter().take(2).find_map(lesson).unwrap_or(Theme::Splitting),
            _ if lands_elsewhere => Theme::Anthills,
            _ => reasons.iter().take(2).find_map(lesson).unwrap_or(Theme::Walls),
        }
    }

    /// The same for two whole turns, without searching for the replies.
    pub(crate) fn turn_theme(&self, position: &Position, worse: &[Move], better: &[Move]) -> Theme {
        let (from, to) = (&self.after(position, worse), &self.after(position, better));
        let gains = Gains { coach: self, player: position.to_move().unwrap_or(Player::Red), from, to };
        self.theme(position, worse, better, &gains.reasons().list())
    }
}

fn lesson(why: &Why) -> Option<Theme> {
    use Why::*;
    match why {
        TakesLead { .. } | BreaksLead { .. } | ExtendsLead { .. } | ClosesGap { .. } => Some(Theme::Leaves),
        Leaf { .. } | Holds { .. } => Some(Theme::Leaves),
        Bonus { .. } | Crates { .. } | Towards { .. } | DeniesBonus { .. } => Some(Theme::Crates),
        Walls { .. } | ShutsOut { .. } | Guards { .. } | Enters { .. } | Unusable { .. } => {
            Some(Theme::Walls)
        }
        Ground { .. } => Some(Theme::Walls),
        EndsGame | PlaysOn => Some(Theme::Ending),
        _ => None,
    }
}

/// The place in `decisions` of the error that did most to bring red's chance to `red`: the costliest of the player
/// who is behind. An error counts double if that player's chance never came back.
pub fn turning_point(decisions: &[Decision], red: f32) -> Option<usize> {
    let is_ahead = |player| if player == Player::Red { red > 0.5 } else { red < 0.5 };
    let weight = |at: usize| {
        let Decision { player, chance, cost, .. } = decisions[at];
        let mut later = decisions[at + 1..].iter().filter(|it| it.player == player);
        if later.any(|it| it.chance + it.cost >= chance + cost) { cost } else { 2.0 * cost }
    };
    let errors =
        (0..decisions.len()).filter(|&at| decisions[at].theme.is_some() && !is_ahead(decisions[at].player));
    errors.max_by(|&one, &other| weight(one).total_cmp(&weight(other)))
}
