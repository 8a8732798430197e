//! Plays a match: pairs of games on the same dice with the seats swapped.

use crate::Failure;
use crate::games::{in_parallel, interval, layout, play, share};
use crate::players::{self, Contestant};
use marabunta::rules::Player;
use std::num::NonZero;

/// The pairs between two looks at whether a match is clear.
const STAGE: usize = 20;
/// A lead of this many standard errors is clear. It is high because the match is looked at many times.
const CLEAR: f64 = 3.0;

#[derive(clap::Args)]
#[command(after_help = players::HELP)]
pub struct Args {
    #[arg(value_name = "PLAYER")]
    first: Contestant,
    #[arg(value_name = "PLAYER")]
    second: Contestant,
    #[arg(long, default_value = "400")]
    games: NonZero<usize>,
    /// Play on generated maps, not the built-in ones
    #[arg(long)]
    generated: bool,
    /// Stop once it is clear who is stronger
    #[arg(long)]
    until_clear: bool,
    #[arg(long, default_value = "arena")]
    seed: String,
}

/// The first player's mean score and margin, and the positions that each side judged in a game.
fn pair(args: &Args, number: usize) -> [f64; 4] {
    let (layout, dice) = (layout(args.generated, &args.seed, number), format!("{} {number}", args.seed));
    let (home, [a, b]) = play(&layout, &dice, [args.first.skill, args.second.skill]);
    let (away, [d, c]) = play(&layout, &dice, [args.second.skill, args.first.skill]);
    let score = share(&home, Player::Red) + share(&away, Player::Blue);
    let margin = home.position().margin(Player::Red) + away.position().margin(Player::Blue);
    [score, margin.into(), (a + c) as f64, (b + d) as f64].map(|sum| sum / 2.0)
}

fn is_clear(results: &[[f64; 4]]) -> bool {
    let leads = || results.iter().map(|result| result[0] - 0.5);
    leads().sum::<f64>().abs() > CLEAR * leads().map(|lead| lead * lead).sum::<f64>().sqrt()
}

pub fn run(args: Args) -> Result<(), Failure> {
    let (pairs, mut results) = (args.games.get().div_ceil(2), Vec::new());
    while results.len() < pairs && !is_clear(&results) {
        let done = results.len();
        let count = if args.until_clear { STAGE.min(pairs - done) } else { pairs };
        results.extend(in_parallel(count, |number| pair(&args, done + number)));
    }
    let mean = |at: usize| results.iter().map(|result| result[at]).sum::<f64>() / results.len() as f64;
    let scores: Vec<f64> = results.iter().map(|result| result[0]).collect();
    let maps = if args.generated { "generated" } else { "built-in" };
    println!("{} against {}, {} games on {maps} maps", args.first.name, args.second.name, 2 * results.len());
    let (score, margin, own, other) = (interval(&scores), mean(1), mean(2), mean(3));
    println!("  {score}, {margin:+.2} points a game, judging {own:.0} and {other:.0} positions");
    Ok(())
}
