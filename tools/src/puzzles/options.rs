//! Prices all the options of a decision, where the computer looks only for the best.

use marabunta::bot::evaluation::judge::chance;
use marabunta::bot::search::{Breadth, Noise, Search, Split};
use marabunta::rules::{Group, Items, Move, Position};

/// An option, and its player's chance of winning with it.
#[derive(Clone, Debug, PartialEq)]
pub struct Priced {
    /// A split, or a choice with its turn.
    pub moves: Vec<Move>,
    /// A draw counts half.
    pub chance: f32,
}

/// The 63 splits, best first. Each pass searches the best so far again, as the computer's passes do.
pub fn splits(search: &mut Search, position: &Position, passes: &[(usize, Breadth)]) -> Vec<Priced> {
    let mut splits: Vec<Split> =
        (0..63).map(|dice| search.glance(position, Items::from_bits(dice))).collect();
    let sort = |splits: &mut [Split]| splits.sort_by(|a, b| b.value.total_cmp(&a.value));
    for &(count, breadth) in passes {
        sort(&mut splits);
        // A split that is far behind need not be priced exactly: one good answer to it is enough.
        let mut best = f32::NEG_INFINITY;
        for split in &mut splits[..count] {
            *split = search.weigh(position, *split, breadth, best.min(CLEAR) - FAR_BEHIND);
            best = best.max(split.value);
        }
    }
    sort(&mut splits);
    let priced = |split: &Split| Priced { moves: vec![Move::Split(split.dice)], chance: chance(split.value) };
    splits.iter().map(priced).collect()
}

/// Values above this differ little in the chance of winning.
const CLEAR: f32 = 2.0;
const FAR_BEHIND: f32 = 0.9;

/// Both choices with their turns, the better first.
pub fn choices(search: &mut Search, position: &Position, breadth: Breadth) -> Vec<Priced> {
    let mut both = Group::ALL.map(|group| {
        let (turn, value) =
            search.turn(&search.after(position, &[Move::Take(group)]), breadth, &mut Noise::none());
        Priced { moves: [vec![Move::Take(group)], turn].concat(), chance: chance(value) }
    });
    both.sort_by(|a, b| b.chance.total_cmp(&a.chance));
    both.into()
}
