//! Judges an attempt by where it leads, so that any play as good as the solution solves the puzzle.

use super::options::taking;
use super::plays::wins;
use crate::bot::coach::{Coach, Theme};
use crate::bot::evaluation::judge::chance;
use crate::bot::level::{Level, Skill};
use crate::bot::search::{Breadth, Noise, Search, breadth};
use crate::layout::Layout;
use crate::layout::stream::Stream;
use crate::named::named;
use crate::rules::{Group, Move, Phase, Player, Position};

/// The chance of winning that an attempt may give up and still solve a puzzle.
pub const TOLERANCE: f32 = 0.06;
/// As closely as the released expert searches a turn.
const CLOSELY: Breadth = breadth(48, 12);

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
    layout: &Layout,
    position: &Position,
    kind: Kind,
    attempt: &[Move],
    solution: &[Move],
) -> Verdict {
    let search = &mut Search::new(layout, Level::Expert.rung().skill().evaluator, &|| false);
    let player = position.to_move().unwrap_or(Player::Red);
    let [attempt, solution] = [attempt, solution].map(|moves| appraise(search, position, player, moves));
    let solved = match kind {
        Kind::Finish => wins(layout, &search.after_all(position, &attempt.line), player),
        _ => attempt.chance >= solution.chance - TOLERANCE,
    };
    Verdict { solved, attempt, solution }
}

fn appraise(search: &mut Search, position: &Position, player: Player, moves: &[Move]) -> Appraisal {
    let mut line = match *moves {
        [Move::Take(group), ..] => taking(search, position, group, CLOSELY).moves,
        [split @ Move::Split(_)] => {
            let offered = search.after(position, split);
            let [tile, rest] = Group::ALL.map(|group| taking(search, &offered, group, CLOSELY));
            [vec![split], if rest.chance > tile.chance { rest.moves } else { tile.moves }].concat()
        }
        _ => moves.to_vec(),
    };
    let reached = search.after_all(position, &line);
    if reached.phase() == Phase::Resolve {
        let answer = search.best_turn(&reached, CLOSELY, f32::INFINITY, &mut Noise::none());
        line.extend(search.trail.moves(answer.last));
    }
    let ended = search.after_all(position, &line);
    Appraisal { chance: chance(search.judge.value(&ended, player)), line }
}
