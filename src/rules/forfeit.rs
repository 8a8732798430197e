//! Losing a game before its end: by resigning, or on time.
//!
//! A forfeit is not a [`Move`](super::Move): it is never the mover's alone to make, and no search tries it.

use super::effect::Stack;
use super::{Illegal, Phase, Player, Position};
use crate::named::named;

named! {
    /// Why a game was forfeited, as the first word of its text.
    Cause {
        Resign = "resign",
        Timeout = "timeout",
    }
}

impl Cause {
    /// What a result calls it.
    pub const fn reason(self) -> &'static str {
        match self {
            Self::Resign => "resigned",
            Self::Timeout => "time",
        }
    }
}

/// The end of a game against one player, whatever the score.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Forfeit {
    /// The loser.
    pub player: Player,
    /// Why.
    pub cause: Cause,
}

impl Forfeit {
    /// The canonical text, such as `resign red`.
    pub fn text(self) -> String {
        [self.cause.name(), " ", self.player.name()].concat()
    }
}

impl Position {
    /// The forfeit that ended the game, if one did.
    #[inline]
    pub fn forfeit(&self) -> Option<Forfeit> {
        self.forfeit
    }

    /// This position, ended by a forfeit. What has been marked stays, and open effects are dropped.
    pub fn forfeited(self, forfeit: Forfeit) -> Result<Self, Illegal> {
        if self.phase == Phase::Over {
            return Err(Illegal::GameOver);
        }
        Ok(Self { phase: Phase::Over, stack: Stack::EMPTY, forfeit: Some(forfeit), ..self })
    }
}
