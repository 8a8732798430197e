//! Links for the page.

use super::convert::{text, to_js};
use super::game::Game;
use crate::error::{Code, Error};
use crate::game::Link;
use serde::Serialize;
use wasm_bindgen::prelude::*;

/// The text that follows `#g=` in a link to a game, or to its position after `stopAt` moves.
#[wasm_bindgen(js_name = writeLink)]
pub fn write_link(
    game: &Game,
    #[wasm_bindgen(js_name = "stopAt", unchecked_optional_param_type = "number | null")] stop_at: JsValue,
) -> Result<String, Error> {
    let stop_at = if stop_at.is_null_or_undefined() { None } else { Some(game.move_count(&stop_at)?) };
    Ok(Link::write(&game.0, stop_at))
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Linked {
    record: String,
    stop_at: Option<usize>,
}

/// Reads the text that follows `#g=`. The record holds the whole game, and no seed.
#[wasm_bindgen(js_name = readLink, unchecked_return_type = "{ record: string, stopAt: number | null }")]
pub fn read_link(
    #[wasm_bindgen(js_name = "text", unchecked_param_type = "string")] link: JsValue,
) -> Result<JsValue, Error> {
    let Link { game, stop_at } = Link::read(&text(&link, "a link", Code::BadRecord)?)?;
    Ok(to_js(&Linked { record: game.save_without_seed(), stop_at }))
}
