//! Advice for a player: hints, reviews and the reasons that they give.
//!
//! All of it rests on one measure. A play is worth the winning chance at the end of its round, once
//! the master has played on from it for both sides. So a hint, a rating and a review agree.

mod accuracy;
mod contrast;
mod decision;
mod gains;
mod hint;
mod lines;
mod passes;
mod plays;
mod rating;
mod review;
mod route;
mod theme;
mod why;

pub use contrast::Contrast;
pub use decision::{Decision, DecisionKind, GivenUp};
pub use hint::{Hint, hint};
pub use lines::Coach;
pub use passes::{Because, Pass};
pub use plays::{Analysis, Play};
pub use rating::{Grade, Rating};
pub use review::Review;
pub use route::route;
pub use theme::{Theme, turning_point};
pub use why::{CellName, Why};
