//! Hints, and the review of a game.

use super::bot::{ByPlayer, Patience, game, texts};
use super::convert::{from_js, to_js};
use crate::bot::{self, DecisionKind, Why};
use crate::error::{Code, Error};
use crate::json::Field;
use crate::rules::Player;
use serde::Serialize;
use wasm_bindgen::prelude::*;

fn patience(options: &JsValue) -> Result<Patience, Error> {
    let options = from_js(options, Code::BadSetup)?;
    let options = Field::root(&options, Code::BadSetup);
    options.only(&["millis"])?;
    Patience::read(&options)
}

#[derive(Serialize)]
struct Hint<'a> {
    moves: Vec<String>,
    chance: f32,
    reasons: &'a [Why],
}

/// What the expert would play for whoever is to move, and why. It refuses (`illegalMove`, with the
/// reason `noDecision`) when a roll is due or the game is over.
/// @internal
#[wasm_bindgen(unchecked_return_type = "Hint")]
pub fn hint(
    #[wasm_bindgen(unchecked_param_type = "Game")] game: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "{ millis?: number }")] options: JsValue,
) -> Result<JsValue, Error> {
    let late = patience(&options)?.start();
    let game = self::game(&game)?;
    let idle = || {
        Error::new(Code::IllegalMove, "noDecision", "there is no hint when a roll is due or the game is over")
    };
    let hint = bot::hint(game.layout(), game.position(), &late).ok_or_else(idle)?;
    let moves = texts(game.layout(), &hint.moves);
    Ok(to_js(&Hint { moves, chance: hint.chance, reasons: &hint.reasons }))
}

#[derive(Serialize)]
struct Decision<'a> {
    round: u8,
    player: Player,
    kind: DecisionKind,
    at: u32,
    played: Vec<String>,
    best: Vec<String>,
    cost: f32,
    reasons: &'a [Why],
}

#[derive(Serialize)]
struct Report<'a> {
    chances: &'a [f32],
    decisions: Vec<Decision<'a>>,
    luck: ByPlayer,
    errors: ByPlayer,
}

/// The review of a game, finished or not, worked out a slice at a time.
/// @internal
#[wasm_bindgen]
pub struct Review {
    review: bot::Review,
    patience: Patience,
}

#[wasm_bindgen]
impl Review {
    /// Prepares to review the game as it stands. `millis` caps each step, at some cost in accuracy.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Game")] game: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "{ millis?: number }")] options: JsValue,
    ) -> Result<Review, Error> {
        let (game, patience) = (self::game(&game)?, patience(&options)?);
        Ok(Self { review: bot::Review::new(game.layout(), &game.positions()[0], game.moves()), patience })
    }

    /// Does one slice of the work. Gives the progress from 0 to 1, which is 1 when all is done.
    pub fn step(&mut self) -> f32 {
        self.review.step(&self.patience.start())
    }

    /// What has been found so far.
    #[wasm_bindgen(unchecked_return_type = "ReviewReport")]
    pub fn report(&self) -> JsValue {
        let review = &self.review;
        let decisions = review.decisions.iter().map(|it| Decision {
            round: it.round,
            player: it.player,
            kind: it.kind,
            at: it.at as u32,
            played: texts(&review.layout, &it.played),
            best: texts(&review.layout, &it.best),
            cost: it.cost,
            reasons: &it.reasons,
        });
        to_js(&Report {
            chances: &review.chances,
            decisions: decisions.collect(),
            luck: ByPlayer { red: review.luck, blue: 0.0 - review.luck },
            errors: ByPlayer { red: review.errors(Player::Red), blue: review.errors(Player::Blue) },
        })
    }
}
