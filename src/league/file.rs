//! A league as text. A parcel, which carries changes to another device, is a file with only some of the log.

use super::change::Entry;
use super::log::{MOST_BYTES, MOST_ENTRIES};
use super::refusal::Refusal;
use super::{League, Role};
use crate::error::{Code, Error};
use crate::json::{self, Field};

const FORMAT: u32 = 1;
/// A parcel is closed before its changes pass this, so that sealed and signed it stays under 64 KiB.
const PARCEL_BYTES: usize = 20_000;

impl League {
    /// The most bytes in a league's file.
    pub const LONGEST_FILE: usize = MOST_BYTES;

    /// The league as a file, with every change and every game.
    pub fn save(&self) -> String {
        self.file("", &self.log.texts.join(","))
    }

    fn file(&self, mark: &str, entries: &str) -> String {
        let options = serde_json::to_string(&self.options.stored()).unwrap_or_default();
        format!(r#"{{"format":{FORMAT},{mark}"league":{options},"log":[{entries}]}}"#)
    }

    /// Reads a file, replaying and checking every game. It is taken whole or not at all.
    pub fn load(text: &str) -> Result<Self, Error> {
        if text.len() > MOST_BYTES {
            return Err(Self::too_large());
        }
        let value = json::parse_any_size(text, Code::BadRecord)?;
        let file = Field::root(&value, Code::BadRecord);
        let options = file.optional("league").ok_or(Refusal::NotLeague)?;
        let format = file.required("format")?;
        if format.whole(1..=u32::MAX)? > FORMAT {
            return Err(format.fault("newerFormat", "is newer than this release, which reads format 1"));
        }
        options.required("seed")?;
        let mut league = Self::with_options(&options)?;
        let log = file.required("log")?;
        if log.list()?.len() > MOST_ENTRIES {
            return Err(Self::too_large());
        }
        let mut entries = Vec::new();
        for field in log.list()? {
            let entry = Entry::read(&field, &league.options.setup)?;
            if !entry.is_from(Role::Organiser) {
                return Err(field.fault(Refusal::NotAllowed.name(), "is more than a member may do"));
            }
            entries.push(entry);
        }
        league.log.extend(entries).map_err(|_| Self::too_large())?;
        // Only changes from two copies can cross. In any other whole log, one that fits nowhere is damage.
        if file.optional("parcel").is_none()
            && league.log.entries.iter().all(|entry| entry.id.device.is_empty())
            && !league.state().set_aside.is_empty()
        {
            return Err(log.fault("unknownValue", "names a player, round or table that the league lacks"));
        }
        Ok(league)
    }

    pub(crate) fn too_large() -> Error {
        Error::new(Code::BadRecord, "tooLarge", "a league's file holds at most 10,000 changes, in 4 MB")
    }

    /// Takes in the changes of another copy's file or parcel, which came from the holder of a link.
    /// Gives a receipt for each.
    pub fn merge(&mut self, text: &str, from: Role) -> Result<Vec<String>, Error> {
        let Self { options, log, .. } = Self::load(text)?;
        if options != self.options {
            return Err(Refusal::OtherLeague.into());
        }
        if !log.entries.iter().all(|entry| entry.is_from(from)) {
            return Err(Refusal::NotAllowed.into());
        }
        let ids = log.entries.iter().map(Entry::receipt).collect();
        self.log.extend(log.entries)?;
        Ok(ids)
    }

    /// The changes that the author's link may send, and whose receipts `is_sent` does not know, in parcels.
    pub fn parcels(&self, is_sent: impl Fn(&str) -> bool) -> Vec<String> {
        let mut bundles: Vec<String> = Vec::new();
        for (entry, text) in self.log.entries.iter().zip(&self.log.texts) {
            if !entry.is_from(self.author.role) || is_sent(&entry.receipt()) {
                continue;
            }
            match bundles.last_mut().filter(|bundle| bundle.len() + text.len() < PARCEL_BYTES) {
                Some(bundle) => bundle.extend([",", text]),
                None => bundles.push(text.clone()),
            }
        }
        bundles.iter().map(|bundle| self.file(r#""parcel":true,"#, bundle)).collect()
    }
}
