//! Points and tie-breaks. Unplayed Swiss rounds follow FIDE's rules of 2026.
//!
//! Points are counted in halves, and Sonneborn-Berger in quarters, so that nothing is rounded.

use super::outcome::Outcome;
use super::state::State;
use crate::rules::Player;
use serde::Serialize;

/// A player's line in the table.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Standing {
    /// The player's id.
    pub player: usize,
    /// From 1. Players whom no tie-break parts share a rank.
    pub rank: usize,
    /// 1 for a win, a win by forfeit or a Swiss bye, and ½ for a draw.
    pub points: f64,
    /// The sum of the opponents' points. It is 0 in a round robin.
    pub buchholz: f64,
    /// The points of each opponent, times the points taken from them.
    pub sonneborn_berger: f64,
    /// The player's game scores, less the opponents'.
    pub difference: i32,
    /// How many of the player's tables have a result, forfeits included.
    pub played: u32,
    /// How many of those were won.
    pub won: u32,
    /// How many of those were drawn.
    pub drawn: u32,
}

/// What a round was for one player.
#[derive(Clone, Copy)]
enum Turn<'a> {
    /// Not paired, or free in a round robin.
    Missed,
    Bye,
    /// Paired, with no result yet.
    Waiting,
    Met {
        opponent: usize,
        seat: Player,
        outcome: &'a Outcome,
    },
}

impl Turn<'_> {
    fn halves(self) -> u32 {
        match self {
            Self::Missed | Self::Waiting => 0,
            Self::Bye => 2,
            Self::Met { seat, outcome, .. } => outcome.halves(seat),
        }
    }

    fn was_present(self) -> bool {
        match self {
            Self::Missed => false,
            Self::Bye | Self::Waiting => true,
            Self::Met { seat, outcome, .. } => outcome.score.is_some() || outcome.winner == Some(seat),
        }
    }
}

/// Each player's turns, round by round.
fn turns<'a>(state: &State<'a>) -> Vec<Vec<Turn<'a>>> {
    let mut turns = vec![vec![Turn::Missed; state.rounds.len()]; state.players.len()];
    for (number, round) in state.rounds.iter().enumerate() {
        if let Some(bye) = round.bye.filter(|_| state.is_swiss()) {
            turns[bye][number] = Turn::Bye;
        }
        for table in &round.tables {
            for seat in Player::ALL {
                let opponent = table.seats[seat.other().index()];
                let met = table.outcome().map(|outcome| Turn::Met { opponent, seat, outcome });
                turns[table.seats[seat.index()]][number] = met.unwrap_or(Turn::Waiting);
            }
        }
    }
    turns
}

/// Each player's points, in halves.
pub fn halves(state: &State) -> Vec<u32> {
    turns(state).iter().map(|turns| turns.iter().map(|turn| turn.halves()).sum()).collect()
}

/// The best player comes first.
pub fn of(state: &State) -> Vec<Standing> {
    let (turns, halves) = (turns(state), halves(state));
    let mut as_opponent = halves.clone();
    if state.is_swiss() {
        for (worth, turns) in as_opponent.iter_mut().zip(&turns) {
            let since_leaving = turns.iter().rev().take_while(|turn| !turn.was_present());
            *worth += since_leaving.filter(|turn| matches!(turn, Turn::Missed)).count() as u32;
        }
    }
    let merit = |line: &Standing| (line.points, line.buchholz, line.sonneborn_berger, line.difference);
    let mut lines: Vec<Standing> = Vec::new();
    for (player, turns) in turns.iter().enumerate() {
        let line =
            Standing { player: player + 1, ..line(state.is_swiss(), turns, halves[player], &as_opponent) };
        lines.insert(lines.partition_point(|other| merit(other) >= merit(&line)), line);
    }
    for place in 0..lines.len() {
        lines[place].rank = 1 + lines.partition_point(|other| merit(other) > merit(&lines[place]));
    }
    lines
}

fn line(is_swiss: bool, turns: &[Turn], own: u32, as_opponent: &[u32]) -> Standing {
    let mut line = Standing { points: f64::from(own) / 2.0, ..Standing::default() };
    for &turn in turns {
        // A Swiss round without a played game counts an opponent with the player's own points, up to a cap.
        let opponent = match turn {
            Turn::Waiting => 0,
            Turn::Missed | Turn::Bye => own.min(turns.len() as u32),
            Turn::Met { opponent, outcome, .. } if is_swiss && outcome.score.is_none() => {
                own.min(as_opponent[opponent])
            }
            Turn::Met { opponent, .. } => as_opponent[opponent],
        };
        line.buchholz += if is_swiss { f64::from(opponent) / 2.0 } else { 0.0 };
        line.sonneborn_berger += f64::from(opponent * turn.halves()) / 4.0;
        if let Turn::Met { seat, outcome, .. } = turn {
            let lead = outcome.score.map_or(0, |score| score.red as i32 - score.blue as i32);
            line.difference += if seat == Player::Red { lead } else { -lead };
            line.played += 1;
            line.won += u32::from(turn.halves() == 2);
            line.drawn += u32::from(turn.halves() == 1);
        }
    }
    line
}
