//! Games that tests/node/bot.test.js plays in wasm too, so that both are held to the same moves.
//! Players' ratings rest on levels 1 to 9, so only the last game should ever change.
//! After changing the master, rewrite them: `BLESS=1 cargo test --test bot golden`.

use crate::games::{finish, start};
use marabunta::bot::{Bot, Rung};
use marabunta::layout::Map;
use serde_json::{Value, json};

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/bot/golden.json");

#[test]
fn the_levels_and_the_generator_do_as_recorded() {
    let games = [
        (false, ["easy", "expert"]),
        (true, ["hard", "normal"]),
        (true, ["1", "3"]),
        (false, ["5", "6"]),
        (true, ["8", "9"]),
        (false, ["master", "8"]),
    ];
    let games = games.map(|(scattered, levels)| {
        let map = Map::generate("golden", scattered).to_file();
        let game = finish(
            start(&json!({ "map": map, "seed": "golden" })),
            levels.map(|level| Bot::new(Rung::from_name(level).unwrap(), "golden")),
        );
        let moves: Vec<_> = game.moves().iter().map(|play| play.text(&game.layout().map)).collect();
        json!({ "scattered": scattered, "map": map, "levels": levels, "moves": moves.join(", ") })
    });
    if std::env::var_os("BLESS").is_some() {
        std::fs::write(FILE, format!("{:#}\n", json!(games))).unwrap();
    }
    assert_eq!(json!(games), serde_json::from_slice::<Value>(&std::fs::read(FILE).unwrap()).unwrap());
}
