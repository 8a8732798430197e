//! The computer opponent and the coach. They search the same [`Position`](crate::rules::Position)
//! that people play on, and know nothing of a game's seed, so they never see the dice to come.
//!
//! Each module uses only those before it: evaluation, search, level, coach, puzzle. The hidden ones
//! are public only for the `tools` crate, and may change.

mod coach;
#[doc(hidden)]
pub mod evaluation;
#[doc(hidden)]
pub mod level;
#[doc(hidden)]
pub mod puzzle;
#[doc(hidden)]
pub mod search;

pub use coach::*;
pub use level::{Bot, Level, Rung};
