//! The one way in for setups, layout files and records: JSON text, read with errors that name the key.

use crate::error::{Code, Error, excerpt};
use serde_json::{Map, Value};
use std::ops::RangeInclusive;

/// The largest text that is read, in bytes.
pub(crate) const MAX_BYTES: usize = 1_000_000;

pub(crate) fn too_large(code: Code) -> Error {
    Error::new(code, "tooLarge", "the text is larger than 1 MB")
}

/// Parses text as people save it, with or without a byte-order mark.
pub(crate) fn parse(text: &str, code: Code) -> Result<Value, Error> {
    if text.len() > MAX_BYTES {
        return Err(too_large(code));
    }
    parse_any_size(text, code)
}

/// For a caller that has a limit of its own.
pub(crate) fn parse_any_size(text: &str, code: Code) -> Result<Value, Error> {
    let text = text.trim_start_matches('\u{feff}');
    serde_json::from_str(text).map_err(|slip| {
        let cause = slip.to_string();
        if cause.starts_with("recursion limit") {
            Error::new(code, "tooDeep", "the JSON is nested too deeply")
        } else {
            locate(Error::new(code, "notJson", format!("this is not JSON: {cause}")), &slip, text)
        }
    })
}

/// Adds the place of a slip, and the text from there on: "expected value" alone would not tell anyone
/// that their comment, or their server's error page, is the cause. A text that is cut short has no rest.
fn locate(mut error: Error, slip: &serde_json::Error, text: &str) -> Error {
    // serde_json gives a line break inside a string as column 0 of the line after it.
    let at_break = slip.column() == 0 && !slip.is_eof();
    let number = (slip.line() - usize::from(at_break)).max(1);
    let line = text.lines().nth(number - 1).unwrap_or("");
    let quotes = quotes(line);
    let unpaired = quotes.len() % 2 == 1 && !slip.is_eof();
    let start = match quotes.last() {
        Some(&opening) if unpaired && (at_break || slip.column() > line.len()) => opening,
        _ => (0..slip.column()).rev().find(|&byte| line.is_char_boundary(byte)).unwrap_or(0),
    };
    let (before, rest) = line.split_at(start);
    if unpaired {
        error.message = format!("this is not JSON: a quote is missing at line {number}");
    }
    if !slip.is_eof() {
        let rest = excerpt(rest);
        error.message = format!("{} (\"{rest}\")", error.message);
        error.at.text = Some(rest);
    }
    // serde_json counts bytes, and an editor counts characters.
    let column = before.chars().count() + 1;
    error.at(|at| {
        (at.line, at.column, at.unpaired_quote) = (Some(number as u32), Some(column as u32), unpaired)
    })
}

/// The places of the quotes that open or close a string.
fn quotes(line: &str) -> Vec<usize> {
    let escaped = |place: usize| (place - line[..place].trim_end_matches('\\').len()) % 2 == 1;
    line.match_indices('"').map(|(place, _)| place).filter(|&place| !escaped(place)).collect()
}

fn owned(names: &[&str]) -> Vec<String> {
    names.iter().map(ToString::to_string).collect()
}

/// A value, with the path that leads to it and the code that its faults get.
#[derive(Clone)]
pub(crate) struct Field<'a> {
    pub value: &'a Value,
    path: String,
    code: Code,
}

// Readers call these in hundreds of places, and a copy in each would add kilobytes to the download.
impl<'a> Field<'a> {
    pub fn root(value: &'a Value, code: Code) -> Self {
        Self { value, path: String::new(), code }
    }

    pub fn with_code(&self, code: Code) -> Self {
        Self { code, ..self.clone() }
    }

    /// A fault in this value; `problem` follows the value's path in the message.
    #[inline(never)]
    pub fn fault(&self, reason: &'static str, problem: &str) -> Error {
        if self.path.is_empty() {
            return Error::new(self.code, reason, format!("the input {problem}"));
        }
        Error::new(self.code, reason, format!("\"{}\" {problem}", self.path))
            .at(|at| at.key = Some(self.path.clone()))
    }

    #[inline(never)]
    fn child(&self, key: &str, value: &'a Value) -> Self {
        let dot = if self.path.is_empty() { "" } else { "." };
        Self { value, path: format!("{}{dot}{key}", self.path), code: self.code }
    }

    pub fn object(&self) -> Result<&'a Map<String, Value>, Error> {
        self.value.as_object().ok_or_else(|| self.fault("wrongType", "must be an object"))
    }

    /// Requires an object with no keys but these.
    #[inline(never)]
    pub fn only(&self, keys: &[&str]) -> Result<(), Error> {
        match self.object()?.iter().find(|(key, _)| !keys.contains(&key.as_str())) {
            None => Ok(()),
            Some((key, value)) => Err(self
                .child(&excerpt(key), value)
                .fault("unknownKey", &format!("is not a known key (known: {})", keys.join(", ")))
                .at(|at| at.allowed = owned(keys))),
        }
    }

    #[inline(never)]
    pub fn optional(&self, key: &str) -> Option<Self> {
        self.value.get(key).map(|value| self.child(key, value))
    }

    #[inline(never)]
    pub fn required(&self, key: &str) -> Result<Self, Error> {
        self.optional(key).ok_or_else(|| self.child(key, &Value::Null).fault("missingKey", "is missing"))
    }

    pub fn list(&self) -> Result<impl ExactSizeIterator<Item = Self> + '_, Error> {
        let items = self.value.as_array().ok_or_else(|| self.fault("wrongType", "must be a list"))?;
        Ok(items.iter().enumerate().map(|(index, value)| Self {
            value,
            path: format!("{}[{index}]", self.path),
            code: self.code,
        }))
    }

    #[inline(never)]
    pub fn str(&self) -> Result<&'a str, Error> {
        self.value.as_str().ok_or_else(|| self.fault("wrongType", "must be a string"))
    }

    #[inline(never)]
    pub fn text(&self, length: RangeInclusive<usize>) -> Result<&'a str, Error> {
        let text = self.str()?;
        if length.contains(&text.chars().count()) {
            return Ok(text);
        }
        let problem = format!("must have {} to {} characters", length.start(), length.end());
        Err(self
            .fault("outOfRange", &problem)
            .at(|at| at.range = Some([*length.start() as u32, *length.end() as u32])))
    }

    #[inline(never)]
    pub fn flag(&self) -> Result<bool, Error> {
        self.value.as_bool().ok_or_else(|| self.fault("wrongType", "must be true or false"))
    }

    #[inline(never)]
    pub fn whole(&self, range: RangeInclusive<u32>) -> Result<u32, Error> {
        let problem = || format!("must be a whole number from {} to {}", range.start(), range.end());
        let number = self.value.as_f64().ok_or_else(|| self.fault("wrongType", &problem()))?;
        let whole = number as u32;
        if f64::from(whole) == number && range.contains(&whole) {
            Ok(whole)
        } else {
            Err(self.fault("outOfRange", &problem()).at(|at| at.range = Some([*range.start(), *range.end()])))
        }
    }

    /// The place of this string among `names`.
    #[inline(never)]
    pub fn one_of(&self, names: &[&str]) -> Result<usize, Error> {
        let text = self.str()?;
        crate::named::find(names, text).ok_or_else(|| {
            let text = excerpt(text);
            self.fault("unknownValue", &format!("is \"{text}\", not one of {}", names.join(", ")))
                .at(|at| (at.text, at.allowed) = (Some(text), owned(names)))
        })
    }
}
