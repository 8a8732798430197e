//! Layout files for the page and the editor.

use super::convert::{text, to_js};
use crate::error::{Code, Error};
use crate::json::Field;
use crate::layout::{Map, Sheet, Side};
use wasm_bindgen::prelude::*;

/// Checks the text of a map file, and gives the map in its clean form.
/// @internal
#[wasm_bindgen(js_name = readMap, unchecked_return_type = "MapFile")]
pub fn read_map(#[wasm_bindgen(unchecked_param_type = "string")] file: JsValue) -> Result<JsValue, Error> {
    Ok(to_js(&Map::from_json(&text(&file, "a map file", Code::BadLayout)?)?.to_file()))
}

/// Checks the text of a sheet file, and gives the sheet in its clean form.
/// @internal
#[wasm_bindgen(js_name = readSheet, unchecked_return_type = "SheetFile")]
pub fn read_sheet(#[wasm_bindgen(unchecked_param_type = "string")] file: JsValue) -> Result<JsValue, Error> {
    Ok(to_js(&Sheet::from_json(&text(&file, "a sheet file", Code::BadLayout)?)?))
}

/// The file of a built-in map.
/// @internal
#[wasm_bindgen(js_name = builtInMap, unchecked_return_type = "MapFile")]
pub fn built_in_map(#[wasm_bindgen(unchecked_param_type = "Side")] side: JsValue) -> Result<JsValue, Error> {
    Ok(to_js(&Map::built_in(read_side(&side)?).to_file()))
}

/// The file of a built-in sheet.
/// @internal
#[wasm_bindgen(js_name = builtInSheet, unchecked_return_type = "SheetFile")]
pub fn built_in_sheet(
    #[wasm_bindgen(unchecked_param_type = "Side")] side: JsValue,
) -> Result<JsValue, Error> {
    Ok(to_js(&Sheet::built_in(read_side(&side)?)))
}

fn read_side(side: &JsValue) -> Result<Side, Error> {
    let side = text(side, "a side", Code::BadSetup)?.into();
    Ok(Side::ALL[Field::root(&side, Code::BadSetup).one_of(&Side::NAMES)?])
}
