//! The one error type: a code, a reason that a page can translate, and a place.

use crate::layout::Region;
use crate::named::named;
use serde::Serialize;
use std::fmt;

named! {
    /// The kind of input that was refused.
    Code {
        /// An unknown key, a wrong type or a value out of range in a setup or other options.
        BadSetup = "badSetup",
        /// A map or sheet file that is malformed or past its limits.
        BadLayout = "badLayout",
        /// Not a move at all.
        BadMove = "badMove",
        /// A move that the rules forbid now.
        IllegalMove = "illegalMove",
        /// A record that cannot be loaded whole.
        BadRecord = "badRecord",
        /// Not an action of a league at all.
        BadAction = "badAction",
        /// An action that a league does not allow now, or not from this link.
        IllegalAction = "illegalAction",
    }
}

/// Where in the input a fault lies. Only the fields that apply are set; counting starts at 1.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct At {
    /// The path of a key, such as `names.red`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub key: Option<String>,
    /// A line of a text that is not JSON.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<u32>,
    /// A character of that line.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub column: Option<u32>,
    /// Whether a quote on that line lacks its pair.
    #[serde(rename = "unpairedQuote", skip_serializing_if = "std::ops::Not::not")]
    pub unpaired_quote: bool,
    /// A row of a map file.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub row: Option<u32>,
    /// A token in that row.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub token: Option<u32>,
    /// The text at fault, cut short if it is long.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
    /// A region that a map lacks.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub region: Option<Region>,
    /// A crate group of a sheet file.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub group: Option<u32>,
    /// A move of a record.
    #[serde(rename = "move", skip_serializing_if = "Option::is_none")]
    pub move_number: Option<u32>,
    /// The least and the most that a number, or a text's length, may be. JavaScript gets it beside `at`.
    #[serde(skip)]
    pub range: Option<[u32; 2]>,
    /// The keys or the values that are known in that place. JavaScript gets them beside `at`.
    #[serde(skip)]
    pub allowed: Vec<String>,
}

/// A refusal. Whatever was asked has not happened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    /// The kind of input that was refused.
    pub code: Code,
    /// The cause, as a fixed word such as `notAdjacent`.
    pub reason: &'static str,
    /// The place.
    pub at: Box<At>,
    /// The cause and the place, in English.
    pub message: String,
}

impl Error {
    pub(crate) fn new(code: Code, reason: &'static str, message: impl Into<String>) -> Self {
        Self { code, reason, at: Box::default(), message: message.into() }
    }

    /// Sets part of the place.
    pub(crate) fn at(mut self, place: impl FnOnce(&mut At)) -> Self {
        place(&mut self.at);
        self
    }

    /// The same fault, seen from the input that holds the faulty part.
    pub(crate) fn within(mut self, code: Code, place: &str) -> Self {
        self.code = code;
        self.message = format!("{place}: {}", self.message);
        self
    }
}

/// The start of someone's text, short enough to quote in a message.
pub(crate) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 60;
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_string(),
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}
