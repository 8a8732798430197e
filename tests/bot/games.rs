//! Layouts and games that the bot's tests share.

use marabunta::bot::Bot;
use marabunta::layout::Bonus;
use marabunta::layout::stream::Stream;
use marabunta::rules::Phase;
use marabunta::{Game, Setup};
use serde_json::{Value, json};

pub fn start(setup: &Value) -> Game {
    Game::new(Setup::from_json(&setup.to_string()).unwrap())
}

/// A game on a small map, with a region to a row, after moves separated by commas.
/// `e1` and `e6` are cupcakes, worth 5 each.
pub fn small(moves: &str) -> Game {
    let mut game = start(&json!({
        "map": { "name": "", "rows": ["B B B B B*", "G G G G G", "O O O O O", "P P P P P", "S S S S S", "Y Y Y Y Y*"] },
        "sheet": { "name": "", "anthills": 1, "cupcakePoints": [5, 5], "crateGroups": [{ "crates": 1, "bonus": "plus-3" }] },
        "seed": "small",
    }));
    for play in moves.split(", ").filter(|play| !play.is_empty()) {
        game.play(play).unwrap();
    }
    game
}

/// The smallest map and the largest, with the barest sheet and the fullest, under either rule.
pub fn extreme_setups() -> Vec<Value> {
    let token =
        |cell: usize| format!("{}{}", &"BGOPSY"[cell / 3 % 6..][..1], ["*", "#", "#", "", ""][cell % 5]);
    let rows = |width: usize, gap: &str| -> Vec<String> {
        let row = |row| (0..width).map(|column| token(row * width + column)).collect::<Vec<_>>().join(gap);
        (0..128 / width).map(row).collect()
    };
    let maps = [vec!["B* G O P S Y".to_string()], rows(16, " "), rows(8, " . ")];
    let groups = Bonus::NAMES.map(|bonus| json!({ "crates": 1, "bonus": bonus }));
    let sheets = [
        json!({ "name": "", "anthills": 1, "cupcakePoints": [], "crateGroups": [] }),
        json!({ "name": "", "anthills": 4, "cupcakePoints": vec![9; 16], "crateGroups": groups }),
    ];
    let setup = |at: usize| {
        let (map, rules) =
            (json!({ "name": "", "rows": maps[at % 3] }), json!({ "lastTileCompulsory": at >= 6 }));
        json!({ "map": map, "sheet": sheets[at % 2], "rules": rules, "seed": at.to_string() })
    };
    (0..12).map(setup).collect()
}

/// Plays what the bot chooses, or rolls.
pub fn advance(game: &mut Game, bot: &Bot) {
    if game.position().phase() == Phase::Roll {
        game.play("roll").unwrap();
        return;
    }
    let moves = bot.choose_turn(game.layout(), game.position());
    assert!(!moves.is_empty());
    for play in moves {
        game.play_move(play).unwrap();
    }
}

/// Plays to the end, with red's bot and blue's.
pub fn finish(mut game: Game, bots: [Bot; 2]) -> Game {
    while let Some(player) = game.position().to_move() {
        advance(&mut game, &bots[player.index()]);
    }
    game
}

/// Plays to the end at random.
pub fn finish_at_random(mut game: Game, seed: u64) -> Game {
    let mut stream = Stream::new(seed);
    while game.position().phase() != Phase::Over {
        let legal = game.legal_moves();
        game.play(&legal[stream.below(legal.len())]).unwrap();
    }
    game
}
