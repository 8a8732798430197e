//! In a game that is as good as decided, free points are still taken.

use marabunta::Game;
use marabunta::bot::{Bot, Level, Rung};

#[test]
fn no_level_passes_up_free_points() {
    for name in ["far-behind", "four-dice", "free-totem", "free-lead"] {
        let file = format!("{}/tests/bot/decided/{name}.json", env!("CARGO_MANIFEST_DIR"));
        let game = Game::load(&std::fs::read_to_string(file).unwrap()).unwrap();
        let (layout, start) = (game.layout(), *game.position());
        let player = start.to_move().unwrap();
        for level in Level::ALL.map(Level::rung).into_iter().chain([Rung::MASTER]) {
            let mut end = start;
            for play in Bot::new(level, "a").choose_turn(layout, &start) {
                end.play(layout, play).unwrap();
            }
            assert!(end.margin(player) > start.margin(player), "{level:?} gains nothing in {name}");
        }
    }
}
