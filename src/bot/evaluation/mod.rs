//! What a position is worth: by the nets and their features, or by a heuristic.

mod cache;
mod census;
pub mod describer;
pub mod detail;
pub mod features;
pub mod heuristic;
mod holding;
pub mod judge;
pub mod net;
mod regions;
mod sums;
pub mod tables;
mod territory;
pub mod weights;
