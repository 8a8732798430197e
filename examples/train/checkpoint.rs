//! A run's whole state in a file, so that a stopped run goes on to the same result.

use crate::learn::Learner;
use std::path::PathBuf;

pub struct Checkpoint {
    path: PathBuf,
    /// The run's arguments, which open the file.
    heading: String,
}

impl Checkpoint {
    pub fn beside(output: &str, games: u64, seed: &str) -> Self {
        Self { path: format!("{output}.checkpoint").into(), heading: format!("{games} {seed}\n") }
    }

    pub fn save(&self, batch: u64, learner: &mut Learner) -> std::io::Result<()> {
        let mut bytes = [self.heading.as_bytes(), &batch.to_le_bytes()].concat();
        bytes.extend(learner.state().flat_map(|number| number.to_le_bytes()));
        let unfinished = self.path.with_extension("unfinished");
        std::fs::write(&unfinished, bytes)?;
        std::fs::rename(unfinished, &self.path)
    }

    /// Restores the learner, and gives the number of batches done: 0 if there is no checkpoint.
    pub fn load(&self, learner: &mut Learner) -> Result<u64, String> {
        let Ok(bytes) = std::fs::read(&self.path) else { return Ok(0) };
        let (batch, state) = bytes
            .strip_prefix(self.heading.as_bytes())
            .and_then(|rest| rest.split_first_chunk())
            .filter(|(_, state)| state.len() == 4 * learner.state().count())
            .ok_or(format!("{} is from another run. Delete it to start afresh.", self.path.display()))?;
        for (number, stored) in learner.state().zip(state.chunks_exact(4)) {
            *number = f32::from_le_bytes(std::array::from_fn(|at| stored[at]));
        }
        Ok(u64::from_le_bytes(*batch))
    }

    pub fn remove(self) {
        // A short run never saved one.
        let _ = std::fs::remove_file(self.path);
    }
}
