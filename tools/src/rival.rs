//! A player in another program: `examples/rival.rs`, as built at another commit.

use marabunta::Game;
use std::io::{BufRead, BufReader, Error, Result, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};

pub struct Rival {
    process: Child,
    answers: BufReader<ChildStdout>,
}

impl Rival {
    pub fn start(program: &Path, level: &str, seed: &str) -> Result<Self> {
        let mut process =
            Command::new(program).args([level, seed]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let answers = BufReader::new(process.stdout.take().expect("it was piped"));
        Ok(Self { process, answers })
    }

    /// Makes its split, or the rest of its turn.
    pub fn act(&mut self, game: &mut Game) -> Result<()> {
        writeln!(self.process.stdin.as_ref().expect("it was piped"), "{}", game.save())?;
        let mut moves = String::new();
        if self.answers.read_line(&mut moves)? == 0 {
            return Err(Error::other("it stopped without an answer"));
        }
        moves.trim().split(',').try_for_each(|play| game.play(play).map(drop).map_err(Error::other))
    }

    /// Ends it, and gives the processor time that it took.
    pub fn finish(mut self) -> Result<f64> {
        let seconds = processor_seconds(&self.process.id().to_string());
        self.process.wait().map(|_| seconds)
    }
}

/// The processor time of a process or of `thread-self`, which other work on the machine changes little.
/// Only Linux tells it.
pub fn processor_seconds(process: &str) -> f64 {
    let times = std::fs::read_to_string(format!("/proc/{process}/schedstat")).unwrap_or_default();
    times.split(' ').next().and_then(|nanoseconds| nanoseconds.parse().ok()).unwrap_or(f64::NAN) / 1e9
}
