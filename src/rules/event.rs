//! What a move brings about.

use super::{Effect, Group, Item, Items, Outcome, Roll};
use crate::layout::{Bonus, Cell, Region};

/// One thing that happened. It is the doing of the player who moved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the fields are named for what they hold")]
pub enum Event {
    /// The tile was revealed and the dice rolled.
    Roll(Roll),
    /// The items were split; these are the tile and its dice.
    Split(Items),
    /// A group was chosen.
    Take { group: Group, items: Items },
    /// An item was started.
    Use { item: Item, effect: Effect },
    /// A die was started for `die-twice`.
    Copy { die: Region, effect: Effect },
    /// A number was written.
    Write { cell: Cell, value: u8, anthill: bool },
    /// A cell was crossed out.
    Cross(Cell),
    /// A spot of a leaf was coloured.
    Totem(Region),
    /// A crate was ticked in this group, counted from 0.
    Crate(u8),
    /// A group was completed.
    Bonus { group: u8, bonus: Bonus },
    /// A cupcake was crossed off the sheet, for these points.
    Cupcake(u8),
    /// A bonus scored points.
    Points(u8),
    /// The player gave up the rest of an effect.
    Skip(Effect),
    /// An effect closed because its next step could not be done.
    Blocked(Effect),
    /// The turn ended with these items unused.
    End(Items),
    /// The game ended.
    Over(Outcome),
}
