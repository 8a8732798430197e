//! Checks that the winning chances of the review come true, in games of a player against itself.

use crate::Failure;
use crate::games::{in_parallel, layout, play, share};
use crate::players::{self, Contestant};
use marabunta::bot::Coach;
use marabunta::rules::{Phase, Player};

#[derive(clap::Args)]
#[command(after_help = players::HELP)]
pub struct Args {
    #[arg(long, default_value = "tenth")]
    player: Contestant,
    #[arg(long, default_value_t = 2000)]
    games: usize,
    #[arg(long, default_value = "calibrate")]
    seed: String,
}

pub fn run(Args { player, games, seed }: Args) -> Result<(), Failure> {
    // Each position from the side of the player who is ahead: the chance called, and the result.
    let calls = in_parallel(games, |number| {
        let layout = layout(number / 4 % 2 == 1, &seed, number);
        let game = play(&layout, &format!("{seed} {number}"), [player.skill; 2]);
        let mut coach = Coach::new(&layout);
        let settled = game.positions().iter().filter(|position| position.phase() == Phase::Roll);
        let chances = settled.map(|position| coach.analyse(position, 0).chance);
        let won = share(&game, Player::Red);
        let call = |red: f32| if red >= 0.5 { (red.into(), won) } else { (1.0 - f64::from(red), 1.0 - won) };
        chances.map(call).collect::<Vec<(f64, f64)>>()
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
