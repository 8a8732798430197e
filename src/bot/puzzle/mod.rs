//! Puzzles: how an attempt is judged, and the searches that tell whether a position makes one.

mod options;
mod plays;
mod verdict;

pub use options::{Priced, choices, splits};
pub use plays::{Plays, wins};
pub use verdict::{Appraisal, Kind, TOLERANCE, Verdict, judge, theme};
