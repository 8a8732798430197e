//! The eight tiles, and the one option.

use crate::table::{Table, setup};
use serde_json::json;

#[test]
fn two_crates_go_in_one_group_or_in_two() {
    for (ticks, crates) in
        [("crate 2, crate 2", [0, 2]), ("crate 1, crate 2", [1, 1]), ("crate 1, skip", [1, 0])]
    {
        let mut table = Table::new();
        table.deal("1 1 1 1 1 1 two-crates").play("use tile").play(ticks).refuses("crate 1", "noEffectOpen");
        assert_eq!(table.red().crates[..2], crates);
    }
}

#[test]
fn two_totems_go_on_different_leaves() {
    let mut table = Table::new();
    table.deal("1 1 1 1 1 1 two-totems").play("use tile, totem pink").refuses("totem pink", "sameLeaf");
    table.play("totem yellow");
    assert_eq!(table.red_spots(), [2, 2, 2, 3, 2, 3]);
}

#[test]
fn a_leaf_has_only_six_white_spots() {
    let mut table = Table::with_groups(&[(1, "two-totems")]);
    for tile in ["white-0", "cream-1", "cream-00", "two-crates", "two-crosses"] {
        table.deal(&format!("totem 1 1 1 1 1 {tile}")).play("use blue");
    }
    table.deal("totem crate 1 1 1 1 two-totems").play("use tile, totem blue, skip");
    table.refuses("use blue", "itemUnusable").play("use green, crate 1").refuses("totem blue", "leafFull");
    assert_eq!(table.red_spots()[0], 8);
}

#[test]
fn die_twice_repeats_a_die_before_or_after_its_normal_use() {
    for moves in [
        "use blue, anthill a1, use tile, copy blue, write b1",
        "use tile, copy blue, anthill a1, use blue, write b1",
    ] {
        Table::new().deal("3 1 1 1 1 1 die-twice").play(moves).shows("a1:red3, b1:red3");
    }
}

#[test]
fn die_twice_takes_only_a_usable_die_of_ones_own_group() {
    let mut table = Table::with_groups(&[]);
    table.deal("totem crate crate crate crate totem die-twice").play("use tile").offers("copy blue, skip");
    table
        .refuses("copy yellow", "notYourItem")
        .refuses("copy green", "itemUnusable")
        .play("copy blue, use blue");
    assert_eq!(table.red_spots()[0], 4);
}

#[test]
fn die_twice_alone_in_its_group_is_of_no_use() {
    Table::new().play("roll 1 1 1 1 1 1 die-twice, split, take tile").offers("end");
}

#[test]
fn cream_1_goes_in_any_region_with_adjacency() {
    let mut table = Table::new();
    table
        .deal("1 1 1 1 1 1 cream-1")
        .play("use blue, anthill a1, use tile")
        .refuses("write a4", "notAdjacent");
    table.play("write a2").shows("a1:red1, a2:red1");
}

#[test]
fn cream_00_puts_its_second_0_beside_the_first_and_an_anthill_serves_only_the_first() {
    let mut table = Table::new();
    table.deal("1 1 1 1 1 1 cream-00").play("use tile, anthill a1").offers("write b1, write a2, skip");
    table.refuses("anthill a5", "notBesideFirst").play("write a2").shows("a1:red0, a2:red0");
}

#[test]
fn cream_00_needs_more_than_adjacency_for_its_second_0() {
    let mut table = Table::new();
    table.deal("1 1 1 1 1 1 cream-00").play("use orange, anthill a3, use tile, write a2");
    table.refuses("write a4", "notBesideFirst").play("skip").shows("a2:red0, a3:red1");
}

#[test]
fn cream_00_on_an_island_closes_after_its_first_0() {
    let mut table = Table::new();
    table.deal("1 1 1 1 1 1 cream-00").play("use tile, anthill f6").refuses("skip", "noEffectOpen");
}

#[test]
fn white_0_goes_anywhere_and_starts_a_colony_for_nothing() {
    let mut table = Table::new();
    table.deal("1 1 1 2 1 1 white-0").play("use tile").refuses("anthill a5", "anthillNotNeeded");
    table.play("write a5, use pink, write a4").shows("a4:red2, a5:red0");
    assert_eq!(table.red().anthills, 2);
}

#[test]
fn two_crosses_are_both_or_neither() {
    Table::new().deal("1 1 1 1 1 1 two-crosses").play("use tile, skip").shows("");
    let mut table = Table::new();
    table.deal("1 1 1 1 1 1 two-crosses").play("use tile").refuses("cross f6", "noFreeNeighbour");
    table.play("cross a1").offers("cross b1, cross a2");
    table.refuses("skip", "secondCrossDue").refuses("cross a3", "notBesideFirst");
    table.play("cross a2").shows("a1:x, a2:x");
}

#[test]
fn two_crosses_cannot_start_where_no_free_cells_touch() {
    let mut table = Table::with_map(&["B* . G . O . P . S . Y"]);
    table.deal("1 1 1 1 1 1 two-crosses").refuses("use tile", "itemUnusable");
}

#[test]
fn cupcake_cross_crosses_any_free_cupcake_cell_and_may_be_skipped() {
    let mut table = Table::new();
    table.pass_until_round(8).deal("1 1 1 1 1 1 cupcake-cross").play("use blue, anthill c1, use tile");
    table.offers("cross c3, cross e5, skip").refuses("cross a1", "notCupcake");
    table.play("cross e5").shows("c1:red1, e5:x");
    assert_eq!(table.red().points, 1);
}

fn compulsory() -> Table {
    let mut setup = setup(&[]);
    setup["rules"] = json!({ "lastTileCompulsory": true });
    let mut table = Table::with_setup(&setup);
    // The option leaves the first seven tiles free to give up.
    table.pass_until_round(8);
    table
}

#[test]
fn the_option_makes_the_holder_use_cupcake_cross() {
    let mut table = compulsory();
    table.deal("1 1 1 1 1 1 cupcake-cross").refuses("end", "tileCompulsory");
    table.play("use tile").refuses("skip", "tileCompulsory").play("cross c1, end").offers("use yellow, end");
}

#[test]
fn the_option_asks_nothing_once_no_cupcake_cell_is_free() {
    let mut table = compulsory();
    table.deal("1 1 1 1 1 1 cupcake-cross").play("use tile, cross e5");
    table.deal("1 1 1 1 1 1 cupcake-cross").play("use blue, anthill c1, use orange, anthill c3");
    table.refuses("use tile", "itemUnusable").play("end");
}
