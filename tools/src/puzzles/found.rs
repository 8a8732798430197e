//! What the miner knows of a puzzle.

use marabunta::rules::Move;
use serde::{Deserialize, Serialize};

/// A position that makes a puzzle.
pub struct Found {
    pub solution: Vec<Move>,
    pub counts: Counts,
    /// Only its order among puzzles of one kind means anything.
    pub hardness: f32,
}

/// How far a solution stands out.
#[derive(Clone, Copy, Deserialize, Serialize)]
pub struct Counts {
    /// The different ways to decide.
    pub plays: usize,
    /// How many of them solve it.
    pub answers: usize,
    /// The chance of winning between the solution and the best play that fails. A finish has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub margin: Option<f32>,
}
