//! A record's `meta`, kept as text: as a `Value`, its keys would be sorted and its long numbers rounded.

use super::Game;
use crate::error::{Code, Error};
use crate::json;
use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::Value;
use serde_json::value::RawValue;

impl Game {
    /// Sets one key of the record's `meta` to a JSON text, or removes it. The other keys keep their
    /// text and their order. A `meta` of more than 1 MB is refused, and nothing changes.
    pub fn set_meta(&mut self, key: &str, value: Option<&str>) -> Result<(), Error> {
        if let Some(value) = value {
            json::parse(value, Code::BadRecord)?;
            // Again as deep as it will lie in a record, which must load.
            json::parse(&["[[", value, "]]"].concat(), Code::BadRecord)?;
        }
        let mut new = value.map(|value| [&Value::from(key).to_string(), ":", &compact(value)].concat());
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
    entries(record.trim_start_matches('\u{feff}'))
        .into_iter()
        .rfind(|entry| is(entry.0, "meta"))
        .map(|entry| entry.1)
}

/// JSON text less its spacing.
pub fn compact(text: &str) -> String {
    let (mut in_string, mut escaped) = (false, false);
    let mut text = text.to_string();
    text.retain(|next| {
        in_string ^= next == '"' && !escaped;
        escaped = next == '\\' && !escaped;
        in_string || !next.is_ascii_whitespace()
    });
    text
}

fn is(quoted: &str, key: &str) -> bool {
    serde_json::from_str(quoted).is_ok_and(|name: Value| name == key)
}

/// The text of each key and value of an object, in order. None if the text is anything else.
fn entries(object: &str) -> Vec<(&str, &str)> {
    struct Entries;
    impl<'a> Visitor<'a> for Entries {
        type Value = Vec<(&'a str, &'a str)>;

        fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
            f.write_str("an object")
        }

        fn visit_map<Map: MapAccess<'a>>(self, mut map: Map) -> Result<Self::Value, Map::Error> {
            let mut entries = Vec::new();
            while let Some((key, value)) = map.next_entry::<&RawValue, &RawValue>()? {
                entries.push((key.get(), value.get()));
            }
            Ok(entries)
        }
    }
    serde_json::Deserializer::from_str(object).deserialize_any(Entries).unwrap_or_default()
}
