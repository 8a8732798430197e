//! Why an action that is well formed cannot be taken.

use crate::error::{Code, Error, excerpt};
use crate::named::named;

named! {
    Refusal {
        NotAllowed = "notAllowed",
        NameTaken = "nameTaken",
        TooManyPlayers = "tooManyPlayers",
        TooFewPlayers = "tooFewPlayers",
        TooManyChanges = "tooManyChanges",
        NoSuchPlayer = "noSuchPlayer",
        NoSuchRound = "noSuchRound",
        NoSuchTable = "noSuchTable",
        NoSuchChange = "noSuchChange",
        RoundOpen = "roundOpen",
        AllPaired = "allPaired",
        NotInRound = "notInRound",
        AlreadyInRound = "alreadyInRound",
        NoBye = "noBye",
        HasResult = "hasResult",
        FixedSchedule = "fixedSchedule",
        NeededLater = "neededLater",
        Unfinished = "unfinished",
        OtherSetup = "otherSetup",
        OtherPlayers = "otherPlayers",
        AlreadyCounted = "alreadyCounted",
        OtherLeague = "otherLeague",
        NotLeague = "notLeague",
    }
}

impl Refusal {
    const fn message(self) -> &'static str {
        match self {
            Self::NotAllowed => "this link does not allow that",
            Self::NameTaken => "another player has that name",
            Self::TooManyPlayers => "a Swiss league takes 128 players, and a round robin 24",
            Self::TooFewPlayers => "a round needs two players who are not away",
            Self::TooManyChanges => "a league holds at most 10,000 changes, in 4 MB",
            Self::NoSuchPlayer => "there is no such player",
            Self::NoSuchRound => "there is no such round",
            Self::NoSuchTable => "there is no such table",
            Self::NoSuchChange => "there is no such change to undo",
            Self::RoundOpen => "a table still has no result",
            Self::AllPaired => "every round is paired already",
            Self::NotInRound => "a swap takes two players of that round",
            Self::AlreadyInRound => "that player is in the round already",
            Self::NoBye => "nobody has the bye, so there is no free opponent",
            Self::HasResult => "that table has a result already",
            Self::FixedSchedule => "in a round robin, everyone must still meet everyone",
            Self::NeededLater => "a later change depends on that one",
            Self::Unfinished => "the game is not finished",
            Self::OtherSetup => {
                "the game has another map, sheet or rule than the league, or blue split first"
            }
            Self::OtherPlayers => "the game names other players of the league, or these two in swapped seats",
            Self::AlreadyCounted => "that game is counted already",
            Self::OtherLeague => "these changes belong to another league",
            Self::NotLeague => "this is not a league's file",
        }
    }

    /// The refusal, naming the text at fault.
    pub fn about(self, text: &str) -> Error {
        let (mut error, text) = (Error::from(self), excerpt(text));
        error.message = format!("{}: \"{text}\"", error.message);
        error.at(|at| at.text = Some(text))
    }
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        use Refusal::{AlreadyCounted, NotLeague, OtherLeague, OtherPlayers, OtherSetup, Unfinished};
        let code = match refusal {
            Unfinished | OtherSetup | OtherPlayers | AlreadyCounted | OtherLeague | NotLeague => {
                Code::BadRecord
            }
            _ => Code::IllegalAction,
        };
        Self::new(code, refusal.name(), refusal.message())
    }
}
