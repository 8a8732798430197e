//! The map: its cells, their regions and icons, and which cells touch.

use super::{Cell, Cells, Side};
use crate::named::named;

named! {
    /// One of the six regions. Each has a die and a leaf.
    Region {
        Blue = "blue",
        Green = "green",
        Orange = "orange",
        Pink = "pink",
        Slate = "slate",
        Yellow = "yellow",
    }
}

named! {
    /// What a cell may show.
    Icon {
        Cupcake = "cupcake",
        Crate = "crate",
    }
}

/// A cell as it is printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Printed {
    /// The column, from 0.
    pub column: u8,
    /// The row, from 0. Odd rows sit half a cell to the right.
    pub row: u8,
    /// The region that it belongs to.
    pub region: Region,
    /// Its cupcake or crate.
    pub icon: Option<Icon>,
}

impl Printed {
    fn touches(&self, other: &Self) -> bool {
        let half_cells = |cell: &Self| 2 * cell.column + cell.row % 2;
        let across = half_cells(self).abs_diff(half_cells(other));
        matches!((self.row.abs_diff(other.row), across), (0, 2) | (1, 1))
    }
}

/// A checked map. Read one with [`Map::from_json`] or [`Map::from_rows`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Map {
    name: String,
    pub(super) side: Option<Side>,
    printed: Vec<Printed>,
    all: Cells,
    regions: [Cells; 6],
    cupcakes: Cells,
    crates: Cells,
    neighbours: Box<[Cells; Map::MAX_CELLS]>,
}

impl Map {
    /// The most cells in a map.
    pub const MAX_CELLS: usize = 128;
    /// The most rows, and the most columns.
    pub const MAX_SIDE: usize = 16;

    /// `printed` is in reading order and within the limits.
    pub(super) fn new(name: &str, printed: Vec<Printed>) -> Self {
        let mut map = Self {
            name: name.to_string(),
            side: None,
            printed: Vec::new(),
            all: Cells::NONE,
            regions: [Cells::NONE; 6],
            cupcakes: Cells::NONE,
            crates: Cells::NONE,
            neighbours: Box::new([Cells::NONE; Self::MAX_CELLS]),
        };
        for (index, cell) in printed.iter().enumerate() {
            let bit = Cells::of(Cell::new(index));
            map.all |= bit;
            map.regions[cell.region.index()] |= bit;
            match cell.icon {
                Some(Icon::Cupcake) => map.cupcakes |= bit,
                Some(Icon::Crate) => map.crates |= bit,
                None => {}
            }
            for (around, other) in map.neighbours.iter_mut().zip(&printed) {
                if cell.touches(other) {
                    *around |= bit;
                }
            }
        }
        Self { printed, ..map }
    }

    /// The name in its file.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Which built-in map this is, if it is one.
    pub fn side(&self) -> Option<Side> {
        self.side
    }

    /// Every cell.
    #[inline]
    pub fn cells(&self) -> Cells {
        self.all
    }

    /// The cells of a region.
    #[inline]
    pub fn region(&self, region: Region) -> Cells {
        self.regions[region.index()]
    }

    /// The cells that show a cupcake.
    #[inline]
    pub fn cupcakes(&self) -> Cells {
        self.cupcakes
    }

    /// The cells that show a crate.
    #[inline]
    pub fn crates(&self) -> Cells {
        self.crates
    }

    /// The cells that touch a cell.
    #[inline]
    pub fn neighbours(&self, cell: Cell) -> Cells {
        self.neighbours[cell.index()]
    }

    /// What is printed in a cell.
    ///
    /// # Panics
    /// If the cell is not one of this map's.
    #[inline]
    pub fn printed(&self, cell: Cell) -> Printed {
        self.printed[cell.index()]
    }

    /// The cell at a column and a row, both from 0.
    pub fn cell_at(&self, column: usize, row: usize) -> Option<Cell> {
        let is_there = |cell: &Printed| (cell.column.into(), cell.row.into()) == (column, row);
        self.printed.iter().position(is_there).map(Cell::new)
    }

    /// A cell's name, such as `c4`.
    ///
    /// # Panics
    /// If the cell is not one of this map's.
    pub fn cell_name(&self, cell: Cell) -> String {
        let Printed { column, row, .. } = self.printed(cell);
        format!("{}{}", char::from(b'a' + column), row + 1)
    }
}
