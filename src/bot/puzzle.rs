//! Judges an attempt at a puzzle by where it leads, so that any play as good as the solution solves it.

use crate::bot::coach::{Coach, Theme};
use crate::bot::level::Skill;
use crate::layout::Layout;
use crate::layout::stream::Stream;
use crate::named::named;
use crate::rules::{Move, Player, Position};

/// The chance of winning that an attempt may give up and still solve a puzzle.
pub const TOLERANCE: f32 = 0.06;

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

/// The lesson that a puzzle practises, by what its solution has over the obvious play as the turn ends.
pub fn theme(layout: &Layout, position: &Position, kind: Kind, solution: &[Move]) -> Theme {
    let greedy = || Skill::greedy().decide(layout, position, Stream::new(0));
    match kind {
        Kind::Finish => Theme::Ending,
        Kind::Split => Theme::Splitting,
        Kind::Choice | Kind::Turn => Coach::new(layout).turn_theme(position, &greedy(), solution),
    }
}

/// Where some moves lead.
#[derive(Clone, Debug, PartialEq)]
pub struct Appraisal {
    /// Their player's chance of winning.
    pub chance: f32,
    /// The moves that count, and then the best play found for both sides to the end of the round.
    pub line: Vec<Move>,
}

/// What an attempt at a puzzle is worth.
#[derive(Clone, Debug, PartialEq)]
pub struct Verdict {
    /// Whether it wins, in a finish; otherwise whether it is within [`TOLERANCE`] of the solution.
    pub solved: bool,
    /// Where the attempt leads.
    pub attempt: Appraisal,
    /// Where the solution leads.
    pub solution: Appraisal,
}

/// Judges an attempt. It and the solution must each be a legal split, choice or whole turn.
pub fn judge(
    coach: &mut Coach,
    position: &Position,
    kind: Kind,
    attempt: &[Move],
    solution: &[Move],
) -> Verdict {
    let player = position.to_move().unwrap_or(Player::Red);
    let [attempt, solution] = [attempt, solution].map(|moves| {
        // A choice is judged without the turn that may come with it.
        let line = coach.line(position, if let [Move::Take(_), ..] = moves { &moves[..1] } else { moves });
        Appraisal { chance: line.chance(player), line: line.moves }
    });
    let solved = match kind {
        Kind::Finish => wins(coach.layout, &coach.after(position, &attempt.line), player),
        _ => attempt.chance >= solution.chance - TOLERANCE,
    };
    Verdict { solved, attempt, solution }
}

/// Whether the game is over and `player` has won it.
pub fn wins(layout: &Layout, position: &Position, player: Player) -> bool {
    position.outcome(layout).is_some_and(|outcome| outcome.winner == Some(player))
}
