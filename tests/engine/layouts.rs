//! Map and sheet files.

use marabunta::layout::{Bonus, Map, Region, Sheet, Side};
use marabunta::{Code, Error};
use serde_json::{Value, json};

fn map(rows: &[&str]) -> Result<Map, Error> {
    Map::from_json(&json!({ "name": "m", "rows": rows }).to_string())
}

fn sheet_with(key: &str, value: Value) -> Result<Sheet, Error> {
    let mut file = json!({ "name": "s", "anthills": 1, "cupcakePoints": [], "crateGroups": [] });
    file[key] = value;
    Sheet::from_json(&file.to_string())
}

fn neighbours(map: &Map, column: usize, row: usize) -> String {
    let around = map.neighbours(map.cell_at(column, row).unwrap());
    around.iter().map(|cell| map.cell_name(cell)).collect::<Vec<_>>().join(" ")
}

#[test]
fn the_built_in_layouts_keep_to_the_known_facts() {
    for side in Side::ALL {
        let map = Map::built_in(side);
        assert_eq!((Region::ALL.map(|region| map.region(region).len()), map.cupcakes().len()), ([14; 6], 12));
        assert_eq!(Sheet::built_in(side).anthills(), 2);
        let blue = map.region(Region::Blue);
        let mut piece = blue.iter().take(1).collect();
        for cell in (0..14).flat_map(|_| blue.iter()) {
            if !(map.neighbours(cell) & piece).is_empty() {
                piece |= [cell].into_iter().collect();
            }
        }
        assert_eq!(piece == blue, side == Side::Basic);
    }
    let on_a_sheet = |bonus| {
        Side::ALL.map(Sheet::built_in).iter().flat_map(Sheet::crate_groups).any(|group| group.bonus == bonus)
    };
    assert!(Bonus::ALL.into_iter().all(on_a_sheet));
}

#[test]
fn the_second_and_fourth_rows_sit_half_a_cell_to_the_right() {
    let map = map(&["B* G O", "P S Y", "B B B", "B B"]).unwrap();
    assert_eq!(neighbours(&map, 1, 1), "b1 c1 a2 c2 b3 c3");
    assert_eq!(neighbours(&map, 1, 2), "a2 b2 a3 c3 a4 b4");
}

#[test]
fn a_hand_written_map_reads_like_a_clean_one() {
    let typed = "\u{feff}{\r\n\t\"Name\": \"m\",\r\n\t\"ROWS\": [\"\", \"  b*\tg\\to \", \" \t\", \"p\u{a0}s  y#\\r\", \"\"]\r\n}\r\n";
    assert_eq!(Map::from_json(typed), map(&["B* G O", "P S Y#"]));
}

#[test]
fn a_hand_written_sheet_reads_like_a_clean_one() {
    let typed = "\u{feff}{ \"name\": \"s\",\r\n \"anthills\": 1.0, \"cupcakepoints\": [],\r\n\t\"crategroups\": [{ \"Crates\": 2, \"bonus\": \" Plus-2\t\" }] }";
    assert_eq!(
        Sheet::from_json(typed),
        sheet_with("crateGroups", json!([{ "crates": 2, "bonus": "plus-2" }]))
    );
}

#[test]
fn a_row_of_dots_counts_and_shifts_the_rows_below() {
    let map = map(&[". .", "B* G O", "P S Y"]).unwrap();
    assert_eq!(neighbours(&map, 0, 1), "b2 a3 b3");
    assert_eq!(
        Map::from_rows("m", &map.to_file().rows.iter().map(String::as_str).collect::<Vec<_>>()),
        Ok(map)
    );
}

#[test]
fn the_largest_maps_are_taken() {
    let row = "B* G O P S Y B B . . . . . . . .";
    assert_eq!(map(&[row; 16]).unwrap().cells().len(), 128);
}

#[test]
fn a_bad_map_names_the_row_and_the_token_as_they_stand_in_the_file() {
    let wide = ["B"; 16].join(" ");
    for (rows, reason, row, token, text) in [
        (vec!["B* G", "", "O X"], "badToken", 3, 2, "X"),
        (vec!["B*# G"], "badToken", 1, 1, "B*#"),
        (vec!["B * G"], "badToken", 1, 2, "*"),
        (vec!["B,G"], "badToken", 1, 1, "B,G"),
        (vec![".*"], "badToken", 1, 1, ".*"),
        (vec!["B Ż"], "badToken", 1, 2, "Ż"),
        (vec!["G"; 17], "tooManyRows", 17, 1, "G"),
        (vec![&format!("{wide} Y")], "tooManyColumns", 1, 17, "Y"),
        (vec![&wide[..]; 9], "tooManyCells", 9, 1, "B"),
    ] {
        let error = map(&rows).unwrap_err();
        assert_eq!((error.code, error.reason), (Code::BadLayout, reason));
        assert_eq!(
            (error.at.row, error.at.token, error.at.text.as_deref()),
            (Some(row), Some(token), Some(text))
        );
        assert!(error.message.contains(&format!("row {row}, token {token}")), "{error}");
    }
}

#[test]
fn a_map_needs_every_region_and_a_cupcake() {
    let error = map(&["B* G O S Y"]).unwrap_err();
    assert_eq!((error.reason, error.at.region), ("missingRegion", Some(Region::Pink)));
    assert_eq!(map(&["B# G O P S Y"]).unwrap_err().reason, "noCupcake");
}

#[test]
fn a_map_made_from_rows_cannot_have_a_name_that_a_record_would_refuse() {
    assert_eq!(Map::from_rows(&"x".repeat(101), &["B* G O P S Y"]).unwrap_err().reason, "outOfRange");
}

#[test]
fn a_bad_sheet_names_the_key_and_the_group() {
    let good = json!({ "crates": 6, "bonus": "plus-2" });
    let second = |group: Value| json!([good, group]);
    for (key, value, reason, at, group) in [
        ("anthills", json!(0), "outOfRange", "anthills", None),
        ("anthills", json!(5), "outOfRange", "anthills", None),
        ("anthills", json!(1.5), "outOfRange", "anthills", None),
        ("anthills", json!("2"), "wrongType", "anthills", None),
        ("name", json!("x".repeat(101)), "outOfRange", "name", None),
        ("colour", json!("red"), "unknownKey", "colour", None),
        ("cupcakePoints", json!([9, 10]), "outOfRange", "cupcakePoints[1]", None),
        ("cupcakePoints", json!([-1]), "outOfRange", "cupcakePoints[0]", None),
        ("cupcakePoints", json!(vec![0; 17]), "tooManyCupcakes", "cupcakePoints", None),
        ("crateGroups", json!(vec![&good; 11]), "tooManyGroups", "crateGroups", None),
        ("crateGroups", second(json!({ "crates": 7 })), "outOfRange", "crateGroups[1].crates", Some(2)),
        ("crateGroups", second(json!({ "crates": 0 })), "outOfRange", "crateGroups[1].crates", Some(2)),
        ("crateGroups", second(json!({ "crates": 1 })), "missingKey", "crateGroups[1].bonus", Some(2)),
        (
            "crateGroups",
            json!([{ "crates": 1, "bonus": "die-twice" }]),
            "unknownValue",
            "crateGroups[0].bonus",
            Some(1),
        ),
    ] {
        let error = sheet_with(key, value).unwrap_err();
        assert_eq!((error.code, error.reason), (Code::BadLayout, reason));
        assert_eq!((error.at.key.as_deref(), error.at.group), (Some(at), group));
    }
}

#[test]
fn a_slip_in_the_json_is_placed_by_line_and_column() {
    let error = Map::from_json("{\r\n \"name\": \"m\"\r\n \"rows\": [] }").unwrap_err();
    assert_eq!((error.code, error.reason), (Code::BadLayout, "notJson"));
    assert_eq!((error.at.line, error.at.column), (Some(3), Some(2)));
    let error = Sheet::from_json("{\n  // copied from the box\n}").unwrap_err();
    assert!(error.message.ends_with("line 2 column 3 (\"// copied from the box\")"), "{error}");
}

#[test]
fn a_huge_or_deep_file_is_refused() {
    assert_eq!(Map::from_json(&" ".repeat(1_000_001)).unwrap_err().reason, "tooLarge");
    assert_eq!(Sheet::from_json(&"[".repeat(500_000)).unwrap_err().reason, "tooDeep");
}
