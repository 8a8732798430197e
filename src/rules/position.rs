//! The state of a game at one moment.

use super::effect::Stack;
use super::items::bits;
use super::{Effect, Face, Forfeit, Group, Item, Items, OpenEffect, PRINTED_SPOTS, Roll, Tile};
use crate::layout::{Cell, Cells, Layout, Sheet};
use crate::named::named;
use serde::Serialize;

named! {
    /// A colony.
    Player {
        Red = "red",
        Blue = "blue",
    }
}

impl Player {
    /// The opponent.
    #[inline]
    pub const fn other(self) -> Self {
        match self {
            Self::Red => Self::Blue,
            Self::Blue => Self::Red,
        }
    }
}

named! {
    /// The part of a round that is due.
    Phase {
        Roll = "roll",
        Split = "split",
        Choose = "choose",
        Resolve = "resolve",
        Over = "over",
    }
}

/// The rules that players may choose.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Rules {
    /// Whoever holds `cupcake-cross` must use it if a cupcake cell is free.
    pub last_tile_compulsory: bool,
}

/// What has been put in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Mark {
    /// A number.
    Number {
        /// Its writer.
        player: Player,
        /// From 0 to 3.
        value: u8,
    },
    /// A cross, which belongs to nobody.
    Cross,
}

/// What a player has marked on their sheet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Progress {
    /// The points on the track. The richest legal sheet pays 174.
    pub points: u8,
    /// The anthills still unspent.
    pub anthills: u8,
    /// The cupcakes crossed off.
    pub cupcakes: u8,
    /// The crates ticked, by group.
    pub crates: [u8; Sheet::MAX_GROUPS],
}

/// Everything about a game at one moment, in a small `Copy` value. It holds no secret.
///
/// Always pass it the [`Layout`] that it was made with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub(super) free: Cells,
    pub(super) numbers: [Cells; 2],
    /// The cells that touch each player's numbers.
    pub(super) touched: [Cells; 2],
    /// The low and the high bit of each written number.
    pub(super) digits: [Cells; 2],
    /// By region, then by player. Sixty 3s and every bonus come to less than 256.
    pub(super) sums: [[u8; 2]; 6],
    pub(super) spots: [[u8; 2]; 6],
    pub(super) sheets: [Progress; 2],
    pub(super) stack: Stack,
    pub(super) roll: Roll,
    /// Which of the first seven tiles have not come up, a bit for each.
    pub(super) tiles_left: u8,
    pub(super) with_tile: Items,
    /// The group of the player who is resolving.
    pub(super) hand: Items,
    pub(super) used: Items,
    pub(super) round: u8,
    pub(super) phase: Phase,
    pub(super) splitter: Player,
    pub(super) mover: Player,
    pub(super) rules: Rules,
    pub(super) forfeit: Option<Forfeit>,
}

impl Position {
    /// What `roll` holds between rounds, so that equal positions compare equal.
    pub(super) const UNROLLED: Roll = Roll { faces: [Face::Zero; 6], tile: Tile::CupcakeCross };

    /// The start of a game in which `first` splits first.
    pub fn new(layout: &Layout, first: Player, rules: Rules) -> Self {
        Self {
            free: layout.map.cells(),
            numbers: [Cells::NONE; 2],
            touched: [Cells::NONE; 2],
            digits: [Cells::NONE; 2],
            sums: [[0; 2]; 6],
            spots: [[PRINTED_SPOTS; 2]; 6],
            sheets: [Progress { anthills: layout.sheet.anthills(), ..Progress::default() }; 2],
            stack: Stack::EMPTY,
            roll: Self::UNROLLED,
            tiles_left: 0x7f,
            with_tile: Items::NONE,
            hand: Items::NONE,
            used: Items::NONE,
            round: 1,
            phase: Phase::Roll,
            splitter: first,
            mover: first,
            rules,
            forfeit: None,
        }
    }

    /// The round, from 1.
    #[inline]
    pub fn round(&self) -> u8 {
        self.round
    }

    /// The part of the round that is due.
    #[inline]
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// The chosen rules.
    #[inline]
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Who rolls and splits in this round.
    #[inline]
    pub fn splitter(&self) -> Player {
        self.splitter
    }

    /// Who makes the next move; nobody once the game is over.
    #[inline]
    pub fn to_move(&self) -> Option<Player> {
        (self.phase != Phase::Over).then_some(self.mover)
    }

    /// The cells with no number and no cross.
    #[inline]
    pub fn free(&self) -> Cells {
        self.free
    }

    /// The cells that hold a player's numbers.
    #[inline]
    pub fn numbers(&self, player: Player) -> Cells {
        self.numbers[player.index()]
    }

    /// The free cells that touch a player's numbers.
    #[inline]
    pub fn adjacent(&self, player: Player) -> Cells {
        self.touched[player.index()] & self.free
    }

    /// What has been put in a cell of the map.
    pub fn mark(&self, cell: Cell) -> Option<Mark> {
        let [low, high] = self.digits.map(|digit| u8::from(digit.contains(cell)));
        match Player::ALL.into_iter().find(|&player| self.numbers(player).contains(cell)) {
            Some(player) => Some(Mark::Number { player, value: 2 * high + low }),
            None => (!self.free.contains(cell)).then_some(Mark::Cross),
        }
    }

    /// What a player has marked on their sheet.
    #[inline]
    pub fn sheet(&self, player: Player) -> &Progress {
        &self.sheets[player.index()]
    }

    /// The position with a player's sheet altered, to measure what an anthill or a point is worth.
    #[doc(hidden)]
    pub fn with_sheet(mut self, player: Player, alter: impl FnOnce(&mut Progress)) -> Self {
        alter(&mut self.sheets[player.index()]);
        self
    }

    /// This round's dice and tile, once they are rolled.
    #[inline]
    pub fn roll(&self) -> Option<Roll> {
        (!matches!(self.phase, Phase::Roll | Phase::Over)).then_some(self.roll)
    }

    /// The tiles of which the next roll draws one.
    #[inline]
    pub fn next_tiles(&self) -> impl Iterator<Item = Tile> + use<> {
        let tiles = if self.tiles_left == 0 { 0x80 } else { self.tiles_left };
        bits(tiles.into()).map(|index| Tile::ALL[index])
    }

    /// The items of one half of the split; none before the split is made.
    #[inline]
    pub fn group(&self, group: Group) -> Items {
        match group {
            Group::Rest if !self.with_tile.is_empty() => Items::ALL.without(self.with_tile),
            _ => self.with_tile,
        }
    }

    /// The items that a player got in this round, used or not; none before the choice is made.
    #[inline]
    pub fn hand(&self, player: Player) -> Items {
        if player == self.mover || self.hand.is_empty() { self.hand } else { Items::ALL.without(self.hand) }
    }

    /// The items that have been started in this round.
    #[inline]
    pub fn used(&self) -> Items {
        self.used
    }

    /// The open effects, innermost last.
    #[inline]
    pub fn open_effects(&self) -> &[OpenEffect] {
        self.stack.as_slice()
    }

    /// The effect that starting an item of this round's roll opens.
    #[inline]
    pub fn effect_of(&self, item: Item) -> OpenEffect {
        let region = item.region();
        let face = region.map(|region| self.roll.faces[region.index()]);
        OpenEffect::new(face.map_or(self.roll.tile.into(), Effect::from), region)
    }
}
