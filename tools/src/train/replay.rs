//! The large net's lessons: games of a small search against itself, kept in a file as one byte a move.
//!
//! A bout is some games on one layout. Its layout and dice follow from its number, so only the
//! players' moves are written: each as its place among the legal ones.

use super::boards;
use super::pass::{Outlook, Pass, result, reversed};
use super::row::Row;
use crate::Failure;
use crate::games::{imagined_roll, in_parallel};
use marabunta::bot::Rung;
use marabunta::bot::evaluation::describer::Describer;
use marabunta::bot::evaluation::detail::Inputs;
use marabunta::bot::search::{Effort, Search, Strategy, breadth};
use marabunta::layout::Layout;
use marabunta::layout::stream::Stream;
use marabunta::rules::{Move, Phase, Player, Position, Rules};
use std::path::Path;

/// The games in one shard of a batch.
pub const SHARD_GAMES: usize = 16;
const BOUT_GAMES: u64 = 16;
/// How often each game is learned from.
const EPOCHS: usize = 3;
/// How much of a position's target comes from beyond the next round.
const LAMBDA: f32 = 0.5;
const SEARCH: Strategy =
    Strategy::Passes(Effort { passes: &[(4, breadth(1, 1))], turn: breadth(3, 2), noise: 0.0 });

/// A game's positions between rounds, and how it ended for the splitter of its last round.
pub struct Lesson {
    rounds: Vec<Inputs>,
    result: Outlook,
}

impl Lesson {
    /// Adds the game's gradient to `sum`.
    pub fn learn<const WIDTH: usize>(&self, rows: &[Row<WIDTH>], sum: &mut [Row<WIDTH>]) {
        let mut target = self.result;
        for inputs in self.rounds.iter().rev() {
            let pass = Pass::new(rows, inputs);
            pass.add_gradient(rows, inputs, target, 1.0, sum);
            // The other player split the round before.
            target = reversed([0, 1].map(|at| LAMBDA * target[at] + (1.0 - LAMBDA) * pass.outlook[at]));
        }
    }
}

/// The layout of a bout, and the stream that its dice come from.
fn setting(bout: usize) -> (Layout, Stream) {
    let mut stream = Stream::from_text("search").with(bout as u64);
    (boards::layout(&mut stream), stream)
}

/// Plays a game with the moves that `decide` makes, and gives the positions between its rounds and
/// the last one. It gives up when `decide` does.
fn follow(
    layout: &Layout,
    dice: &mut Stream,
    mut decide: impl FnMut(&mut Position) -> Option<()>,
) -> Option<Vec<Position>> {
    let rules = Rules { last_tile_compulsory: dice.below(4) == 0 };
    let mut position = Position::new(layout, Player::Red, rules);
    let mut settled = vec![position];
    while position.phase() != Phase::Over {
        position.play_unchecked(layout, Move::Roll(imagined_roll(&position, dice)));
        while position.roll().is_some() {
            decide(&mut position)?;
        }
        settled.push(position);
    }
    Some(settled)
}

fn play(bout: usize) -> Vec<u8> {
    let (layout, mut dice) = setting(bout);
    let (mut search, mut bytes) =
        (Search::new(&layout, Rung::MASTER.skill().evaluator, &|| false), Vec::new());
    for _ in 0..BOUT_GAMES {
        follow(&layout, &mut dice, |position| {
            for play in search.decide(position, &SEARCH, Stream::new(0)) {
                bytes.push(position.legal_moves(&layout).iter().position(|legal| legal == play)? as u8);
                position.play_unchecked(&layout, play);
            }
            Some(())
        });
    }
    bytes
}

/// The first `games` games of a file, which are played first if there is no such file.
pub fn lessons(kept: &Path, games: u64) -> Result<Vec<Lesson>, Failure> {
    let (bouts, name) = (games.div_ceil(BOUT_GAMES) as usize, kept.display());
    if !kept.exists() {
        std::fs::write(kept, in_parallel(bouts, play).concat())
            .map_err(|error| format!("{name}: {error}"))?;
    }
    let mut bytes = std::fs::read(kept).map_err(|error| format!("{name}: {error}"))?.into_iter();
    let mut lessons = Vec::new();
    for bout in 0..bouts {
        let (layout, mut dice) = setting(bout);
        let mut describer = Describer::new(&layout);
        for _ in 0..BOUT_GAMES {
            let game = follow(&layout, &mut dice, |position| {
                let play = position.legal_moves(&layout).iter().nth(bytes.next()?.into())?;
                position.play(&layout, play).ok()
            });
            let short = || format!("{name} holds only {} games. Delete it to play them anew.", lessons.len());
            let (end, rounds) = game.as_deref().and_then(<[_]>::split_last).ok_or_else(short)?;
            let rounds = rounds.iter().map(|position| describer.detail(position).clone()).collect();
            lessons.push(Lesson { rounds, result: result(end, end.splitter()) });
        }
    }
    Ok(lessons)
}

/// Every lesson once for each epoch, in a new order each time.
pub fn shuffled(lessons: &[Lesson], mut stream: Stream) -> Vec<&Lesson> {
    let mut order = Vec::new();
    for _ in 0..EPOCHS {
        let start = order.len();
        for (at, lesson) in lessons.iter().enumerate() {
            order.push(lesson);
            order.swap(start + at, start + stream.below(at + 1));
        }
    }
    order
}
