//! Layout files as people type them.

use crate::error::{Code, Error};
use crate::json;
use serde_json::Value;

const KEYS: [&str; 7] = ["name", "rows", "anthills", "cupcakePoints", "crateGroups", "crates", "bonus"];

/// Parses JSON that may have tabs inside its strings, and its keys in any letter case.
pub fn parse(text: &str) -> Result<Value, Error> {
    if text.len() > json::MAX_BYTES {
        return Err(json::too_large(Code::BadLayout));
    }
    let text: String = text
        .trim_start_matches('\u{feff}')
        .chars()
        .map(|next| if next == '\t' { ' ' } else { next })
        .collect();
    let mut file = json::parse(&text, Code::BadLayout)?;
    respell(&mut file);
    Ok(file)
}

fn respell(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(respell),
        Value::Object(members) => {
            for (key, mut member) in std::mem::take(members) {
                respell(&mut member);
                let known = crate::named::find(&KEYS, &key);
                members.insert(known.map_or(key, |index| KEYS[index].into()), member);
            }
        }
        _ => {}
    }
}
