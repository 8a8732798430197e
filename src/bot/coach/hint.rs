//! What the expert would play, and why.

use super::why::{Reasons, Why};
use crate::bot::Level;
use crate::bot::evaluation::judge::{Judge, chance};
use crate::bot::search::{Breadth, Search, Slip, Split};
use crate::layout::Layout;
use crate::rules::{Move, Phase, Position};

/// Halves whose values differ by less than this are called even: in a close game, by 5% of winning chance.
const EVEN: f32 = 0.18;

/// A suggested split, or choice and turn.
#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    /// The moves, as the expert would play them.
    pub moves: Vec<Move>,
    /// The mover's chance of winning after them.
    pub chance: f32,
    /// What they achieve, most important first. There is at least one. For a split, this is
    /// what it leaves the splitter if the chooser plays well.
    pub reasons: Vec<Why>,
}

/// The hint for whoever is to move; none if a roll is due or the game is over. The search finishes
/// as soon as it can once `late` returns true.
pub fn hint(layout: &Layout, position: &Position, late: &dyn Fn() -> bool) -> Option<Hint> {
    let mut search = Search::new(Judge::new(layout, Level::Expert.sight()), late);
    let effort = Level::Expert.effort();
    match position.phase() {
        Phase::Roll | Phase::Over => None,
        Phase::Split => {
            let split = search.split(position, effort.passes, &mut Slip::none());
            Some(search.explain_split(position, split, effort.turn))
        }
        Phase::Choose | Phase::Resolve => {
            let (moves, value) = search.turn(position, effort.turn, &mut Slip::none());
            let reasons = search.explain_turn(position, &moves).list();
            Some(Hint { moves, chance: chance(value), reasons })
        }
    }
}

impl Search<'_> {
    pub(super) fn explain_turn(&self, position: &Position, moves: &[Move]) -> Reasons {
        let player = position.to_move().unwrap_or(position.splitter());
        Reasons::of_turn(
            self.judge.layout,
            &self.judge.surveyor,
            player,
            position,
            &self.after_all(position, moves),
        )
    }

    /// A split is explained by what it leaves the splitter if the chooser plays well.
    pub(super) fn explain_split(&mut self, position: &Position, split: Split, breadth: Breadth) -> Hint {
        let offered = self.after(position, Move::Split(split.dice));
        let [(expected, taken), (_, left)] = self.choices(&offered, breadth, &mut Slip::none());
        let answered = self.after_all(&offered, &expected);
        let answer = self.turn(&answered, breadth, &mut Slip::none()).0;
        let mut reasons = self.explain_turn(&answered, &answer);
        reasons.add_unusable(
            self.judge.layout,
            position.splitter().other(),
            None,
            &self.after(&offered, expected[0]),
        );
        reasons.add(if (taken - left).abs() < EVEN { 15 } else { 0 }, Why::Even);
        Hint { moves: vec![Move::Split(split.dice)], chance: chance(-taken), reasons: reasons.list() }
    }
}
