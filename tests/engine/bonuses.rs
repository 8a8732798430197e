//! The ten bonuses, and effects within effects.

use crate::table::Table;
use marabunta::rules::{Effect, Event};

/// Red, with a 1 on `a1` and one anthill left, has just earned the bonus.
fn earned(bonus: &str) -> Table {
    let mut table = Table::with_groups(&[(1, bonus)]);
    table.deal("1 crate 1 1 1 1 white-0").play("use blue, anthill a1, use green, crate 1");
    table
}

#[test]
fn only_a_groups_last_crate_fires_its_bonus() {
    let mut table = Table::with_groups(&[(3, "plus-3")]);
    table.deal("crate crate crate 1 1 1 white-0").play("use blue, crate 1, use green, crate 1");
    assert_eq!(table.red().points, 0);
    assert_eq!(table.play("use orange, crate 1").red().points, 3);
}

#[test]
fn plus_2_and_plus_3_score_with_no_move() {
    assert_eq!(earned("plus-2").refuses("skip", "noEffectOpen").red().points, 2);
    assert_eq!(earned("plus-3").refuses("skip", "noEffectOpen").red().points, 3);
}

#[test]
fn two_cupcakes_scores_the_next_two_and_leaves_the_map_alone() {
    let sheet = *earned("two-cupcakes").shows("a1:red1").red();
    assert_eq!((sheet.cupcakes, sheet.points), (2, 1 + 3));
}

#[test]
fn two_cupcakes_stops_at_the_end_of_the_row() {
    let mut table = Table::with_groups(&[(1, "two-cupcakes")]);
    table.deal("1 crate 1 1 1 1 white-0").play("use blue, anthill c1, use green, crate 1");
    assert_eq!((table.red().cupcakes, table.red().points), (2, 1 + 3));
}

#[test]
fn two_totems_colours_two_leaves() {
    let mut table = earned("two-totems");
    table.play("totem blue").refuses("totem blue", "sameLeaf").play("totem slate");
    assert_eq!(table.red_spots(), [3, 2, 2, 2, 3, 2]);
}

#[test]
fn cream_1_and_cream_2_need_adjacency_or_an_anthill() {
    earned("cream-1").refuses("write a5", "notAdjacent").play("write a2").shows("a1:red1, a2:red1");
    earned("cream-2").refuses("write a5", "notAdjacent").play("anthill a5").shows("a1:red1, a5:red2");
}

#[test]
fn cream_111_puts_its_second_and_third_beside_the_first() {
    let mut table = earned("cream-111");
    table.play("write a2, write a3").refuses("write a4", "notBesideFirst");
    table.offers("write b1, write b2, write b3, skip").play("write b1");
    table.shows("a1:red1, b1:red1, a2:red1, a3:red1").refuses("skip", "noEffectOpen");
}

#[test]
fn white_0_and_white_3_go_in_any_free_cell() {
    earned("white-0").play("write f6").shows("a1:red1, f6:red0");
    earned("white-3").play("write f6").shows("a1:red1, f6:red3");
}

#[test]
fn two_crosses_crosses_a_pair() {
    earned("two-crosses")
        .play("cross a4")
        .refuses("skip", "secondCrossDue")
        .play("cross a5")
        .shows("a1:red1, a4:x, a5:x");
}

#[test]
fn a_skipped_bonus_is_lost_and_its_crate_stays_ticked() {
    assert_eq!(earned("white-3").play("skip").shows("a1:red1").red().crates[0], 1);
}

#[test]
fn what_a_step_sets_off_is_finished_before_its_effect_goes_on() {
    let mut table = Table::with_groups(&[(1, "white-3")]);
    table.deal("1 1 1 1 1 1 cream-00").play("use tile, anthill e1").offers("crate 1, skip");
    table.play("crate 1, write a5").offers("write d1, write d2, write e2, skip");
    table.play("write d1").shows("d1:red0, e1:red0, a5:red3");
}

#[test]
fn skip_gives_up_only_the_innermost_effect() {
    let mut table = Table::with_groups(&[(1, "white-3"), (2, "plus-2")]);
    table.deal("1 1 1 1 1 1 two-crates").play("use tile, crate 1, skip").offers("crate 2, skip");
}

#[test]
fn an_interrupted_effect_closes_if_its_cells_were_taken_meanwhile() {
    let mut setup = crate::table::setup(&[(1, "white-3")]);
    setup["map"]["rows"] = serde_json::json!(["B# G . O* P S Y"]);
    let mut table = Table::with_setup(&setup);
    table.deal("1 1 1 1 1 1 cream-00").play("use tile, anthill a1, crate 1");
    assert_eq!(table.0.game.play("write b1").unwrap().last(), Some(&Event::Blocked(Effect::Cream00)));
}

#[test]
fn the_deepest_nest_is_an_item_ten_bonuses_and_a_tick() {
    let mut setup = crate::table::setup(&[(1, "cream-111"); 10]);
    setup["map"]["rows"] = serde_json::json!(["B# ".repeat(12), "G* O P S Y Y Y Y Y Y Y Y"]);
    let mut table = Table::with_setup(&setup);
    table.deal("1 1 1 1 1 1 cream-00").play("use tile, anthill a1");
    for (group, column) in (1..=10).zip('b'..) {
        table.play(&format!("crate {group}, write {column}1"));
    }
    // The last tick has found no crate left, and has closed.
    assert_eq!(table.position().open_effects().len(), 11);
    table.offers("write l1, write j2, write k2, skip");
}
