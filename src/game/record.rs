//! Records: a setup and a list of moves, as JSON.

use super::meta::{self, Meta};
use super::{Game, Names, Setup};
use crate::error::{Code, Error};
use crate::json::{self, Field};
use crate::layout::Side;
use crate::rules::{Forfeit, Player, Request, Rules};
use serde::Serialize;
use serde_json::Value;

/// The newest format. Only a record with a forfeit is written in it, so that older releases open the rest.
const FORMAT: u32 = 2;

#[derive(Serialize)]
struct Record<'a> {
    format: u32,
    setup: StoredSetup<'a>,
    moves: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    meta: Option<&'a Meta>,
}

#[derive(Serialize)]
pub(crate) struct StoredSetup<'a> {
    map: Stored<crate::layout::MapFile>,
    sheet: Stored<&'a crate::layout::Sheet>,
    first: Player,
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    names: Option<&'a Names>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rules: Option<Rules>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Stored<File> {
    ByName(Side),
    Whole(File),
}

/// A record of 1 MB grows as it is played. Only `meta` can make it that large, so a longer text is
/// read if its `meta` and all the rest are each within the limit.
fn parse(text: &str) -> Result<Value, Error> {
    let grown = (json::MAX_BYTES + 1..=Game::LONGEST_RECORD).contains(&text.len());
    let Some(meta) = grown.then(|| meta::find(text)).flatten() else {
        return json::parse(text, Code::BadRecord);
    };
    let start = meta.as_ptr().addr() - text.as_ptr().addr();
    let mut record =
        json::parse(&[&text[..start], "0", &text[start + meta.len()..]].concat(), Code::BadRecord)?;
    if let Some(place) = record.get_mut("meta") {
        *place = json::parse(meta, Code::BadRecord)?;
    }
    Ok(record)
}

impl Setup {
    /// The setup as a file holds it.
    pub(crate) fn stored<'a>(&'a self, seed: Option<&'a str>) -> StoredSetup<'a> {
        let Self { layout, first, names, rules, .. } = self;
        StoredSetup {
            map: layout.map.side().map_or_else(|| Stored::Whole(layout.map.to_file()), Stored::ByName),
            sheet: layout.sheet.side().map_or(Stored::Whole(&layout.sheet), Stored::ByName),
            first: *first,
            seed,
            names: (*names != Names::default()).then_some(names),
            rules: (*rules != Rules::default()).then_some(*rules),
        }
    }
}

impl Game {
    /// The most bytes in a record: 1 MB, and room for the setup and the moves of the longest game.
    pub(crate) const LONGEST_RECORD: usize = json::MAX_BYTES + 100_000;

    /// The game as a record, with its seed.
    pub fn save(&self) -> String {
        self.record(Some(self.setup.seed.as_str()))
    }

    /// The game as a record that gives nothing away about the dice to come.
    pub fn save_without_seed(&self) -> String {
        self.record(None)
    }

    fn record(&self, seed: Option<&str>) -> String {
        let layout = self.layout();
        let record = Record {
            format: if self.forfeit().is_some() { FORMAT } else { 1 },
            setup: self.setup.stored(seed),
            moves: self
                .moves
                .iter()
                .map(|play| play.text(&layout.map))
                .chain(self.forfeit().map(Forfeit::text))
                .collect(),
            meta: self.meta.as_ref(),
        };
        // Only a map with keys that are not strings could fail, and a record has none.
        serde_json::to_string(&record).unwrap_or_default()
    }

    /// Reads a record, replaying and checking every move. It is taken whole or not at all.
    pub fn load(text: &str) -> Result<Self, Error> {
        let value = parse(text)?;
        let record = Field::root(&value, Code::BadRecord);
        record.object()?;
        let format = record.required("format")?;
        if format.whole(1..=u32::MAX)? > FORMAT {
            return Err(
                format.fault("newerFormat", "is newer than this release, which reads formats 1 and 2")
            );
        }
        let setup = Setup::read(&record.required("setup")?);
        let mut game = Self::new(setup.map_err(|error| error.within(Code::BadRecord, "the record's setup"))?);
        if let Some(field) = record.optional("meta") {
            field.object()?;
            game.meta = Meta::of_record(text);
        }
        for (text, number) in record.required("moves")?.list()?.zip(1..) {
            text.str().and_then(|text| game.replay(text)).map_err(|error| {
                let error = error.within(Code::BadRecord, &format!("move {number}"));
                error.at(|at| at.move_number = Some(number))
            })?;
        }
        Ok(game)
    }

    fn replay(&mut self, text: &str) -> Result<(), Error> {
        if let Some(forfeit) = Forfeit::parse(text)? {
            return self.play_forfeit(forfeit).map(drop);
        }
        match Request::parse(text, &self.layout().map)? {
            Request::Move(play) => self.play_move(play).map(drop),
            Request::Roll => {
                let message = "a recorded roll must give its six faces and its tile";
                Err(Error::new(Code::BadRecord, "rollWithoutOutcome", message))
            }
        }
    }
}
