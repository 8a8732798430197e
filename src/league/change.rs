//! What the log holds. An action names players and tables by numbers, which a merge may shift. The
//! change that is made of it names them by keys, which mean the same on every device.

use super::Role;
use super::names;
use super::options::{LONGEST_TITLE, MOST_ROUNDS};
use super::outcome::Outcome;
use crate::error::Error;
use crate::game::{Names, Setup};
use crate::json::Field;
use serde::{Serialize, Serializer};

/// The highest number of a round. A season with many late players has more rounds than any evening.
pub const LAST_ROUND: u32 = 999;
/// The last day of the year 9999, counted from 1 January 1970.
const LAST_DAY: u32 = 2_932_896;
const LONGEST_INVITATION: usize = 20_000;
/// A key is a name in small letters, and perhaps a number.
const LONGEST_KEY: usize = Names::LONGEST + 4;

/// Changes are applied in the order of their ids. As text, an id is `NUMBER.DEVICE`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Id {
    pub number: u32,
    pub device: String,
}

pub fn is_device(text: &str) -> bool {
    text.len() <= 16 && text.bytes().all(|letter| letter.is_ascii_alphanumeric())
}

impl Id {
    pub fn read(field: &Field) -> Result<Self, Error> {
        let id = field.str()?.split_once('.').and_then(|(number, device)| {
            let number = number.parse().ok().filter(|&number| number < u32::MAX / 2)?;
            is_device(device).then(|| Self { number, device: device.into() })
        });
        id.ok_or_else(|| field.fault("wrongType", "must be the id of a change"))
    }

    pub fn text(&self) -> String {
        format!("{}.{}", self.number, self.device)
    }
}

impl Serialize for Id {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.text())
    }
}

/// One game of the league, wherever it stands in the list.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Fixture {
    /// The round of a Swiss league, or the leg of a round robin.
    pub stage: u32,
    pub red: String,
    pub blue: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Change {
    Add {
        player: String,
        name: String,
    },
    Rename {
        player: String,
        name: String,
    },
    Away {
        player: String,
        away: bool,
    },
    Title {
        name: String,
    },
    Rounds {
        rounds: u32,
    },
    Due {
        round: u32,
        day: u32,
        every: u32,
    },
    /// A Swiss round's players, table by table and then the bye, or a round robin's as they were drawn.
    Pair {
        round: u32,
        players: Vec<String>,
    },
    Swap {
        round: u32,
        players: Vec<String>,
    },
    /// Without an opponent, the player sits opposite the one who had the bye.
    Seat {
        round: u32,
        player: String,
        #[serde(skip_serializing_if = "Option::is_none")]
        opponent: Option<String>,
    },
    Start {
        fixture: Fixture,
        invitation: String,
        replaces: Vec<Id>,
    },
    Result {
        fixture: Fixture,
        outcome: Outcome,
        replaces: Vec<Id>,
    },
    Undo {
        changes: Vec<Id>,
    },
}

pub const KINDS: [&str; 12] =
    ["add", "rename", "away", "title", "rounds", "due", "pair", "swap", "seat", "start", "result", "undo"];

/// A change, with its place in the order and its author.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Entry {
    pub id: Id,
    /// A member's player. An organiser's change has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub by: Option<String>,
    pub change: Change,
}

impl Entry {
    pub fn read(entry: &Field, setup: &Setup) -> Result<Self, Error> {
        entry.only(&["id", "by", "change"])?;
        Ok(Self {
            id: Id::read(&entry.required("id")?)?,
            by: entry.optional("by").as_ref().map(read_key).transpose()?,
            change: Change::read(&entry.required("change")?, setup)?,
        })
    }

    /// Names the entry in a list of what has been sent. It has the author, so that no member's passes for an organiser's.
    pub fn receipt(&self) -> String {
        self.by.as_ref().map_or_else(|| self.id.text(), |member| format!("{} {member}", self.id.text()))
    }

    /// Whether the holder of a link may have made this.
    pub fn is_from(&self, role: Role) -> bool {
        let Some(member) = &self.by else { return role == Role::Organiser };
        let plays = |fixture: &Fixture| fixture.red == *member || fixture.blue == *member;
        role != Role::Watcher
            && match &self.change {
                Change::Start { fixture, .. } => plays(fixture),
                Change::Result { fixture, outcome, .. } => plays(fixture) && outcome.forfeit.is_none(),
                Change::Undo { .. } => true,
                _ => false,
            }
    }

    /// Whether this entry's author may correct or undo the other.
    pub fn overrules(&self, other: &Self) -> bool {
        self.by.is_none() || self.by == other.by
    }
}

impl Change {
    fn read(change: &Field, setup: &Setup) -> Result<Self, Error> {
        let part = |key| change.required(key);
        let player = || read_key(&part("player")?);
        let name = || names::read(&part("name")?, Names::LONGEST);
        let round = || part("round")?.whole(1..=LAST_ROUND);
        let players = || part("players")?.list()?.map(|key| read_key(&key)).collect::<Result<_, _>>();
        let ids = |key| part(key)?.list()?.map(|id| Id::read(&id)).collect::<Result<_, _>>();
        let fixture = || Fixture::read(&part("fixture")?);
        Ok(match KINDS[part("kind")?.one_of(&KINDS)?] {
            "add" => Self::Add { player: player()?, name: name()? },
            "rename" => Self::Rename { player: player()?, name: name()? },
            "away" => Self::Away { player: player()?, away: part("away")?.flag()? },
            "title" => Self::read_title(change)?,
            "rounds" => Self::read_rounds(change)?,
            "due" => Self::read_due(change)?,
            "pair" => Self::Pair { round: round()?, players: players()? },
            "swap" => Self::Swap { round: round()?, players: players()? },
            "seat" => Self::Seat {
                round: round()?,
                player: player()?,
                opponent: change.optional("opponent").as_ref().map(read_key).transpose()?,
            },
            "start" => Self::Start {
                fixture: fixture()?,
                invitation: read_invitation(change)?,
                replaces: ids("replaces")?,
            },
            "result" => Self::Result {
                fixture: fixture()?,
                outcome: Outcome::read_stored(&part("outcome")?, setup)?,
                replaces: ids("replaces")?,
            },
            _ => Self::Undo { changes: ids("changes")? },
        })
    }

    pub fn read_title(change: &Field) -> Result<Self, Error> {
        Ok(Self::Title { name: names::read(&change.required("name")?, LONGEST_TITLE)? })
    }

    pub fn read_rounds(change: &Field) -> Result<Self, Error> {
        Ok(Self::Rounds { rounds: change.required("rounds")?.whole(1..=MOST_ROUNDS)? })
    }

    pub fn read_due(change: &Field) -> Result<Self, Error> {
        Ok(Self::Due {
            round: change.required("round")?.whole(1..=LAST_ROUND)?,
            day: change.required("day")?.whole(0..=LAST_DAY)?,
            every: change.optional("every").map_or(Ok(7), |every| every.whole(0..=365))?,
        })
    }
}

impl Fixture {
    /// Whether the two are one game, whichever player is red.
    pub fn is_same_game(&self, other: &Self) -> bool {
        self == other || self.stage == other.stage && self.red == other.blue && self.blue == other.red
    }

    fn read(fixture: &Field) -> Result<Self, Error> {
        Ok(Self {
            stage: fixture.required("stage")?.whole(1..=LAST_ROUND)?,
            red: read_key(&fixture.required("red")?)?,
            blue: read_key(&fixture.required("blue")?)?,
        })
    }
}

fn read_key(key: &Field) -> Result<String, Error> {
    key.text(1..=LONGEST_KEY).map(String::from)
}

pub fn read_invitation(start: &Field) -> Result<String, Error> {
    start.optional("invitation").map_or(Ok(""), |text| text.text(0..=LONGEST_INVITATION)).map(String::from)
}
