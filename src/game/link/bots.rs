//! The seats that the computer plays, as a link keeps them.

use super::digits::{Reader, Writer};
use crate::game::meta::Meta;
use crate::named;
use crate::rules::Player;
use indexmap::IndexMap;
use serde_json::Value;

/// A seat's digit is its level's place here, from 1, or 0 for a person. Shared links rely on the order.
const LEVELS: [&str; 15] =
    ["1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "easy", "normal", "hard", "expert", "master"];
const NUMBERED: usize = 10;

/// A digit for each player.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Bots([usize; 2]);

impl Bots {
    pub fn of(meta: &Meta) -> Self {
        let bots = meta.get::<Value>("bots");
        let digit = |player: Player| {
            let level = bots.as_ref()?.get(player.name())?;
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

    pub fn add_to(self, meta: &mut Meta) {
        let seats = Player::NAMES.into_iter().zip(self.0).filter(|seat| seat.1 > 0);
        let level =
            |digit| if digit > NUMBERED { Value::from(LEVELS[digit - 1]) } else { Value::from(digit) };
        meta.set("bots", &seats.map(|(player, digit)| (player, level(digit))).collect::<IndexMap<_, _>>());
    }
}
