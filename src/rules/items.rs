//! The seven items of a round: six dice and a tile.

use crate::layout::Region;
use crate::named::named;

named! {
    /// A face of a die.
    Face {
        Zero = "0",
        One = "1",
        Two = "2",
        Three = "3",
        Totem = "totem",
        Crate = "crate",
    }
}

named! {
    /// A round's tile. The first seven come up once each, and then the last one for ever.
    Tile {
        TwoCrates = "two-crates",
        TwoTotems = "two-totems",
        DieTwice = "die-twice",
        Cream1 = "cream-1",
        Cream00 = "cream-00",
        White0 = "white-0",
        TwoCrosses = "two-crosses",
        CupcakeCross = "cupcake-cross",
    }
}

named! {
    /// The die of a region, or the tile.
    Item {
        Blue = "blue",
        Green = "green",
        Orange = "orange",
        Pink = "pink",
        Slate = "slate",
        Yellow = "yellow",
        Tile = "tile",
    }
}

named! {
    /// One half of a split.
    Group {
        /// The group with the tile.
        Tile = "tile",
        /// The other group.
        Rest = "rest",
    }
}

impl Item {
    /// The die of a region.
    #[inline]
    pub const fn die(region: Region) -> Self {
        Self::ALL[region.index()]
    }

    /// The region of a die.
    #[inline]
    pub fn region(self) -> Option<Region> {
        Region::ALL.get(self.index()).copied()
    }
}

/// The outcome of a roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Roll {
    /// The faces, in region order.
    pub faces: [Face; 6],
    /// The tile.
    pub tile: Tile,
}

/// A set of items: bit `n` is `Item::ALL[n]`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Items(u8);

impl Items {
    /// No item.
    pub const NONE: Self = Self(0);
    /// The six dice.
    pub const DICE: Self = Self(0x3f);
    /// The six dice and the tile.
    pub const ALL: Self = Self(0x7f);

    /// The set with these bits; the eighth is dropped.
    #[inline]
    pub const fn from_bits(bits: u8) -> Self {
        Self(bits & Self::ALL.0)
    }

    /// The set as a number below 128.
    #[inline]
    pub const fn bits(self) -> u8 {
        self.0
    }

    /// The set of one item.
    #[inline]
    pub const fn of(item: Item) -> Self {
        Self(1 << item.index())
    }

    /// This set and one more item.
    #[inline]
    pub const fn with(self, item: Item) -> Self {
        Self(self.0 | Self::of(item).0)
    }

    /// This set less another.
    #[inline]
    pub const fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// Whether the item is in the set.
    #[inline]
    pub const fn contains(self, item: Item) -> bool {
        self.0 & Self::of(item).0 != 0
    }

    /// Whether the set has no item.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The number of items.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// The dice in region order, then the tile.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Item> {
        bits(self.0.into()).map(|index| Item::ALL[index])
    }

    /// The regions of the dice in the set.
    #[inline]
    pub fn dice(self) -> impl Iterator<Item = Region> {
        self.iter().filter_map(Item::region)
    }
}

impl FromIterator<Item> for Items {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Item>>(items: I) -> Self {
        items.into_iter().fold(Self::NONE, Self::with)
    }
}

impl serde::Serialize for Items {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

/// The places of the set bits, lowest first.
#[inline]
pub(super) fn bits(mut set: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        place
    })
}
