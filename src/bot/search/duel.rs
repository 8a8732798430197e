//! The master's search of a chooser's turn and the splitter's reply.
//!
//! Any reply that is found puts a ceiling on a turn's value. So only the turn with the highest
//! ceiling is ever looked at further, and first with the replies that served against the others.

use super::beam::Line;
use super::state::Search;
use crate::rules::{Move, Position};

/// How closely a turn and its reply are searched.
#[derive(Clone, Copy, Debug)]
pub struct Duel {
    /// The chooser's lines kept after each item.
    pub width: usize,
    /// How many of the chooser's whole turns are considered.
    pub turns: usize,
    /// The splitter's lines kept after each item.
    pub reply: usize,
}

/// The large net is seldom further than this from the small one.
const NETS_DIFFER: f32 = 0.6;

/// A turn that is worse than the best by this much is no rival to it.
const OUTCLASSED: f32 = 0.35;

/// The splitter's replies found so far, with one hand.
pub(crate) type Replies = Vec<Vec<Move>>;

/// A chooser's turn, and how far it has been tested.
struct Candidate {
    line: Line,
    ceiling: f32,
    /// The place of the reply that set the ceiling.
    answer: usize,
    /// How many of the [`Replies`] have been tried against it.
    tried: usize,
    /// The widest search for a reply to it.
    width: usize,
}

impl Search<'_> {
    /// What a reply found elsewhere is worth to the splitter here, if it is legal and may reach `wanted`.
    fn retry(&mut self, ended: &Position, reply: &[Move], wanted: f32) -> Option<f32> {
        let (mut next, splitter) = (*ended, ended.splitter());
        for &play in reply {
            next.play(self.judge.layout, play).ok()?;
        }
        let value = self.judge.value(&next, splitter);
        (value + NETS_DIFFER > wanted).then(|| self.judge.second_opinion(&next, splitter).unwrap_or(value))
    }

    /// Up to `count` of the chooser's best turns from `position`, in which the groups are taken. Each
    /// has the position and the value at the end of the round.
    pub(super) fn duel(
        &mut self,
        position: &Position,
        duel: Duel,
        count: usize,
        replies: &mut Replies,
    ) -> Vec<Line> {
        self.trail.clear();
        let untested = |line| Candidate { line, ceiling: f32::INFINITY, answer: 0, tried: 0, width: 0 };
        let mut candidates: Vec<_> =
            self.turns(position, duel.width, duel.turns).into_iter().map(untested).collect();
        let mut best = Vec::<Line>::new();
        while best.len() < count {
            let is_cut_short =
                self.must_finish() && (!best.is_empty() || candidates.iter().any(|it| it.width > 0));
            if is_cut_short {
                candidates.retain(|it| it.width > 0);
            }
            let higher = |best: usize, at: usize| {
                if candidates[at].ceiling > candidates[best].ceiling { at } else { best }
            };
            let place = (0..candidates.len()).fold(0, higher);
            let floor = best.first().map_or(f32::NEG_INFINITY, |line| line.value - OUTCLASSED);
            let Some(top) = candidates.get_mut(place).filter(|top| top.ceiling > floor) else { break };
            if is_cut_short || (top.tried == replies.len() && top.width == duel.reply) {
                let position = self.after(&top.line.position, &replies[top.answer]);
                best.push(Line { position, value: top.ceiling, ..candidates.remove(place).line });
                continue;
            }
            let value = if let Some(reply) = replies.get(top.tried) {
                self.retry(&top.line.position, reply, -top.ceiling)
            } else {
                // A narrow search is often enough to show that a turn is not the best.
                let narrow = top.width == 0 && !replies.is_empty();
                top.width = if narrow { duel.reply.div_ceil(5) } else { duel.reply };
                let reply = self.turns(&top.line.position, top.width, 1)[0];
                if -reply.value >= top.ceiling {
                    continue;
                }
                replies.push(self.trail.moves(reply.last));
                Some(reply.value)
            };
            if let Some(value) = value.filter(|value| -value < top.ceiling) {
                (top.ceiling, top.answer) = (-value, top.tried);
            }
            top.tried += 1;
        }
        best
    }
}
