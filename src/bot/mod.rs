//! The computer opponent and the coach. They search the same [`Position`](crate::rules::Position)
//! that people play on, and know nothing of a game's seed, so they never see the dice to come.
//!
//! The hidden modules are public only for the tools in `examples/`, and may change.

mod coach;
mod evaluation;
mod ladder;
#[doc(hidden)]
pub mod level;
#[doc(hidden)]
pub mod puzzle;
#[doc(hidden)]
pub mod search;

pub use coach::*;
#[doc(hidden)]
pub use evaluation::{detail, features, judge, net, second, tables, thumb};
pub use ladder::Rung;
pub use level::{Bot, Level};
#[doc(hidden)]
pub use search::steps;

use crate::layout::stream::Stream;
use crate::rules::{Face, Position, Roll, Tile};

/// A roll that could come up now, for imagining the future.
#[doc(hidden)]
pub fn imagined_roll(position: &Position, stream: &mut Stream) -> Roll {
    let faces = [(); 6].map(|()| Face::ALL[stream.below(6)]);
    let drawn = stream.below(position.next_tiles().count());
    Roll { faces, tile: position.next_tiles().nth(drawn).unwrap_or(Tile::CupcakeCross) }
}
