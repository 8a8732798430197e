//! How a game starts.

use super::Seed;
use crate::error::{Code, Error};
use crate::json::{self, Field};
use crate::layout::{Layout, Map, Sheet, Side};
use crate::rules::{Player, Rules};
use serde::Serialize;

/// What the players are called, in up to 40 characters each.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Names {
    /// Red's name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub red: Option<String>,
    /// Blue's name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub blue: Option<String>,
}

impl Names {
    /// The most characters in a name. A record or a link with a longer one is refused.
    pub const LONGEST: usize = 40;

    pub(crate) fn read(names: &Field) -> Result<Self, Error> {
        names.only(&Player::NAMES)?;
        let name =
            |key| names.optional(key).map(|name| name.text(0..=Self::LONGEST).map(String::from)).transpose();
        Ok(Self { red: name("red")?, blue: name("blue")? })
    }
}

/// Everything that is settled before the first roll.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    /// The map and the sheet.
    pub layout: Layout,
    /// The splitter of round 1.
    pub first: Player,
    /// What decides the rolls.
    pub seed: Seed,
    /// What the players are called.
    pub names: Names,
    /// The chosen rules.
    pub rules: Rules,
}

impl Default for Setup {
    /// The basic map and sheet, red first, and a fresh seed.
    fn default() -> Self {
        Self {
            layout: Layout::default(),
            first: Player::Red,
            seed: Seed::fresh(),
            names: Names::default(),
            rules: Rules::default(),
        }
    }
}

impl Setup {
    /// Reads a setup in the form that a record holds it. Every key is optional.
    ///
    /// ```
    /// let setup = marabunta::Setup::from_json(r#"{ "map": "advanced", "seed": "k3x9" }"#)?;
    /// assert_eq!(setup.layout.map.name(), "advanced");
    /// # Ok::<(), marabunta::Error>(())
    /// ```
    pub fn from_json(text: &str) -> Result<Self, Error> {
        Self::read(&Field::root(&json::parse(text, Code::BadSetup)?, Code::BadSetup))
    }

    pub(crate) fn read(field: &Field) -> Result<Self, Error> {
        field.only(&["map", "sheet", "first", "seed", "names", "rules"])?;
        let mut setup = Self::default();
        if let Some(map) = field.optional("map") {
            setup.layout.map = read_layout(&map, Map::built_in, Map::read)?;
        }
        if let Some(sheet) = field.optional("sheet") {
            setup.layout.sheet = read_layout(&sheet, Sheet::built_in, Sheet::read)?;
        }
        if let Some(first) = field.optional("first") {
            setup.first = Player::ALL[first.one_of(&Player::NAMES)?];
        }
        if let Some(seed) = field.optional("seed") {
            setup.seed = Seed::read(&seed)?;
        }
        if let Some(names) = field.optional("names") {
            setup.names = Names::read(&names)?;
        }
        if let Some(rules) = field.optional("rules") {
            rules.only(&["lastTileCompulsory"])?;
            if let Some(compulsory) = rules.optional("lastTileCompulsory") {
                setup.rules.last_tile_compulsory = compulsory.flag()?;
            }
        }
        Ok(setup)
    }
}

/// A map or a sheet: a built-in one by name, or a whole file.
fn read_layout<T>(
    field: &Field,
    built_in: fn(Side) -> T,
    read: fn(&Field) -> Result<T, Error>,
) -> Result<T, Error> {
    if field.value.is_object() {
        read(&field.with_code(Code::BadLayout))
    } else if field.value.is_string() {
        Ok(built_in(Side::ALL[field.one_of(&Side::NAMES)?]))
    } else {
        Err(field.fault("wrongType", "must be \"basic\", \"advanced\" or a layout file"))
    }
}
