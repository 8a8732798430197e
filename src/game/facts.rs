//! What a client needs to know of a game's moves, and would otherwise have to guess.

use super::Game;
use crate::rules::Move;

impl Game {
    /// Whether the effect that is open after that many moves was earned from a crate group.
    pub fn bonus_is_open(&self, moves: usize) -> bool {
        let depth = self.positions[moves].open_effects().len();
        // An effect is innermost with no step done only just after the move that opened it.
        let just_opened = |&at: &usize| {
            let open = self.positions[at].open_effects();
            open.len() == depth && open.last().is_some_and(|effect| effect.done() == 0)
        };
        depth > 0
            && (1..=moves).rfind(just_opened).is_some_and(|at| matches!(self.moves[at - 1], Move::Crate(_)))
    }
}
