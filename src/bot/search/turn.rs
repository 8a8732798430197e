//! Searches a choice and a turn.

use super::beam::{Beam, Line};
use super::state::{Breadth, Noise, Search};
use super::steps::{ANYWHERE, Shortlist, each_step};
use crate::rules::{Group, Move, Phase, Player, Position};

/// Moves, and their value at the end of the round for the player who makes them.
pub(crate) type Plan = (Vec<Move>, f32);

/// A turn that the small net finds worse than the best by this much gets no second opinion.
const DOUBT: f32 = 0.3;

/// The most positions to judge for a turn and its replies, given the sum of their beams' widths.
fn allowance(widths: usize) -> u64 {
    (30_000 + 2_000 * widths as u64).min(500_000)
}

impl Search<'_> {
    /// The best `keep` ways found to finish the turn, best first. There is at least one.
    pub(crate) fn turns(&mut self, position: &Position, width: usize, keep: usize) -> Vec<Line> {
        // The large net can only judge the splitter's turns, which end the round.
        let reviewed = self.judge.has_large_net() && position.to_move() == Some(position.splitter());
        let found = if reviewed { keep.max(1 + width) } else { keep };
        let lines = self.within(allowance(2 * width), |search| search.sweep(position, width, found));
        if !reviewed {
            return lines;
        }
        let mut best = Beam::new(keep);
        for line in lines.iter().take_while(|line| line.value + DOUBT > lines[0].value) {
            let value = self.judge.second_opinion(&line.position, position.splitter()).unwrap_or(line.value);
            if best.wants(value) {
                best.offer(Line { value, ..*line });
            }
        }
        best.take()
    }

    fn sweep(&mut self, position: &Position, width: usize, keep: usize) -> Vec<Line> {
        let (layout, player) = (self.judge.layout, position.to_move().unwrap_or(Player::Red));
        let (mut ended, mut closed, mut open) = (Beam::new(keep), Beam::new(width), Beam::new(width));
        let mut lines = vec![Line { position: *position, value: 0.0, last: 0 }];
        let (mut shortlist, mut far) = (Some(Shortlist::new(3 + width / 2)), ANYWHERE);
        while !lines.is_empty() {
            for (place, line) in lines.iter().enumerate() {
                if place > 0 && self.must_finish() {
                    break;
                }
                each_step(layout, &line.position, &far, &mut |moves, next| {
                    let value = self.judge.value(next, player);
                    if let Some(shortlist) = &mut shortlist {
                        shortlist.note(position, moves, value);
                    }
                    let beam = match next.open_effects() {
                        _ if matches!(moves, [Move::End]) => &mut ended,
                        [] => &mut closed,
                        _ => &mut open,
                    };
                    if beam.wants(value) {
                        beam.offer(Line {
                            position: *next,
                            value,
                            last: self.trail.extend(line.last, moves),
                        });
                    }
                });
            }
            if let Some(shortlist) = shortlist.take() {
                far = shortlist.cells();
            }
            // Whatever an item sets off is finished before the lines go on to another item.
            lines = if open.is_empty() { closed.take() } else { open.take() };
        }
        ended.take()
    }

    /// The mover's best turn found, valued at the end of the round. The search stops at the first
    /// that is worth `enough`.
    pub(crate) fn best_turn(
        &mut self,
        position: &Position,
        breadth: Breadth,
        enough: f32,
        noise: &mut Noise,
    ) -> Line {
        let widths = breadth.width * (4 + breadth.answered) / 2;
        self.within(allowance(widths), |search| search.best_answered(position, breadth, enough, noise))
    }

    fn best_answered(
        &mut self,
        position: &Position,
        breadth: Breadth,
        enough: f32,
        noise: &mut Noise,
    ) -> Line {
        self.trail.clear();
        let choosing = position.to_move() != Some(position.splitter());
        let careless = noise.size > 0.0;
        let lines =
            self.turns(position, breadth.width, if choosing || careless { breadth.answered } else { 1 });
        let mut best = Line { value: f32::NEG_INFINITY, ..lines[0] };
        for line in &lines {
            // Carelessness misplaces a number, but does not throw an item away.
            if careless && self.thrift(line) < self.thrift(&lines[0]) {
                continue;
            }
            let value = if choosing { self.answered(&line.position, position, breadth) } else { line.value };
            let value = value + noise.draw();
            if value > best.value {
                best = Line { value, ..*line };
            }
            if value >= enough || self.must_finish() {
                break;
            }
        }
        best
    }

    /// The items that a line uses, less the effects that it gives up.
    fn thrift(&self, line: &Line) -> i32 {
        let count =
            |play: &Move| i32::from(matches!(play, Move::Use(_))) - i32::from(matches!(play, Move::Skip));
        self.trail.moves(line.last).iter().map(count).sum()
    }

    /// The value at the end of the round of a turn that led from `start` to `ended`, for its player.
    pub(crate) fn answered(&mut self, ended: &Position, start: &Position, breadth: Breadth) -> f32 {
        match ended.phase() {
            Phase::Resolve => -self.turns(ended, breadth.width.div_ceil(2), 1)[0].value,
            _ => self.judge.value(ended, start.splitter()),
        }
    }

    /// The best way found to finish the mover's turn, from the choice if that is due.
    pub(crate) fn turn(&mut self, position: &Position, breadth: Breadth, noise: &mut Noise) -> Plan {
        if position.phase() == Phase::Choose {
            let [best, _] = self.choices(position, breadth, noise);
            return best;
        }
        let line = self.best_turn(position, breadth, f32::INFINITY, noise);
        self.for_points(position, (self.trail.moves(line.last), line.value), breadth)
    }

    /// The chooser's best plan with each group, the better first.
    pub(crate) fn choices(&mut self, position: &Position, breadth: Breadth, noise: &mut Noise) -> [Plan; 2] {
        let mut plan = |group| {
            let (mut moves, value) = self.turn(&self.after(position, Move::Take(group)), breadth, noise);
            moves.insert(0, Move::Take(group));
            (moves, value + noise.draw())
        };
        let (tile, rest) = (plan(Group::Tile), plan(Group::Rest));
        if rest.1 > tile.1 { [rest, tile] } else { [tile, rest] }
    }

    /// The mover's best turn as the judge sees it, with no thought for the reply.
    pub fn hasty_turn(&mut self, position: &Position, width: usize) -> Vec<Move> {
        self.trail.clear();
        let last = self.turns(position, width, 1)[0].last;
        self.trail.moves(last)
    }
}
