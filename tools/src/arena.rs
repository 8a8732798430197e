//! Plays a match: pairs of games on the same dice with the seats swapped.

use crate::Failure;
use crate::games::{act, in_parallel, interval, layout, play_by, share};
use crate::players::{self, Contestant};
use crate::rival::{Rival, processor_seconds};
use marabunta::rules::Player;
use std::io;
use std::num::NonZero;
use std::path::PathBuf;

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
    /// Let this program play the second player's level: examples/rival.rs, as built at another commit
    #[arg(long, value_name = "PROGRAM")]
    rival: Option<PathBuf>,
    #[arg(long, default_value = "arena")]
    seed: String,
}

/// The first player's score and margin from one seat, and the processor time of each side.
fn game(args: &Args, number: usize, seat: Player) -> io::Result<[f64; 4]> {
    let (layout, dice) = (layout(args.generated, &args.seed, number), format!("{} {number}", args.seed));
    let start = |program| Rival::start(program, &args.second.name, &dice);
    let (mut rival, mut seconds) = (args.rival.as_deref().map(start).transpose()?, [0.0; 2]);
    let game = play_by(&layout, &dice, |game, player| {
        let (side, before) = (usize::from(player != seat), processor_seconds("thread-self"));
        match &mut rival {
            Some(rival) if player != seat => return rival.act(game),
            _ => act(game, &[&args.first, &args.second][side].skill, &dice),
        }
        seconds[side] += processor_seconds("thread-self") - before;
        Ok(())
    })?;
    let other = rival.map_or(Ok(seconds[1]), Rival::finish)?;
    Ok([share(&game, seat), game.position().margin(seat).into(), seconds[0], other])
}

/// The same, as the mean of both seats.
fn pair(args: &Args, number: usize) -> io::Result<[f64; 4]> {
    let (home, away) = (game(args, number, Player::Red)?, game(args, number, Player::Blue)?);
    Ok(std::array::from_fn(|at| home[at].midpoint(away[at])))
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
        for result in in_parallel(count, |number| pair(&args, done + number)) {
            results.push(result.map_err(|error| format!("the rival: {error}"))?);
        }
    }
    let mean = |at: usize| results.iter().map(|result| result[at]).sum::<f64>() / results.len() as f64;
    let scores: Vec<f64> = results.iter().map(|result| result[0]).collect();
    let maps = if args.generated { "generated" } else { "built-in" };
    println!("{} against {}, {} games on {maps} maps", args.first.name, args.second.name, 2 * results.len());
    let (score, margin, own, other) = (interval(&scores), mean(1), mean(2), mean(3));
    println!("  {score}, {margin:+.2} points a game, thinking for {own:.3} s and {other:.3} s");
    Ok(())
}
