//! Records.

use marabunta::{Code, Error, Game};
use serde_json::{Value, json};

const RECORD: &str = r#"{"format":1,"setup":{"map":"basic","sheet":"basic","first":"red","seed":"k3x9"},"moves":["roll 2 totem crate 0 1 3 white-0","split blue pink","take rest","use slate"]}"#;

fn load_with(key: &str, value: Value) -> Result<Game, Error> {
    let mut record: Value = serde_json::from_str(RECORD).unwrap();
    record[key] = value;
    Game::load(&record.to_string())
}

#[test]
fn a_record_names_built_in_layouts_and_gives_each_rolls_outcome() {
    assert_eq!(Game::load(RECORD).unwrap().save(), RECORD);
}

#[test]
fn a_custom_layout_is_stored_whole_even_if_it_has_a_built_in_name() {
    let map = json!({ "name": "basic", "rows": ["B* G  O  P  S  Y"] });
    let record = load_with("setup", json!({ "map": map })).unwrap().save();
    assert_eq!(serde_json::from_str::<Value>(&record).unwrap()["setup"]["map"], map);
}

#[test]
fn a_record_without_its_seed_holds_the_same_game_with_fresh_dice() {
    let game = Game::load(RECORD).unwrap();
    let record = game.save_without_seed();
    assert_eq!(record, RECORD.replace(r#","seed":"k3x9""#, ""));
    let [one, other] = [(); 2].map(|()| Game::load(&record).unwrap());
    assert_eq!(one.positions(), game.positions());
    assert_ne!(one.setup().seed, other.setup().seed);
}

#[test]
fn a_byte_order_mark_crlf_and_unknown_keys_are_accepted() {
    let pretty = serde_json::to_string_pretty(&serde_json::from_str::<Value>(RECORD).unwrap()).unwrap();
    let saved = format!("\u{feff}{}\r\n", pretty.replacen('{', r#"{ "app": [1],"#, 1).replace('\n', "\r\n"));
    assert_eq!(Game::load(&saved).unwrap().save(), RECORD);
}

#[test]
fn meta_survives_to_the_last_digit_and_in_its_own_order() {
    let meta = r#"{"z":"a \"},:[ \\","id":123456789012345678901234567890,"a":[0.1234567890123456789,{"meta":null}]}"#;
    let spaced = meta.replace("[0", "[\r\n\t 0");
    let record = RECORD.replacen('{', &format!("\u{feff} {{\"x\":{{\"meta\":1}}, \"meta\" : {spaced} ,"), 1);
    let mut game = Game::load(&record).unwrap();
    let saved = game.save();
    assert_eq!(saved, format!("{},\"meta\":{meta}}}", &RECORD[..RECORD.len() - 1]));
    assert_eq!(Game::load(&saved).unwrap().save(), saved);
    game.play("skip").unwrap();
    assert!(game.save_without_seed().contains(meta));
}

#[test]
fn a_bad_record_names_its_key() {
    for (key, value, reason, at) in [
        ("format", json!(3), "newerFormat", "format"),
        ("format", json!(0), "outOfRange", "format"),
        ("format", json!("1"), "wrongType", "format"),
        ("setup", json!({ "rules": { "house": true } }), "unknownKey", "setup.rules.house"),
        ("setup", json!({ "map": { "name": "" } }), "missingKey", "setup.map.rows"),
        ("moves", json!("roll"), "wrongType", "moves"),
        ("meta", json!([]), "wrongType", "meta"),
    ] {
        let error = load_with(key, value).unwrap_err();
        assert_eq!((error.code, error.reason, error.at.key.as_deref()), (Code::BadRecord, reason, Some(at)));
    }
}

#[test]
fn a_newer_format_is_told_whatever_else_has_changed() {
    assert_eq!(Game::load(r#"{ "format": 3, "turns": [] }"#).unwrap_err().reason, "newerFormat");
}

#[test]
fn a_bad_move_is_named_by_its_number_from_1() {
    let roll = "roll 1 1 1 1 1 1 white-0";
    for (moves, reason, number) in [
        (json!(["roll"]), "rollWithoutOutcome", 1),
        (json!([roll, 7]), "wrongType", 2),
        (json!([roll, "dance"]), "unknownMove", 2),
        (json!([roll, "split", "take tile", "use blue"]), "notYourItem", 4),
    ] {
        let error = load_with("moves", moves).unwrap_err();
        assert_eq!((error.code, error.reason, error.at.move_number), (Code::BadRecord, reason, Some(number)));
        assert!(error.message.starts_with(&format!("move {number}:")), "{error}");
    }
}

#[test]
fn what_is_no_record_is_refused() {
    let padded = |bytes: usize| format!("{RECORD}{}", " ".repeat(bytes - RECORD.len()));
    assert!(Game::load(&padded(1_000_000)).is_ok());
    for (text, reason) in [
        ("", "notJson"),
        ("<!doctype html>", "notJson"),
        (&RECORD[..RECORD.len() - 1], "notJson"),
        ("[]", "wrongType"),
        ("{}", "missingKey"),
        (&padded(1_000_001), "tooLarge"),
        (&"{\"meta\":".repeat(100_000), "tooDeep"),
    ] {
        let error = Game::load(text).unwrap_err();
        assert_eq!((error.code, error.reason), (Code::BadRecord, reason));
    }
}

#[test]
fn one_key_of_meta_is_set_and_the_rest_stay_as_written() {
    let record =
        RECORD.replacen('{', r#"{"meta":{"z":1.10,"\u0062":0,"a":123456789012345678901234567890},"#, 1);
    let mut game = Game::load(&record).unwrap();
    game.set_meta("b", Some("[ 1, \"a b\" ]")).unwrap();
    game.set_meta("new\"", Some("null")).unwrap();
    game.set_meta("absent", None).unwrap();
    let saved = game.save();
    assert!(
        saved
            .ends_with(r#""meta":{"z":1.10,"b":[1,"a b"],"a":123456789012345678901234567890,"new\"":null}}"#)
    );
    let (deep, large) = ("[".repeat(126) + &"]".repeat(126), format!("\"{}\"", "x".repeat(999_990)));
    for (value, reason) in [("1,2", "notJson"), ("", "notJson"), (&deep, "tooDeep"), (&large, "tooLarge")] {
        assert_eq!(game.set_meta("b", Some(value)).unwrap_err().reason, reason);
    }
    assert_eq!(game.save(), saved);
    ["z", "b", "a", "new\""].iter().for_each(|key| game.set_meta(key, None).unwrap());
    assert_eq!(game.save(), RECORD);
}

#[test]
fn the_largest_record_can_be_played_to_its_end_and_loaded_again() {
    let with = |note: usize| {
        format!(r#"{{"format":1,"setup":{{"seed":"k3x9"}},"moves":[],"meta":{{"":"{}"}}}}"#, "x".repeat(note))
    };
    let mut game = Game::load(&with(1_000_000 - with(0).len())).unwrap();
    while let Some(play) = game.legal_moves().first() {
        game.play(play).unwrap();
    }
    let saved = game.save();
    assert!(saved.len() > 1_000_000);
    assert!(Game::load(&saved).unwrap().save() == saved);
    assert_eq!(Game::load(&with(1_000_000)).unwrap_err().reason, "tooLarge");
}

#[test]
fn a_slip_in_the_json_is_placed_by_line_and_character() {
    let place = |text: &str| {
        let at = Game::load(text).unwrap_err().at;
        (at.line.unwrap(), at.column.unwrap(), at.text)
    };
    assert_eq!(place("{\r\n\"żółć\": [1,] }"), (2, 12, Some("] }".into())));
    assert_eq!(place("\u{feff}{ “format”: 1 }"), (1, 3, Some("“format”: 1 }".into())));
    assert_eq!(place("{\"format\": 1, \"se"), (1, 17, None));
}
