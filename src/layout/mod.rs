//! What is printed: maps and sheets as data. Nothing here knows how the game is played.

mod cells;
mod generate;
mod map;
mod map_file;
mod sheet;
#[doc(hidden)]
pub mod stream;
mod typed;

pub use cells::{Cell, Cells};
pub use map::{Icon, Map, Printed, Region};
pub use map_file::MapFile;
pub use sheet::{Bonus, CrateGroup, Sheet};

use crate::named::named;

/// The most characters in the name of a map or a sheet.
pub const MAX_NAME: usize = 100;

named! {
    /// A side of the built-in map or sheet.
    Side {
        Basic = "basic",
        Advanced = "advanced",
    }
}

/// The map and the sheet that a game is played on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    /// The shared map.
    pub map: Map,
    /// The sheet, of which each player has a copy.
    pub sheet: Sheet,
}

impl Layout {
    /// A built-in map with a built-in sheet.
    pub fn built_in(map: Side, sheet: Side) -> Self {
        Self { map: Map::built_in(map), sheet: Sheet::built_in(sheet) }
    }
}

impl Default for Layout {
    fn default() -> Self {
        Self::built_in(Side::Basic, Side::Basic)
    }
}
