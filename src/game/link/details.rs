//! What a link keeps of a record's `meta` beside the computer's seats: the date, and the kind of game.

use super::digits::{Reader, Writer};
use crate::game::meta::Meta;

/// Each is a bit of one digit, lowest first. Shared links rely on the order.
const FLAGS: [&str; 3] = ["strict", "realDice", "claimed"];
const DATE_DIGITS: usize = 5;

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Details {
    flags: usize,
    /// 2026-12-25 is 20261225, and 0 is no date.
    date: u32,
}

impl Details {
    pub fn of(meta: &Meta) -> Self {
        let bits = FLAGS.iter().enumerate().filter(|(_, flag)| meta.get(flag) == Some(true));
        let date = meta.get::<String>("date").and_then(|text| {
            let number = text.replace('-', "").parse().ok()?;
            (date_text(number) == text && number <= 99_999_999).then_some(number)
        });
        Self { flags: bits.map(|(bit, _)| 1 << bit).sum(), date: date.unwrap_or(0) }
    }

    pub fn any(self) -> bool {
        self != Self::default()
    }

    pub fn write(self, out: &mut Writer) {
        out.digit(self.flags);
        out.number(self.date, DATE_DIGITS);
    }

    pub fn read(from: &mut Reader) -> Option<Self> {
        let details = Self { flags: from.digit()?, date: from.number(DATE_DIGITS)? };
        (details.flags < 1 << FLAGS.len()).then_some(details)
    }

    pub fn add_to(self, meta: &mut Meta) {
        if self.date > 0 {
            meta.set("date", &date_text(self.date));
        }
        for (_, flag) in FLAGS.iter().enumerate().filter(|(bit, _)| self.flags & 1 << bit != 0) {
            meta.set(flag, &true);
        }
    }
}

fn date_text(date: u32) -> String {
    format!("{:04}-{:02}-{:02}", date / 10_000, date / 100 % 100, date % 100)
}
