//! How a table's game ended: a typed score, a forfeit, or a whole game.

use super::refusal::Refusal;
use crate::error::Error;
use crate::game::{Game, Link, Names, Setup};
use crate::json::Field;
use crate::named::named;
use crate::rules::Player;
use serde::Serialize;

named! {
    /// Who did not play.
    Absent {
        Red = "red",
        Blue = "blue",
        Both = "both",
    }
}

/// The two totals of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Score {
    /// Red's total.
    pub red: u32,
    /// Blue's total.
    pub blue: u32,
}

/// It has a score or a forfeit. A score that the engine worked out comes with its game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Outcome {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub score: Option<Score>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub forfeit: Option<Absent>,
    /// The game, as a link.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub game: Option<String>,
    /// After a resignation this need not be who has the higher score.
    #[serde(skip)]
    pub winner: Option<Player>,
}

impl Outcome {
    /// Reads the `score` or the `forfeit` of an object.
    pub fn read_typed(result: &Field) -> Result<Self, Error> {
        if let Some(forfeit) = result.optional("forfeit") {
            let absent = Absent::ALL[forfeit.one_of(&Absent::NAMES)?];
            let winner = Player::ALL.get(absent.index()).map(|absent| absent.other());
            return Ok(Self { score: None, forfeit: Some(absent), game: None, winner });
        }
        let score = result.required("score")?;
        score.only(&Player::NAMES)?;
        let total = |player| score.required(player)?.whole(0..=999);
        let (red, blue) = (total("red")?, total("blue")?);
        let winner = (red != blue).then_some(if red > blue { Player::Red } else { Player::Blue });
        Ok(Self { score: Some(Score { red, blue }), forfeit: None, game: None, winner })
    }

    /// Reads what a league's file holds, replaying the game if there is one.
    pub fn read_stored(result: &Field, setup: &Setup) -> Result<Self, Error> {
        match result.optional("game") {
            Some(link) => Self::of_game(Link::read(link.str()?)?.game, setup),
            None => Self::read_typed(result),
        }
    }

    /// The outcome of a finished game on the league's setup.
    pub fn of_game(mut game: Game, setup: &Setup) -> Result<Self, Error> {
        let played = game.setup();
        if (&played.layout, played.rules, played.first) != (&setup.layout, setup.rules, setup.first) {
            return Err(Refusal::OtherSetup.into());
        }
        let end = *game.position();
        let winner = end.outcome(game.layout()).ok_or(Refusal::Unfinished)?.winner;
        let score = Score { red: end.score(Player::Red).into(), blue: end.score(Player::Blue).into() };
        // Two games with the same moves are one game, whatever their names and notes. Only a game that was
        // given up before its first roll needs its names to tell it from another.
        if !game.moves().is_empty() {
            game.set_names(Names::default())?;
        }
        game.set_meta("bots", None)?;
        Ok(Self { score: Some(score), forfeit: None, game: Some(Link::write(&game, None)), winner })
    }

    pub fn agrees_with(&self, other: &Self) -> bool {
        (self.score, self.forfeit, self.winner) == (other.score, other.forfeit, other.winner)
    }

    /// What a player gets for it, in half points.
    pub fn halves(&self, player: Player) -> u32 {
        match self.winner {
            Some(winner) => 2 * u32::from(winner == player),
            None => u32::from(self.score.is_some()),
        }
    }
}
