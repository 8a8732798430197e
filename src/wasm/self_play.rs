//! The computer against itself, which is how the editor tries out a layout.

use super::bot::ByPlayer;
use super::convert::{from_js, text, to_js};
use crate::Setup;
use crate::bot::level::Skill;
use crate::bot::search::Search;
use crate::error::{Code, Error};
use crate::game::Seed;
use crate::json::Field;
use crate::layout::stream::Stream;
use crate::rules::{Ending, Move, Phase, Player};
use serde::Serialize;
use wasm_bindgen::prelude::*;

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
    let quick = Skill::quick();
    let mut search = Search::new(&layout, quick.evaluator, &|| false);
    let mut position = crate::rules::Position::new(&layout, Player::Red, rules);
    let outcome = loop {
        if let Some(outcome) = position.outcome(&layout) {
            break outcome;
        }
        if position.phase() == Phase::Roll {
            position = search.after(&position, &[Move::Roll(seed.roll(&position))]);
        }
        let moves = search.decide(&position, &quick.search, Stream::new(0));
        position = search.after(&position, &moves);
    };
    let [red, blue] = Player::ALL.map(|player| position.score(player).into());
    let (reasons, score) = (outcome.reasons().collect(), ByPlayer { red, blue });
    Ok(to_js(&SelfPlay { rounds: position.round(), reasons, winner: outcome.winner, score }))
}
