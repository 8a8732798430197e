//! Searches the rest of a round. Nothing in it is hidden or random, so this is plain minimax over
//! the split, the choice and two turns, with a beam in place of each turn's huge tree.

mod beam;
mod duel;
mod history;
mod master;
mod race;
mod split;
mod state;
pub mod steps;
mod strategy;
mod sweep;
mod turn;

pub use duel::Duel;
pub use master::Depth;
pub use split::Split;
pub use state::{Breadth, Noise, Search, breadth};
pub use strategy::{Effort, Strategy};
