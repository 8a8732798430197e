//! The `Bot` class and the map generator.

use super::convert::{from_js, to_js};
use crate::Game;
use crate::bot::{self, Rung};
use crate::error::{Code, Error, excerpt};
use crate::game::Seed;
use crate::json::Field;
use crate::layout::{Layout, Map};
use crate::rules::{Move, Phase};
use js_sys::{Function, Reflect};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("bot.d.ts");

/// A copy of a JavaScript `Game`. Taking it as a class would leave a wrong argument without a code.
pub(super) fn game(value: &JsValue) -> Result<Game, Error> {
    let save = Reflect::get(value, &"save".into()).ok().and_then(|save| save.dyn_into::<Function>().ok());
    let record = save.and_then(|save| save.call0(value).ok()?.as_string());
    let game = record.and_then(|record| Game::load(&record).ok());
    game.ok_or_else(|| Error::new(Code::BadSetup, "wrongType", "the game must be a Game"))
}

pub(super) fn texts(layout: &Layout, moves: &[Move]) -> Vec<String> {
    moves.iter().map(|play| play.text(&layout.map)).collect()
}

/// How long a call may think.
#[derive(Clone, Copy)]
pub(super) struct Patience(Option<u32>);

impl Patience {
    pub fn read(options: &Field) -> Result<Self, Error> {
        options.optional("millis").map(|millis| millis.whole(1..=60_000)).transpose().map(Self)
    }

    /// Starts the clock, and gives a test of whether the time is up.
    pub fn start(self) -> impl Fn() -> bool + use<> {
        let clock = Reflect::get(&js_sys::global(), &"performance".into()).ok().filter(JsValue::is_object);
        let clock = clock.map(JsCast::unchecked_into::<web_sys::Performance>);
        let now = move || clock.as_ref().map_or_else(js_sys::Date::now, web_sys::Performance::now);
        let deadline = self.0.map(|millis| now() + f64::from(millis));
        move || deadline.is_some_and(|deadline| now() >= deadline)
    }
}

fn level(field: &Field) -> Result<Rung, Error> {
    if field.value.is_number() {
        return Ok(Rung::ALL[field.whole(1..=10)? as usize - 1]);
    }
    let text = excerpt(field.str()?);
    let problem = format!("is \"{text}\", not one of easy, normal, hard, expert, master, or 1 to 10");
    Rung::from_name(field.str()?)
        .ok_or_else(|| field.fault("unknownValue", &problem).at(|at| at.text = Some(text)))
}

/// A computer player. Its answer depends only on its level, its seed and the position.
#[wasm_bindgen]
pub struct Bot {
    bot: bot::Bot,
    patience: Patience,
}

#[wasm_bindgen]
impl Bot {
    /// Makes a player of that level.
    #[wasm_bindgen(constructor)]
    pub fn new(#[wasm_bindgen(unchecked_param_type = "BotOptions")] options: JsValue) -> Result<Bot, Error> {
        let options = from_js(&options, Code::BadSetup)?;
        let options = Field::root(&options, Code::BadSetup);
        options.only(&["level", "seed", "millis"])?;
        let level = level(&options.required("level")?)?;
        let seed = options.optional("seed").map_or_else(|| Ok(Seed::fresh()), |seed| Seed::read(&seed))?;
        Ok(Self { bot: bot::Bot::new(level, seed.as_str()), patience: Patience::read(&options)? })
    }

    /// Legal moves up to the next roll or change of player, for whoever is to move: `["roll"]`, one
    /// split, or the rest of a turn through `end`. There are none once the game is over.
    #[wasm_bindgen(js_name = chooseTurn, unchecked_return_type = "string[]")]
    pub fn choose_turn(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Game")] game: JsValue,
    ) -> Result<JsValue, Error> {
        let late = self.patience.start();
        let game = self::game(&game)?;
        Ok(to_js(&match game.position().phase() {
            Phase::Roll => game.legal_moves(),
            _ => texts(game.layout(), &self.bot.choose_turn_until(game.layout(), game.position(), &late)),
        }))
    }
}

/// Each level's rating on Elo's scale, from level 1.
#[wasm_bindgen(js_name = levelRatings, unchecked_return_type = "number[]")]
pub fn level_ratings() -> JsValue {
    to_js(&Rung::ALL.map(Rung::rating).as_slice())
}

/// A new map of 6 × 14 cells and 12 cupcakes. With `scattered`, blue lies in several pieces.
#[wasm_bindgen(js_name = generateMap, unchecked_return_type = "MapFile")]
pub fn generate_map(
    #[wasm_bindgen(unchecked_param_type = "{ seed: string; scattered?: boolean }")] options: JsValue,
) -> Result<JsValue, Error> {
    let options = from_js(&options, Code::BadSetup)?;
    let options = Field::root(&options, Code::BadSetup);
    options.only(&["seed", "scattered"])?;
    let seed = Seed::read(&options.required("seed")?)?;
    let scattered = options.optional("scattered").map_or(Ok(false), |scattered| scattered.flag())?;
    Ok(to_js(&Map::generate(seed.as_str(), scattered).to_file()))
}

#[derive(serde::Serialize)]
pub(super) struct ByPlayer {
    pub red: f32,
    pub blue: f32,
}
