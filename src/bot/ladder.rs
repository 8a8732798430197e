//! The ten levels. `examples/arena` measures each against the one below.

use super::evaluation::judge::Sight;
use super::evaluation::net::Net;
use super::evaluation::thumb::Thumb;
use super::level::{Level, breadth};
use super::search::{Depth, Duel, Effort};

const EFFORTS: [Effort; 9] = [
    Effort { passes: &[(8, breadth(1, 1))], turn: breadth(1, 3), noise: 0.35 },
    Effort { passes: &[(63, breadth(1, 1))], turn: breadth(2, 2), noise: 0.1 },
    Effort { passes: &[(63, breadth(1, 1))], turn: breadth(2, 3), noise: 0.25 },
    Effort { passes: &[(63, breadth(1, 1)), (8, breadth(4, 3))], turn: breadth(8, 6), noise: 0.06 },
    Effort { passes: &[], turn: breadth(1, 3), noise: 1.2 },
    Effort { passes: &[(2, breadth(1, 1))], turn: breadth(1, 3), noise: 0.8 },
    Effort { passes: &[(3, breadth(1, 1))], turn: breadth(2, 3), noise: 0.5 },
    Effort { passes: &[(8, breadth(1, 1)), (2, breadth(3, 2))], turn: breadth(4, 3), noise: 0.2 },
    Effort {
        passes: &[(63, breadth(3, 1)), (16, breadth(10, 2)), (4, breadth(28, 8))],
        turn: breadth(48, 12),
        noise: 0.0,
    },
];

const MASTER: Depth = Depth {
    looks: &[
        (0.5, Duel { width: 6, turns: 12, reply: 3 }),
        (0.2, Duel { width: 28, turns: 56, reply: 10 }),
        (0.08, Duel { width: 112, turns: 160, reply: 32 }),
    ],
    work: 720_000,
    turn: Duel { width: 224, turns: 256, reply: 64 },
};

/// A level by its number, from 1 to 10. Each wins about seven games in ten against the one below.
///
/// ```
/// use marabunta::bot::{Level, Rung};
///
/// assert_eq!(Rung::new(7), Some(Level::Hard.into()));
/// assert_eq!(Rung::from_name(" Master "), Rung::from_name("10"));
/// assert_eq!(Rung::new(11), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Rung(u8);

impl Rung {
    /// Every level, weakest first.
    pub const ALL: [Self; 10] =
        [Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7), Self(8), Self(9), Self(10)];
    /// The strongest.
    pub const MASTER: Self = Self(10);

    /// The level of that number.
    pub fn new(number: u32) -> Option<Self> {
        Self::ALL.into_iter().find(|rung| rung.number() == number)
    }

    /// Reads a number, a [`Level`]'s name or `master`, whatever its case and the spaces around it.
    pub fn from_name(name: &str) -> Option<Self> {
        const NAMES: [&str; 11] = ["1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "master"];
        let numbered = crate::named::find(&NAMES, name).map(|index| Self::ALL[index.min(9)]);
        numbered.or_else(|| Level::from_name(name).map(Level::rung))
    }

    /// From 1 to 10.
    pub const fn number(self) -> u32 {
        self.0 as u32
    }

    /// What it judges positions by.
    #[doc(hidden)]
    pub fn sight(self) -> Sight<'static> {
        match self.0 {
            10 => Sight::Net(Net::master()),
            5.. => Sight::Net(Net::trained()),
            // The net would need so much noise to play this weakly that it would look mad.
            3.. => Sight::Thumb(Thumb::TUNED),
            _ => Sight::Thumb(Thumb::SHORT_SIGHTED),
        }
    }

    /// The master's way to search, which takes the place of [`Self::effort`].
    #[doc(hidden)]
    pub const fn depth(self) -> Option<Depth<'static>> {
        if self.0 == Self::MASTER.0 { Some(MASTER) } else { None }
    }

    /// How hard it thinks. The master gives the expert's.
    #[doc(hidden)]
    pub const fn effort(self) -> Effort<'static> {
        EFFORTS[if self.0 == Self::MASTER.0 { 8 } else { self.0 as usize - 1 }]
    }
}

impl From<Level> for Rung {
    fn from(level: Level) -> Self {
        level.rung()
    }
}
