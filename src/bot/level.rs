//! The computer as a player, and the levels that have names.

use super::evaluation::judge::{Judge, Sight};
use super::ladder::Rung;
use super::search::{Breadth, Effort, Search};
use crate::layout::Layout;
use crate::layout::stream::Stream;
use crate::named::named;
use crate::rules::{Move, Player, Position};

named! {
    /// How well the computer plays: four of the ten [`Rung`]s.
    Level {
        /// Short-sighted and careless: a fair match for someone's first game.
        Easy = "easy",
        /// Careful, by rules of thumb.
        Normal = "normal",
        /// Has the expert's eye, but searches little and misjudges at times.
        Hard = "hard",
        /// Searches deeply, with no misjudgement.
        Expert = "expert",
    }
}

/// Shorthand for a [`Breadth`].
pub const fn breadth(width: usize, answered: usize) -> Breadth {
    Breadth { width, answered }
}

/// Strong, yet cheap enough for whole games at a time.
pub const QUICK: Effort =
    Effort { passes: &[(8, breadth(1, 1)), (2, breadth(3, 2))], turn: breadth(4, 3), noise: 0.0 };

impl Level {
    /// Its place on the ladder.
    pub const fn rung(self) -> Rung {
        Rung::ALL[[2, 4, 7, 9][self.index()] - 1]
    }

    /// What the level judges positions by.
    pub fn sight(self) -> Sight<'static> {
        self.rung().sight()
    }

    /// How hard it thinks.
    pub const fn effort(self) -> Effort<'static> {
        self.rung().effort()
    }
}

/// A computer player. Its answer depends only on its level, its seed and the position.
///
/// ```
/// use marabunta::bot::{Bot, Level};
/// use marabunta::{Game, Setup};
///
/// let mut game = Game::new(Setup::default());
/// game.play("roll")?;
/// let bot = Bot::new(Level::Normal, "any text");
/// for play in bot.choose_turn(game.layout(), game.position()) {
///     game.play_move(play)?;
/// }
/// assert_eq!(game.legal_moves(), ["take tile", "take rest"]);
/// # Ok::<(), marabunta::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Bot {
    rung: Rung,
    stream: Stream,
}

impl Bot {
    /// A bot whose misjudgements are drawn from `seed`.
    pub fn new(level: impl Into<Rung>, seed: &str) -> Self {
        Self { rung: level.into(), stream: Stream::from_text(seed) }
    }

    /// One split, or the rest of a turn from the `take` if that is due. There is no move when a
    /// roll is due or the game is over.
    pub fn choose_turn(&self, layout: &Layout, position: &Position) -> Vec<Move> {
        self.choose_turn_until(layout, position, &|| false)
    }

    /// Like [`Self::choose_turn`], but finishes as soon as it can once `late` returns true.
    pub fn choose_turn_until(
        &self,
        layout: &Layout,
        position: &Position,
        late: &dyn Fn() -> bool,
    ) -> Vec<Move> {
        let mut search = Search::new(Judge::new(layout, self.rung.sight()), late);
        match self.rung.depth() {
            Some(depth) => search.decide_deeply(position, &depth),
            None => search.decide(position, &self.rung.effort(), salted(self.stream, position)),
        }
    }
}

/// A stream of its own for each position, so that no answer depends on an earlier one.
pub fn salted(stream: Stream, position: &Position) -> Stream {
    let red = position.numbers(Player::Red).0 ^ position.free().0.rotate_left(7);
    let faces = position.roll().iter().flat_map(|roll| roll.faces).fold(0, |all, face| 6 * all + face as u64);
    let moment =
        u64::from_le_bytes([position.round(), position.phase() as u8, position.used().bits(), 0, 0, 0, 0, 0]);
    stream.with(red as u64).with((red >> 64) as u64).with(faces).with(moment)
}
