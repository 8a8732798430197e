//! The `League` class.

use super::convert::{from_js, text, to_js};
use crate::error::{Code, Error};
use crate::json::Field;
use crate::league::{self, Listing, Role};
use js_sys::JsString;
use serde_json::Value;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("league.d.ts");

/// A club's evening or season. Every refusal throws a `MarabuntaError` and leaves the league unchanged.
#[wasm_bindgen]
pub struct League(league::League);

#[wasm_bindgen]
impl League {
    /// Starts a league with no player.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "LeagueOptions")] options: JsValue,
    ) -> Result<League, Error> {
        let options = from_js(&options, Code::BadSetup)?;
        league::League::with_options(&Field::root(&options, Code::BadSetup)).map(Self)
    }

    /// Opens a league's file, replaying and checking every game.
    pub fn load(#[wasm_bindgen(unchecked_param_type = "string")] text: JsValue) -> Result<League, Error> {
        league::League::load(&file(&text)?).map(Self)
    }

    /// The league as a file.
    pub fn save(&self) -> String {
        self.0.save()
    }

    /// Takes an action: all of it, or nothing.
    pub fn apply(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "LeagueAction")] action: JsValue,
    ) -> Result<(), Error> {
        let mut action = from_js(&action, Code::BadAction)?;
        if let Some(Value::String(name)) = action.get_mut("name") {
            *name = composed(name);
        }
        self.0.act(&Field::root(&action, Code::BadAction))
    }

    /// Takes back the last change; false, and no change, if there is none.
    pub fn undo(&mut self) -> bool {
        self.0.undo()
    }

    /// All that a client draws.
    #[wasm_bindgen(unchecked_return_type = "LeagueView")]
    pub fn view(&self) -> JsValue {
        to_js(&self.0.view())
    }

    /// The record of a checked result, by the id of its change.
    pub fn record(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] change: JsValue,
    ) -> Result<Option<String>, Error> {
        Ok(self.0.game(&text(&change, "a change", Code::BadSetup)?).map(|game| game.save_without_seed()))
    }

    /// Every change, the oldest first.
    /// @internal
    #[wasm_bindgen(unchecked_return_type = "LeagueStep[]")]
    pub fn history(&self) -> JsValue {
        to_js(&self.0.history())
    }

    /// The standings or the pairings as a CSV file, under headings that have tabs between them.
    /// @internal
    pub fn csv(
        &self,
        #[wasm_bindgen(unchecked_param_type = "\"standings\" | \"pairings\"")] listing: &str,
        headings: &str,
        #[wasm_bindgen(js_name = decimalComma)] decimal_comma: bool,
    ) -> Result<String, Error> {
        let listing = Listing::ALL[one_of(listing, &Listing::NAMES)?];
        Ok(self.0.csv(listing, &headings.split('\t').collect::<Vec<_>>(), decimal_comma))
    }

    /// Says who acts from now on: a role, a device that no other copy uses, and a member's key.
    /// @internal
    #[wasm_bindgen(js_name = actAs)]
    pub fn act_as(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "LeagueRole")] role: &str,
        device: &str,
        player: Option<String>,
    ) -> Result<(), Error> {
        self.0.act_as(Role::ALL[one_of(role, &Role::NAMES)?], device, player.as_deref())
    }

    /// Takes in a file or a parcel from the holder of a link, and gives a receipt for each of its changes.
    /// @internal
    pub fn merge(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] text: JsValue,
        #[wasm_bindgen(unchecked_param_type = "LeagueRole")] from: &str,
    ) -> Result<Vec<String>, Error> {
        self.0.merge(&file(&text)?, Role::ALL[one_of(from, &Role::NAMES)?])
    }

    /// The changes that this link may send and whose receipts are not among `sent`, in parcels that a relay takes.
    /// @internal
    pub fn parcels(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Set<string>")] sent: &js_sys::Set,
    ) -> Vec<String> {
        self.0.parcels(|id| sent.has(&id.into()))
    }
}

/// The names in a text that was pasted from a spreadsheet, a numbered list or a chat.
/// @internal
#[wasm_bindgen(js_name = readNames, unchecked_return_type = "PastedName[]")]
pub fn read_names(
    #[wasm_bindgen(unchecked_param_type = "string")] pasted: JsValue,
) -> Result<JsValue, Error> {
    Ok(to_js(&league::read_names(&composed(&text(&pasted, "the names", Code::BadSetup)?))?))
}

/// Some keyboards give an accent apart from its letter. The browser has the tables that join them.
fn composed(text: &str) -> String {
    JsString::from(text).normalize("NFC").into()
}

fn one_of(name: &str, names: &[&str]) -> Result<usize, Error> {
    Field::root(&name.into(), Code::BadSetup).one_of(names)
}

/// A league's file, refused before it is copied if it is over the limit.
fn file(text: &JsValue) -> Result<String, Error> {
    if text.dyn_ref::<JsString>().is_some_and(|text| text.length() as usize > league::League::LONGEST_FILE) {
        return Err(league::League::too_large());
    }
    text.as_string()
        .ok_or_else(|| Error::new(Code::BadRecord, "wrongType", "a league's file must be a string"))
}
