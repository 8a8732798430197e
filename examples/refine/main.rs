//! Trains the master's second net. The first net plays itself, and the second is fitted to those
//! games. The same arguments give the same bytes on any machine and with any number of threads.
//!
//! `cargo run --release --example refine -- [OUTPUT] [GAMES] [KEPT_GAMES]`
//!
//! The games are kept in the file `KEPT_GAMES`, so that another fit need not play them again.

#[path = "../train/boards.rs"]
mod boards;
#[path = "../common/mod.rs"]
mod common;
mod fit;
mod games;

use common::{Failure, in_parallel};
use fit::{Fitter, Lesson};
use games::BOUT_GAMES;
use indicatif::ProgressIterator;
use marabunta::bot::Level;
use marabunta::bot::judge::Judge;
use marabunta::layout::stream::Stream;

const GAMES: usize = 416_000;
/// How often each game is learned from.
const EPOCHS: usize = 4;
/// The games between one change of the weights and the next.
const BATCH: usize = 64;
/// The learning rate at its highest. It warms up, and then falls to nothing.
const RATE: f32 = 0.0008;

fn lessons(bytes: Vec<u8>, bouts: usize) -> Vec<Lesson> {
    let (mut bytes, mut lessons) = (bytes.into_iter(), Vec::new());
    for bout in 0..bouts {
        let (layout, dice) = games::setting(bout);
        let mut judge = Judge::new(&layout, Level::Expert.sight());
        for mut game in games::read(&layout, dice, &mut bytes) {
            let end = game.pop().expect("a game has an end");
            let margin = end.margin(end.splitter()) as f32;
            let rounds = game.iter().map(|position| judge.detail(position).clone()).collect();
            lessons.push(Lesson { rounds, result: [0.5 + 0.5 * margin.clamp(-1.0, 1.0), margin / 10.0] });
        }
    }
    lessons
}

fn fit(lessons: &[Lesson]) -> Vec<u8> {
    let mut stream = Stream::new(1);
    let mut fitter = Fitter::new(&mut stream);
    let mut order = Vec::new();
    for _ in 0..EPOCHS {
        let start = order.len();
        for (at, lesson) in lessons.iter().enumerate() {
            order.push(lesson);
            order.swap(start + at, start + stream.below(at + 1));
        }
    }
    let batches = order.len().div_ceil(BATCH) as f32;
    for (batch, lessons) in order.chunks(BATCH).enumerate().progress() {
        let batch = batch as f32;
        fitter.learn(lessons, RATE * (batch / 200.0).min(1.0) * (1.0 - batch / batches));
    }
    fitter.to_bytes()
}

fn main() -> Result<(), Failure> {
    let mut arguments = std::env::args().skip(1);
    let output = arguments.next().unwrap_or("src/bot/evaluation/second.bin".into());
    let bouts = arguments.next().map_or(Ok(GAMES), |games| games.parse())?.div_ceil(BOUT_GAMES);
    let kept = arguments.next().unwrap_or(format!("target/refine-{bouts}.games"));
    if !std::fs::exists(&kept)? {
        std::fs::write(&kept, in_parallel(bouts, games::play).concat())?;
    }
    Ok(std::fs::write(output, fit(&lessons(std::fs::read(kept)?, bouts)))?)
}
