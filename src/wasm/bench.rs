//! What benches/engine.js times. It is left out of the shipped build.

#[path = "../../benches/engine/playouts.rs"]
mod playouts;

use crate::{layout, rules};
use wasm_bindgen::prelude::*;

/// Plays random games, and counts their moves.
#[wasm_bindgen]
pub fn playouts(games: u32) -> u32 {
    playouts::run(games)
}
