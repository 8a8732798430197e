//! The best few plays of a position.

use super::lines::{Coach, Line, decider};
use super::route::alike;
use super::why::Why;
use crate::rules::{Group, Move, Phase, Player, Position};

/// How many more candidates are looked at than are asked for.
const SPARE: usize = 3;

/// A split, a choice with its turn, or the rest of a turn.
#[derive(Clone, Debug, PartialEq)]
pub struct Play {
    /// The moves.
    pub moves: Vec<Move>,
    /// The mover's chance of winning after them.
    pub chance: f32,
    /// What they achieve, most important first. There is at least one.
    pub reasons: Vec<Why>,
}

/// The verdict on a position.
#[derive(Clone, Debug, PartialEq)]
pub struct Analysis {
    /// Red's chance of winning, a draw counting half.
    pub chance: f32,
    /// The master's play, and then the next best. There is none if no decision is due.
    pub plays: Vec<Play>,
}

impl Coach<'_> {
    /// The winning chance in any position, and up to `count` plays that lead to different positions.
    pub fn analyse(&mut self, position: &Position, count: usize) -> Analysis {
        let plays = decider(position).map_or(Vec::new(), |player| {
            let lines = self.best_lines(position, player, count);
            lines.iter().map(|line| self.play(position, player, line)).collect()
        });
        Analysis { chance: self.line(position, &[]).red, plays }
    }

    pub(super) fn play(&mut self, position: &Position, player: Player, line: &Line) -> Play {
        let reasons = self.achievements(position, player, line);
        Play { moves: line.play().to_vec(), chance: line.chance(player), reasons }
    }

    /// The master's line, and then the next best.
    pub(super) fn best_lines(&mut self, position: &Position, player: Player, count: usize) -> Vec<Line> {
        let rivals = self.candidates(position, count + SPARE);
        let best = self.line(position, &[]);
        let (mut seen, mut lines) = (vec![self.after(position, best.play())], Vec::<Line>::new());
        // Playing a split out is slow, and they come well ordered. Turns come in order of a first look.
        let tried = if position.phase() == Phase::Split { count } else { count + SPARE };
        for moves in rivals {
            let reached = self.after(position, &moves);
            if seen.len() < tried && !seen.iter().any(|other| alike(other, &reached)) {
                seen.push(reached);
                let line = self.line(position, &moves);
                lines.insert(lines.partition_point(|kept| kept.chance(player) >= line.chance(player)), line);
            }
        }
        // One that comes out a little ahead when played out is called as good, as the review would.
        for line in lines.iter_mut().filter(|line| line.chance(player) > best.chance(player)) {
            line.red = best.red;
        }
        lines.insert(0, best);
        lines.truncate(count);
        lines
    }

    /// Whole plays worth a closer look, the likeliest first.
    fn candidates(&mut self, position: &Position, count: usize) -> Vec<Vec<Move>> {
        match position.phase() {
            Phase::Split => {
                let splits = self.search.deep_splits(position, &self.depth);
                self.found.push((*position, vec![Move::Split(splits[0])]));
                splits.into_iter().map(|dice| vec![Move::Split(dice)]).collect()
            }
            Phase::Choose => {
                self.decide(position);
                Group::ALL.map(|group| self.line(position, &[Move::Take(group)]).play().to_vec()).into()
            }
            _ => {
                let lines = self.search.turns(position, self.depth.turn.width, count);
                lines.iter().map(|line| self.search.trail.moves(line.last)).collect()
            }
        }
    }
}
