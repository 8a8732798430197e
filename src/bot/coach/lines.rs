//! Plays a round out as the expert would, which is how the coach values everything.

use crate::bot::evaluation::judge::chance;
use crate::bot::level::{Level, Skill};
use crate::bot::search::{Effort, Noise, Search, Strategy};
use crate::layout::Layout;
use crate::rules::{Move, Phase, Player, Position};

/// Moves from some position to the end of its round.
#[derive(Clone, Debug)]
pub(super) struct Line {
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

/// The expert's decisions in the positions searched so far. Lines of one round share most of them.
pub(super) type Found = Vec<(Position, Vec<Move>)>;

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
    pub(super) layout: &'a Layout,
    pub(super) search: Search<'a>,
    pub(super) effort: Effort<'static>,
    pub(super) found: Found,
}

impl<'a> Coach<'a> {
    /// A coach that searches as the expert does.
    pub fn new(layout: &'a Layout) -> Self {
        Self::until(layout, &|| false)
    }

    /// A coach that finishes as soon as it can once `late` returns true, with worse advice.
    pub fn until(layout: &'a Layout, late: &'a dyn Fn() -> bool) -> Self {
        let search = Search::new(layout, Level::Expert.rung().skill().evaluator, late);
        Self { layout, search, effort: effort(false), found: Found::new() }
    }

    /// A coach with a far smaller search, for tests that need many positions.
    #[doc(hidden)]
    pub fn quick(self) -> Self {
        Self { effort: effort(true), ..self }
    }

    pub(super) fn after(&self, position: &Position, moves: &[Move]) -> Position {
        self.search.after_all(position, moves)
    }

    pub(super) fn recall(&self, position: &Position) -> Option<&[Move]> {
        self.found.iter().find(|found| found.0 == *position).map(|found| &found.1[..])
    }

    /// The expert's split, its `take` alone, or the rest of its turn. A decision must be due.
    pub(super) fn decide(&mut self, position: &Position) -> Vec<Move> {
        if let Some(moves) = self.recall(position) {
            return moves.to_vec();
        }
        let noise = &mut Noise::none();
        let moves = match position.phase() {
            Phase::Split => vec![Move::Split(self.search.split(position, self.effort.passes, noise).dice)],
            Phase::Choose => {
                let plans = self.search.choices(position, self.effort.turn, noise);
                for (moves, _) in &plans {
                    self.found.push((self.after(position, &moves[..1]), moves[1..].to_vec()));
                }
                vec![plans[0].0[0]]
            }
            _ => self.search.turn(position, self.effort.turn, noise).0,
        };
        self.found.push((*position, moves.clone()));
        moves
    }

    /// The line that starts with `first` and goes on as the expert would.
    pub(super) fn line(&mut self, position: &Position, first: &[Move]) -> Line {
        let (mut moves, mut at) = (first.to_vec(), self.after(position, first));
        while at.roll().is_some() {
            let next = self.decide(&at);
            at = self.after(&at, &next);
            moves.extend(next);
        }
        let red = match at.outcome(self.layout) {
            Some(outcome) => outcome.winner.map_or(0.5, |winner| f32::from(winner == Player::Red)),
            None => chance(self.search.judge.value(&at, Player::Red)),
        };
        Line { moves, red }
    }
}

/// The first player's own part of a line: a split, or a choice and a turn, or a turn.
pub(super) fn own_part(moves: &[Move]) -> &[Move] {
    let last = moves.iter().position(|play| matches!(play, Move::Split(_) | Move::End));
    &moves[..last.map_or(0, |last| last + 1)]
}

fn effort(quick: bool) -> Effort<'static> {
    match if quick { Skill::quick() } else { Level::Expert.rung().skill() }.search {
        Strategy::Passes(effort) => effort,
        Strategy::BestFirst(_) => unreachable!("both search in passes"),
    }
}

/// Who decides here; nobody if a roll is due or the game is over.
pub(super) fn decider(position: &Position) -> Option<Player> {
    position.roll().and(position.to_move())
}
