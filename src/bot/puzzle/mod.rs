//! Puzzles: how an attempt is judged, and the searches that tell whether a position makes one.

mod options;
mod plays;
mod verdict;

pub use options::{Priced, choices, looking_ahead, splits};
pub use plays::{Plays, wins};
pub use verdict::{Appraisal, TOLERANCE, Verdict, judge};

use super::judge::{Judge, Sight};
use super::level::breadth;
use super::search::{Effort, Search};
use super::thumb::Thumb;
use super::{Coach, Theme};
use crate::layout::Layout;
use crate::layout::stream::Stream;
use crate::named::named;
use crate::rules::{Move, Position};

/// With the tuned rules of thumb, this is the greedy play: the best step each time, and minimax over the splits.
pub const GREED: Effort = Effort { passes: &[(63, breadth(1, 1))], turn: breadth(1, 1), noise: 0.0 };

/// The obvious play, which solves no mined puzzle.
pub fn greedy(layout: &Layout, position: &Position) -> Vec<Move> {
    Search::new(Judge::new(layout, Sight::Thumb(Thumb::TUNED)), &|| false).decide(
        position,
        &GREED,
        Stream::new(0),
    )
}

/// The lesson that a puzzle practises, by what its solution has over the obvious play as the turn ends.
pub fn theme(layout: &Layout, position: &Position, kind: Kind, solution: &[Move]) -> Theme {
    match kind {
        Kind::Finish => Theme::Ending,
        Kind::Split => Theme::Splitting,
        Kind::Choice | Kind::Turn => {
            Coach::new(layout).turn_theme(position, &greedy(layout, position), solution)
        }
    }
}

named! {
    /// What a puzzle asks for.
    Kind {
        /// Win the game with this turn.
        Finish = "finish",
        Split = "split",
        Choice = "choice",
        Turn = "turn",
    }
}
