//! Checks that the winning chances of the review come true, in games of a player against itself.
//!
//! `cargo run --release --example calibrate -- [PLAYER] [GAMES] [SEED]`

mod common;

use common::{Contestant, Failure, in_parallel, layout, play, share};
use marabunta::bot::Review;
use marabunta::rules::Player;

fn main() -> Result<(), Failure> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let player = Contestant::parse(arguments.first().map_or("tenth", String::as_str))?;
    let games = arguments.get(1).map_or(Ok(2000), |games| games.parse())?;
    let seed = arguments.get(2).map_or("calibrate", String::as_str);

    // Each position from the side of the player who is ahead: the chance called, and the result.
    let calls = in_parallel(games, |number| {
        let layout = layout(number / 4 % 2 == 1, seed, number);
        let game = play(&layout, &format!("{seed} {number}"), [&player; 2]).0;
        let mut chances = Review::new(&layout, &game.positions()[0], game.moves()).chances;
        chances.pop();
        let won = share(&game, Player::Red);
        let call = |red: f32| if red >= 0.5 { (red.into(), won) } else { (1.0 - f64::from(red), 1.0 - won) };
        chances.into_iter().map(call).collect::<Vec<(f64, f64)>>()
    });
    let calls = calls.concat();
    println!("{} positions of {games} games\ncalled      positions  mean call  won", calls.len());
    for (low, high) in [(50, 55), (55, 65), (65, 75), (75, 85), (85, 95), (95, 100)] {
        let within = |call: &&(f64, f64)| (low..high).contains(&((100.0 * call.0) as u32).min(99));
        let (count, called, won) = calls
            .iter()
            .filter(within)
            .fold((0.0, 0.0, 0.0), |sum, call| (sum.0 + 1.0, sum.1 + call.0, sum.2 + call.1));
        println!(
            "{low} to {high:3}%  {count:9}  {:8.1}%  {:.1}%",
            100.0 * called / count,
            100.0 * won / count
        );
    }
    let loss = |factor: f64| -> f64 {
        let surprise = |&(called, won): &(f64, f64)| {
            let log_odds = factor * (called / (1.0 - called).max(1e-7)).ln();
            (1.0 + log_odds.exp()).ln() - won * log_odds
        };
        calls.iter().map(surprise).sum()
    };
    let factors = (50..200).map(|percent| f64::from(percent) / 100.0);
    let best = factors.min_by(|&a, &b| loss(a).total_cmp(&loss(b))).unwrap_or(1.0);
    println!("the best fit multiplies SHARPNESS by {best:.2}");
    Ok(())
}
