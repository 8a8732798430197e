//! The features of the small net, and the rows that they pick.
//!
//! A feature is a small count, and picks one row of its table. A table with several copies has
//! one for each side (the next splitter first), or for each case named beside it.

use wide::i16x8;

/// More rows than any net has. It is a power of two, so that a mask replaces the bounds check.
pub(super) const CAPACITY: usize = 2048;
/// A row that no feature picks.
pub(super) const NO_ROW: u16 = CAPACITY as u16 - 1;
/// The features of one region.
pub(super) const REGION_FEATURES: usize = 19;

/// A run of rows in the net.
#[derive(Clone, Copy, Debug)]
pub struct Table {
    /// Its first row.
    pub start: usize,
    /// How many times it is repeated.
    pub copies: usize,
    /// The rows in each copy.
    pub len: usize,
}

impl Table {
    /// The row for `count`; a count past the table's end shares the last row.
    #[inline(always)]
    pub fn row(self, copy: usize, count: u32) -> u16 {
        (self.start + copy * self.len) as u16 + count.min(self.len as u32 - 1) as u16
    }

    /// The row for a difference, with 0 in the middle of the table.
    #[inline(always)]
    pub fn centred(self, copy: usize, difference: i32) -> u16 {
        self.row(copy, (difference + self.len as i32 / 2).max(0) as u32)
    }

    /// [`Self::row`] for every region at once.
    #[inline(always)]
    pub fn rows(self, copy: usize, counts: i16x8) -> i16x8 {
        counts.min(i16x8::splat(self.len as i16 - 1)) + i16x8::splat(self.row(copy, 0) as i16)
    }

    /// [`Self::centred`] for every region at once.
    #[inline(always)]
    pub fn centred_rows(self, differences: i16x8) -> i16x8 {
        self.rows(0, (differences + i16x8::splat(self.len as i16 / 2)).max(i16x8::ZERO))
    }

    const fn end(self) -> usize {
        self.start + self.copies * self.len
    }
}

macro_rules! tables {
    ($($(#[$doc:meta])* $name:ident: $copies:expr, $len:expr;)*) => {
        tables!(@place 0; $($(#[$doc])* $name: $copies, $len;)*);
        /// Every table, in the order of its rows.
        pub const TABLES: &[Table] = &[$($name),*];
    };
    (@place $start:expr; $(#[$doc:meta])* $name:ident: $copies:expr, $len:expr; $($rest:tt)*) => {
        $(#[$doc])*
        pub const $name: Table = Table { start: $start, copies: $copies, len: $len };
        tables!(@place $name.end(); $($rest)*);
    };
    (@place $start:expr;) => {
        /// The rows of all the tables.
        pub const ROWS: usize = $start;
    };
}

tables! {
    /// Region: the difference of the sums, with the dice in hand that can be written.
    LEAD: 1, 19;
    /// Region: the leaf's worth to its leader.
    STAKE: 1, 17;
    /// Region: spots coloured, for each side.
    SPOTS: 2, 6;
    /// Region: white spots left.
    WHITE: 1, 7;
    /// Region: free cells.
    FREE: 1, 15;
    /// Region: free cells one step from each side.
    ADJACENT: 2, 6;
    /// Region: free cells within two steps of each side.
    NEAR: 2, 9;
    /// Region: free cells that each side can walk to.
    OPEN: 2, 11;
    /// Region: free cells that each side gets to first.
    OWNED: 2, 11;
    /// Region: free cells that only one side can walk to.
    SAFE: 2, 8;
    /// Region: free cells that touch both colonies.
    CONTESTED: 1, 4;
    /// Region: the best icon next to one side (copy) and to the other (row).
    ICONS: 3, 3;
    /// Region: its die, by side, by the uses left in it and by how it can be written (copy), and
    /// by face (row).
    DIE: 24, 3;
    /// Region: its die is out of play, or is a totem, by side and by the uses left in it.
    NO_NUMBER: 7, 1;

    /// Every region: each side's anthills.
    ALL_ANTHILLS: 2, 3;
    /// Every region: free cupcakes.
    ALL_CUPCAKES: 1, 13;
    /// Every region: how near the nearest other ending is; 0 when this round is the last.
    ALL_ENDING: 1, 7;
    /// Every region: what each side could still write in a region of its choice this round.
    ALL_WILD: 2, 4;
    /// Every region: the score difference, in threes.
    ALL_MARGIN: 1, 9;

    /// The score difference.
    MARGIN: 1, 37;
    /// The score difference, only if this round is the last.
    LAST_MARGIN: 1, 17;
    /// The difference on the tracks.
    TRACK: 1, 25;
    /// Free cupcakes.
    CUPCAKES: 1, 13;
    /// The fewest white spots on a leaf.
    LEAST_WHITE: 1, 7;
    /// The fewest free cells in a region.
    LEAST_FREE: 1, 9;
    /// Each tile still to come.
    TILE_TO_COME: 7, 1;
    /// Rounds played, by whether the last tile is compulsory.
    ROUND: 2, 9;
    /// Each side's anthills.
    ANTHILLS: 2, 4;
    /// The points for each side's next cupcake.
    NEXT_CUPCAKE: 2, 6;
    /// The points for each side's next three cupcakes.
    NEXT_CUPCAKES: 2, 13;
    /// Cupcakes adjacent, near, owned and safe, for each side.
    CUPCAKE_REACH: 8, 7;
    /// Cupcakes that touch both colonies.
    CUPCAKES_CONTESTED: 1, 3;
    /// Crates adjacent and owned, for each side.
    CRATE_REACH: 4, 6;
    /// Cells one step from each side, in twos.
    ALL_ADJACENT: 2, 12;
    /// Cells that each side gets to first, in threes.
    ALL_OWNED: 2, 14;
    /// An unfinished crate group, by side and bonus (copy) and by crates missing (row).
    GROUP: 20, 4;
    /// Zeros in each side's hand.
    ZEROS: 2, 4;
    /// Crates that each side can tick with what it holds.
    TICKS: 2, 6;
    /// Cupcakes that each side can reach with what it holds.
    GRABS: 2, 4;
    /// A tile or bonus in hand, by side and effect (copy) and by whether it is begun (row).
    EFFECT: 28, 2;
}
