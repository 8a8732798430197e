//! The list of changes as people read it, and the undoing of any of them.

use super::change::{Change, Entry, Id};
use super::refusal::Refusal;
use super::state::State;
use super::{League, Role};
use crate::error::Error;
use serde::Serialize;

/// One change in a league's history. It names players by their keys.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Step<'a> {
    entry: &'a Entry,
    /// Whether it was taken back.
    pub undone: bool,
    /// Whether it fits nowhere, as when two organisers paired one round differently.
    pub set_aside: bool,
}

impl League {
    /// Every change, the oldest first.
    pub fn history(&self) -> Vec<Step<'_>> {
        let state = self.state();
        let step = |(place, entry)| Step {
            entry,
            undone: state.undone[place],
            set_aside: state.set_aside.contains(&place),
        };
        self.log.entries.iter().enumerate().map(step).collect()
    }

    /// The change that [`Self::undo`] would take back.
    pub(super) fn last_change(&self) -> Option<&Id> {
        if self.author.role != Role::Organiser && self.author.player.is_none() {
            return None;
        }
        let mut entries = self.log.entries.iter().zip(self.log.undone());
        let (last, _) = entries.rfind(|(entry, undone)| {
            let is_step = !matches!(entry.change, Change::Start { .. } | Change::Undo { .. });
            is_step && !undone && entry.by == self.author.player
        })?;
        Some(&last.id)
    }

    /// The change that undoes another, unless that would leave a later one with no place.
    pub(super) fn undoing(&self, id: &Id) -> Result<Change, Error> {
        let before = self.state();
        let place = self.log.with_id(id).find(|&place| !before.undone[place]).ok_or(Refusal::NoSuchChange)?;
        let target = &self.log.entries[place];
        // What two organisers both did, or both players reported, counts as done once, and is undone at once.
        let is_twin = |entry: &Entry| match (&entry.change, &target.change) {
            (Change::Result { fixture, outcome, .. }, Change::Result { fixture: of, outcome: said, .. }) => {
                let are_players = entry.by.is_some() && target.by.is_some() && entry.by != target.by;
                are_players && fixture == of && outcome == said
            }
            (Change::Add { .. } | Change::Pair { .. }, change) => entry.change == *change,
            _ => false,
        };
        let twins = self.log.entries.iter().filter(|entry| entry.id == *id || is_twin(entry));
        let undo = self.entry(Change::Undo { changes: twins.map(|entry| entry.id.clone()).collect() })?;
        if !undo.overrules(target) {
            return Err(Refusal::NotAllowed.into());
        }
        let mut trial = self.log.clone();
        trial.extend(vec![undo.clone()])?;
        let was_aside =
            |entry: &Entry| before.set_aside.iter().any(|&place| self.log.entries[place].id == entry.id);
        if State::of(&self.options, &trial).set_aside.iter().all(|&place| was_aside(&trial.entries[place])) {
            Ok(undo.change)
        } else {
            Err(Refusal::NeededLater.into())
        }
    }
}
