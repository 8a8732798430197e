//! Reading and writing map files.

use super::{Icon, MAX_NAME, Map, Printed, Region, Side};
use crate::error::{Code, Error, excerpt};
use crate::json::Field;
use serde::Serialize;

const INITIALS: &[u8; 6] = b"BGOPSY";

/// A map as it is stored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct MapFile {
    /// What players call it.
    pub name: String,
    /// A string of tokens for each row.
    pub rows: Vec<String>,
}

impl Map {
    /// A side of the built-in map.
    pub fn built_in(side: Side) -> Self {
        let text = match side {
            Side::Basic => include_str!("../../layouts/map-basic.json"),
            Side::Advanced => include_str!("../../layouts/map-advanced.json"),
        };
        let mut map = Self::from_json(text).expect("the built-in maps are valid");
        map.side = Some(side);
        map
    }

    /// Reads a map file.
    pub fn from_json(text: &str) -> Result<Self, Error> {
        Self::read(&Field::root(&super::typed::parse(text)?, Code::BadLayout))
    }

    pub(crate) fn read(file: &Field) -> Result<Self, Error> {
        file.only(&["name", "rows"])?;
        let name = file.required("name")?.text(0..=MAX_NAME)?;
        let rows = file.required("rows")?;
        let rows = rows.list()?.map(|row| row.str()).collect::<Result<Vec<_>, _>>()?;
        Self::from_rows(name, &rows)
    }

    /// Reads the rows of a map file. Empty rows are passed over, but an error counts them, so
    /// that its row is the one in the file.
    ///
    /// ```
    /// use marabunta::layout::Map;
    ///
    /// let map = Map::from_rows("tiny", &["B* G O", "P S Y#"])?;
    /// assert_eq!(map.cells().len(), 6);
    /// assert_eq!(Map::from_rows("typo", &["B* G O", "P X Y"]).unwrap_err().reason, "badToken");
    /// # Ok::<(), marabunta::Error>(())
    /// ```
    pub fn from_rows(name: &str, rows: &[&str]) -> Result<Self, Error> {
        let mut printed = Vec::new();
        let filled = rows.iter().zip(1..).filter(|(text, _)| !text.trim().is_empty());
        for (row, (text, line)) in filled.enumerate() {
            for (column, token) in text.split_whitespace().enumerate() {
                let fault = |reason, problem| token_fault(reason, problem, line, column, token);
                if row >= Self::MAX_SIDE {
                    return Err(fault("tooManyRows", "a map has at most 16 rows"));
                }
                if column >= Self::MAX_SIDE {
                    return Err(fault("tooManyColumns", "a map has at most 16 columns"));
                }
                if token == "." {
                    continue;
                }
                let (region, icon) = read_token(token).ok_or_else(|| {
                    fault("badToken", "expected a dot, or one of B G O P S Y and then *, # or nothing")
                })?;
                if printed.len() == Self::MAX_CELLS {
                    return Err(fault("tooManyCells", "a map has at most 128 cells"));
                }
                printed.push(Printed { column: column as u8, row: row as u8, region, icon });
            }
        }
        Self::from_cells(name, printed)
    }

    /// Checks a map as a whole. Its cells are in reading order and within the limits.
    pub(crate) fn from_cells(name: &str, printed: Vec<Printed>) -> Result<Self, Error> {
        Field::root(&name.into(), Code::BadLayout)
            .text(0..=MAX_NAME)
            .map_err(|error| error.within(Code::BadLayout, "the map's name"))?;
        let map = Self::new(name, printed);
        if let Some(region) = Region::ALL.into_iter().find(|&region| map.region(region).is_empty()) {
            let message = format!("the map has no {region} cell");
            return Err(
                Error::new(Code::BadLayout, "missingRegion", message).at(|at| at.region = Some(region))
            );
        }
        if map.cupcakes().is_empty() {
            return Err(Error::new(Code::BadLayout, "noCupcake", "the map has no cupcake"));
        }
        Ok(map)
    }

    /// The map as a clean file, with its columns lined up.
    pub fn to_file(&self) -> MapFile {
        let mut rows: Vec<String> = Vec::new();
        for cell in self.cells().iter().map(|cell| self.printed(cell)) {
            while rows.len() <= cell.row.into() {
                rows.push(" ".repeat(rows.len() % 2));
            }
            let row = &mut rows[usize::from(cell.row)];
            while row.len() / 3 < cell.column.into() {
                row.push_str(".  ");
            }
            row.push(INITIALS[cell.region.index()].into());
            row.push_str(match cell.icon {
                Some(Icon::Cupcake) => "* ",
                Some(Icon::Crate) => "# ",
                None => "  ",
            });
        }
        for row in &mut rows {
            if row.trim().is_empty() {
                row.push('.');
            }
            row.truncate(row.trim_end().len());
        }
        MapFile { name: self.name().to_string(), rows }
    }
}

fn read_token(token: &str) -> Option<(Region, Option<Icon>)> {
    let (initial, rest) = token.as_bytes().split_first()?;
    let region = INITIALS.iter().position(|known| known.eq_ignore_ascii_case(initial))?;
    let icon = match rest {
        b"" => None,
        b"*" => Some(Icon::Cupcake),
        b"#" => Some(Icon::Crate),
        _ => return None,
    };
    Some((Region::ALL[region], icon))
}

fn token_fault(reason: &'static str, problem: &str, row: u32, column: usize, text: &str) -> Error {
    let (token, text) = (column as u32 + 1, excerpt(text));
    let message = format!("row {row}, token {token} (\"{text}\"): {problem}");
    Error::new(Code::BadLayout, reason, message)
        .at(|at| (at.row, at.token, at.text) = (Some(row), Some(token), Some(text)))
}
