//! A record's `meta`, kept as text: as a `Value`, its keys would be sorted and its long numbers rounded.
//!
//! It is scanned here because a serde visitor over `RawValue`s links the printing of floats, which
//! makes the wasm a quarter larger.

use super::Game;
use crate::error::{Code, Error};
use crate::json;
use serde_json::Value;

impl Game {
    /// Sets one key of the record's `meta` to a JSON text, or removes it. The other keys keep their
    /// text and their order. A `meta` of more than 1 MB is refused, and nothing changes.
    pub fn set_meta(&mut self, key: &str, value: Option<&str>) -> Result<(), Error> {
        if let Some(value) = value {
            json::parse(value, Code::BadRecord)?;
            // Again as deep as it will lie in a record, which must load.
            json::parse(&["[[", value, "]]"].concat(), Code::BadRecord)?;
        }
        let quoted = serde_json::to_string(key).unwrap_or_default();
        let mut new = value.map(|value| [&quoted, ":", &compact(value)].concat());
        let mut kept = Vec::new();
        for (name, text) in entries(self.meta.as_deref().unwrap_or("{}")) {
            kept.extend(if is(name, key) { new.take() } else { Some([name, ":", text].concat()) });
        }
        kept.extend(new);
        let meta = ["{", &kept.join(","), "}"].concat();
        if meta.len() > json::MAX_BYTES {
            return Err(json::too_large(Code::BadRecord));
        }
        self.meta = (!kept.is_empty()).then_some(meta);
        Ok(())
    }
}

/// The part of a record's text that is its `meta`.
pub fn find(record: &str) -> Option<&str> {
    entries(record).into_iter().rfind(|entry| is(entry.0, "meta")).map(|entry| entry.1)
}

/// JSON text less its spacing.
pub fn compact(text: &str) -> String {
    let mut in_string = strings();
    text.chars().filter(|&next| in_string(next) || !next.is_ascii_whitespace()).collect()
}

fn is(quoted: &str, key: &str) -> bool {
    serde_json::from_str(quoted).is_ok_and(|name: Value| name == key)
}

/// Tells of each character of a JSON text, in turn, whether a string is open after it.
fn strings() -> impl FnMut(char) -> bool {
    let (mut open, mut escaped) = (false, false);
    move |next| {
        open ^= next == '"' && !escaped;
        escaped = next == '\\' && !escaped;
        open
    }
}

/// The text of each key and value of an object, in order.
fn entries(object: &str) -> Vec<(&str, &str)> {
    let (mut in_string, mut depth, mut start, mut key) = (strings(), 0, 0, None);
    let mut entries = Vec::new();
    for (at, next) in object.char_indices().filter(|&(_, next)| !in_string(next)) {
        if let (0, '{') | (1, ':' | ',' | '}') = (depth, next) {
            let piece = &object[std::mem::replace(&mut start, at + 1)..at];
            entries.extend(key.map(|key| (key, piece)));
            key = (next == ':').then_some(piece);
        }
        depth += i32::from(matches!(next, '{' | '[')) - i32::from(matches!(next, '}' | ']'));
    }
    entries
}
