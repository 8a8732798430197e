//! A run's whole state in a file, so that a stopped run goes on to the same result.

use std::path::{Path, PathBuf};

pub struct Checkpoint {
    path: PathBuf,
    /// The run's arguments, which open the file.
    heading: String,
}

impl Checkpoint {
    pub fn beside(output: &Path, heading: String) -> Self {
        Self { path: output.with_extension("checkpoint"), heading }
    }

    pub fn save<'a>(&self, batch: u64, numbers: impl Iterator<Item = &'a mut f32>) -> std::io::Result<()> {
        let mut bytes = [self.heading.as_bytes(), &batch.to_le_bytes()].concat();
        bytes.extend(numbers.flat_map(|number| number.to_le_bytes()));
        let unfinished = self.path.with_extension("unfinished");
        std::fs::write(&unfinished, bytes)?;
        std::fs::rename(unfinished, &self.path)
    }

    /// Restores the learner's numbers, and gives the number of batches done: 0 if there is no checkpoint.
    pub fn load(&self, numbers: Vec<&mut f32>) -> Result<u64, String> {
        let Ok(bytes) = std::fs::read(&self.path) else { return Ok(0) };
        let (batch, state) = bytes
            .strip_prefix(self.heading.as_bytes())
            .and_then(|rest| rest.split_first_chunk())
            .filter(|(_, state)| state.len() == 4 * numbers.len())
            .ok_or(format!("{} is from another run. Delete it to start afresh.", self.path.display()))?;
        for (number, stored) in numbers.into_iter().zip(state.chunks_exact(4)) {
            *number = f32::from_le_bytes(std::array::from_fn(|at| stored[at]));
        }
        Ok(u64::from_le_bytes(*batch))
    }

    pub fn remove(self) {
        // A short run never saved one.
        let _ = std::fs::remove_file(self.path);
    }
}
