//! JavaScript values read as JSON, so that they get the same checks as a file.
//!
//! `JSON.stringify` would not do: it turns a `Map` into `{}` and drops functions without a word.

use crate::error::{Code, Error, excerpt};
use crate::json;
use js_sys::{Array, JsString, Reflect};
use serde_json::Value;
use wasm_bindgen::prelude::*;

/// Deeper than any argument needs. It also ends the walk of a cyclic object.
const DEEPEST: usize = 16;
/// What each value is charged against the limit of 1 MB, beside its text.
const VALUE_BYTES: usize = 16;

// A getter or a proxy may throw from any of these, and a throw must not unwind through wasm.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["Object", "prototype", "toString"], js_name = call)]
    fn class_of(value: &JsValue) -> Result<String, JsValue>;
    #[wasm_bindgen(catch, js_namespace = Object, js_name = keys)]
    fn keys_of(value: &JsValue) -> Result<Array, JsValue>;
}

/// Reads an object argument. Leaving it out is `{}`, and a key set to `undefined` is left out.
pub fn from_js(value: &JsValue, code: Code) -> Result<Value, Error> {
    if value.is_undefined() {
        return Ok(Value::Object(serde_json::Map::new()));
    }
    Walk { code, room: json::MAX_BYTES }.read(value, "", 0)
}

struct Walk {
    code: Code,
    room: usize,
}

impl Walk {
    fn spend(&mut self, bytes: usize) -> Result<(), Error> {
        self.room = self.room.checked_sub(bytes).ok_or_else(|| json::too_large(self.code))?;
        Ok(())
    }

    fn text(&mut self, text: &JsValue) -> Result<String, Error> {
        self.spend(text.unchecked_ref::<JsString>().length() as usize)?;
        Ok(text.as_string().unwrap_or_default())
    }

    fn read(&mut self, value: &JsValue, path: &str, depth: usize) -> Result<Value, Error> {
        self.spend(VALUE_BYTES)?;
        if depth > DEEPEST {
            return Err(Error::new(
                self.code,
                "tooDeep",
                "the input is nested too deeply, or contains itself",
            ));
        }
        if value.is_string() {
            return self.text(value).map(Value::String);
        }
        if let Some(scalar) = value.as_bool().map(Value::Bool).or_else(|| value.as_f64().map(Value::from)) {
            return Ok(scalar);
        }
        let code = self.code;
        let unreadable = |_| unreadable(code, path);
        match class_of(value).map_err(unreadable)?.as_str() {
            "[object Array]" => {
                let length = Reflect::get(value, &"length".into()).map_err(unreadable)?;
                let mut items = Vec::new();
                for index in 0..length.as_f64().unwrap_or(0.0) as u32 {
                    let item = Reflect::get(value, &index.into()).map_err(unreadable)?;
                    items.push(self.read(&item, &format!("{path}[{index}]"), depth + 1)?);
                }
                Ok(Value::Array(items))
            }
            "[object Object]" | "[object Module]" => {
                let mut members = serde_json::Map::new();
                for key in keys_of(value).map_err(unreadable)?.iter() {
                    let (name, member) = (self.text(&key)?, Reflect::get(value, &key).map_err(unreadable)?);
                    if !member.is_undefined() {
                        let member = self.read(&member, &format!("{path}.{}", excerpt(&name)), depth + 1)?;
                        members.insert(name, member);
                    }
                }
                Ok(Value::Object(members))
            }
            // No argument takes null, so whoever reads this place refuses it and says what belongs there.
            _ => Ok(Value::Null),
        }
    }
}

fn unreadable(code: Code, path: &str) -> Error {
    let key = path.strip_prefix('.');
    let message = format!("{} cannot be read: a getter or a proxy threw", key.unwrap_or("the input"));
    Error::new(code, "wrongType", message).at(|at| at.key = key.map(String::from))
}
