//! The native half of benches/bot.js: the expert plays itself on the setups given as JSON, and
//! this prints the records and the seconds spent thinking.

use marabunta::bot::{Bot, Level};
use marabunta::rules::Phase;
use marabunta::{Game, Setup};
use std::time::{Duration, Instant};

fn main() -> Result<(), marabunta::Error> {
    let bot = Bot::new(Level::Expert, "bench");
    let (mut records, mut thought) = (Vec::new(), Duration::ZERO);
    for setup in std::env::args().filter(|argument| argument.starts_with('{')) {
        let mut game = Game::new(Setup::from_json(&setup)?);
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
        records.push(game.save());
    }
    println!("{}", serde_json::json!({ "records": records, "seconds": thought.as_secs_f64() }));
    Ok(())
}
