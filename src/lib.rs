//! An unofficial rules engine for Marabunta, Reiner Knizia's two-player "I split, you choose"
//! roll-and-write, published by Space Cowboys.
//!
//! [`Game`] plays by move text, rolls seeded dice and saves records:
//!
//! ```
//! use marabunta::{Game, Setup, rules::Player};
//!
//! let mut game = Game::new(Setup::default());
//! game.play("roll 2 totem crate 0 1 3 white-0")?;
//! game.play("split blue pink")?;
//! game.play("take rest")?;
//! assert_eq!(game.position().to_move(), Some(Player::Blue));
//! assert!(game.legal_moves().contains(&"use green".to_string()));
//!
//! let copy = Game::load(&game.save())?;
//! assert_eq!(copy.position(), game.position());
//! # Ok::<(), marabunta::Error>(())
//! ```
//!
//! Under it, a [`rules::Position`] is a small `Copy` value made for searching, and a
//! [`layout::Layout`] holds what is printed on the map and the sheets.

pub mod bot;
mod error;
pub mod game;
mod json;
pub mod layout;
pub mod league;
mod named;
pub mod rules;
#[cfg(target_arch = "wasm32")]
mod wasm;

pub use error::{At, Code, Error};
pub use game::{Game, Setup};
