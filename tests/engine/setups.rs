//! Setups, and their refusals.

use marabunta::layout::{Layout, Side};
use marabunta::rules::Player;
use marabunta::{Code, Setup};
use serde_json::json;

#[test]
fn the_defaults_are_the_basic_sides_with_red_first_and_the_option_off() {
    let setup = Setup::from_json("{}").unwrap();
    assert_eq!(setup.layout, Layout::built_in(Side::Basic, Side::Basic));
    assert_eq!((setup.first, setup.rules.last_tile_compulsory), (Player::Red, false));
}

#[test]
fn the_sheets_side_is_chosen_apart_from_the_maps() {
    let setup = Setup::from_json(r#"{ "sheet": "advanced" }"#).unwrap();
    assert_eq!(setup.layout, Layout::built_in(Side::Basic, Side::Advanced));
}

#[test]
fn lengths_are_counted_in_characters() {
    let setup = json!({ "seed": "🐜".repeat(64), "names": { "red": "ż".repeat(40), "blue": "" } });
    let names = Setup::from_json(&setup.to_string()).unwrap().names;
    assert_eq!((names.red, names.blue), (Some("ż".repeat(40)), Some(String::new())));
}

#[test]
fn a_bad_setup_names_its_key() {
    for (setup, reason, key) in [
        (json!({ "sede": "a" }), "unknownKey", "sede"),
        (json!({ "names": { "green": "Al" } }), "unknownKey", "names.green"),
        (json!({ "rules": { "house": true } }), "unknownKey", "rules.house"),
        (json!({ "map": "expert" }), "unknownValue", "map"),
        (json!({ "first": "green" }), "unknownValue", "first"),
        (json!({ "sheet": 1 }), "wrongType", "sheet"),
        (json!({ "seed": 7 }), "wrongType", "seed"),
        (json!({ "seed": null }), "wrongType", "seed"),
        (json!({ "names": ["Al", "Bo"] }), "wrongType", "names"),
        (json!({ "rules": { "lastTileCompulsory": "yes" } }), "wrongType", "rules.lastTileCompulsory"),
        (json!({ "seed": "" }), "outOfRange", "seed"),
        (json!({ "seed": "x".repeat(65) }), "outOfRange", "seed"),
        (json!({ "names": { "blue": "x".repeat(41) } }), "outOfRange", "names.blue"),
    ] {
        let error = Setup::from_json(&setup.to_string()).unwrap_err();
        assert_eq!((error.code, error.reason, error.at.key.as_deref()), (Code::BadSetup, reason, Some(key)));
        assert!(error.message.contains(key), "{error}");
    }
}

#[test]
fn a_bad_layout_in_a_setup_is_a_bad_layout() {
    let error = Setup::from_json(r#"{ "map": { "name": "", "rows": ["B* G", "O X"] } }"#).unwrap_err();
    assert_eq!((error.code, error.at.row, error.at.token), (Code::BadLayout, Some(2), Some(2)));
    let error = Setup::from_json(r#"{ "sheet": { "name": "" } }"#).unwrap_err();
    assert_eq!((error.code, error.at.key.as_deref()), (Code::BadLayout, Some("sheet.anthills")));
}
