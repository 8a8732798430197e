//! What a position is worth: by the net and its features, or by rules of thumb.

mod census;
pub mod detail;
pub mod features;
mod holding;
pub mod judge;
pub mod net;
mod regions;
pub mod second;
mod sums;
pub mod tables;
pub mod territory;
pub mod thumb;
