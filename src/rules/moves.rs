//! Moves, and sets of moves.

use super::items::bits;
use super::{Group, Item, Items, Position, Roll};
use crate::layout::{Cell, Cells, Region};

/// One decision, or the outcome of a roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// Reveal this tile and roll these faces.
    Roll(Roll),
    /// Put these dice, five at most, with the tile.
    Split(Items),
    /// Choose a group.
    Take(Group),
    /// Start an unused item.
    Use(Item),
    /// End the turn, giving up unused items.
    End,
    /// Write the open effect's number.
    Write(Cell),
    /// Write it, spending an anthill.
    Anthill(Cell),
    /// Cross out a cell.
    Cross(Cell),
    /// Colour a spot for `two-totems`.
    Totem(Region),
    /// Tick a crate in this group, counted from 0.
    Crate(u8),
    /// For `die-twice`: start this die's effect.
    Copy(Region),
    /// Give up what is left of the innermost open effect.
    Skip,
}

impl Move {
    /// Whether this move, which led to `after`, completes an action: what one tap plays. A `use` or
    /// a `copy` that only opens an effect does not, and the next move belongs with it.
    #[inline]
    pub fn ends_action(self, after: &Position) -> bool {
        !matches!(self, Self::Use(_) | Self::Copy(_)) || after.open_effects().is_empty()
    }

    /// Whether this move finishes a turn: a split, or the `end` of a player's items. A turn is what a clock
    /// adds time for, what is sent online, and what a match game lets nobody take back.
    pub fn ends_turn(self) -> bool {
        matches!(self, Self::Split(_) | Self::End)
    }
}

/// The legal moves of a position as bit sets, so that listing them allocates nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moves {
    /// No decision: a roll is due, or the game is over.
    None,
    /// The 63 splits.
    Splits,
    /// Either group.
    Takes,
    /// No effect is open.
    Items {
        /// The items that can be started.
        usable: Items,
        /// Whether the turn may end.
        end: bool,
    },
    /// A number is to be written. It may be skipped.
    Write {
        /// Where it goes at no cost.
        cells: Cells,
        /// Where it goes for an anthill.
        anthill: Cells,
    },
    /// A cell is to be crossed out.
    Cross {
        /// The cells that may be.
        cells: Cells,
        /// Whether the effect may be given up.
        skip: bool,
    },
    /// A spot on the leaf of one of these dice's regions. It may be skipped.
    Totem(Items),
    /// A crate in one of these groups, a bit for each. It may be skipped.
    Crate(u16),
    /// One of these dice again. It may be skipped.
    Copy(Items),
}

impl Moves {
    /// The number of moves other than `end` and `skip`.
    #[inline]
    pub(super) fn steps(&self) -> usize {
        match *self {
            Self::None => 0,
            Self::Splits => 63,
            Self::Takes => 2,
            Self::Items { usable: items, .. } | Self::Totem(items) | Self::Copy(items) => items.len(),
            Self::Write { cells, anthill } => (cells | anthill).len(),
            Self::Cross { cells, .. } => cells.len(),
            Self::Crate(groups) => groups.count_ones() as usize,
        }
    }

    /// `end` or `skip`, where one is legal.
    #[inline]
    pub fn pass(&self) -> Option<Move> {
        match *self {
            Self::None | Self::Splits | Self::Takes => None,
            Self::Items { end, .. } => end.then_some(Move::End),
            Self::Cross { skip, .. } => skip.then_some(Move::Skip),
            _ => Some(Move::Skip),
        }
    }

    /// The number of moves.
    #[inline]
    pub fn len(&self) -> usize {
        self.steps() + usize::from(self.pass().is_some())
    }

    /// Whether there is no move.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The move at this place in [`Self::iter`].
    #[inline]
    pub fn get(&self, index: usize) -> Option<Move> {
        let steps = self.steps();
        if index >= steps {
            return self.pass().filter(|_| index == steps);
        }
        match *self {
            Self::None => None,
            Self::Splits => Some(Move::Split(Items::from_bits(index as u8))),
            Self::Takes => Some(Move::Take(Group::ALL[index])),
            Self::Items { usable, .. } => usable.iter().nth(index).map(Move::Use),
            Self::Write { cells, anthill } => (cells | anthill)
                .iter()
                .nth(index)
                .map(|cell| if cells.contains(cell) { Move::Write(cell) } else { Move::Anthill(cell) }),
            Self::Cross { cells, .. } => cells.iter().nth(index).map(Move::Cross),
            Self::Totem(leaves) => leaves.dice().nth(index).map(Move::Totem),
            Self::Crate(groups) => bits(groups.into()).nth(index).map(|group| Move::Crate(group as u8)),
            Self::Copy(dice) => dice.dice().nth(index).map(Move::Copy),
        }
    }

    /// Every move, with `end` or `skip` last.
    pub fn iter(self) -> impl Iterator<Item = Move> {
        (0..).map_while(move |index| self.get(index))
    }

    /// Whether the move is one of these.
    #[inline]
    pub fn contains(&self, play: Move) -> bool {
        match (*self, play) {
            (Self::Splits, Move::Split(dice)) => dice.bits() < Items::DICE.bits(),
            (Self::Takes, Move::Take(_)) => true,
            (Self::Items { usable, .. }, Move::Use(item)) => usable.contains(item),
            (Self::Write { cells, .. }, Move::Write(cell))
            | (Self::Write { anthill: cells, .. }, Move::Anthill(cell))
            | (Self::Cross { cells, .. }, Move::Cross(cell)) => cells.contains(cell),
            (Self::Totem(dice), Move::Totem(region)) | (Self::Copy(dice), Move::Copy(region)) => {
                dice.contains(Item::die(region))
            }
            (Self::Crate(groups), Move::Crate(group)) => group < 16 && groups >> group & 1 == 1,
            _ => self.pass() == Some(play),
        }
    }
}
