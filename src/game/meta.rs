//! A record's `meta`, kept as text: as a `Value`, its keys would be sorted and its long numbers rounded.

use serde_json::Value;
use std::mem::take;

/// The text of `meta`, less its spacing, in a record that is known to be a JSON object.
pub fn find(record: &str) -> Option<String> {
    let (mut depth, mut in_string, mut escaped) = (0, false, false);
    let (mut piece, mut wanted, mut found) = (String::new(), false, None);
    for next in record.chars() {
        match (in_string, depth, next) {
            (true, ..) => {
                piece.push(next);
                (in_string, escaped) = (escaped || next != '"', !escaped && next == '\\');
            }
            (_, 0, '{') => depth = 1,
            (_, 0, _) | (.., ' ' | '\t' | '\r' | '\n') => {}
            (_, 1, ':') => {
                wanted = serde_json::from_str(&take(&mut piece)).is_ok_and(|key: Value| key == "meta")
            }
            (_, 1, ',' | '}') => found = Some(take(&mut piece)).filter(|_| wanted).or(found),
            _ => {
                piece.push(next);
                in_string = next == '"';
                depth += i32::from(matches!(next, '{' | '[')) - i32::from(matches!(next, '}' | ']'));
            }
        }
    }
    found
}
