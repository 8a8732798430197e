//! The `Game` class.

use super::convert::{from_js, text, to_js};
use super::{events, legal, view};
use crate::error::{Code, Error};
use crate::json::Field;
use wasm_bindgen::prelude::*;

/// A game of Marabunta. Every refusal throws a `MarabuntaError` and leaves the game unchanged.
#[wasm_bindgen]
pub struct Game(pub(super) crate::Game);

#[wasm_bindgen]
impl Game {
    /// Starts a game.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_optional_param_type = "Setup")] setup: JsValue,
    ) -> Result<Game, Error> {
        let setup = from_js(&setup, Code::BadSetup)?;
        Ok(Self(crate::Game::new(crate::Setup::read(&Field::root(&setup, Code::BadSetup))?)))
    }

    /// Opens a record, replaying and checking every move.
    pub fn load(#[wasm_bindgen(unchecked_param_type = "string")] record: JsValue) -> Result<Game, Error> {
        crate::Game::load(&text(&record, "a record", Code::BadRecord)?).map(Self)
    }

    /// The game as a record. `{ seed: false }` leaves out the seed, and so the dice to come.
    pub fn save(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "{ seed?: boolean }")] options: JsValue,
    ) -> Result<String, Error> {
        let options = from_js(&options, Code::BadSetup)?;
        let options = Field::root(&options, Code::BadSetup);
        options.only(&["seed"])?;
        let with_seed = options.optional("seed").map_or(Ok(true), |seed| seed.flag())?;
        Ok(if with_seed { self.0.save() } else { self.0.save_without_seed() })
    }

    /// All that a client draws.
    #[wasm_bindgen(unchecked_return_type = "View")]
    pub fn view(&self) -> JsValue {
        to_js(&view::at(&self.0, self.0.move_count()))
    }

    /// The view after that many moves, from 0.
    #[wasm_bindgen(js_name = viewAt, unchecked_return_type = "View")]
    pub fn view_at(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] moves: JsValue,
    ) -> Result<JsValue, Error> {
        Ok(to_js(&view::at(&self.0, self.move_count(&moves)?)))
    }

    /// Every legal move. There is none only when the game is over.
    #[wasm_bindgen(js_name = legalMoves, unchecked_return_type = "LegalMove[]")]
    pub fn legal_moves(&self) -> JsValue {
        to_js(&legal::list(self.0.layout(), self.0.position()))
    }

    /// Plays a move, and tells what happened, in order.
    #[wasm_bindgen(unchecked_return_type = "GameEvent[]")]
    pub fn play(
        &mut self,
        #[wasm_bindgen(js_name = "move", unchecked_param_type = "string")] play: JsValue,
    ) -> Result<JsValue, Error> {
        self.0.play(&text(&play, "a move", Code::BadMove)?)?;
        Ok(to_js(&events::of_move(&self.0, self.0.move_count() - 1)))
    }

    /// Takes back one move; false, and no change, if that is a roll or there is none.
    pub fn undo(&mut self) -> bool {
        self.0.undo()
    }

    /// A separate game that holds this one's first `moves` moves, its seed and its `meta`.
    /// @internal
    pub fn fork(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] moves: JsValue,
    ) -> Result<Game, Error> {
        let mut game = self.0.clone();
        game.truncate(self.move_count(&moves)?);
        Ok(Self(game))
    }

    /// Sets one key of the record's `meta` to a JSON text, or removes it. The others keep their text and order.
    /// @internal
    #[wasm_bindgen(js_name = setMeta)]
    pub fn set_meta(&mut self, key: &str, json: Option<String>) -> Result<(), Error> {
        self.0.set_meta(key, json.as_deref())
    }

    /// Replaces both names.
    /// @internal
    #[wasm_bindgen(js_name = setNames)]
    pub fn set_names(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "{ red?: string; blue?: string }")] names: JsValue,
    ) -> Result<(), Error> {
        let names = from_js(&names, Code::BadSetup)?;
        self.0.set_names(crate::game::Names::read(&Field::root(&names, Code::BadSetup))?)
    }

    /// The moves played after the first `moves`, each with what it brought about.
    /// @internal
    #[wasm_bindgen(unchecked_return_type = "PlayedMove[]")]
    pub fn history(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] moves: JsValue,
    ) -> Result<JsValue, Error> {
        let played = self.move_count(&moves)?..self.0.move_count();
        Ok(to_js(&played.map(|index| events::played(&self.0, index)).collect::<Vec<_>>()))
    }
}

impl Game {
    /// An argument that counts moves played.
    pub(super) fn move_count(&self, moves: &JsValue) -> Result<usize, Error> {
        let moves = moves.as_f64().map_or(serde_json::Value::Null, Into::into);
        let count = Field::root(&moves, Code::BadSetup).whole(0..=self.0.move_count() as u32);
        Ok(count.map_err(|error| error.within(Code::BadSetup, "the number of moves"))? as usize)
    }
}
