//! Which moves are legal.

use super::{Group, Item, Items, Moves, OpenEffect, Phase, Player, Position, Reach, Step, Tile};
use crate::layout::{Cells, Layout, Region};
use crate::named::named;

named! {
    /// Whether a player could start an item, from worst to best.
    Usable {
        No = "no",
        /// Only by spending an anthill.
        Anthill = "anthill",
        Freely = "freely",
    }
}

impl Position {
    /// The decisions open to the player to move. There are none when a roll is due.
    #[inline]
    pub fn legal_moves(&self, layout: &Layout) -> Moves {
        match (self.phase, self.open_effects().last()) {
            (Phase::Roll | Phase::Over, _) => Moves::None,
            (Phase::Split, _) => Moves::Splits,
            (Phase::Choose, _) => Moves::Takes,
            (Phase::Resolve, Some(&open)) => self.step_moves(layout, self.mover, open),
            (Phase::Resolve, None) => {
                let unused = self.hand.without(self.used);
                Moves::Items {
                    usable: self.startable(layout, self.mover, unused),
                    end: !(unused.contains(Item::Tile) && self.tile_is_compulsory(layout)),
                }
            }
        }
    }

    /// Whether the turn is used up, so that `end` is the only legal move.
    pub fn is_used_up(&self, layout: &Layout) -> bool {
        self.legal_moves(layout) == Moves::Items { usable: Items::NONE, end: true }
    }

    /// Whether a player could start an item of this round's roll as things stand, whoever holds it.
    pub fn usable(&self, layout: &Layout, player: Player, item: Item) -> Usable {
        let effect = self.effect_of(item);
        if !self.can_do(layout, player, effect) {
            return Usable::No;
        }
        match self.step_moves(layout, player, effect) {
            Moves::Write { cells, .. } if cells.is_empty() => Usable::Anthill,
            Moves::Copy(dice) => {
                dice.iter().map(|die| self.usable(layout, player, die)).fold(Usable::No, Ord::max)
            }
            _ => Usable::Freely,
        }
    }

    #[inline]
    fn tile_is_compulsory(&self, layout: &Layout) -> bool {
        self.rules.last_tile_compulsory
            && self.roll.tile == Tile::CupcakeCross
            && !(self.free & layout.map.cupcakes()).is_empty()
    }

    #[inline]
    fn startable(&self, layout: &Layout, player: Player, items: Items) -> Items {
        items.iter().filter(|&item| self.can_do(layout, player, self.effect_of(item))).collect()
    }

    /// Whether the step that is due can be done, counting an anthill.
    #[inline]
    pub(super) fn can_do(&self, layout: &Layout, player: Player, open: OpenEffect) -> bool {
        match open.step() {
            Step::Write(_, reach) => {
                let (cells, anthill) = self.writable(layout, player, open, reach);
                !(cells | anthill).is_empty()
            }
            Step::FirstCross => self.first_crosses(layout).next().is_some(),
            Step::DieTotem => open.region.is_some_and(|region| self.white_spots(region) > 0),
            Step::Cupcake | Step::Points(_) => true,
            _ => self.step_moves(layout, player, open).steps() > 0,
        }
    }

    /// Where a number goes at no cost, and where it goes for an anthill.
    #[inline]
    fn writable(&self, layout: &Layout, player: Player, open: OpenEffect, reach: Reach) -> (Cells, Cells) {
        let room = match (reach, open.region) {
            (Reach::Anywhere, _) => return (self.free, Cells::NONE),
            (Reach::BesideFirst, _) => return (self.free_beside_first(layout, open), Cells::NONE),
            (Reach::DieRegion, Some(region)) => self.free & layout.map.region(region),
            _ => self.free,
        };
        let touched = self.touched[player.index()];
        let has_anthill = self.sheet(player).anthills > 0;
        (room & touched, if has_anthill { room - touched } else { Cells::NONE })
    }

    #[inline]
    fn free_beside_first(&self, layout: &Layout, open: OpenEffect) -> Cells {
        self.free & layout.map.neighbours(open.first)
    }

    #[inline]
    fn first_crosses(&self, layout: &Layout) -> impl Iterator<Item = crate::layout::Cell> {
        self.free.iter().filter(|&cell| !(self.free & layout.map.neighbours(cell)).is_empty())
    }

    fn step_moves(&self, layout: &Layout, player: Player, open: OpenEffect) -> Moves {
        match open.step() {
            Step::Write(_, reach) => {
                let (cells, anthill) = self.writable(layout, player, open, reach);
                Moves::Write { cells, anthill }
            }
            Step::CrossCupcake => Moves::Cross {
                cells: self.free & layout.map.cupcakes(),
                skip: !self.rules.last_tile_compulsory,
            },
            Step::FirstCross => Moves::Cross { cells: self.first_crosses(layout).collect(), skip: true },
            Step::SecondCross => Moves::Cross { cells: self.free_beside_first(layout, open), skip: false },
            Step::Totem => {
                let open_leaf = |&leaf: &Region| Some(leaf) != open.region && self.white_spots(leaf) > 0;
                Moves::Totem(Region::ALL.into_iter().filter(open_leaf).map(Item::die).collect())
            }
            Step::Crate => {
                let groups = layout.sheet.crate_groups().iter().zip(self.sheet(player).crates);
                Moves::Crate(
                    groups.enumerate().fold(0, |set, (index, (group, ticked))| {
                        set | u16::from(ticked < group.crates) << index
                    }),
                )
            }
            Step::Copy => {
                // Before the split, any die might still join the tile.
                let group = if self.phase == Phase::Split { Items::ALL } else { self.group(Group::Tile) };
                Moves::Copy(self.startable(layout, player, group.without(Items::of(Item::Tile))))
            }
            Step::DieTotem | Step::Cupcake | Step::Points(_) => Moves::None,
        }
    }
}
