//! The entries of a review.

use super::rating::Grade;
use super::theme::Theme;
use super::why::Why;
use crate::named::named;
use crate::rules::{Forfeit, Move, Player};

named! {
    /// What was decided.
    DecisionKind {
        Split = "split",
        Choice = "choice",
        Turn = "turn",
    }
}

/// A decision, and the best that was found in its place.
#[derive(Clone, Debug, PartialEq)]
pub struct Decision {
    /// The round, from 1.
    pub round: u8,
    /// Who decided.
    pub player: Player,
    /// What was decided.
    pub kind: DecisionKind,
    /// The number of moves played before it.
    pub at: usize,
    /// The moves played. A choice comes with its turn, though only the choice is priced.
    pub played: Vec<Move>,
    /// The same as `played` if nothing better was found.
    pub best: Vec<Move>,
    /// The chance of winning that was lost.
    pub cost: f32,
    /// What `best` achieves and `played` does not; if they are the same, what it achieves.
    pub reasons: Vec<Why>,
    /// What `played` achieves and `best` does not; nothing if they are the same.
    pub merits: Vec<Why>,
    /// What the opponent gets after `played`, and would not get after `best`.
    pub allowed: Vec<Why>,
    /// The lesson for it, if it is an error.
    pub theme: Option<Theme>,
    /// The player's chance of winning after it.
    pub chance: f32,
    /// The size of the cost.
    pub grade: Grade,
    /// Whether nothing else could have been played.
    pub forced: bool,
    /// The better decision and the best play found after it, up to the end of the round.
    pub best_line: Vec<Move>,
    /// The same for the decision that was made. The reasons compare these two lines.
    pub played_line: Vec<Move>,
}

/// A resignation or a loss on time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GivenUp {
    /// Who lost, and how.
    pub forfeit: Forfeit,
    /// The round, from 1.
    pub round: u8,
    /// The number of moves played before it.
    pub at: usize,
    /// The chance of winning that the loser still had.
    pub cost: f32,
}
