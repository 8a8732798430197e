//! A record's `meta`. Its keys keep their order and its numbers their digits, which a `Value` would not.

use super::Game;
use crate::error::{Code, Error};
use crate::json;
use indexmap::IndexMap;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::value::{RawValue, to_raw_value};

type Object<'a> = IndexMap<String, &'a RawValue>;

/// Each key with its value's JSON text.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Meta(IndexMap<String, Box<RawValue>>);

impl Meta {
    /// The `meta` of a record's text, if it has one that is an object.
    pub fn of_record(record: &str) -> Option<Self> {
        Self::of_object(find(record)?)
    }

    fn of_object(text: &str) -> Option<Self> {
        let object: Object = serde_json::from_str(text).ok()?;
        Some(Self(object.into_iter().map(|(key, value)| (key, compact(value))).collect()))
    }

    /// A key's value, if it has the form that is asked for.
    pub fn get<T: DeserializeOwned>(&self, key: &str) -> Option<T> {
        serde_json::from_str(self.0.get(key)?.get()).ok()
    }

    /// Sets a key. One that is there already keeps its place.
    pub fn set(&mut self, key: &str, value: &impl Serialize) {
        self.0.extend(to_raw_value(value).ok().map(|value| (key.to_string(), value)));
    }
}

impl Game {
    /// Sets one key of the record's `meta` to a JSON text, or removes it. The other keys keep their
    /// text and their order. A `meta` of more than 1 MB is refused, and nothing changes.
    pub fn set_meta(&mut self, key: &str, value: Option<&str>) -> Result<(), Error> {
        let mut meta = self.meta.clone().unwrap_or_default();
        if let Some(text) = value {
            json::parse(text, Code::BadRecord)?;
            // Again as deep as it will lie in a record, which must load.
            json::parse(&["[[", text, "]]"].concat(), Code::BadRecord)?;
            meta.set(key, &serde_json::from_str(text).ok().map(compact));
        } else {
            meta.0.shift_remove(key);
        }
        if serde_json::to_string(&meta).is_ok_and(|text| text.len() > json::MAX_BYTES) {
            return Err(json::too_large(Code::BadRecord));
        }
        self.meta = (!meta.0.is_empty()).then_some(meta);
        Ok(())
    }
}

/// The part of a record's text that is its `meta`.
pub fn find(record: &str) -> Option<&str> {
    let record: Object = serde_json::from_str(record.trim_start_matches('\u{feff}')).ok()?;
    Some(record.get("meta")?.get())
}

/// The same value without spacing.
fn compact(value: &RawValue) -> Box<RawValue> {
    let text = value.get();
    let rewritten = match text.as_bytes().first() {
        Some(b'{') => Meta::of_object(text).and_then(|object| to_raw_value(&object).ok()),
        Some(b'[') => serde_json::from_str::<Vec<&RawValue>>(text)
            .and_then(|list| to_raw_value(&list.into_iter().map(compact).collect::<Vec<_>>()))
            .ok(),
        _ => None,
    };
    rewritten.unwrap_or_else(|| value.to_owned())
}
