//! What is settled when a league is made.

use super::names;
use crate::error::Error;
use crate::game::{Names, Seed, Setup, StoredSetup};
use crate::json::Field;
use crate::named::named;
use crate::rules::Player;
use serde::Serialize;

/// The most rounds of a Swiss league.
pub const MOST_ROUNDS: u32 = 30;
/// The most characters in a league's name.
pub const LONGEST_TITLE: usize = 80;

named! {
    /// Who meets whom.
    System {
        /// A round at a time, and winners meet winners.
        Swiss = "swiss",
        /// Everyone meets everyone.
        RoundRobin = "round-robin",
    }
}

impl System {
    /// The most players in a league.
    pub const fn most_players(self) -> usize {
        match self {
            Self::Swiss => 128,
            Self::RoundRobin => 24,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Options {
    pub name: String,
    pub system: System,
    /// How many rounds a Swiss league plans. Without it, the league goes on as long as it is paired.
    pub rounds: Option<u32>,
    /// How often two players meet in a round robin.
    pub legs: u32,
    /// The board and the rules of every game. Its seed is the league's, which draws the lots.
    pub setup: Setup,
}

#[derive(Serialize)]
pub struct StoredOptions<'a> {
    name: &'a str,
    system: System,
    #[serde(skip_serializing_if = "Option::is_none")]
    rounds: Option<u32>,
    legs: u32,
    setup: StoredSetup<'a>,
    seed: &'a str,
}

impl Options {
    pub fn read(options: &Field) -> Result<Self, Error> {
        options.only(&["name", "system", "rounds", "legs", "setup", "seed"])?;
        let name = names::read(&options.required("name")?, LONGEST_TITLE)?;
        let system = System::ALL[options.required("system")?.one_of(&System::NAMES)?];
        let rounds = options.optional("rounds").map(|rounds| rounds.whole(1..=MOST_ROUNDS)).transpose()?;
        let legs = options.optional("legs").map_or(Ok(1), |legs| legs.whole(1..=2))?;
        let setup =
            options.optional("setup").map_or_else(|| Ok(Setup::default()), |setup| Setup::read(&setup))?;
        if setup.first != Player::Red {
            let first = options.required("setup")?.required("first")?;
            return Err(first.fault("unknownValue", "must be red, who splits first in a league"));
        }
        let seed = options.optional("seed").map_or_else(|| Ok(Seed::fresh()), |seed| Seed::read(&seed))?;
        let rounds = rounds.filter(|_| system == System::Swiss);
        Ok(Self { name, system, rounds, legs, setup: Setup { seed, names: Names::default(), ..setup } })
    }

    pub fn stored(&self) -> StoredOptions<'_> {
        let Self { name, system, rounds, legs, setup } = self;
        let seed = setup.seed.as_str();
        StoredOptions { name, system: *system, rounds: *rounds, legs: *legs, setup: setup.stored(None), seed }
    }
}
