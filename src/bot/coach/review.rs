//! Goes over a game, and tells errors from luck.
//!
//! Every position gets one winning chance. A decision costs the fall across it, and luck is the
//! change across a roll, so the two add up to the result. Each round is valued from its end
//! backwards: the line that was played is then among those found, and no cost is negative. No round
//! depends on another, so several threads can each search some.

use super::accuracy::accuracy;
use super::decision::{Decision, DecisionKind, GivenUp};
use super::lines::{Coach, Line, decider};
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
    /// The number of moves before each round, and then the number of all.
    bounds: Vec<usize>,
    /// The number of rounds that are done.
    done: usize,
}

/// The findings of one round.
struct Round {
    /// Red's chance at its end.
    end: f32,
    /// The number of moves before the earliest decision priced so far, and the best line from there.
    at: usize,
    line: Line,
    /// Last first.
    decisions: Vec<Decision>,
}

impl Review {
    /// Prepares to review the legal `moves` played from `start`.
    pub fn new(layout: &Layout, start: &Position, moves: &[Move]) -> Self {
        let mut positions = vec![*start];
        for (at, &play) in moves.iter().enumerate() {
            positions.push(positions[at].after(layout, &[play]));
        }
        let is_bound = |&at: &usize| at == 0 || at == moves.len() || positions[at].roll().is_none();
        let bounds = (0..=moves.len()).filter(is_bound).collect();
        Self {
            layout: layout.clone(),
            chances: if start.roll().is_none() {
                vec![Coach::new(layout).line(start, &[]).red]
            } else {
                Vec::new()
            },
            decisions: Vec::new(),
            luck: 0.0,
            rolls: Vec::new(),
            forfeit: None,
            moves: moves.to_vec(),
            positions,
            quick: false,
            ending: None,
            done: 0,
            bounds,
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

    /// The number of rounds to review, the last of which may be unfinished.
    pub fn rounds(&self) -> usize {
        self.bounds.len() - 1
    }

    /// Reviews one round, and then more until `late` returns true. The findings never depend on
    /// `late`. Gives the progress, which is 1 when all is done.
    pub fn step(&mut self, late: &dyn Fn() -> bool) -> f32 {
        loop {
            let progress = self.add_round(Vec::new());
            if progress == 1.0 || late() {
                return progress;
            }
        }
    }

    /// Does the slow part of reviewing a round, counted from 0, and gives what [`Self::add_round`] needs of it.
    pub fn search_round(&self, round: usize) -> Vec<Vec<Move>> {
        self.price_round(round, Vec::new()).1
    }

    /// Reviews the next round, and gives the progress. It searches for whatever `searched` does not hold.
    pub fn add_round(&mut self, searched: Vec<Vec<Move>>) -> f32 {
        if self.done < self.rounds() {
            let (round, _) = self.price_round(self.done, searched);
            match self.chances.last() {
                Some(before) => self.rolls.push(round.line.red - before),
                None => self.chances.push(round.line.red),
            }
            self.luck = self.rolls.iter().fold(0.0, |sum, luck| sum + luck);
            self.chances.push(round.end);
            self.decisions.extend(round.decisions.into_iter().rev());
            self.done += 1;
        }
        if self.done < self.rounds() {
            return self.done as f32 / self.rounds() as f32;
        }
        self.price_forfeit();
        1.0
    }

    fn price_round(&self, number: usize, searched: Vec<Vec<Move>>) -> (Round, Vec<Vec<Move>>) {
        let coach = Coach { script: searched.into(), ..Coach::new(&self.layout) };
        let mut coach = if self.quick { coach.quick() } else { coach };
        let (start, at) = (self.bounds[number], self.bounds[number + 1]);
        let first = start + usize::from(self.positions[start].phase() == Phase::Roll);
        // A choice searches both groups' turns, so it comes before either is asked for.
        for choice in self.positions[first..at].iter().filter(|it| it.phase() == Phase::Choose) {
            coach.decide(choice);
        }
        let line = coach.line(&self.positions[at], &[]);
        let mut round = Round { end: line.red, at, line, decisions: Vec::new() };
        while round.at > first {
            self.price_decision(&mut coach, &mut round, first);
        }
        (round, coach.told)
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
