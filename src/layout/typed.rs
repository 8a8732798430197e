//! Layout files as people type them.

use crate::error::{Code, Error, excerpt};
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
    let mut file = json::parse(&text, Code::BadLayout).map_err(|error| locate(error, &text))?;
    respell(&mut file);
    Ok(file)
}

/// Adds the place of a slip in the JSON, and the text from there on: "expected value" alone would not
/// tell anyone that their comment, or their server's error page, is the cause.
fn locate(mut error: Error, text: &str) -> Error {
    let Err(slip) = serde_json::from_str::<Value>(text) else { return error };
    let (line, column) = (slip.line().max(1), slip.column().max(1));
    let rest = text.lines().nth(line - 1).and_then(|line| line.get(column - 1..));
    if let Some(rest) = rest.filter(|_| !slip.is_eof()).map(excerpt) {
        error.message = format!("{} (\"{rest}\")", error.message);
        error.at.text = Some(rest);
    }
    error.at(|at| (at.line, at.column) = (Some(line as u32), Some(column as u32)))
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
