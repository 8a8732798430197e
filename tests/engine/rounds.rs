//! A round: roll, split, choose, resolve.

use crate::table::{Table, setup};
use marabunta::rules::Player::{Blue, Red};
use marabunta::rules::{Phase, Tile};

const ROLL: &str = "roll totem totem totem totem totem totem two-totems";

#[test]
fn the_splitter_rolls_and_splits_and_the_chooser_resolves_first() {
    let mut table = Table::new();
    for (play, phase, player) in [
        (ROLL, Phase::Roll, Red),
        ("split blue", Phase::Split, Red),
        ("take tile", Phase::Choose, Blue),
        ("end", Phase::Resolve, Blue),
        ("end", Phase::Resolve, Red),
    ] {
        let now = table.position();
        assert_eq!((now.round(), now.phase(), now.to_move()), (1, phase, Some(player)));
        table.play(play);
    }
    let now = table.position();
    assert_eq!((now.round(), now.phase(), now.to_move()), (2, Phase::Roll, Some(Blue)));
}

#[test]
fn either_player_may_split_first() {
    let mut setup = setup(&[]);
    setup["first"] = "blue".into();
    assert_eq!(Table::with_setup(&setup).position().to_move(), Some(Blue));
}

#[test]
fn there_are_63_splits_because_each_group_needs_an_item() {
    let mut table = Table::new();
    table.play(ROLL).refuses("split blue green orange pink slate yellow", "emptyGroup");
    assert_eq!(table.0.game.legal_moves().len(), 63);
    table.play("split").offers("take tile, take rest").play("take tile").offers("use tile, end");
}

#[test]
fn the_splitter_gets_the_group_that_the_chooser_leaves() {
    let mut table = Table::new();
    table.play(ROLL).play("split blue pink, take rest");
    table.offers("use green, use orange, use slate, use yellow, end").refuses("use tile", "notYourItem");
    table.play("end").offers("use blue, use pink, use tile, end");
}

#[test]
fn items_are_used_in_any_order_once_each_and_end_is_always_needed() {
    let mut table = Table::new();
    table.play(ROLL).play("split blue green orange pink, take rest");
    table.play("use yellow").refuses("use yellow", "itemUsed").play("use slate").offers("end");
}

#[test]
fn a_move_belongs_to_its_phase() {
    let mut table = Table::new();
    table.offers("roll").refuses("split", "wrongPhase").refuses("end", "wrongPhase");
    table.play(ROLL).refuses("roll", "wrongPhase").refuses("take tile", "wrongPhase");
    table.play("split").refuses("use tile", "wrongPhase");
    table.play("take tile").refuses("take rest", "wrongPhase");
    table.refuses("skip", "noEffectOpen").refuses("totem pink", "noEffectOpen");
    table.play("use tile").refuses("end", "effectOpen").refuses("write a1", "wrongStep");
}

#[test]
fn a_skipped_item_is_spent() {
    let mut table = Table::new();
    table.deal("1 1 1 1 1 1 white-0").play("use blue, skip").refuses("use blue", "itemUsed").shows("");
}

#[test]
fn seven_tiles_come_up_once_each_and_then_cupcake_cross_for_ever() {
    let mut table = Table::new();
    let mut tiles = vec![];
    for round in 1..=10 {
        table.pass_until_round(round).play("roll, split, take tile");
        tiles.push(table.position().roll().unwrap().tile);
    }
    tiles[..7].sort();
    assert_eq!(tiles[..8], Tile::ALL);
    assert_eq!(tiles[8..], [Tile::CupcakeCross; 2]);
}

#[test]
fn a_given_roll_needs_a_tile_that_may_come_up() {
    let mut table = Table::new();
    table.refuses("roll 1 1 1 1 1 1 cupcake-cross", "tileNotAvailable");
    table.deal("1 1 1 1 1 1 white-0").finish_round().refuses("roll 1 1 1 1 1 1 white-0", "tileNotAvailable");
    table.pass_until_round(8).refuses("roll 1 1 1 1 1 1 cream-1", "tileNotAvailable");
}

#[test]
fn undo_takes_back_one_move_but_never_a_roll() {
    let mut game = Table::new().0.game;
    assert!(!game.undo());
    game.play("roll").unwrap();
    let rolled = *game.position();
    game.play("split pink").unwrap();
    assert!(game.undo());
    assert!(!game.undo());
    assert_eq!((game.position(), game.moves().len()), (&rolled, 1));
}
