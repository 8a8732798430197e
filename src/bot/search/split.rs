//! Searches the 63 splits: a glance at each, and then ever closer looks at the best.

use super::state::{Breadth, Noise, Search};
use crate::rules::{Group, Items, Move, Position};

/// The most positions to judge for a split.
const ALLOWANCE: u64 = 1_500_000;

/// A split and what it is worth to the splitter.
#[derive(Clone, Copy, Debug)]
pub struct Split {
    /// The dice that go with the tile.
    pub dice: Items,
    /// The splitter's value if the chooser takes the better group.
    pub value: f32,
    /// That group.
    pub taken: Group,
}

/// Moves the last of a list up to its place, best first.
pub(super) fn promote<T>(list: &mut [T], felt: &dyn Fn(&T) -> f32) {
    let mut at = list.len() - 1;
    while at > 0 && felt(&list[at]) > felt(&list[at - 1]) {
        list.swap(at, at - 1);
        at -= 1;
    }
}

impl Search<'_> {
    /// A split as the judge sees it, with no item played.
    pub fn glance(&mut self, position: &Position, dice: Items) -> Split {
        let mut value = |group| {
            let taken = self.after(position, &[Move::Split(dice), Move::Take(group)]);
            self.judge.value(&taken, position.splitter())
        };
        let (tile, rest) = (value(Group::Tile), value(Group::Rest));
        let (value, taken) = if rest < tile { (rest, Group::Rest) } else { (tile, Group::Tile) };
        Split { dice, value, taken }
    }

    /// Plays a split out. Once it is known to be worth no more than `floor`, that is all it tells.
    pub fn weigh(&mut self, position: &Position, split: Split, breadth: Breadth, floor: f32) -> Split {
        let mut weighed = Split { value: f32::INFINITY, ..split };
        for taken in [split.taken, Group::ALL[1 - split.taken.index()]] {
            let start = self.after(position, &[Move::Split(split.dice), Move::Take(taken)]);
            let value = -self.best_turn(&start, breadth, -floor, &mut Noise::none()).value;
            if value < weighed.value {
                weighed = Split { value, taken, ..split };
            }
            if value <= floor {
                break;
            }
        }
        weighed
    }

    /// The best split found.
    pub fn split(&mut self, position: &Position, passes: &[(usize, Breadth)], noise: &mut Noise) -> Split {
        self.within(ALLOWANCE, |search| search.rank(position, passes, noise))[0]
    }

    /// All 63 splits, best first. Those further down were searched less closely.
    fn rank(&mut self, position: &Position, passes: &[(usize, Breadth)], noise: &mut Noise) -> Vec<Split> {
        let errors: Vec<f32> = (0..63).map(|_| noise.draw()).collect();
        let error = |split: &Split| errors[usize::from(split.dice.bits())];
        let felt = |split: &Split| split.value + error(split);
        let mut splits = Vec::new();
        for dice in 0..63 {
            splits.push(self.glance(position, Items::from_bits(dice)));
            promote(&mut splits, &felt);
        }
        for (pass, &(count, breadth)) in passes.iter().enumerate() {
            let wanted = passes.get(pass + 1).map_or(1, |next| next.0);
            for at in 0..count.min(splits.len()) {
                if self.must_finish() {
                    return splits;
                }
                let floor = if at < wanted { f32::NEG_INFINITY } else { felt(&splits[wanted - 1]) };
                splits[at] = self.weigh(position, splits[at], breadth, floor - error(&splits[at]));
                promote(&mut splits[..=at], &felt);
            }
        }
        splits
    }
}
