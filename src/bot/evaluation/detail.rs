//! Describes a position between rounds to the large net: all that the small one is told, and then how
//! far each cell is from each colony, and what it leads to.

use super::features::{Features, next_splitter};
use super::tables::{self, Table};
use super::territory::Surveyor;
use crate::layout::{Cells, Layout, Region};
use crate::rules::{Player, Position};

const fn after(before: Table, copies: usize, len: usize) -> Table {
    Table { start: before.start + before.copies * before.len, copies, len }
}

/// Every region: the small net's features of the whole game, again.
pub const CONTEXT: Table = Table { start: tables::ROWS, copies: 1, len: tables::ROWS };
/// Region: each free cell, by its icon and one side's distance (copy), and by the other's (row).
const CELL: Table = after(CONTEXT, 15, 5);
/// Region: the cells in each of [`gates`], for each side.
const GATES: Table = after(CELL, 2 * GATE_KINDS, 4);
/// Region: the difference of the sums, by which sides touch it.
const CONTEST: Table = after(GATES, 4, 11);
/// Each free cupcake and crate, as in [`CELL`].
const ICON: Table = after(CONTEST, 10, 5);
/// The regions in which each side has a cell adjacent, a cupcake adjacent, a crate adjacent, and each gate.
const FRONTS: Table = after(ICON, 2 * (3 + GATE_KINDS), 7);
/// Each side's crate groups with one, two and three crates missing.
const NEARLY: Table = after(FRONTS, 6, 4);
/// The leaves with one and two white spots, and the regions with up to two and four free cells.
const CLOSING: Table = after(NEARLY, 4, 4);
/// The tables that only the large net has, but for [`CONTEXT`].
pub const TABLES: [Table; 7] = [CELL, GATES, CONTEST, ICON, FRONTS, NEARLY, CLOSING];
/// The rows that features pick from.
pub const ROWS: usize = after(CLOSING, 0, 0).start;

const GATE_KINDS: usize = 5;

/// The rows that a position picks: for each region, for all regions alike, and for the whole game.
#[derive(Clone, Debug, Default)]
pub struct Inputs {
    rows: Vec<u16>,
    ends: [u16; 9],
}

/// The free cells that are one, two, three and more steps from a colony, and those out of its reach.
fn rings(surveyor: &Surveyor, free: Cells, adjacent: Cells) -> [Cells; 5] {
    let two = surveyor.grow(adjacent, free);
    let three = surveyor.grow(two, free);
    let (mut open, mut last) = (three, two);
    while open != last {
        (open, last) = (surveyor.grow(open, free), open);
    }
    [adjacent, two - adjacent, three - two, open - three, free - open]
}

/// A colony's adjacent cells that lead on to a cupcake, to a crate, to a new region and to cells
/// that the other colony touches; and the far cells beside a cupcake, where an anthill might go.
fn gates(layout: &Layout, surveyor: &Surveyor, free: Cells, [own, other]: [Cells; 2]) -> [Cells; GATE_KINDS] {
    let beside = |cells: Cells| surveyor.grow((cells & free) - own, free);
    let regions = Region::ALL.map(|region| layout.map.region(region));
    let new = regions.into_iter().filter(|&cells| (cells & own).is_empty()).fold(Cells::NONE, |a, b| a | b);
    let cupcakes = beside(layout.map.cupcakes());
    [
        cupcakes & own,
        beside(layout.map.crates()) & own,
        beside(new) & own,
        beside(other) & own,
        cupcakes - own,
    ]
}

impl Inputs {
    /// The rows of region `part`; 6 gives those for all regions alike, and 7 those of the whole game.
    #[inline]
    pub fn part(&self, part: usize) -> &[u16] {
        &self.rows[self.ends[part].into()..self.ends[part + 1].into()]
    }

    /// What the small net is told, for its training.
    pub fn of(features: &Features) -> Self {
        let mut inputs = Self::default();
        for region in Region::ALL {
            inputs.rows.extend(features.region(region));
            inputs.close(region.index());
        }
        for (part, rows) in [(6, &features.shared[..]), (7, features.overall())] {
            inputs.rows.extend(rows);
            inputs.close(part);
        }
        inputs
    }

    fn close(&mut self, part: usize) {
        self.ends[part + 1] = self.rows.len() as u16;
    }

    fn push_cells(&mut self, table: Table, copy: usize, cells: Cells, rings: &[[Cells; 5]; 2]) {
        for cell in cells.iter() {
            let [own, other] =
                rings.each_ref().map(|rings| rings.iter().position(|ring| ring.contains(cell)));
            self.rows.push(table.row(5 * copy + own.unwrap_or(4), other.unwrap_or(4) as u32));
        }
    }

    pub(crate) fn describe(
        &mut self,
        layout: &Layout,
        surveyor: &Surveyor,
        position: &Position,
        features: &Features,
    ) {
        let (map, free) = (&layout.map, position.free());
        let players = [next_splitter(position), next_splitter(position).other()];
        let adjacent = players.map(|player| position.adjacent(player));
        let rings = adjacent.map(|adjacent| rings(surveyor, free, adjacent));
        let gates = [0, 1].map(|side| gates(layout, surveyor, free, [adjacent[side], adjacent[1 - side]]));
        let icons = [map.cupcakes() & free, map.crates() & free, free - map.cupcakes() - map.crates()];

        self.rows.clear();
        for region in Region::ALL {
            let land = map.region(region);
            self.rows.extend(features.region(region));
            for (icon, &cells) in icons.iter().enumerate() {
                self.push_cells(CELL, icon, cells & land, &rings);
            }
            for (kind, &cells) in gates.as_flattened().iter().enumerate() {
                self.rows.push(GATES.row(kind, (cells & land).len() as u32));
            }
            let [own, other] = players.map(|player| i32::from(position.sum(region, player)));
            let touches = adjacent.map(|cells| usize::from(!(cells & land).is_empty()));
            self.rows.push(CONTEST.centred(2 * touches[0] + touches[1], own - other));
            self.close(region.index());
        }
        self.rows.extend(features.shared);
        self.rows.extend(features.overall().iter().map(|&row| CONTEXT.start as u16 + row));
        self.close(6);

        self.rows.extend(features.overall());
        self.push_cells(ICON, 0, icons[0], &rings);
        self.push_cells(ICON, 1, icons[1], &rings);
        let regions =
            |holds: &dyn Fn(Region) -> bool| Region::ALL.into_iter().filter(|&it| holds(it)).count() as u32;
        for side in 0..2 {
            let fronts = [free, icons[0], icons[1]].map(|cells| cells & adjacent[side]);
            for (kind, &cells) in fronts.iter().chain(&gates[side]).enumerate() {
                let count = regions(&|region| !(cells & map.region(region)).is_empty());
                self.rows.push(FRONTS.row(2 * kind + side, count));
            }
            self.push_sheet(layout, position, players[side], side);
        }
        for most in [1, 2] {
            let leaves = regions(&|region| usize::from(position.white_spots(region)) == most);
            let lands = regions(&|region| (free & map.region(region)).len() <= 2 * most);
            self.rows.extend([CLOSING.row(most - 1, leaves), CLOSING.row(most + 1, lands)]);
        }
        self.close(7);
    }

    fn push_sheet(&mut self, layout: &Layout, position: &Position, player: Player, side: usize) {
        for missing in 1..=3 {
            let groups = layout.sheet.crate_groups().iter().zip(position.sheet(player).crates);
            let count = groups.filter(|(group, ticked)| group.crates - ticked == missing).count();
            self.rows.push(NEARLY.row(3 * side + usize::from(missing) - 1, count as u32));
        }
    }
}
