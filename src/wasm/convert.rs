//! Values in from JavaScript, and values and errors out.

pub use super::input::from_js;
use crate::error::{At, Code, Error};
use crate::json;
use js_sys::{JsString, Reflect};
use serde::Serialize;
use wasm_bindgen::prelude::*;

/// Plain JSON-compatible data: objects, `null`, and no `BigInt`.
pub fn to_js(value: &impl Serialize) -> JsValue {
    value.serialize(&serde_wasm_bindgen::Serializer::json_compatible()).unwrap_or(JsValue::NULL)
}

/// A string argument, refused before it is copied if it is over the limit.
pub fn text(value: &JsValue, what: &str, code: Code) -> Result<String, Error> {
    let limit = if code == Code::BadRecord { crate::Game::LONGEST_RECORD } else { json::MAX_BYTES };
    if value.dyn_ref::<JsString>().is_some_and(|text| text.length() as usize > limit) {
        return Err(json::too_large(code));
    }
    value.as_string().ok_or_else(|| Error::new(code, "wrongType", format!("{what} must be a string")))
}

impl From<Error> for JsValue {
    fn from(mut error: Error) -> Self {
        let thrown = js_sys::Error::new(&error.message);
        // Setting a property of a new Error cannot fail.
        let set = |key: &str, value: JsValue| drop(Reflect::set(&thrown, &key.into(), &value));
        set("code", error.code.name().into());
        set("reason", error.reason.into());
        if let Some(range) = error.at.range.take() {
            set("range", to_js(&range));
        }
        if !error.at.allowed.is_empty() {
            set("allowed", to_js(&std::mem::take(&mut error.at.allowed)));
        }
        if *error.at != At::default() {
            set("at", to_js(&error.at));
        }
        thrown.into()
    }
}
