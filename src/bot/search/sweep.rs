//! The beam search of one player's turn: after each item, only the best few lines go on.

use super::beam::{Beam, Beams, Line};
use super::history::History;
use super::state::Search;
use super::steps::{ANYWHERE, Shortlist, each_option};
use crate::layout::{Layout, Region};
use crate::rules::{Move, Player, Position};

/// A turn that the small net finds worse than the best by this much gets no second opinion.
const DOUBT: f32 = 0.4;
/// The places of the beams for lines that have ended the turn, finished an item, or left an effect open.
const ENDED: usize = 0;
const CLOSED: usize = 1;
const OPEN: usize = 2;

/// The most positions to judge for a turn and its replies, given the sum of their beams' widths.
pub(super) fn allowance(widths: usize) -> u64 {
    (30_000 + 2_000 * widths as u64).min(500_000)
}

/// Whether one more step could make this round the last.
fn is_near_end(layout: &Layout, position: &Position) -> bool {
    let few = |cells| (position.free() & cells).len() <= 1;
    let closing = |region| few(layout.map.region(region)) || position.white_spots(region) <= 1;
    few(layout.map.cupcakes()) || Region::ALL.into_iter().any(closing)
}

impl Search<'_> {
    /// The best `keep` or so ways found to finish the turn, best first. There is at least one.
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
        let is_last = |at: &Position| at.endings(layout).next().is_some();
        let mut lines = vec![Line { position: *position, value: 0.0, last: 0 }];
        let is_master = self.judge.has_large_net();
        if is_master {
            self.history.get_or_insert_with(History::new).clear();
            lines[0].value = self.judge.value(position, player);
        }
        let may_end = is_master && !is_last(position);
        let mut stages = [keep, width, width].map(Beams::new);
        let (mut shortlist, mut far) = (Some(Shortlist::new(3 + width / 2)), ANYWHERE);
        while !lines.is_empty() {
            for (place, line) in lines.iter().enumerate() {
                if place > 0 && self.must_finish() {
                    break;
                }
                let near_end = may_end && is_near_end(layout, &line.position);
                each_option(layout, &line.position, &far, |moves, before| {
                    let gain = self.history.as_mut().filter(|_| is_master).map(|it| it.of(moves, before));
                    let (hope, stage) = gain
                        .as_ref()
                        .map_or((f32::INFINITY, OPEN), |it| (it.hope(line.value), it.stage.into()));
                    // Away from the end of the game, a step's beam is known without playing it.
                    if !near_end && !stages[stage].ordinary.wants(hope) {
                        return;
                    }
                    let mut next = *before;
                    next.play_unchecked(layout, moves[moves.len() - 1]);
                    let stage = match next.open_effects() {
                        _ if matches!(moves, [Move::End]) => ENDED,
                        [] => CLOSED,
                        _ => OPEN,
                    };
                    let Beams { ordinary, ending } = &mut stages[stage];
                    let beam = if near_end && is_last(&next) { ending } else { ordinary };
                    if !beam.wants(hope) {
                        return;
                    }
                    let value = self.judge.value(&next, player);
                    if let Some(gain) = gain {
                        gain.note(line.value, value, stage);
                    }
                    if let Some(shortlist) = &mut shortlist {
                        shortlist.note(position, moves, value);
                    }
                    if beam.wants(value) {
                        beam.offer(Line { position: next, value, last: self.trail.extend(line.last, moves) });
                    }
                });
            }
            if let Some(shortlist) = shortlist.take() {
                far = shortlist.cells();
            }
            // Whatever an item sets off is finished before the lines go on to another item.
            lines = stages[OPEN].take();
            if lines.is_empty() {
                lines = stages[CLOSED].take();
            }
        }
        stages[ENDED].take()
    }
}
