//! The moments of a game that might make a puzzle.

use super::players::{GLANCE, GREEDY, unbounded};
use crate::games::imagined_roll;
use marabunta::Game;
use marabunta::bot::evaluation::judge::chance;
use marabunta::bot::puzzle::Kind;
use marabunta::layout::stream::Stream;
use marabunta::rules::{Move, Phase, Player};

/// The first rounds are much alike from game to game.
const FIRST_ROUND: u8 = 3;
/// But few players have an anthill left after this one.
const ANTHILL_ROUND: u8 = 2;
/// In a game that is decided, no play matters.
const OPEN: std::ops::Range<f32> = 0.1..0.9;
/// A turn with more items has too many plays to go through.
const MOST_ITEMS: usize = 4;

/// The game as it might have gone on from its open rounds, each time on other dice, up to a decision of this kind.
/// With `on_anthills`, it gives only early decisions of a player who has an anthill.
pub fn candidates(game: &Game, kind: Kind, on_anthills: bool, stream: Stream) -> impl Iterator<Item = Game> {
    // How many of the last rounds are tried, and on how many rolls each. Splits are sharpest late in a game.
    let (rounds, rolls) = match kind {
        Kind::Finish => (1, 60),
        Kind::Split => (2, 6),
        Kind::Choice => (60, if on_anthills { 6 } else { 1 }),
        Kind::Turn => (60, 12),
    };
    let (last, mut search) = (game.position().round(), unbounded(game.layout()));
    let mut starts = Vec::new();
    for (at, position) in game.positions().iter().enumerate().filter(|it| it.1.phase() == Phase::Roll) {
        let round = position.round();
        let has_anthill = |player| round >= ANTHILL_ROUND && position.sheet(player).anthills > 0;
        let mover = if kind == Kind::Choice { position.splitter().other() } else { position.splitter() };
        let wanted =
            if on_anthills { has_anthill(mover) } else { round >= FIRST_ROUND && last - round < rounds };
        if wanted && OPEN.contains(&chance(search.judge.value(position, Player::Red))) {
            starts.extend((0..rolls).map(|roll| (at, stream.with(at as u64).with(kind as u64).with(roll))));
        }
    }
    // The first that passes is taken, so a fixed order would favour one round.
    starts.sort_by_key(|start| start.1.with(0).bits());
    // Most finishes are won by ending a game that greed would let go on. These are rationed, to
    // leave room for those that must be won on points.
    let on_points = kind == Kind::Finish && stream.with(0).below(3) > 0;
    starts.into_iter().filter_map(move |(at, mut stream)| {
        let mut other = game.clone();
        other.truncate(at);
        other.play_move(Move::Roll(imagined_roll(other.position(), &mut stream))).expect("a roll is due");
        match kind {
            Kind::Split => {}
            // A good splitter leaves little to choose. A greedy one offers halves that only look even.
            Kind::Choice => GREEDY.act(&mut other, stream),
            Kind::Finish | Kind::Turn => {
                GLANCE.act(&mut other, stream);
                // A chooser with the net's eye seldom ends a game that it can still lose.
                let chooser = if on_points { GREEDY } else { GLANCE };
                chooser.act(&mut other, stream);
                let position = other.position();
                let ends = || GREEDY.reach(other.layout(), position).phase() == Phase::Over;
                if position.hand(position.splitter()).len() > MOST_ITEMS || (on_points && !ends()) {
                    return None;
                }
            }
        }
        Some(other)
    })
}
