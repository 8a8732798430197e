//! A club's league: a Swiss evening or a round-robin season.
//!
//! A league is its options and a set of changes. The table is a function of that set alone, so two
//! devices that hold the same changes show the same table, in whatever order the changes reached them.
//!
//! ```
//! use marabunta::league::League;
//!
//! let mut league = League::new(r#"{ "name": "Thursday", "system": "swiss" }"#)?;
//! league.apply(r#"{ "kind": "add", "name": "Ania" }"#)?;
//! league.apply(r#"{ "kind": "add", "name": "Marek" }"#)?;
//! league.apply(r#"{ "kind": "pair" }"#)?;
//! league.apply(r#"{ "kind": "result", "round": 1, "table": 1, "score": { "red": 21, "blue": 18 } }"#)?;
//! let view = league.view();
//! assert_eq!(view.standings[0].player, view.rounds[0].tables[0].red);
//! # Ok::<(), marabunta::Error>(())
//! ```

mod action;
mod change;
mod csv;
mod file;
mod history;
mod log;
mod names;
mod options;
mod outcome;
mod refusal;
mod season;
mod standings;
mod state;
mod swiss;
mod view;

pub use csv::Listing;
pub use history::Step;
pub use names::{PastedName, read_names};
pub use options::System;
pub use standings::Standing;
pub use view::{PlayerView, ReportView, RoundView, StartView, TableView, View};

use crate::error::{Code, Error};
use crate::json::{self, Field};
use crate::named::named;
use change::{Change, Entry};
use log::Log;
use options::Options;
use refusal::Refusal;
use state::State;

named! {
    /// What the holder of a link may do.
    Role {
        /// Everything, and overrule anything.
        Organiser = "organiser",
        /// Start and report their own games.
        Member = "member",
        /// Read.
        Watcher = "watcher",
    }
}

/// Whose changes [`League::apply`] makes.
#[derive(Clone, Debug)]
struct Author {
    role: Role,
    /// Tells this copy's changes from those of other copies. It is empty if there is no other.
    device: String,
    /// A member's player, by key.
    player: Option<String>,
}

/// A league. Every refusal leaves it unchanged.
#[derive(Clone, Debug)]
pub struct League {
    options: Options,
    log: Log,
    author: Author,
}

impl League {
    /// A league with no player, from `{ name, system, rounds?, legs?, setup?, seed? }` as JSON.
    pub fn new(options: &str) -> Result<Self, Error> {
        Self::with_options(&Field::root(&json::parse(options, Code::BadSetup)?, Code::BadSetup))
    }

    pub(crate) fn with_options(options: &Field) -> Result<Self, Error> {
        let author = Author { role: Role::Organiser, device: String::new(), player: None };
        Ok(Self { options: Options::read(options)?, log: Log::default(), author })
    }

    /// Says who acts from now on. No other copy of the league may use the same `device`, which is up
    /// to 16 letters and digits. A member names their `player` by key, and can do nothing without one.
    pub fn act_as(&mut self, role: Role, device: &str, player: Option<&str>) -> Result<(), Error> {
        if device.is_empty() || !change::is_device(device) {
            return Err(Error::new(Code::BadSetup, "outOfRange", "a device is 1 to 16 letters and digits"));
        }
        let player = player.filter(|_| role == Role::Member).map(String::from);
        self.author = Author { role, device: device.into(), player };
        Ok(())
    }

    /// Takes an action, given as JSON.
    pub fn apply(&mut self, action: &str) -> Result<(), Error> {
        self.act(&Field::root(&json::parse(action, Code::BadAction)?, Code::BadAction))
    }

    pub(crate) fn act(&mut self, action: &Field) -> Result<(), Error> {
        let change = action::resolve(self, action)?;
        self.commit(change)
    }

    /// Takes back the author's last change. Says whether it did.
    pub fn undo(&mut self) -> bool {
        // A change that another copy may hold cannot be removed, only cancelled by a further one.
        if self.author.device.is_empty() && self.log.pop_unshared() {
            return true;
        }
        let Some(last) = self.last_change() else { return false };
        self.undoing(last).and_then(|change| self.commit(change)).is_ok()
    }

    fn state(&self) -> State<'_> {
        State::of(&self.options, &self.log)
    }

    /// The entry that the author would make of a change, if their link allows it.
    fn entry(&self, change: Change) -> Result<Entry, Error> {
        let Author { role, device, player } = &self.author;
        let entry = Entry { id: self.log.next_id(device, player.as_deref()), by: player.clone(), change };
        if entry.is_from(*role) { Ok(entry) } else { Err(Refusal::NotAllowed.into()) }
    }

    fn commit(&mut self, change: Change) -> Result<(), Error> {
        self.log.extend(vec![self.entry(change)?])
    }
}
