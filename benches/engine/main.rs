//! The native half of benches/engine.js: random playouts by the engine and by the plain model.

#[allow(dead_code, unused_imports, reason = "the tests read more of the model than this does")]
#[path = "../../tests/engine/model/mod.rs"]
mod model;
mod playouts;

use marabunta::{layout, rules};
use model::{FACES, Model};
use playouts::Random;
use std::time::Instant;

fn model_playouts(games: u32) -> u32 {
    let map = serde_json::from_str(include_str!("../../layouts/map-basic.json")).unwrap();
    let sheet = serde_json::from_str(include_str!("../../layouts/sheet-basic.json")).unwrap();
    let (start, mut random, mut moves) = (Model::new(&map, &sheet, 0, false), Random(1), 0);
    for _ in 0..games {
        let mut model = start.clone();
        while model.phase != "over" {
            let legal = if model.phase == "roll" {
                let faces = [(); 6].map(|()| FACES[random.below(6)]).join(" ");
                model.possible_tiles().iter().map(|tile| format!("roll {faces} {tile}")).collect()
            } else {
                model.legal_moves()
            };
            model.play(&legal[random.below(legal.len())]);
            moves += 1;
        }
        std::hint::black_box(model.score(0));
    }
    moves
}

/// The moves played in a batch, and the moves a second in the fastest of nine batches.
fn measure(batch: impl Fn() -> u32) -> serde_json::Value {
    let timed = |_| {
        let start = Instant::now();
        (batch(), start.elapsed())
    };
    let (moves, time) = (0..9).map(timed).min().unwrap();
    serde_json::json!({ "moves": moves, "perSecond": f64::from(moves) / time.as_secs_f64() })
}

fn main() {
    let games = 10_000;
    let (engine, model) = (measure(|| playouts::run(games)), measure(|| model_playouts(games / 50)));
    println!("{}", serde_json::json!({ "games": games, "engine": engine, "model": model }));
}
