//! The seats that the computer plays: the one part of a record's `meta` that a link keeps.

use super::digits::{Reader, Writer};
use crate::error::Code;
use crate::game::Game;
use crate::rules::Player;
use crate::{json, named};

/// A seat's digit is its level's place here, from 1, or 0 for a person. Shared links rely on the order.
const LEVELS: [&str; 15] =
    ["1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "easy", "normal", "hard", "expert", "master"];
const NUMBERED: usize = 10;

/// A digit for each player.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Bots([usize; 2]);

impl Bots {
    pub fn of(game: &Game) -> Self {
        let meta = game.meta.as_deref().and_then(|text| json::parse(text, Code::BadRecord).ok());
        let digit = |player: Player| {
            let level = meta.as_ref()?.get("bots")?.get(player.name())?;
            match level.as_u64() {
                Some(number) => (number <= NUMBERED as u64).then_some(number as usize),
                None => named::find(&LEVELS, level.as_str()?).map(|index| index + 1),
            }
        };
        Self(Player::ALL.map(|player| digit(player).unwrap_or(0)))
    }

    pub fn any(self) -> bool {
        self != Self::default()
    }

    pub fn write(self, out: &mut Writer) {
        self.0.iter().for_each(|&digit| out.digit(digit));
    }

    pub fn read(from: &mut Reader) -> Option<Self> {
        let digits = [from.digit()?, from.digit()?];
        digits.iter().all(|&digit| digit <= LEVELS.len()).then_some(Self(digits))
    }

    /// The text of a `meta` that names these seats.
    pub fn meta(self) -> Option<String> {
        let mut seats = String::new();
        for (player, digit) in Player::NAMES.into_iter().zip(self.0).filter(|seat| seat.1 > 0) {
            let comma = if seats.is_empty() { "" } else { "," };
            let quote = if digit > NUMBERED { "\"" } else { "" };
            seats += &[comma, "\"", player, "\":", quote, LEVELS[digit - 1], quote].concat();
        }
        self.any().then(|| ["{\"bots\":{", &seats, "}}"].concat())
    }
}
