//! The tools that train and measure the computer. `cargo tools --help` lists them.

mod arena;
mod balance;
mod calibrate;
mod coach;
mod games;
mod players;
mod puzzles;
mod rival;
mod strategy;
mod train;
mod tune;

use clap::Parser;
use std::process::ExitCode;

type Failure = Box<dyn std::error::Error>;

/// Trains and measures Marabunta's computer. The same arguments give the same result with any
/// number of threads, which RAYON_NUM_THREADS sets.
#[derive(Parser)]
#[command(bin_name = "cargo tools")]
enum Tool {
    /// Plays a match: pairs of games on the same dice, with the seats swapped
    Arena(arena::Args),
    /// Reports how a player fares against itself on each built-in layout, or on given files
    Balance(balance::Args),
    /// Checks that the coach's winning chances come true
    Calibrate(calibrate::Args),
    /// Checks the review over many games
    Coach(coach::Args),
    /// Checks the puzzles with the coach, and mines new ones in place of those that it refutes
    Puzzles(puzzles::Args),
    /// Measures what the lessons teach, such as the worth of an anthill
    Strategy(strategy::Args),
    /// Trains a net by self-play
    Train(train::Args),
    /// Tunes the heuristic's weights
    Tune(tune::Args),
}

fn main() -> ExitCode {
    let done = match Tool::parse() {
        Tool::Arena(args) => arena::run(args),
        Tool::Balance(args) => balance::run(args),
        Tool::Calibrate(args) => calibrate::run(args),
        Tool::Coach(args) => coach::run(args),
        Tool::Puzzles(args) => puzzles::run(args),
        Tool::Strategy(args) => strategy::run(args),
        Tool::Train(args) => train::run(args),
        Tool::Tune(args) => tune::run(args),
    };
    done.inspect_err(|error| eprintln!("error: {error}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
