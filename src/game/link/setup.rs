//! The setup in a link, with its custom layouts whole and without its seed.

use super::digits::{Reader, Writer};
use crate::game::{Names, Seed, Setup};
use crate::layout::{Bonus, CrateGroup, Icon, Layout, Map, Printed, Region, Sheet, Side};
use crate::rules::{Player, Rules};

const ICONS: [Option<Icon>; 3] = [None, Some(Icon::Cupcake), Some(Icon::Crate)];

pub fn write(out: &mut Writer, setup: &Setup) {
    let Setup { layout: Layout { map, sheet }, first, names, rules, seed: _ } = setup;
    out.digit(first.index());
    out.digit(rules.last_tile_compulsory.into());
    for name in [&names.red, &names.blue] {
        out.digit(name.is_some().into());
        name.iter().for_each(|name| out.text(name));
    }
    // A custom layout is 0, so that built-in ones can be added after the others.
    out.digit(map.side().map_or(0, |side| side.index() + 1));
    if map.side().is_none() {
        write_map(out, map);
    }
    out.digit(sheet.side().map_or(0, |side| side.index() + 1));
    if sheet.side().is_none() {
        write_sheet(out, sheet);
    }
}

pub fn read(from: &mut Reader) -> Option<Setup> {
    let first = *Player::ALL.get(from.digit()?)?;
    let rules = Rules { last_tile_compulsory: flag(from)? };
    let mut names = Names::default();
    for name in [&mut names.red, &mut names.blue] {
        if flag(from)? {
            *name = Some(from.text().filter(|name| name.chars().count() <= Names::LONGEST)?);
        }
    }
    let map = match from.digit()? {
        0 => read_map(from)?,
        side => Map::built_in(*Side::ALL.get(side - 1)?),
    };
    let sheet = match from.digit()? {
        0 => read_sheet(from)?,
        side => Sheet::built_in(*Side::ALL.get(side - 1)?),
    };
    Some(Setup { layout: Layout { map, sheet }, first, seed: Seed::fresh(), names, rules })
}

fn flag(from: &mut Reader) -> Option<bool> {
    [false, true].get(from.digit()?).copied()
}

/// After a map's name comes a digit for each token, row by row. Lower digits are cells.
const HOLE: usize = 18;
const NEXT_ROW: usize = 19;
const MAP_END: usize = 20;

fn write_map(out: &mut Writer, map: &Map) {
    out.text(map.name());
    let (mut row, mut column) = (0, 0);
    for cell in map.cells().iter().map(|cell| map.printed(cell)) {
        while row < cell.row {
            out.digit(NEXT_ROW);
            (row, column) = (row + 1, 0);
        }
        (column..cell.column).for_each(|_| out.digit(HOLE));
        out.digit(ICONS.len() * cell.region.index() + cell.icon.map_or(0, |icon| icon.index() + 1));
        column = cell.column + 1;
    }
    out.digit(MAP_END);
}

fn read_map(from: &mut Reader) -> Option<Map> {
    let name = from.text()?;
    let (mut row, mut column, mut cells) = (0, 0, Vec::new());
    loop {
        match from.digit()? {
            MAP_END => return Map::from_cells(&name, cells).ok(),
            NEXT_ROW => (row, column) = (row + 1, 0),
            HOLE => column += 1,
            token => {
                let (region, icon) = (*Region::ALL.get(token / ICONS.len())?, ICONS[token % ICONS.len()]);
                cells.push(Printed { column: column as u8, row: row as u8, region, icon });
                column += 1;
            }
        }
        if row >= Map::MAX_SIDE || column > Map::MAX_SIDE || cells.len() > Map::MAX_CELLS {
            return None;
        }
    }
}

fn write_sheet(out: &mut Writer, sheet: &Sheet) {
    out.text(sheet.name());
    out.digit(sheet.anthills().into());
    out.digit(sheet.cupcake_points().len());
    sheet.cupcake_points().iter().for_each(|&points| out.digit(points.into()));
    out.digit(sheet.crate_groups().len());
    for group in sheet.crate_groups() {
        out.digit(group.crates.into());
        out.digit(group.bonus.index());
    }
}

fn read_sheet(from: &mut Reader) -> Option<Sheet> {
    let (name, anthills) = (from.text()?, from.digit()? as u8);
    let (mut points, mut groups) = (Vec::new(), Vec::new());
    for _ in 0..from.digit()? {
        points.push(from.digit()? as u8);
    }
    for _ in 0..from.digit()? {
        groups.push(CrateGroup { crates: from.digit()? as u8, bonus: *Bonus::ALL.get(from.digit()?)? });
    }
    Sheet::from_parts(&name, anthills, points, groups)
}
