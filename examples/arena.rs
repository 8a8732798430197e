//! Plays a match: pairs of games on the same dice with the seats swapped.
//!
//! `cargo run --release --example arena -- FIRST SECOND [GAMES] [built-in|generated] [SEED]`
//!
//! See `Contestant::parse` for the players' names.

mod common;

use common::{Contestant, Failure, in_parallel, interval, layout, play, share};
use marabunta::rules::Player;

fn main() -> Result<(), Failure> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [first_name, second_name, ..] = &arguments[..] else {
        return Err("usage: arena FIRST SECOND [GAMES] [built-in|generated] [SEED]".into());
    };
    let (first, second) = (Contestant::parse(first_name)?, Contestant::parse(second_name)?);
    let pairs = arguments.get(2).map_or(Ok(400), |games| games.parse::<usize>())?.div_ceil(2).max(1);
    let maps = arguments.get(3).map_or("built-in", String::as_str);
    if !["built-in", "generated"].contains(&maps) {
        return Err(format!("\"{maps}\" is neither built-in nor generated").into());
    }
    let seed = arguments.get(4).map_or("arena", String::as_str);

    let results = in_parallel(pairs, |pair| {
        let (layout, dice) = (layout(maps == "generated", seed, pair), format!("{seed} {pair}"));
        let (home, [a, b]) = play(&layout, &dice, [&first, &second]);
        let (away, [d, c]) = play(&layout, &dice, [&second, &first]);
        let margin = |game: &marabunta::Game, player: Player| f64::from(game.position().margin(player));
        let score = share(&home, Player::Red) + share(&away, Player::Blue);
        [score, margin(&home, Player::Red) + margin(&away, Player::Blue), (a + c) as f64, (b + d) as f64]
            .map(|sum| sum / 2.0)
    });
    let mean = |at: usize| results.iter().map(|result| result[at]).sum::<f64>() / pairs as f64;
    let scores: Vec<f64> = results.iter().map(|result| result[0]).collect();
    println!("{first_name} against {second_name}, {} games on {maps} maps", 2 * pairs);
    println!(
        "  {}, {:+.2} points a game, judging {:.0} and {:.0} positions",
        interval(&scores),
        mean(1),
        mean(2),
        mean(3)
    );
    Ok(())
}
