//! Writing a number: adjacency, anthills, icons, and the six die faces.

use crate::table::Table;

#[test]
fn a_colonys_first_number_costs_an_anthill() {
    let mut table = Table::new();
    table.deal("2 1 1 1 1 1 white-0").play("use blue").refuses("write a1", "notAdjacent");
    table.offers("anthill a1, anthill b1, anthill c1, anthill d1, anthill e1, skip");
    table.play("anthill a1").shows("a1:red2");
    assert_eq!(table.red().anthills, 1);
}

#[test]
fn a_1_2_or_3_goes_in_its_dies_region_next_to_an_own_number_of_any_region() {
    let mut table = Table::new();
    table.deal("1 2 3 1 1 1 white-0").play("use blue, anthill b1, use green");
    table.offers("write a2, write b2, anthill c2, anthill d2, anthill e2, skip");
    table.refuses("write a1", "wrongRegion").play("write a2, use orange, write a3");
    table.shows("b1:red1, a2:red2, a3:red3");
}

#[test]
fn a_0_goes_in_any_region_and_gives_adjacency() {
    let mut table = Table::new();
    table.deal("1 1 3 0 1 1 white-0").play("use blue, anthill a1, use pink");
    table.refuses("write a4", "notAdjacent").play("write a2, use orange, write a3");
    table.shows("a1:red1, a2:red0, a3:red3");
}

#[test]
fn the_other_colonys_numbers_and_crosses_give_no_adjacency() {
    let mut table = Table::new();
    table.play("roll 1 1 1 1 1 1 two-crosses, split green, take rest, use blue, anthill a1, end");
    table.play("use tile, cross a3, cross b3, use green").refuses("write a2", "notAdjacent");
}

#[test]
fn only_a_free_cell_takes_a_number() {
    let mut table = Table::new();
    table
        .deal("1 0 1 1 1 1 two-crosses")
        .play("use blue, anthill a1, use tile, cross a2, cross b2, use green");
    table.refuses("write a1", "cellTaken").refuses("write a2", "cellTaken").refuses("write e6", "noSuchCell");
}

#[test]
fn an_anthill_is_spent_only_where_it_is_needed_and_never_waives_the_region() {
    let mut table = Table::new();
    table.deal("1 1 1 1 1 1 white-0").play("use blue, anthill a1, use green");
    table.refuses("anthill a2", "anthillNotNeeded").refuses("anthill a4", "wrongRegion");
}

#[test]
fn with_no_anthill_left_a_die_out_of_reach_cannot_be_used() {
    let mut table = Table::new();
    table.deal("1 1 1 1 1 1 white-0").play("use blue, anthill a1, use slate, anthill a5");
    table.refuses("use orange", "itemUnusable").play("use green").refuses("anthill e2", "noAnthill");
    table.offers("write a2, skip").play("write a2, use orange, write a3");
}

#[test]
fn cupcakes_score_from_left_to_right_until_the_row_is_used_up() {
    let mut table = Table::new();
    table.deal("1 1 0 1 3 1 white-0");
    for (moves, cupcakes, points) in
        [("use blue, anthill c1", 1, 1), ("use tile, write c3", 2, 4), ("use slate, anthill e5", 2, 4)]
    {
        table.play(moves);
        assert_eq!((table.red().cupcakes, table.red().points), (cupcakes, points));
    }
}

#[test]
fn a_crate_cell_ticks_a_crate_of_the_writers_choice_or_none() {
    let mut table = Table::new();
    table.deal("1 1 1 1 1 1 white-0").play("use blue, anthill e1").offers("crate 1, crate 2, skip");
    table.play("crate 2, use green, write d2, skip").shows("e1:red1, d2:red1");
    assert_eq!(table.red().crates[..2], [0, 1]);
}

#[test]
fn a_cross_on_a_cupcake_or_a_crate_gives_nothing() {
    let mut table = Table::with_map(&["B* B# B G O* P S Y"]);
    let untouched = *table.red();
    table
        .deal("1 1 1 1 1 1 two-crosses")
        .play("use tile, cross a1, cross b1")
        .refuses("crate 1", "noEffectOpen");
    assert_eq!(*table.red(), untouched);
}

#[test]
fn a_totem_die_colours_its_regions_leaf_at_once() {
    let mut table = Table::new();
    table.deal("1 totem 1 1 1 1 white-0").play("use green").refuses("skip", "noEffectOpen");
    assert_eq!(table.red_spots(), [2, 3, 2, 2, 2, 2]);
}

#[test]
fn a_crate_die_ticks_any_crate_that_is_left() {
    let mut table = Table::with_groups(&[(1, "plus-2"), (1, "plus-3")]);
    table.deal("crate crate crate 1 1 1 white-0").play("use blue").refuses("crate 3", "noSuchGroup");
    table.play("crate 2, use green").refuses("crate 2", "groupFull").play("crate 1");
    table.refuses("use orange", "itemUnusable");
}

#[test]
fn a_crate_cell_with_no_crate_to_tick_closes_by_itself() {
    let mut table = Table::with_groups(&[]);
    table.deal("1 1 1 1 1 1 white-0").play("use blue, anthill e1").refuses("skip", "noEffectOpen");
}
