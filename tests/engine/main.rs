//! The engine's tests, in one binary so that they compile once.

mod bonuses;
mod dice;
mod endings;
mod facts;
mod forfeits;
mod golden;
mod layouts;
mod links;
mod model;
mod notation;
mod properties;
mod random;
mod records;
mod rounds;
mod setups;
mod table;
mod tiles;
mod twin;
mod writing;
