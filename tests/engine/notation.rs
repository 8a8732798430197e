//! Moves as text.

use crate::table::Table;
use marabunta::Code;

#[test]
fn letter_case_spaces_and_the_order_of_a_splits_dice_do_not_matter() {
    let mut clean = Table::new();
    clean.play("roll 2 totem crate 0 1 3 white-0, split blue pink, take tile, use tile, write c4");
    let mut game = Table::new().0.game;
    for text in [
        "ROLL 2 Totem crate  0 1 3 WHITE-0",
        " split pink\tBlue ",
        "take\u{a0}TILE\r\n",
        "Use Tile",
        "write C4",
    ] {
        game.play(text).unwrap();
    }
    assert_eq!(game.save(), clean.0.game.save());
}

#[test]
fn what_is_not_a_move_is_told_from_an_illegal_one() {
    let unknown = ["", "  ", "pass", "rolls", "c4", "🐜", "\0"].map(|text| (text, "unknownMove"));
    let malformed = [
        "roll 1 1 1 1 1 white-0",
        "roll 1 1 1 1 1 4 white-0",
        "roll 1 1 1 1 1 1 white-3",
        "roll 1 1 1 1 1 1 white-0 x",
        "split tile",
        "split blue blue",
        "split red",
        "take",
        "take both",
        "use red",
        "end now",
        "skip 1",
        "write",
        "write 4c",
        "write c",
        "write c0",
        "write c+4",
        "write ć4",
        "write c4 c5",
        "totem tile",
        "copy tile",
        "crate 0",
        "crate -1",
        "crate 1.5",
    ];
    let mut game = Table::new().0.game;
    for (text, reason) in unknown.into_iter().chain(malformed.map(|text| (text, "badArguments"))) {
        let error = game.play(text).unwrap_err();
        assert_eq!((error.code, error.reason, error.at.text.as_deref()), (Code::BadMove, reason, Some(text)));
    }
    assert!(game.moves().is_empty());
}

#[test]
fn a_long_text_is_quoted_short() {
    let error = Table::new().0.game.play(&"ż".repeat(100_000)).unwrap_err();
    assert!(error.message.len() < 400, "{error}");
}
