//! Frozen games, which tests/node plays in wasm too. They carry their layouts whole and stand for what
//! people have saved and shared, so if one fails, mend the code and leave the file alone.

use crate::twin::Twin;
use marabunta::Game;
use marabunta::game::Link;
use marabunta::rules::Player;
use serde_json::{Value, json};

const GAMES: [&str; 3] = [
    include_str!("../golden/basic.json"),
    include_str!("../golden/advanced.json"),
    include_str!("../golden/islands.json"),
];

#[test]
fn the_seed_gives_the_recorded_dice_and_the_game_its_recorded_end() {
    for text in GAMES {
        let record: Value = serde_json::from_str(text).unwrap();
        let mut twin = Twin::new(&record["setup"]);
        for recorded in record["moves"].as_array().unwrap().iter().map(|play| play.as_str().unwrap()) {
            assert_eq!(twin.play(if recorded.starts_with("roll") { "roll" } else { recorded }), recorded);
        }
        let position = twin.game.position();
        let outcome = position.outcome(twin.game.layout()).unwrap();
        let score = json!({ "red": position.score(Player::Red), "blue": position.score(Player::Blue) });
        let result = json!({ "winner": outcome.winner, "reasons": outcome.reasons().collect::<Vec<_>>() });
        assert_eq!((&score, &result), (&record["meta"]["score"], &record["meta"]["result"]));
    }
}

#[test]
fn the_recorded_link_is_written_and_read_as_before() {
    for text in GAMES {
        let (record, game) = (serde_json::from_str::<Value>(text).unwrap(), Game::load(text).unwrap());
        let link = record["meta"]["link"].as_str().unwrap();
        assert_eq!(Link::write(&game, None), link);
        assert_eq!(Link::read(link).unwrap().game.positions(), game.positions());
    }
}
