//! Trains either net by TD(λ): each position is taught the value of those that followed it.
//!
//! The small net learns from games that it plays as it goes. The large one starts from another net,
//! and learns from the ends of the rounds of recorded games.

mod boards;
mod checkpoint;
mod episode;
mod learner;
mod pass;
mod replay;
mod row;

use crate::Failure;
use checkpoint::Checkpoint;
use indicatif::ProgressBar;
use learner::Learner;
use marabunta::bot::evaluation::detail;
use marabunta::bot::evaluation::net::{LargeNet, SmallNet};
use marabunta::bot::evaluation::tables::{TABLES, Table};
use marabunta::bot::evaluation::weights::{Shape, Weights};
use marabunta::layout::stream::Stream;
use rayon::prelude::*;
use row::Row;
use std::path::PathBuf;

/// The weights change after every batch. Its shards are fixed, so that threads change no sum.
const SHARDS: u64 = 4;
/// The output and a checkpoint are written after every so many batches.
const CHECKPOINT: u64 = 2500;

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum Size {
    Small,
    Large,
}

#[derive(Debug, clap::Args)]
pub struct Args {
    net: Size,
    /// The file of weights to write. A stopped run goes on from the checkpoint beside it
    output: PathBuf,
    /// The games of self-play to learn from
    #[arg(long)]
    games: u64,
    /// Weights to start from, of this net or a smaller one [default: random ones]
    #[arg(long)]
    from: Option<PathBuf>,
    /// The learning rate at its highest [default: the net's own]
    #[arg(long)]
    rate: Option<f32>,
    /// Where the large net's games are kept, so that another run need not play them again
    #[arg(long, default_value = "target/training.games")]
    kept: PathBuf,
    #[arg(long, default_value = "marabunta")]
    seed: String,
}

/// How a net is trained and stored.
struct Recipe {
    shape: Shape,
    /// The tables that its features pick rows from.
    tables: Vec<Table>,
    rate: f32,
    /// Pulls every weight towards where it started, so that a rarely seen count follows its table's slope.
    decay: f32,
    /// The steps in a stored weight of 1.
    steps: u16,
}

pub fn run(args: Args) -> Result<(), Failure> {
    let stream = Stream::from_text(&args.seed);
    match args.net {
        Size::Small => {
            let recipe =
                Recipe { shape: SmallNet::SHAPE, tables: TABLES.into(), rate: 0.002, decay: 0.03, steps: 64 };
            let batches = args.games / (SHARDS * episode::SHARD_GAMES);
            train(&args, &recipe, batches, |rows: &[Row<48>], batch, shard, sum| {
                episode::learn(rows, stream.with(batch).with(shard), sum);
            })
        }
        Size::Large => {
            let again =
                TABLES.iter().map(|&table| Table { start: table.start + detail::CONTEXT.start, ..table });
            let tables = TABLES.iter().copied().chain(again).chain(detail::TABLES).collect();
            let recipe = Recipe { shape: LargeNet::SHAPE, tables, rate: 0.0008, decay: 0.3, steps: 256 };
            let lessons = replay::lessons(&args.kept, args.games)?;
            let order = replay::shuffled(&lessons, stream);
            let shards: Vec<_> = order.chunks(replay::SHARD_GAMES).collect();
            train(&args, &recipe, shards.len() as u64 / SHARDS, |rows: &[Row<64>], batch, shard, sum| {
                shards[(batch * SHARDS + shard) as usize].iter().for_each(|lesson| lesson.learn(rows, sum));
            })
        }
    }
}

/// The share of the full learning rate: it warms up, falls slowly, and fades out over the last third of the run.
fn schedule(batch: u64, batches: u64) -> f32 {
    let warm = (batch as f32 / 200.0).min(1.0);
    let fade = (3.0 * (batches - batch) as f32 / batches as f32).min(1.0);
    warm * fade / (1.0 + batch as f32 / 4000.0).sqrt()
}

/// `learn` is given the weights, a batch and a shard, and adds that shard's gradient to its last argument.
fn train<const WIDTH: usize>(
    args: &Args,
    recipe: &Recipe,
    batches: u64,
    learn: impl Fn(&[Row<WIDTH>], u64, u64, &mut [Row<WIDTH>]) + Sync,
) -> Result<(), Failure> {
    let read = |path: &PathBuf| -> Result<_, Failure> { Ok(Weights::read(&std::fs::read(path)?)?) };
    let start =
        args.from.as_ref().map(|path| read(path).map_err(|error| format!("{}: {error}", path.display())));
    let stream = Stream::from_text(&args.seed);
    let mut learner = Learner::new(recipe.shape, &recipe.tables, start.transpose()?.as_ref(), stream)?;
    let save = |learner: &Learner<WIDTH>| {
        let file = learner::weights(&learner.rows).write(recipe.steps);
        std::fs::write(&args.output, file).map_err(|error| format!("{}: {error}", args.output.display()))
    };
    let checkpoint = Checkpoint::beside(&args.output, format!("{args:?}\n"));
    let done = checkpoint.load(learner.state().collect())?;
    save(&learner)?;
    let progress = ProgressBar::new(batches).with_position(done);
    let mut sums = vec![vec![Row::ZERO; recipe.shape.rows()]; SHARDS as usize];
    for batch in done..batches {
        sums.par_iter_mut().enumerate().for_each(|(shard, sum)| {
            sum.fill(Row::ZERO);
            learn(&learner.rows, batch, shard as u64, sum);
        });
        let total = |row: usize| sums.iter().fold(Row::ZERO, |total, sum| total + sum[row]);
        let gradient: Vec<_> = (0..recipe.shape.rows()).map(total).collect();
        learner.step(
            &gradient,
            args.rate.unwrap_or(recipe.rate) * schedule(batch + 1, batches),
            recipe.decay,
        );
        if (batch + 1) % CHECKPOINT == 0 {
            save(&learner)?;
            checkpoint.save(batch + 1, learner.state())?;
        }
        progress.inc(1);
    }
    save(&learner)?;
    checkpoint.remove();
    Ok(())
}
