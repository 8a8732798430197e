//! The ten levels, and the computer as a player.

use super::evaluation::heuristic::Heuristic;
use super::evaluation::judge::Evaluator;
use super::evaluation::net::{LARGE, SMALL};
use super::search::{Breadth, Depth, Duel, Effort, Search, Strategy, breadth};
use crate::layout::Layout;
use crate::layout::stream::Stream;
use crate::named::named;
use crate::rules::{Move, Player, Position};
use std::sync::LazyLock;

/// The master's search, which is also the coach's.
pub const MASTER: Depth = Depth {
    looks: &[
        (0.5, Duel { width: 8, turns: 24, reply: 3 }),
        (0.2, Duel { width: 48, turns: 128, reply: 8 }),
        (0.08, Duel { width: 200, turns: 400, reply: 24 }),
    ],
    work: 200_000,
    turn: Duel { width: 1000, turns: 800, reply: 32 },
    racers: [6, 3, 16],
    race: 250_000,
};

/// Each level's rating and skill, weakest first. The steps between the ratings are those of matches.
#[rustfmt::skip]
static LEVELS: LazyLock<[(u16, Skill); 10]> = LazyLock::new(|| {
    // The net would need so much noise to play as weakly as levels 1 to 4 that it would look mad.
    let [beginner, tuned] = [Heuristic::SHORT_SIGHTED, Heuristic::TUNED].map(Evaluator::Heuristic);
    let (net, both_nets) = (Evaluator::Nets(&SMALL, None), Evaluator::Nets(&SMALL, Some(&LARGE)));
    [
        (570, Skill::passes(beginner, const { &[(8, breadth(1, 1))] }, breadth(1, 3), 0.35)),
        (750, Skill::passes(beginner, const { &[(63, breadth(1, 1))] }, breadth(2, 2), 0.1)),
        (970, Skill::passes(tuned, const { &[(63, breadth(1, 1))] }, breadth(2, 3), 0.25)),
        (1160, Skill::passes(tuned, const { &[(63, breadth(1, 1)), (8, breadth(4, 3))] }, breadth(8, 6), 0.06)),
        (1370, Skill::passes(net, &[], breadth(1, 3), 1.2)),
        (1510, Skill::passes(net, const { &[(2, breadth(1, 1))] }, breadth(1, 3), 0.8)),
        (1660, Skill::passes(net, const { &[(3, breadth(1, 1))] }, breadth(2, 3), 0.5)),
        (1830, Skill::passes(net, const { &[(8, breadth(1, 1)), (2, breadth(3, 2))] }, breadth(4, 3), 0.2)),
        (2050, Skill::passes(net, &EXPERT_PASSES, breadth(48, 12), 0.0)),
        (2260, Skill { evaluator: both_nets, search: Strategy::BestFirst(MASTER) }),
    ]
});

const EXPERT_PASSES: [(usize, Breadth); 3] = [(63, breadth(3, 1)), (16, breadth(10, 2)), (4, breadth(28, 8))];

/// A way to play.
#[derive(Clone, Copy)]
pub struct Skill<'a> {
    /// What it judges positions by.
    pub evaluator: Evaluator<'a>,
    /// How it searches.
    pub search: Strategy<'a>,
}

impl<'a> Skill<'a> {
    /// A skill that searches in passes; see [`Effort`].
    pub fn passes(
        evaluator: Evaluator<'a>,
        passes: &'a [(usize, Breadth)],
        turn: Breadth,
        noise: f32,
    ) -> Self {
        Self { evaluator, search: Strategy::Passes(Effort { passes, turn, noise }) }
    }

    /// Strong, yet cheap enough for whole games at a time.
    pub fn quick() -> Self {
        const PASSES: [(usize, Breadth); 2] = [(8, breadth(1, 1)), (2, breadth(3, 2))];
        Self::passes(Evaluator::Nets(&SMALL, None), &PASSES, breadth(4, 3), 0.0)
    }

    /// The obvious play: the best step each time by the heuristic, and minimax over the splits.
    pub fn greedy() -> Self {
        const PASSES: [(usize, Breadth); 1] = [(63, breadth(1, 1))];
        Self::passes(Evaluator::Heuristic(Heuristic::TUNED), &PASSES, breadth(1, 1), 0.0)
    }

    /// Its split, or the rest of its turn, with misjudgements drawn from `stream`.
    pub fn decide(&self, layout: &Layout, position: &Position, stream: Stream) -> Vec<Move> {
        Search::new(layout, self.evaluator, &|| false).decide(
            position,
            &self.search,
            salted(stream, position),
        )
    }
}

named! {
    /// How well the computer plays: four of the ten [`Rung`]s.
    Level {
        /// Short-sighted and careless: a fair match for someone's first game.
        Easy = "easy",
        /// Careful, by rules of thumb.
        Normal = "normal",
        /// Has the expert's net, but searches little and misjudges at times.
        Hard = "hard",
        /// Searches deeply, with no misjudgement.
        Expert = "expert",
    }
}

impl Level {
    /// Its place on the ladder.
    pub const fn rung(self) -> Rung {
        Rung::ALL[[2, 4, 7, 9][self.index()] - 1]
    }
}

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

    /// Its strength on Elo's scale, where a lead of 400 means a score of ten to one.
    pub fn rating(self) -> u16 {
        LEVELS[usize::from(self.0) - 1].0
    }

    /// How it plays.
    #[doc(hidden)]
    pub fn skill(self) -> Skill<'static> {
        LEVELS[usize::from(self.0) - 1].1
    }
}

impl From<Level> for Rung {
    fn from(level: Level) -> Self {
        level.rung()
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
        let Skill { evaluator, search } = self.rung.skill();
        Search::new(layout, evaluator, late).decide(position, &search, salted(self.stream, position))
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
