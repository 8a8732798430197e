//! Names as people type them, and lists of names as people paste them.

use crate::error::{Code, Error};
use crate::game::Names;
use crate::json::Field;
use crate::named::named;
use serde::Serialize;

const SEPARATORS: [char; 4] = ['\t', '|', ';', ','];

/// What stands at the head of a spreadsheet's columns, in small letters.
const HEADINGS: [&str; 23] = [
    "name",
    "names",
    "first name",
    "last name",
    "surname",
    "full name",
    "player",
    "players",
    "nick",
    "nickname",
    "member",
    "members",
    "imię",
    "imie",
    "imiona",
    "nazwisko",
    "imię i nazwisko",
    "nazwisko i imię",
    "gracz",
    "gracze",
    "zawodnik",
    "uczestnik",
    "uczestnicy",
];

named! {
    /// Why a pasted name needs a look.
    Doubt {
        /// An earlier name is the same.
        Twice = "twice",
        /// It has more than 40 characters.
        TooLong = "tooLong",
    }
}

/// A name found in a pasted text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct PastedName {
    /// The name, without its number, bullet or other cells.
    pub name: String,
    /// Why a league would refuse it.
    pub doubt: Option<Doubt>,
}

/// A name with single spaces, and without the characters that cannot be seen.
fn tidy(text: &str) -> String {
    let is_hidden = |letter: char| {
        matches!(letter, '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}')
            || matches!(letter, '\u{2060}'..='\u{2069}' | '\u{feff}')
            || letter.is_control() && !letter.is_whitespace()
    };
    let shown: String = text.chars().filter(|&letter| !is_hidden(letter)).collect();
    shown.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// What two names have in common if they are the same name.
pub fn fold(name: &str) -> String {
    tidy(name).chars().map(small).collect()
}

/// The small form of a Latin, Greek or Cyrillic capital. Keys are made with it, so it must not change with
/// Unicode's tables, which would also add kilobytes to the download.
fn small(letter: char) -> char {
    let code = u32::from(letter);
    let shifted = match letter {
        'A'..='Z' | 'À'..='Ö' | 'Ø'..='Þ' | 'Α'..='Ω' | 'А'..='Я' => code + 32,
        'Ѐ'..='Џ' => code + 80,
        'Ā'..='į' | 'Ĳ'..='ķ' | 'Ŋ'..='ŷ' | 'Ș'..='ț' | 'Ґ'..='ҿ' | 'Ḁ'..='ẕ' | 'Ạ'..='ỿ' => {
            code | 1
        }
        'Ĺ'..='ň' | 'Ź'..='ž' => code.next_multiple_of(2),
        _ => code,
    };
    char::from_u32(shifted).unwrap_or(letter)
}

pub fn read(field: &Field, longest: usize) -> Result<String, Error> {
    let name = tidy(field.str()?);
    if (1..=longest).contains(&name.chars().count()) {
        return Ok(name);
    }
    let fault = field.fault("outOfRange", &format!("must have 1 to {longest} characters"));
    Err(fault.at(|at| at.range = Some([1, longest as u32])))
}

/// The names in a text from a spreadsheet, a numbered list or a chat. It may have 50,000 bytes.
pub fn read_names(text: &str) -> Result<Vec<PastedName>, Error> {
    if text.len() > 50_000 {
        return Err(Error::new(Code::BadSetup, "tooLarge", "a list of names may have 50,000 bytes"));
    }
    let is_filled = |line: &&str| !tidy(line).is_empty() && !line.starts_with("```");
    let lines: Vec<_> =
        text.split(['\n', '\r', '\u{2028}']).flat_map(numbered_parts).filter(is_filled).collect();
    let lines = under_headings(&lines).unwrap_or_else(|| lines.iter().map(|line| line.to_string()).collect());
    let (mut names, mut seen) = (Vec::new(), Vec::new());
    for line in &lines {
        let sender = sender(&tidy(line));
        let is_chat = sender.is_some();
        for name in sender.map_or_else(|| in_line(line, lines.len() == 1), |sender| vec![sender]) {
            let is_known = seen.contains(&fold(&name));
            // One person often writes twice in a chat.
            if is_known && is_chat {
                continue;
            }
            let too_long = (name.chars().count() > Names::LONGEST).then_some(Doubt::TooLong);
            seen.push(fold(&name));
            names.push(PastedName { name, doubt: is_known.then_some(Doubt::Twice).or(too_long) });
        }
    }
    Ok(names)
}

/// A numbered list that has lost its line breaks, such as `1. Ola 2. Marek`, in its parts.
fn numbered_parts(mut line: &str) -> Vec<&str> {
    let mut parts = Vec::new();
    if let Some(mark) =
        line.strip_prefix('1').and_then(|rest| rest.get(..2)).filter(|mark| [". ", ") "].contains(mark))
    {
        while let Some(place) = line.find(&format!(" {}{mark}", parts.len() + 2)) {
            parts.push(line[..place].trim_end_matches(SEPARATORS));
            line = &line[place..];
        }
    }
    parts.push(line);
    parts
}

/// A line's cells. A separator between quotes is part of its cell.
fn cells(line: &str, separators: &[char]) -> Vec<String> {
    let (has_pairs, mut is_quoted) = (line.matches('"').count().is_multiple_of(2), false);
    let parts_cells = |letter| {
        is_quoted ^= has_pairs && letter == '"';
        !is_quoted && separators.contains(&letter)
    };
    line.split(parts_cells).map(bare).collect()
}

/// Of a table with several columns, the cells under the headings that are about names.
fn under_headings(lines: &[&str]) -> Option<Vec<String>> {
    let place =
        lines.iter().position(|line| line.contains(SEPARATORS) && line.split(SEPARATORS).any(is_heading))?;
    let separator = SEPARATORS.into_iter().find(|&separator| lines[place].contains(separator))?;
    let wanted: Vec<_> = lines[place].split(separator).map(is_heading).collect();
    let name = |line: &&str| {
        let cells = cells(line, &[separator]).into_iter().zip(&wanted).filter(|(_, wanted)| **wanted);
        cells.map(|(cell, _)| cell).collect::<Vec<_>>().join(" ").replace(SEPARATORS, " ")
    };
    Some(lines[place + 1..].iter().map(name).collect())
}

fn is_heading(cell: &str) -> bool {
    HEADINGS.contains(&fold(&bare(cell)).as_str())
}

/// Who wrote a copied chat line, such as `[18:02, 7.01.2027] Ola: me!` or `7/1/27, 18:02 - Ola: me!`.
fn sender(line: &str) -> Option<String> {
    let (stamp, message) = line.split_once(if line.starts_with('[') { "] " } else { " - " })?;
    let is_time = stamp.contains(':')
        && stamp.trim_start_matches('[').starts_with(|first: char| first.is_ascii_digit());
    let (sender, _) = message.split_once(':').filter(|_| is_time)?;
    Some(bare(sender)).filter(|name| !name.is_empty())
}

/// A line is one name, perhaps over several cells, unless it is plainly a list.
fn in_line(line: &str, is_alone: bool) -> Vec<String> {
    let line = line.trim_end();
    // What comes before a colon introduces a list: "Tonight:", or "Tonight: Ola, Marek".
    let line = match line.split_once(':') {
        Some((_, list)) if list.is_empty() || list.starts_with(' ') && list.contains(',') => list,
        _ => line,
    };
    if is_heading(line) {
        return Vec::new();
    }
    let cells = cells(line, &SEPARATORS);
    let without_address = |cell: &String| {
        let words = cell.split(' ').filter(|word| !(word.contains('@') && word.contains('.')));
        bare(&words.collect::<Vec<_>>().join(" ").replace(SEPARATORS, ""))
    };
    let is_name =
        |cell: &String| !cell.chars().all(|letter| letter.is_ascii_digit() || " .:/+-()".contains(letter));
    let names: Vec<_> = cells.iter().map(without_address).filter(is_name).collect();
    let has_only_names = names.len() == cells.iter().filter(|cell| !cell.is_empty()).count();
    let runs_on = line.contains(',') && !line.contains('\t') && (names.len() > 2 || line.ends_with(','));
    if has_only_names && cells.len() > 1 && (is_alone || runs_on) {
        let apart = |name: &String| name.replace(" and ", ",").replace(" i ", ",").replace(" & ", ",");
        return names.iter().flat_map(|name| apart(name).split(',').map(bare).collect::<Vec<_>>()).collect();
    }
    if names.is_empty() { names } else { vec![names.join(" ")] }
}

/// A cell without its quotes, its number, bullet or box, a mention's `@`, and a tick at its end.
fn bare(cell: &str) -> String {
    let cell = tidy(cell);
    let cell = cell.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(&cell);
    let cell = if cell.matches('"').count() == 1 { cell.trim_matches('"') } else { cell };
    let numbered = cell.trim_start_matches(['#', '(']);
    let rest = numbered.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let marks = ['.', ')', ':', ' ', '\u{fe0f}', '\u{20e3}'];
    let cell = if rest.len() < numbered.len() && rest.starts_with(marks) {
        rest.trim_start_matches(marks)
    } else {
        cell
    };
    let is_tick = |letter| matches!(letter, ' ' | '*' | '✅' | '✔' | '✓' | '☑' | '👍' | '\u{fe0f}');
    let is_bullet = |letter| is_tick(letter) || "-–—•·*◦▪‣>@~".contains(letter);
    let cell = cell.trim_start_matches(is_bullet);
    let cell = cell.strip_prefix("[x] ").or(cell.strip_prefix("[ ] ")).unwrap_or(cell);
    cell.trim_end_matches(is_tick).to_string()
}
