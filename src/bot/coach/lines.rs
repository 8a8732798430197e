//! Plays a round out as the master would, which is how the coach values everything.

use crate::bot::level::{MASTER, Rung};
use crate::bot::search::{Depth, Duel, Search, Strategy};
use crate::layout::Layout;
use crate::layout::stream::Stream;
use crate::rules::{Move, Phase, Player, Position};
use std::collections::VecDeque;

/// Moves from some position to the end of its round.
#[derive(Clone, Debug)]
pub(crate) struct Line {
    pub moves: Vec<Move>,
    /// Red's chance of winning after them.
    pub red: f32,
}

impl Line {
    pub fn chance(&self, player: Player) -> f32 {
        if player == Player::Red { self.red } else { 1.0 - self.red }
    }

    pub fn play(&self) -> &[Move] {
        own_part(&self.moves)
    }

    /// This line, with the moves that led to it.
    pub fn preceded_by(&self, moves: &[Move]) -> Self {
        Self { moves: [moves, &self.moves].concat(), red: self.red }
    }
}

/// A search for tests, which need many positions.
const QUICK: Depth = Depth {
    looks: &[(0.5, Duel { width: 1, turns: 2, reply: 1 })],
    work: 2_500,
    turn: Duel { width: 4, turns: 4, reply: 2 },
    racers: [1; 3],
    race: 0,
};

/// Gives advice on one layout. Its answers depend only on the position.
///
/// ```
/// use marabunta::bot::{Coach, Grade};
/// use marabunta::{Game, Setup};
///
/// let mut game = Game::new(Setup::default());
/// game.play("roll")?;
/// game.play("split blue pink")?;
/// let mut coach = Coach::new(game.layout());
/// let hint = coach.hint(game.position()).expect("a choice is due");
/// assert_eq!(coach.rate(game.position(), &hint.moves)?.grade, Grade::Best);
/// # Ok::<(), marabunta::Error>(())
/// ```
pub struct Coach<'a> {
    pub(crate) layout: &'a Layout,
    pub(super) search: Search<'a>,
    pub(super) depth: Depth<'static>,
    /// The master's decisions in the positions searched so far. Lines of one round share most of them.
    pub(super) found: Vec<(Position, Vec<Move>)>,
    /// Every decision that it has been asked for, in order.
    pub(super) told: Vec<Vec<Move>>,
    /// What another coach told when it was asked the same, which spares this one the search.
    pub(super) script: VecDeque<Vec<Move>>,
}

impl<'a> Coach<'a> {
    /// A coach that searches as the master does.
    pub fn new(layout: &'a Layout) -> Self {
        Self::until(layout, &|| false)
    }

    /// A coach that finishes as soon as it can once `late` returns true, with worse advice.
    pub fn until(layout: &'a Layout, late: &'a dyn Fn() -> bool) -> Self {
        let search = Search::new(layout, Rung::MASTER.skill().evaluator, late);
        Self { layout, search, depth: MASTER, found: Vec::new(), told: Vec::new(), script: VecDeque::new() }
    }

    /// A coach with a far smaller search, for tests that need many positions.
    #[doc(hidden)]
    pub fn quick(self) -> Self {
        Self { depth: QUICK, ..self }
    }

    pub(crate) fn after(&self, position: &Position, moves: &[Move]) -> Position {
        position.after(self.layout, moves)
    }

    /// The master's split, its `take` alone, or the rest of its turn. A decision must be due.
    pub(super) fn decide(&mut self, position: &Position) -> Vec<Move> {
        let recalled = || self.found.iter().find(|found| found.0 == *position).map(|found| found.1.clone());
        let is_legal = |moves: &Vec<Move>| {
            let mut at = *position;
            !moves.is_empty() && moves.iter().all(|&play| at.play(self.layout, play).is_ok())
        };
        let known = self.script.pop_front().filter(is_legal).or_else(recalled);
        let moves = known.unwrap_or_else(|| self.think(position));
        self.told.push(moves.clone());
        moves
    }

    fn think(&mut self, position: &Position) -> Vec<Move> {
        let mut moves = self.search.decide(position, &Strategy::BestFirst(self.depth), Stream::new(0));
        if position.phase() == Phase::Choose {
            let turn = moves.split_off(1);
            self.found.push((self.after(position, &moves), turn));
        }
        self.found.push((*position, moves.clone()));
        moves
    }

    /// The line that starts with `first` and goes on as the master would.
    pub(crate) fn line(&mut self, position: &Position, first: &[Move]) -> Line {
        let (mut moves, mut at) = (first.to_vec(), self.after(position, first));
        while at.roll().is_some() {
            let next = self.decide(&at);
            at = self.after(&at, &next);
            moves.extend(next);
        }
        let red = match at.outcome(self.layout) {
            Some(outcome) => outcome.winner.map_or(0.5, |winner| f32::from(winner == Player::Red)),
            None => self.search.judge.chance(&at, Player::Red),
        };
        Line { moves, red }
    }
}

/// The first player's own part of a line: a split, or a choice and a turn, or a turn.
pub(super) fn own_part(moves: &[Move]) -> &[Move] {
    let last = moves.iter().position(|play| matches!(play, Move::Split(_) | Move::End));
    &moves[..last.map_or(0, |last| last + 1)]
}

/// Who decides here; nobody if a roll is due or the game is over.
pub(super) fn decider(position: &Position) -> Option<Player> {
    position.roll().and(position.to_move())
}
