//! Values in from JavaScript, and values and errors out.

use crate::error::{At, Code, Error};
use crate::json;
use js_sys::{JsString, Reflect};
use serde::Serialize;
use serde_json::Value;
use wasm_bindgen::prelude::*;

/// Plain JSON-compatible data: objects, `null`, and no `BigInt`.
pub fn to_js(value: &impl Serialize) -> JsValue {
    value.serialize(&serde_wasm_bindgen::Serializer::json_compatible()).unwrap_or(JsValue::NULL)
}

/// A string argument, refused before it is copied if it is over the limit.
pub fn text(value: &JsValue, what: &str, code: Code) -> Result<String, Error> {
    if value.dyn_ref::<JsString>().is_some_and(|text| text.length() as usize > json::MAX_BYTES) {
        return Err(json::too_large(code));
    }
    value.as_string().ok_or_else(|| Error::new(code, "wrongType", format!("{what} must be a string")))
}

/// Any argument as JSON, so that it gets the same checks as a file. Leaving it out is `{}`.
pub fn from_js(value: &JsValue, code: Code) -> Result<Value, Error> {
    if value.is_undefined() {
        return Ok(Value::Object(serde_json::Map::new()));
    }
    let not_data = || Error::new(code, "wrongType", "the input must be plain JSON data");
    let json = js_sys::JSON::stringify(value).ok().filter(|json| json.is_string()).ok_or_else(not_data)?;
    json::parse(&text(&json, "the input", code)?, code)
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let thrown = js_sys::Error::new(&error.message);
        // Setting a property of a new Error cannot fail.
        let set = |key: &str, value: JsValue| drop(Reflect::set(&thrown, &key.into(), &value));
        set("code", error.code.name().into());
        set("reason", error.reason.into());
        if *error.at != At::default() {
            set("at", to_js(&error.at));
        }
        thrown.into()
    }
}
