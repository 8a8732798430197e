//! The JavaScript edge: the only Rust that names wasm-bindgen.

#[cfg(feature = "bench")]
mod bench;
mod bot;
mod coach;
mod convert;
mod events;
mod game;
mod input;
mod layouts;
mod league;
mod legal;
mod link;
mod puzzle;
mod self_play;
mod view;
mod view_cells;

use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("types.d.ts");

/// Logs a panic, which would otherwise surface only as "unreachable".
#[wasm_bindgen(start, skip_typescript)]
fn start() {
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
}
