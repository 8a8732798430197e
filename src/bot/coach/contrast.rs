//! Says how two plays differ.

use super::gains::{Gains, is_last, lead, plain_points};
use super::lines::{Coach, Line, decider, own_part};
use super::theme::Theme;
use super::why::{CellName, Reasons, Why};
use crate::layout::Region;
use crate::rules::{Move, Phase, Player, Position};
use std::mem::discriminant;

/// How a play differs from a better one. The two turns are compared as they end, and two splits as
/// their rounds end. Each list has the most important first.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Contrast {
    /// What the better play achieves and the played one does not.
    pub reasons: Vec<Why>,
    /// The reverse.
    pub merits: Vec<Why>,
    /// What the opponent gets after the played one, and would not get after the better.
    pub allowed: Vec<Why>,
    /// The lesson that teaches the better play.
    pub theme: Option<Theme>,
    /// The better play, and what is expected after it up to the end of the round.
    pub best_line: Vec<Move>,
    /// The same for the played one.
    pub played_line: Vec<Move>,
}

impl Coach<'_> {
    /// How two legal plays from one position differ; `None` if no decision is due. The master
    /// finishes whatever they leave open.
    pub fn contrast(&mut self, position: &Position, played: &[Move], best: &[Move]) -> Option<Contrast> {
        let player = decider(position)?;
        let (played, best) = (self.line(position, played), self.line(position, best));
        Some(self.contrast_lines(position, player, &played, &best))
    }

    pub(super) fn contrast_lines(
        &self,
        at: &Position,
        player: Player,
        played: &Line,
        best: &Line,
    ) -> Contrast {
        let reasons = self.advantages(at, player, best, played);
        Contrast {
            theme: Some(self.theme(at, &played.moves, &best.moves, &reasons)),
            reasons,
            allowed: self.allowed(at, player.other(), played, best),
            merits: self.advantages(at, player, played, best),
            best_line: best.moves.clone(),
            played_line: played.moves.clone(),
        }
    }

    /// What the reply to `played` achieves, or what is open to the opponent after it, and not so in the `best` line.
    fn allowed(&self, at: &Position, player: Player, played: &Line, best: &Line) -> Vec<Why> {
        let [from, to] = [best, played].map(|line| self.after(at, &line.moves));
        let lacking = Gains { coach: self, player, from: &from, to: &to }.reasons().list();
        let before = self.after(at, played.play());
        let after = self.after(&before, own_part(&played.moves[played.play().len()..]));
        let done = Gains { coach: self, player, from: &before, to: &after }.reasons().list();
        let told = |why: Why| match why {
            Why::Wins | Why::Reaches { .. } | Why::Enters { .. } | Why::Ground { cells: 3.. } => Some(why),
            Why::Points { .. } | Why::Crates { .. } => {
                done.iter().copied().find(|it| discriminant(it) == discriminant(&why))
            }
            Why::Nothing | Why::Room { .. } | Why::Ground { .. } => None,
            _ => done.contains(&why).then_some(why),
        };
        lacking.into_iter().filter_map(told).collect()
    }

    /// What one line does for a player that the other does not.
    pub(super) fn advantages(
        &self,
        position: &Position,
        player: Player,
        one: &Line,
        other: &Line,
    ) -> Vec<Why> {
        let ended = |line: &Line| self.after(position, &line.moves);
        let turned = |line: &Line| match position.phase() {
            Phase::Split => ended(line),
            _ => self.after(position, line.play()),
        };
        let turns = Gains { coach: self, player, from: &turned(other), to: &turned(one) };
        let rounds = Gains { coach: self, player, from: &ended(other), to: &ended(one) };
        let mut reasons = turns.reasons();
        rounds.add_outcome(&mut reasons);
        rounds.add_denied(&mut reasons, turns);
        if !is_last(self.layout, turns.to) {
            reasons.add(40 * u32::from(is_last(self.layout, turns.from)), Why::PlaysOn);
        }
        if position.phase() == Phase::Resolve {
            turns.add_place(&mut reasons);
        }
        reasons.list()
    }
}

impl Gains<'_> {
    pub(super) fn add_outcome(self, reasons: &mut Reasons) {
        let winner = |at: &Position| at.outcome(self.coach.layout).map(|outcome| outcome.winner);
        let (won, lost) = (Some(Some(self.player)), Some(Some(self.player.other())));
        if winner(self.to) == won && winner(self.from) != won {
            reasons.add(1000, Why::Wins);
        } else if winner(self.to) == Some(None) && winner(self.from) == lost {
            reasons.add(1000, Why::Draws);
        }
    }

    /// What the opponent's turn gains in the baseline only.
    fn add_denied(self, reasons: &mut Reasons, turns: Gains) {
        let Self { player, from, to, .. } = self;
        let points = from.sheet(player.other()).points.saturating_sub(to.sheet(player.other()).points);
        reasons.count(points.into(), 11, |points| Why::DeniesPoints { points });
        let theirs = Gains { player: player.other(), from: to, to: from, ..self };
        for bonus in theirs.bonuses().filter(|&bonus| plain_points(bonus) == 0) {
            reasons.add(16, Why::DeniesBonus { bonus });
        }
        for region in Region::ALL {
            let better =
                |it: Gains| lead(it.to, region, player).signum() > lead(it.from, region, player).signum();
            if better(self) && !better(turns) {
                reasons.add(10 * u32::from(to.spots(region, player)), Why::Holds { region });
            }
        }
    }

    /// The last resort: the cells differ.
    fn add_place(self, reasons: &mut Reasons) {
        let Self { coach, from, to, .. } = self;
        let (map, instead) = (&coach.layout.map, to.free() - from.free());
        let Some(cell) = (from.free() - to.free()).iter().next() else { return };
        let rival = instead.iter().find(|&other| from.mark(other) == to.mark(cell)).or(instead.iter().next());
        if let Some(rival) = rival {
            let place = Why::Place { cell: CellName::of(map, cell), instead: CellName::of(map, rival) };
            reasons.add(1, place);
        }
    }
}
