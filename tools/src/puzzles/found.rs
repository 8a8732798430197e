//! What the miner knows of a puzzle.

use marabunta::rules::Move;

/// A position that makes a puzzle.
pub struct Found {
    pub solution: Vec<Move>,
    /// The different ways to decide.
    pub plays: usize,
    /// How many of them solve it.
    pub answers: usize,
    /// The chance of winning between the solution and the best play that fails. A finish has none.
    pub margin: Option<f32>,
    /// Only its order among puzzles of one kind means anything.
    pub hardness: f32,
}
