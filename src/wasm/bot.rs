//! The `Bot` class, the map generator and self-play.

use super::convert::{from_js, text, to_js};
use crate::bot::judge::Judge;
use crate::bot::level::QUICK;
use crate::bot::search::Search;
use crate::bot::{self, Level};
use crate::error::{Code, Error};
use crate::game::Seed;
use crate::json::Field;
use crate::layout::stream::Stream;
use crate::layout::{Layout, Map};
use crate::rules::{Ending, Move, Phase, Player};
use crate::{Game, Setup};
use js_sys::{Function, Reflect};
use serde::Serialize;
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
        let level = Level::ALL[options.required("level")?.one_of(&Level::NAMES)?];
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

#[derive(Serialize)]
pub(super) struct ByPlayer {
    pub red: f32,
    pub blue: f32,
}

#[derive(Serialize)]
struct SelfPlay {
    rounds: u8,
    reasons: Vec<Ending>,
    winner: Option<Player>,
    score: ByPlayer,
}

/// One quick game of the bot against itself, red first, on the dice of `seed`.
/// @internal
#[wasm_bindgen(js_name = selfPlay, unchecked_return_type = "SelfPlay")]
pub fn self_play(
    #[wasm_bindgen(unchecked_param_type = "Setup")] setup: JsValue,
    #[wasm_bindgen(unchecked_param_type = "string")] seed: JsValue,
) -> Result<JsValue, Error> {
    let Setup { layout, rules, .. } =
        Setup::read(&Field::root(&from_js(&setup, Code::BadSetup)?, Code::BadSetup))?;
    let seed = Seed::new(&text(&seed, "the seed", Code::BadSetup)?)?;
    let mut search = Search::new(Judge::new(&layout, Level::Expert.sight()), &|| false);
    let mut position = crate::rules::Position::new(&layout, Player::Red, rules);
    let outcome = loop {
        if let Some(outcome) = position.outcome(&layout) {
            break outcome;
        }
        if position.phase() == Phase::Roll {
            position = search.after(&position, Move::Roll(seed.roll(&position)));
        }
        let moves = search.decide(&position, &QUICK, Stream::new(0));
        position = search.after_all(&position, &moves);
    };
    let [red, blue] = Player::ALL.map(|player| position.score(player).into());
    let (reasons, score) = (outcome.reasons().collect(), ByPlayer { red, blue });
    Ok(to_js(&SelfPlay { rounds: position.round(), reasons, winner: outcome.winner, score }))
}
