//! What the master would play, and why.

use super::lines::{Coach, decider};
use super::passes::{Pass, passes};
use super::plays::Play;
use super::why::Why;
use crate::layout::Layout;
use crate::rules::{Move, Position};

/// A suggested split, or choice and turn.
#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    /// The moves, as the master would play them.
    pub moves: Vec<Move>,
    /// The mover's chance of winning after them.
    pub chance: f32,
    /// What they achieve, most important first. There is at least one. For a split, this is
    /// what it leaves the splitter if the chooser plays well.
    pub reasons: Vec<Why>,
    /// The opponent's expected choice and turn, or turn. There is none after a round's last turn.
    pub reply: Vec<Move>,
    /// The next best play, unless there is no other. At a choice, it takes the other group.
    pub runner_up: Option<Play>,
    /// What the hint achieves and the runner-up does not. There is none without a runner-up.
    pub edge: Vec<Why>,
    /// What the moves give up, and why.
    pub passes: Vec<Pass>,
}

/// The hint for whoever is to move; none if a roll is due or the game is over. The search finishes
/// as soon as it can once `late` returns true.
pub fn hint(layout: &Layout, position: &Position, late: &dyn Fn() -> bool) -> Option<Hint> {
    Coach::until(layout, late).hint(position)
}

impl Coach<'_> {
    /// The hint for whoever is to move; none if a roll is due or the game is over.
    pub fn hint(&mut self, position: &Position) -> Option<Hint> {
        let player = decider(position)?;
        let lines = self.best_lines(position, player, 2);
        let Play { moves, chance, reasons } = self.play(position, player, &lines[0]);
        let second = lines.get(1);
        Some(Hint {
            reply: self.line(&self.after(position, &moves), &[]).play().to_vec(),
            runner_up: second.map(|line| self.play(position, player, line)),
            edge: second.map_or(Vec::new(), |line| self.advantages(position, player, &lines[0], line)),
            passes: passes(self.layout, position, &moves),
            moves,
            chance,
            reasons,
        })
    }
}
