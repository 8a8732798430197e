//! The end of the game, and the score.

use crate::table::{Table, setup};
use marabunta::rules::Player::{self, Blue, Red};
use serde_json::json;

/// Finishes the round, which must be the last, and gives the reasons and the winner.
fn result(table: &mut Table) -> (Vec<&'static str>, Option<Player>) {
    table.finish_round().refuses("roll", "gameOver").refuses("end", "gameOver");
    assert_eq!((table.0.game.legal_moves(), table.position().to_move()), (vec![], None));
    let outcome = table.position().outcome(table.0.game.layout()).unwrap();
    (outcome.reasons().map(|ending| ending.name()).collect(), outcome.winner)
}

fn scores(table: &Table) -> [u16; 2] {
    [Red, Blue].map(|player| table.position().score(player))
}

fn colour_blues_leaf_five_times(table: &mut Table) {
    for tile in ["two-totems", "cream-1", "cream-00", "two-crates", "two-crosses"] {
        table.deal(&format!("totem 1 1 1 1 1 {tile}")).play("use blue");
    }
}

#[test]
fn a_full_region_ends_the_game_but_only_after_the_round() {
    let mut table = Table::with_map(&["B G G O O* P S Y"]);
    table.play("roll 1 2 1 1 1 1 white-0, split blue, take tile, use blue, anthill a1, end");
    table.play("use green, anthill b1");
    assert_eq!(result(&mut table), (vec!["regionFull"], None));
    assert_eq!(table.position().round(), 1);
}

#[test]
fn crosses_fill_a_region_too() {
    let mut table = Table::with_map(&["B B G O* P S Y"]);
    table.deal("1 1 1 1 1 1 two-crosses").play("use tile, cross a1, cross b1");
    assert_eq!(result(&mut table).0, ["regionFull"]);
}

#[test]
fn a_full_leaf_ends_the_game() {
    let mut table = Table::new();
    colour_blues_leaf_five_times(&mut table);
    table.deal("totem 1 1 1 1 1 white-0").play("use blue");
    assert_eq!(result(&mut table).0, ["leafFull"]);
}

#[test]
fn the_game_ends_when_every_cupcake_is_written_on_or_crossed() {
    let mut table = Table::new();
    table.deal("1 1 1 1 1 1 two-crosses").play("use blue, anthill c1, use tile, cross c3, cross b3");
    table.deal("1 1 1 1 1 1 white-0").play("use tile, write e5");
    assert_eq!(result(&mut table), (vec!["cupcakesGone"], Some(Red)));
}

#[test]
fn every_ending_that_holds_is_given_in_order() {
    let mut table = Table::with_map(&["B* G O P S Y"]);
    colour_blues_leaf_five_times(&mut table);
    table.deal("totem 1 1 1 1 1 white-0").play("use blue, use tile, write a1");
    assert_eq!(result(&mut table).0, ["regionFull", "leafFull", "cupcakesGone"]);
}

#[test]
fn two_players_who_skip_everything_draw_after_round_60() {
    let mut table = Table::new();
    table.pass_until_round(60).deal("1 1 1 1 1 1 cupcake-cross");
    assert_eq!(result(&mut table), (vec!["roundLimit"], None));
    assert_eq!(table.position().round(), 60);
}

#[test]
fn the_round_limit_is_given_only_alone() {
    let mut table = Table::with_map(&["B* B G O P S Y"]);
    table.pass_until_round(60).deal("1 1 1 1 1 1 cupcake-cross").play("use tile, cross a1");
    assert_eq!(result(&mut table).0, ["cupcakesGone"]);
}

#[test]
fn the_higher_sum_leads_and_scores_its_own_spots_with_the_printed_ones() {
    let mut table = Table::new();
    table.play(
        "roll 1 1 1 1 1 1 cream-1, split blue, take tile, use blue, anthill a1, use tile, write b1, end, end",
    );
    assert_eq!(scores(&table), [0, 2]);
    // One 3 beats two 1s, and blue's totem is then worth nothing.
    table.play("roll 3 1 1 1 1 1 two-totems, split, take rest, use blue, anthill d1, end, use tile, totem blue, skip");
    assert_eq!(scores(&table), [2, 0]);
    table.deal("totem 1 1 1 1 1 white-0").play("use blue");
    assert_eq!(scores(&table), [3, 0]);
}

#[test]
fn equal_sums_score_for_nobody() {
    let mut table = Table::new();
    table.play("roll 1 1 1 1 1 1 cream-1, split, take tile, use tile, anthill a1, end, use blue, anthill b1");
    assert_eq!(scores(table.shows("a1:blue1, b1:red1")), [0, 0]);
}

#[test]
fn a_sum_of_0_does_not_beat_an_absent_player() {
    assert_eq!(scores(Table::new().deal("1 1 1 1 1 1 white-0").play("use tile, write a1")), [0, 0]);
}

#[test]
fn the_score_is_the_track_plus_the_leaves() {
    assert_eq!(scores(Table::new().deal("1 1 1 1 1 1 white-0").play("use blue, anthill c1")), [1 + 2, 0]);
}

#[test]
fn a_scattered_region_is_one_region() {
    let mut table = Table::with_map(&["B G O* P S Y B"]);
    table.play("roll 2 1 1 1 1 1 cream-1, split, take tile, use tile, anthill a1, end, use blue, anthill g1");
    assert_eq!(scores(&table), [2, 0]);
    assert_eq!(result(&mut table), (vec!["regionFull"], Some(Red)));
}

#[test]
fn points_have_no_ceiling() {
    let mut groups = vec![(1, "two-cupcakes"); 8];
    groups.extend([(1, "plus-3"); 2]);
    let mut setup = setup(&groups);
    setup["sheet"]["cupcakePoints"] = json!(vec![9; 16]);
    let mut table = Table::with_setup(&setup);
    for (tile, first) in [("white-0", 1), ("cream-1", 6)] {
        table.deal(&format!("crate crate crate crate crate 1 {tile}"));
        for (die, group) in ["blue", "green", "orange", "pink", "slate"].into_iter().zip(first..) {
            table.play(&format!("use {die}, crate {group}"));
        }
    }
    assert_eq!(scores(&table), [16 * 9 + 2 * 3, 0]);
}
