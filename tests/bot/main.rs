//! The computer opponent, the coach and the map generator.

mod coach;
mod decided;
mod games;
mod golden;
mod maps;
mod play;
mod puzzles;
mod strength;
