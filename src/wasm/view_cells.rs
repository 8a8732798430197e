//! The cells of a view: what is printed, what is marked, and the ant trails.

use crate::layout::{Cell, Icon, Layout, Region};
use crate::rules::{Mark, Move, Position};
use serde::Serialize;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct CellView {
    name: String,
    region: Region,
    icon: Option<Icon>,
    mark: Option<Mark>,
    column: u8,
    row: u8,
    anthill: bool,
    trail_from: Option<usize>,
}

pub fn cells(layout: &Layout, position: &Position, played: &[Move]) -> Vec<CellView> {
    let map = &layout.map;
    let mut marked_at = [None; crate::layout::Map::MAX_CELLS];
    for (index, play) in played.iter().enumerate() {
        if let Some(cell) = play.cell() {
            marked_at[cell.index()] = Some(index);
        }
    }
    let view = |cell: Cell| {
        let (printed, mark, when) = (map.printed(cell), position.mark(cell), marked_at[cell.index()]);
        // The trail comes from the newest of the writer's numbers that touched the cell when it was written.
        let trail_from = match mark {
            Some(Mark::Number { player, .. }) => (map.neighbours(cell) & position.numbers(player))
                .iter()
                .map(Cell::index)
                .filter(|&other| marked_at[other] < when)
                .max_by_key(|&other| marked_at[other]),
            _ => None,
        };
        CellView {
            name: map.cell_name(cell),
            region: printed.region,
            icon: printed.icon,
            mark,
            column: printed.column,
            row: printed.row,
            anthill: when.is_some_and(|index| matches!(played[index], Move::Anthill(_))),
            trail_from,
        }
    };
    map.cells().iter().map(view).collect()
}
