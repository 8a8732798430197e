//! Goes over a game, and tells errors from luck.
//!
//! Every position gets one winning chance. A decision costs the fall across it, and luck is the
//! change across a roll, so the two add up to the result. Each round is valued from its end
//! backwards: the line that was played is then among those found, and no cost is negative.

use super::accuracy::accuracy;
use super::decision::{Decision, DecisionKind, GivenUp};
use super::lines::{Coach, Found, Line, decider};
use crate::Game;
use crate::layout::Layout;
use crate::rules::{Forfeit, Move, Phase, Player, Position};

/// A review in progress. Its findings grow by whole rounds, and add up at every stage: the first of
/// `chances`, plus `luck`, less red's errors, plus blue's, is the last of `chances`.
pub struct Review {
    /// The layout of the game.
    pub layout: Layout,
    /// Red's chance of winning before the first round and after each finished one. A game that
    /// stops within a round, or by a forfeit, has one more: where it stands.
    pub chances: Vec<f32>,
    /// Every decision, in order. The last may be a turn that is not finished.
    pub decisions: Vec<Decision>,
    /// The chance of winning that red gained from the rolls; blue lost as much.
    pub luck: f32,
    /// What red gained from each roll.
    pub rolls: Vec<f32>,
    /// The forfeit that ended the game, if one did.
    pub forfeit: Option<GivenUp>,
    moves: Vec<Move>,
    positions: Vec<Position>,
    quick: bool,
    /// The forfeit, until it is priced.
    ending: Option<Forfeit>,
    /// The number of moves in the rounds that are done.
    done: usize,
    round: Option<Round>,
}

/// The round under review.
struct Round {
    /// The number of moves at its end, and red's chance there.
    end: (usize, f32),
    /// The number of moves before the earliest decision priced so far, and the best line from there.
    at: usize,
    line: Line,
    /// Last first.
    decisions: Vec<Decision>,
    found: Found,
}

impl Review {
    /// Prepares to review the legal `moves` played from `start`.
    pub fn new(layout: &Layout, start: &Position, moves: &[Move]) -> Self {
        let mut coach = Coach::new(layout);
        let mut positions = vec![*start];
        for (at, &play) in moves.iter().enumerate() {
            positions.push(coach.after(&positions[at], &[play]));
        }
        Self {
            layout: layout.clone(),
            chances: if start.roll().is_none() { vec![coach.line(start, &[]).red] } else { Vec::new() },
            decisions: Vec::new(),
            luck: 0.0,
            rolls: Vec::new(),
            forfeit: None,
            moves: moves.to_vec(),
            positions,
            quick: false,
            ending: None,
            done: 0,
            round: None,
        }
    }

    /// Prepares to review a game as it stands, with its forfeit if it has one.
    pub fn of(game: &Game) -> Self {
        Self { ending: game.forfeit(), ..Self::new(game.layout(), &game.positions()[0], game.moves()) }
    }

    /// A review with a far smaller search, for tests that need many games.
    #[doc(hidden)]
    pub fn quick(self) -> Self {
        Self { quick: true, ..self }
    }

    /// The chance of winning that a player gave away, by decisions and by a forfeit.
    pub fn errors(&self, player: Player) -> f32 {
        let given_up = self.forfeit.filter(|it| it.forfeit.player == player).map_or(0.0, |it| it.cost);
        self.decisions.iter().filter(|it| it.player == player).fold(given_up, |sum, it| sum + it.cost)
    }

    /// How well a player decided, from 0 to 100; none until enough has been at stake.
    pub fn accuracy(&self, player: Player) -> Option<f32> {
        accuracy(self.decisions.iter().filter(|it| it.player == player))
    }

    /// Prices one decision, and then more until `late` returns true. The findings never depend on
    /// `late`. Gives the progress, which is 1 when all is done.
    pub fn step(&mut self, late: &dyn Fn() -> bool) -> f32 {
        while self.done < self.moves.len() {
            self.price_next();
            if late() && self.done < self.moves.len() {
                let priced = self.round.as_ref().map_or(0, |round| round.end.0 - round.at);
                return (self.done + priced) as f32 / self.moves.len() as f32;
            }
        }
        self.price_forfeit();
        1.0
    }

    fn price_next(&mut self) {
        let coach = Coach::new(&self.layout);
        let mut coach = if self.quick { coach.quick() } else { coach };
        let mut round = self.round.take().unwrap_or_else(|| {
            let settled = (self.done + 1..self.moves.len()).find(|&at| self.positions[at].roll().is_none());
            let at = settled.unwrap_or(self.moves.len());
            let line = coach.line(&self.positions[at], &[]);
            Round {
                end: (at, line.red),
                at,
                line,
                decisions: Vec::new(),
                found: std::mem::take(&mut coach.found),
            }
        });
        coach.found = std::mem::take(&mut round.found);
        let first = self.done + usize::from(self.positions[self.done].phase() == Phase::Roll);
        if round.at > first {
            self.price_decision(&mut coach, &mut round, first);
        }
        round.found = coach.found;
        if round.at > first {
            self.round = Some(round);
            return;
        }
        match self.chances.last() {
            Some(before) => self.rolls.push(round.line.red - before),
            None => self.chances.push(round.line.red),
        }
        self.luck = self.rolls.iter().fold(0.0, |sum, luck| sum + luck);
        self.chances.push(round.end.1);
        self.decisions.extend(round.decisions.into_iter().rev());
        self.done = round.end.0;
    }

    /// Prices the decision that ends at `round.at`.
    fn price_decision(&self, coach: &mut Coach, round: &mut Round, first: usize) {
        let begins = |&at: &usize| {
            at == first || matches!(self.moves[at - 1], Move::Split(_) | Move::Take(_) | Move::End)
        };
        let at = (first..round.at).rfind(begins).unwrap_or(first);
        let (position, priced) = (&self.positions[at], &self.moves[at..round.at]);
        let player = decider(position).expect("a decision was made here");
        let kind = match position.phase() {
            Phase::Split => DecisionKind::Split,
            Phase::Choose => DecisionKind::Choice,
            _ => DecisionKind::Turn,
        };
        let turn = round.decisions.last().filter(|_| kind == DecisionKind::Choice);
        let played = [priced, turn.map_or(&[][..], |turn| &turn.played)].concat();
        let (rating, line) = coach.rate_line(position, player, priced, &round.line.preceded_by(priced));
        round.decisions.push(Decision {
            round: position.round(),
            player,
            kind,
            at,
            best: if rating.cost > 0.0 { rating.best } else { played.clone() },
            played,
            cost: rating.cost,
            reasons: rating.contrast.reasons,
            merits: rating.contrast.merits,
            allowed: rating.contrast.allowed,
            theme: rating.contrast.theme,
            chance: rating.chance,
            grade: rating.grade,
            forced: position.is_used_up(&self.layout),
            best_line: rating.contrast.best_line,
            played_line: rating.contrast.played_line,
        });
        (round.at, round.line) = (at, line);
    }

    fn price_forfeit(&mut self) {
        let (Some(forfeit), Some(&red)) = (self.ending.take(), self.chances.last()) else { return };
        let result = f32::from(forfeit.player != Player::Red);
        let (at, last) = (self.moves.len(), &self.positions[self.moves.len()]);
        self.forfeit = Some(GivenUp { forfeit, round: last.round(), at, cost: (result - red).abs() });
        if last.roll().is_some() {
            self.chances.pop();
        }
        self.chances.push(result);
    }
}
