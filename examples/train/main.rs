//! Trains the bot's net by self-play. The same arguments give the same bytes on any machine and
//! with any number of threads (set `RAYON_NUM_THREADS`). A stopped run goes on from its last
//! checkpoint when it is started again.
//!
//! `cargo run --release --example train -- [OUTPUT] [GAMES] [SEED]`

mod boards;
mod checkpoint;
mod episode;
mod learn;
mod row;

use checkpoint::Checkpoint;
use indicatif::ProgressBar;
use learn::Learner;
use marabunta::bot::judge::{Judge, Sight};
use marabunta::bot::net::Net;
use marabunta::bot::search::Search;
use marabunta::bot::tables::ROWS;
use marabunta::layout::stream::Stream;
use rayon::prelude::*;
use row::Row;

const GAMES: u64 = 3_200_000;
/// The weights change after every batch. Its shards are fixed, so that threads change no sum.
const SHARDS: u64 = 4;
const SHARD_GAMES: u64 = 4;
/// The output and a checkpoint are written after every so many batches.
const CHECKPOINT: u64 = 2500;

/// The learning rate: it warms up, falls slowly, and fades out over the last third of the run.
fn rate(batch: u64, batches: u64) -> f32 {
    let warm = (batch as f32 / 200.0).min(1.0);
    let fade = (3.0 * (batches - batch) as f32 / batches as f32).min(1.0);
    0.002 * warm * fade / (1.0 + batch as f32 / 4000.0).sqrt()
}

fn shard(net: &Net, rows: &[Row], mut stream: Stream) -> Vec<Row> {
    let layout = boards::layout(&mut stream);
    let mut search = Search::new(Judge::new(&layout, Sight::Net(net)), &|| false);
    let mut gradient = vec![Row::ZERO; ROWS];
    for _ in 0..SHARD_GAMES {
        episode::learn_from_game(rows, &mut search, &mut stream, &mut gradient);
    }
    gradient
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut arguments = std::env::args().skip(1);
    let output = arguments.next().unwrap_or("src/bot/evaluation/weights.bin".into());
    let games = arguments.next().map_or(Ok(GAMES), |games| games.parse())?;
    let seed = arguments.next().unwrap_or("marabunta".into());
    let stream = Stream::from_text(&seed);

    let batches = games / (SHARDS * SHARD_GAMES);
    let progress = ProgressBar::new(batches);
    let mut learner = Learner::new(stream);
    let checkpoint = Checkpoint::beside(&output, games, &seed);
    let done = checkpoint.load(&mut learner)?;
    progress.set_position(done);
    for batch in done + 1..=batches {
        let (net, rows) = (&learner.net(), &learner.rows);
        let shards: Vec<_> =
            (0..SHARDS).into_par_iter().map(|at| shard(net, rows, stream.with(batch).with(at))).collect();
        let sum = |row: usize| shards.iter().fold(Row::ZERO, |sum, shard| sum + shard[row]);
        learner.step(&(0..ROWS).map(sum).collect::<Vec<_>>(), rate(batch, batches));
        if batch % CHECKPOINT == 0 {
            std::fs::write(&output, learner.to_bytes())?;
            checkpoint.save(batch, &mut learner)?;
        }
        progress.inc(1);
    }
    std::fs::write(&output, learner.to_bytes())?;
    checkpoint.remove();
    progress.finish();
    Ok(())
}
