//! Cells and sets of cells.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

/// A cell of a map, numbered from 0 in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Cell(u8);

impl Cell {
    /// The cell of that number, which is taken modulo 128.
    #[inline]
    pub const fn new(index: usize) -> Self {
        Self((index & 127) as u8)
    }

    /// The cell's number, below 128.
    #[inline]
    pub const fn index(self) -> usize {
        // The mask lets the compiler drop bounds checks on tables of 128.
        (self.0 & 127) as usize
    }
}

/// A set of cells, one bit for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Cells(pub u128);

impl Cells {
    /// No cell.
    pub const NONE: Self = Self(0);

    /// The set of one cell.
    #[inline]
    pub const fn of(cell: Cell) -> Self {
        // wasm has no 128-bit shift, and the library call that stands in for it is slow.
        let bit = (1u64 << (cell.index() & 63)) as u128;
        Self(if cell.index() < 64 { bit } else { bit << 64 })
    }

    /// Whether the cell is in the set.
    #[inline]
    pub const fn contains(self, cell: Cell) -> bool {
        self.0 & Self::of(cell).0 != 0
    }

    /// Whether the set has no cell.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The number of cells.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// The cells, in reading order.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Cell> {
        let (mut low, mut high) = (self.0 as u64, (self.0 >> 64) as u64);
        std::iter::from_fn(move || {
            let (half, base) = if low != 0 { (&mut low, 0) } else { (&mut high, 64) };
            let bits = *half;
            *half &= bits.wrapping_sub(1);
            (bits != 0).then(|| Cell::new(base + bits.trailing_zeros() as usize))
        })
    }
}

impl BitAnd for Cells {
    type Output = Self;
    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Cells {
    type Output = Self;
    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Cells {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl Sub for Cells {
    type Output = Self;
    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl FromIterator<Cell> for Cells {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        cells.into_iter().fold(Self::NONE, |set, cell| set | Self::of(cell))
    }
}
