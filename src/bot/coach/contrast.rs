//! Says how two plays differ.

use super::gains::{Gains, is_last, lead, plain_points};
use super::lines::{Coach, Line, decider};
use super::why::{CellName, Reasons, Why};
use crate::layout::{Cells, Region};
use crate::rules::{Move, Phase, Player, Position};

/// How a play differs from a better one. The two turns are compared as they end, and two splits as
/// their rounds end. Neither list is empty, and each has the most important first.
#[derive(Clone, Debug, PartialEq)]
pub struct Contrast {
    /// What the better play achieves and the played one does not.
    pub reasons: Vec<Why>,
    /// The reverse.
    pub merits: Vec<Why>,
    /// The better play, and what is expected after it up to the end of the round.
    pub best_line: Vec<Move>,
    /// The same for the played one.
    pub played_line: Vec<Move>,
}

impl Coach<'_> {
    /// How two legal plays from one position differ; `None` if no decision is due. The expert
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
        Contrast {
            reasons: self.advantages(at, player, best, played),
            merits: self.advantages(at, player, played, best),
            best_line: best.moves.clone(),
            played_line: played.moves.clone(),
        }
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
            turns.add_sheet(&mut reasons);
            turns.add_reach(&mut reasons);
        }
        if position.phase() == Phase::Resolve {
            turns.add_place(&mut reasons);
        }
        reasons.list()
    }
}

impl Gains<'_> {
    fn add_outcome(self, reasons: &mut Reasons) {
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

    fn add_sheet(self, reasons: &mut Reasons) {
        let (was, is) = (self.from.sheet(self.player), self.to.sheet(self.player));
        reasons.add(16 * u32::from(is.anthills > was.anthills), Why::SavesAnthill);
        let groups = self.coach.layout.sheet.crate_groups().iter().enumerate();
        let nearer =
            groups.filter(|&(at, group)| was.crates[at] < is.crates[at] && is.crates[at] < group.crates);
        if let Some((_, group)) = nearer.min_by_key(|&(at, group)| group.crates - is.crates[at]) {
            reasons.add(5, Why::Towards { bonus: group.bonus });
        }
    }

    /// What the place of the marks keeps in reach, or out of the opponent's.
    fn add_reach(self, reasons: &mut Reasons) {
        let Self { coach, player, from, to } = self;
        let (map, opponent) = (&coach.layout.map, player.other());
        let cupcake =
            |cells: Cells| (cells & map.cupcakes()).iter().next().map(|cell| CellName::of(map, cell));
        if let Some(cell) = cupcake((to.adjacent(player) & from.free()) - from.adjacent(player)) {
            reasons.add(9, Why::Reaches { cell });
        }
        let written = to.numbers(player) | to.numbers(opponent);
        if let Some(cell) = cupcake(from.adjacent(opponent) - to.adjacent(opponent) - written) {
            reasons.add(9, Why::Guards { cell });
        }
        for region in Region::ALL {
            let touches = |at: &Position, player| !(at.adjacent(player) & map.region(region)).is_empty();
            reasons.add(7 * u32::from(touches(to, player) && !touches(from, player)), Why::Enters { region });
            reasons.add(
                7 * u32::from(touches(from, opponent) && !touches(to, opponent)),
                Why::ShutsOut { region },
            );
        }
        let ground = |at| coach.search.judge.surveyor.survey(at, player)[0].owned.len();
        let cells = ground(to).saturating_sub(ground(from));
        reasons.add((cells as u32).min(8), Why::Ground { cells: cells as u8 });
    }

    /// Where two turns leave the same sums, leaves and points, the place is what to look at first.
    fn add_place(self, reasons: &mut Reasons) {
        let Self { coach, player, from, to } = self;
        let counts = |at: &Position| {
            (
                Region::ALL.map(|region| (at.sum(region, player), at.spots(region, player))),
                at.sheet(player).points,
            )
        };
        let (map, instead) = (&coach.layout.map, to.free() - from.free());
        let Some(cell) = (from.free() - to.free()).iter().next() else { return };
        let rival = instead.iter().find(|&other| from.mark(other) == to.mark(cell)).or(instead.iter().next());
        if let Some(rival) = rival {
            let place = Why::Place { cell: CellName::of(map, cell), instead: CellName::of(map, rival) };
            reasons.add(if counts(from) == counts(to) { 500 } else { 1 }, place);
        }
    }
}
