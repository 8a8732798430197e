//! Games of self-play, kept in a file as one byte a move.
//!
//! A bout is some games on one layout. Its layout and dice follow from its number, so only the
//! players' moves are written: each as its place among the legal ones.

use crate::boards;
use marabunta::bot::judge::Judge;
use marabunta::bot::search::Search;
use marabunta::bot::{Level, imagined_roll};
use marabunta::layout::Layout;
use marabunta::layout::stream::Stream;
use marabunta::rules::{Items, Move, Phase, Player, Position, Rules};

pub const BOUT_GAMES: usize = 16;

/// The layout of a bout, and the stream that its dice come from.
pub fn setting(bout: usize) -> (Layout, Stream) {
    let mut stream = Stream::from_text("glance").with(bout as u64);
    (boards::layout(&mut stream), stream)
}

/// Plays a game with the moves that `decide` gives, and gives the positions between its rounds
/// and the last one.
fn follow(layout: &Layout, dice: &mut Stream, mut decide: impl FnMut(&mut Position)) -> Vec<Position> {
    let rules = Rules { last_tile_compulsory: dice.below(4) == 0 };
    let mut position = Position::new(layout, Player::Red, rules);
    let mut settled = vec![position];
    while position.phase() != Phase::Over {
        position.play_unchecked(layout, Move::Roll(imagined_roll(&position, dice)));
        while !matches!(position.phase(), Phase::Roll | Phase::Over) {
            decide(&mut position);
        }
        settled.push(position);
    }
    settled
}

/// The net's own opinion of each split and step.
fn at_a_glance(search: &mut Search, position: &Position) -> Vec<Move> {
    if position.phase() != Phase::Split {
        return search.hasty_turn(position, 1);
    }
    let splits = (0..63).map(|dice| search.glance(position, Items::from_bits(dice)));
    let best = splits.max_by(|a, b| a.value.total_cmp(&b.value)).expect("there are 63 splits");
    vec![Move::Split(best.dice), Move::Take(best.taken)]
}

/// Plays a bout with the expert's net.
pub fn play(bout: usize) -> Vec<u8> {
    let (layout, mut dice) = setting(bout);
    let mut search = Search::new(Judge::new(&layout, Level::Expert.sight()), &|| false);
    let mut bytes = Vec::new();
    for _ in 0..BOUT_GAMES {
        follow(&layout, &mut dice, |position| {
            for play in at_a_glance(&mut search, position) {
                let place = position.legal_moves(&layout).iter().position(|legal| legal == play);
                bytes.push(place.expect("the move is legal") as u8);
                position.play_unchecked(&layout, play);
            }
        });
    }
    bytes
}

/// Reads a bout from the front of `bytes`: for each game, the positions between its rounds and the last.
pub fn read(layout: &Layout, mut dice: Stream, bytes: &mut impl Iterator<Item = u8>) -> Vec<Vec<Position>> {
    let mut next = |position: &mut Position| {
        let place = bytes.next().expect("the file ends with a whole bout");
        let play = position.legal_moves(layout).iter().nth(place.into());
        position.play_unchecked(layout, play.expect("the file has these games"));
    };
    (0..BOUT_GAMES).map(|_| follow(layout, &mut dice, &mut next)).collect()
}
