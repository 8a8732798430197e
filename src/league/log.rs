//! The set of changes, in the one order that every device agrees on.

use super::change::{Change, Entry, Id};
use super::refusal::Refusal;
use crate::error::Error;
use std::ops::Range;

pub const MOST_ENTRIES: usize = 10_000;
/// The most bytes in a league's file.
pub const MOST_BYTES: usize = 4_000_000;
/// Room for the options and for the commas between entries.
const FRAME_BYTES: usize = 20_000 + MOST_ENTRIES;

#[derive(Clone, Debug, Default)]
pub struct Log {
    /// By id, and then by text.
    pub entries: Vec<Entry>,
    /// Each entry as JSON.
    pub texts: Vec<String>,
}

impl Log {
    /// Adds the entries that are new: all of them, or none.
    pub fn extend(&mut self, entries: Vec<Entry>) -> Result<(), Error> {
        let mut added = Vec::new();
        for entry in entries {
            // Only a map with keys that are not strings could fail, and an entry has none.
            let text = serde_json::to_string(&entry).unwrap_or_default();
            let same_id = self.with_id(&entry.id);
            if let Err(offset) = self.texts[same_id.clone()].binary_search(&text) {
                added.push(same_id.start + offset);
                self.entries.insert(same_id.start + offset, entry);
                self.texts.insert(same_id.start + offset, text);
            }
        }
        let bytes: usize = self.texts.iter().map(String::len).sum();
        if self.entries.len() <= MOST_ENTRIES && bytes + FRAME_BYTES <= MOST_BYTES {
            return Ok(());
        }
        for place in added.into_iter().rev() {
            self.entries.remove(place);
            self.texts.remove(place);
        }
        Err(Refusal::TooManyChanges.into())
    }

    /// Removes the last entry, if it was made where there is no other copy.
    pub fn pop_unshared(&mut self) -> bool {
        self.entries.pop_if(|last| last.id.device.is_empty()).and_then(|_| self.texts.pop()).is_some()
    }

    /// The places of the entries with an id. There is only one, unless two copies named the same device.
    pub fn with_id(&self, id: &Id) -> Range<usize> {
        self.entries.partition_point(|entry| entry.id < *id)
            ..self.entries.partition_point(|entry| entry.id <= *id)
    }

    /// An id after all of this author's. Other authors' numbers are left out, so that a member cannot use them up.
    pub fn next_id(&self, device: &str, by: Option<&str>) -> Id {
        let own =
            self.entries.iter().rfind(|entry| entry.by.as_deref() == by).map_or(0, |last| last.id.number);
        Id { number: own.max(self.entries.len() as u32) + 1, device: device.into() }
    }

    /// Which entries are undone. An undo can be undone in turn, so the latest are heard first, and the
    /// organisers' before the members'.
    pub fn undone(&self) -> Vec<bool> {
        let mut undone = vec![false; self.entries.len()];
        for organisers in [true, false] {
            for (place, entry) in self.entries.iter().enumerate().rev() {
                if let Change::Undo { changes } = &entry.change
                    && entry.by.is_none() == organisers
                    && !undone[place]
                {
                    for target in changes.iter().flat_map(|id| self.with_id(id)) {
                        undone[target] |= entry.overrules(&self.entries[target]);
                    }
                }
            }
        }
        undone
    }
}
