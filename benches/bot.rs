//! The native half of benches/bot.js: the master plays itself on a setup given as JSON, and this
//! prints the record and the seconds spent thinking.

use marabunta::bot::{Bot, Rung};
use marabunta::rules::Phase;
use marabunta::{Game, Setup};
use std::time::{Duration, Instant};

fn main() -> Result<(), marabunta::Error> {
    let setup = std::env::args().find(|argument| argument.starts_with('{'));
    let mut game = Game::new(Setup::from_json(setup.as_deref().unwrap_or("{}"))?);
    let (bot, mut thought) = (Bot::new(Rung::MASTER, "bench"), Duration::ZERO);
    while game.position().phase() != Phase::Over {
        if game.position().phase() == Phase::Roll {
            game.play("roll")?;
        }
        let start = Instant::now();
        let moves = bot.choose_turn(game.layout(), game.position());
        thought += start.elapsed();
        for play in moves {
            game.play_move(play)?;
        }
    }
    println!("{}", serde_json::json!({ "record": game.save(), "seconds": thought.as_secs_f64() }));
    Ok(())
}
