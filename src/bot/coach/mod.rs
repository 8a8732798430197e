//! Advice for a player: hints, reviews and the reasons that they give.

mod hint;
mod review;
mod why;

pub use hint::{Hint, hint};
pub use review::{Decision, DecisionKind, Review};
pub use why::Why;
