//! The master's decisions. It spends its work on whichever split may still be the best.

use super::duel::{Duel, Replies};
use super::state::{Search, breadth};
use super::turn::Plan;
use crate::bot::evaluation::judge::WON;
use crate::rules::{Group, Items, Move, Phase, Position};

/// The value from which a game counts as won.
const SURE: f32 = 3.0;
/// The search ends when one split is best even with every doubt multiplied by this.
const MOST_DOUBT: f32 = 9.0;
/// The most positions to judge for a turn.
const TURN_ALLOWANCE: u64 = 300_000;

/// How hard the master thinks.
#[derive(Clone, Copy, Debug)]
pub struct Depth<'a> {
    /// Ever closer looks at a group, each with how far the value before it may be out.
    pub looks: &'a [(f32, Duel)],
    /// The positions to judge for a split.
    pub work: u64,
    /// For a choice or a turn.
    pub turn: Duel,
}

/// One group of one split, and what is known of it.
#[derive(Default)]
struct Half {
    /// For the splitter, if the chooser takes this group.
    value: f32,
    looks: usize,
    replies: Replies,
}

/// A value with a finished game's brought near the rest, so that it too can be doubted.
fn tempered(value: f32) -> f32 {
    let size = value.abs();
    let beyond = if size >= WON { 0.25 + size - WON } else { 0.01 * (size - SURE) };
    if size <= SURE { value } else { value.signum() * (SURE + beyond) }
}

impl Search<'_> {
    /// Like [`Self::decide`], as the master does it.
    pub(super) fn decide_deeply(&mut self, position: &Position, depth: &Depth) -> Vec<Move> {
        match position.phase() {
            Phase::Roll | Phase::Over => Vec::new(),
            Phase::Split => {
                vec![Move::Split(
                    self.within(depth.work + 100_000, |search| search.deep_split(position, depth)),
                )]
            }
            Phase::Resolve => self.deep_turn(position, depth.turn).0,
            Phase::Choose => {
                let [tile, rest] = Group::ALL.map(|group| {
                    let (moves, value) = self.deep_turn(&self.after(position, Move::Take(group)), depth.turn);
                    ([&[Move::Take(group)], &moves[..]].concat(), value)
                });
                if rest.1 > tile.1 { rest.0 } else { tile.0 }
            }
        }
    }

    fn deep_turn(&mut self, position: &Position, duel: Duel) -> Plan {
        self.within(TURN_ALLOWANCE, |search| {
            let plan = if position.to_move() == Some(position.splitter()) {
                let best = search.turns(position, 2 * duel.width, 1)[0];
                (search.trail.moves(best.last), best.value)
            } else {
                search.duel(position, duel, &mut Replies::new())
            };
            search.for_points(position, plan, breadth(2 * duel.reply, 1))
        })
    }

    fn deep_split(&mut self, position: &Position, depth: &Depth) -> Items {
        let start = |search: &Self, dice: usize, half: usize| {
            search.after_all(
                position,
                &[Move::Split(Items::from_bits(dice as u8)), Move::Take(Group::ALL[half])],
            )
        };
        let (mut splits, enough) = (Vec::new(), self.judge.judged + depth.work);
        for dice in 0..63 {
            splits.push([0, 1].map(|half| {
                let value = self.judge.value(&start(self, dice, half), position.splitter());
                Half { value: tempered(value), ..Half::default() }
            }));
        }
        // What a group may be worth at most, or with a negative `doubt` at least.
        let bound = |half: &Half, doubt: f32| {
            half.value + doubt * depth.looks.get(half.looks).map_or(0.0, |look| look.0)
        };
        let best = |splits: &[[Half; 2]], doubt: f32| {
            let worth = |dice: usize| bound(&splits[dice][0], doubt).min(bound(&splits[dice][1], doubt));
            (0..splits.len()).fold(0, |best, dice| if worth(dice) > worth(best) { dice } else { best })
        };
        // Once one split is best beyond doubt, the doubt is raised.
        let mut doubt = 0.25;
        while doubt < MOST_DOUBT && self.judge.judged < enough && !self.must_finish() {
            let dice = best(&splits, doubt);
            let weaker = usize::from(bound(&splits[dice][1], -doubt) < bound(&splits[dice][0], -doubt));
            let half = &mut splits[dice][weaker];
            let Some(&(_, duel)) = depth.looks.get(half.looks) else {
                if half.value > SURE {
                    break;
                }
                doubt *= 1.3;
                continue;
            };
            half.value = -tempered(self.duel(&start(self, dice, weaker), duel, &mut half.replies).1);
            half.looks += 1;
        }
        Items::from_bits(best(&splits, -1.0) as u8)
    }
}
