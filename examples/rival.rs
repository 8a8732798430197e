//! Lets `cargo tools arena --rival` play against another commit: copy this file to that commit's
//! `examples/`, and build it there. Given a level and a seed, it answers each record with its moves.

use marabunta::Game;
use marabunta::bot::{Bot, Rung};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [_, level, seed] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("give a level and a seed".into());
    };
    let bot = Bot::new(Rung::from_name(level).ok_or("there is no such level")?, seed);
    for record in std::io::stdin().lines() {
        let game = Game::load(&record?)?;
        let moves = bot.choose_turn(game.layout(), game.position());
        println!("{}", moves.iter().map(|play| play.text(&game.layout().map)).collect::<Vec<_>>().join(","));
    }
    Ok(())
}
