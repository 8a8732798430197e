//! Generated maps, and what the tuning of the built-in layouts must keep.

use marabunta::layout::{Bonus, Cells, Map, Region, Sheet, Side};

fn grown(map: &Map, cells: Cells) -> Cells {
    cells.iter().fold(cells, |grown, cell| grown | map.neighbours(cell))
}

fn pieces(map: &Map, mut left: Cells) -> usize {
    let mut count = 0;
    while let Some(first) = left.iter().next() {
        let piece = (0..left.len()).fold(Cells::of(first), |piece, _| grown(map, piece) & left);
        (left, count) = (left - piece, count + 1);
    }
    count
}

fn check_usual(map: &Map, scattered: bool) {
    let shown = map.to_file().rows.join("\n");
    assert_eq!(pieces(map, map.cells()), 1, "{shown}");
    for region in Region::ALL {
        let cells = map.region(region);
        assert_eq!(
            [cells, cells & map.cupcakes(), cells & map.crates()].map(Cells::len),
            [14, 2, 3],
            "{shown}"
        );
        assert_eq!(pieces(map, cells) > 1, scattered && region == Region::Blue, "{region} in\n{shown}");
    }
    assert!(
        map.cells().iter().map(|cell| map.printed(cell)).all(|it| it.column < 10 && it.row < 11),
        "{shown}"
    );
}

fn generated() -> impl Iterator<Item = (Map, bool)> {
    (0..200).map(|seed| (Map::generate(&seed.to_string(), seed % 2 == 1), seed % 2 == 1))
}

#[test]
fn a_generated_map_is_one_land_of_six_equal_regions_that_fits_the_table() {
    for (map, scattered) in generated() {
        check_usual(&map, scattered);
        assert_eq!(Map::from_json(&serde_json::to_string(&map.to_file()).unwrap()).unwrap(), map);
    }
}

#[test]
fn its_outline_is_round_its_regions_compact_and_its_cupcakes_spread() {
    for (map, scattered) in generated() {
        let shown = map.to_file().rows.join("\n");
        let borders =
            |cells: Cells| cells.iter().map(|cell| (map.neighbours(cell) & cells).len()).sum::<usize>() / 2;
        // At the very best, 84 cells share 220 borders and 14 share 29. A line of 14 shares 13.
        assert!(borders(map.cells()) >= 200, "{shown}");
        assert!(scattered || Region::ALL.iter().all(|&region| borders(map.region(region)) >= 20), "{shown}");
        assert!(borders(map.cupcakes()) <= 1, "{shown}");
        assert_eq!((0..4).fold(map.cupcakes(), |near, _| grown(&map, near)), map.cells(), "{shown}");
    }
}

#[test]
fn each_seed_gives_its_own_map() {
    let maps: std::collections::HashSet<_> = generated().map(|(map, _)| map.to_file().rows).collect();
    assert_eq!(maps.len(), 200);
}

#[test]
fn the_built_in_layouts_have_the_usual_counts_and_every_bonus() {
    for side in Side::ALL {
        check_usual(&Map::built_in(side), side == Side::Advanced);
    }
    let sheets = Side::ALL.map(Sheet::built_in);
    for bonus in Bonus::ALL {
        assert!(sheets.iter().flat_map(Sheet::crate_groups).any(|group| group.bonus == bonus), "{bonus}");
    }
}
