//! The master's decisions. It spends its work on whichever split may still be the best.

use super::duel::{Duel, Replies};
use super::state::{Search, breadth};
use super::turn::Plan;
use crate::bot::evaluation::judge::WON;
use crate::rules::{Face, Group, Item, Items, Move, Position};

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
    /// How far the last looks moved the value. One that has jumped may well jump again.
    surprise: f32,
    replies: Replies,
}

/// A value with a finished game's brought near the rest, so that it too can be doubted.
fn tempered(value: f32) -> f32 {
    let size = value.abs();
    let beyond = if size >= WON { 0.25 + size - WON } else { 0.01 * (size - SURE) };
    if size <= SURE { value } else { value.signum() * (SURE + beyond) }
}

/// The splits that differ. A 0 or a crate does the same whichever die shows it, so of like dice the first go with the tile.
fn distinct_splits(position: &Position) -> impl Iterator<Item = Items> {
    let faces = position.roll().map_or([Face::Zero; 6], |roll| roll.faces);
    (0..63).map(Items::from_bits).filter(move |dice| {
        [Face::Zero, Face::Crate].into_iter().all(|face| {
            let like = Item::ALL.into_iter().zip(faces).filter(|die| die.1 == face);
            like.map(|die| !dice.contains(die.0)).is_sorted()
        })
    })
}

impl Search<'_> {
    /// The master's way to finish a turn in which the groups are taken.
    pub(crate) fn deep_turn(&mut self, position: &Position, duel: Duel) -> Plan {
        self.trail.clear();
        self.within(TURN_ALLOWANCE, |search| {
            let plan = if position.to_move() == Some(position.splitter()) {
                let best = search.turns(position, duel.width, 1)[0];
                (search.trail.moves(best.last), best.value)
            } else {
                search.duel(position, duel, &mut Replies::new())
            };
            search.for_points(position, plan, breadth(2 * duel.reply, 1))
        })
    }

    /// The splits that differ, the master's first. Those further down were searched less closely.
    pub(crate) fn deep_splits(&mut self, position: &Position, depth: &Depth) -> Vec<Items> {
        let start = |search: &Self, dice: Items, half: usize| {
            search.after(position, &[Move::Split(dice), Move::Take(Group::ALL[half])])
        };
        let (mut splits, enough) = (Vec::new(), self.judge.judged + depth.work);
        for dice in distinct_splits(position) {
            let value = |half| tempered(self.judge.value(&start(self, dice, half), position.splitter()));
            splits.push((dice, [0, 1].map(value).map(|value| Half { value, ..Half::default() })));
        }
        // What a group may be worth at most, or with a negative `doubt` at least.
        let bound = |half: &Half, doubt: f32| {
            half.value
                + doubt * (1.0 + half.surprise) * depth.looks.get(half.looks).map_or(0.0, |look| look.0)
        };
        let best = |splits: &[(Items, [Half; 2])], doubt: f32| {
            let worth = |at: usize| bound(&splits[at].1[0], doubt).min(bound(&splits[at].1[1], doubt));
            (0..splits.len()).fold(0, |best, at| if worth(at) > worth(best) { at } else { best })
        };
        // Once one split is best beyond doubt, the doubt is raised.
        let mut doubt = 0.25;
        while doubt < MOST_DOUBT && self.judge.judged < enough && !self.must_finish() {
            let at = best(&splits, doubt);
            let (dice, halves) = &mut splits[at];
            let weaker = usize::from(bound(&halves[1], -doubt) < bound(&halves[0], -doubt));
            let (taken, half) = (start(self, *dice, weaker), &mut halves[weaker]);
            let Some(&(_, duel)) = depth.looks.get(half.looks) else {
                if half.value > SURE {
                    break;
                }
                doubt *= 1.3;
                continue;
            };
            let allowance = enough + depth.work / 4 - self.judge.judged;
            let value =
                -tempered(self.within(allowance, |search| search.duel(&taken, duel, &mut half.replies)).1);
            half.surprise = (value - half.value).abs().max(half.surprise / 2.0);
            (half.value, half.looks) = (value, half.looks + 1);
        }
        (0..splits.len()).map(|_| splits.remove(best(&splits, -1.0)).0).collect()
    }
}
