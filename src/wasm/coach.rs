//! Hints, verdicts on positions and plays, and the review of a game.

mod shapes;

use super::bot::{Patience, game, texts};
use super::convert::{from_js, to_js};
use crate::bot::{self, Coach};
use crate::error::{Code, Error};
use crate::json::Field;
use crate::layout::Layout;
use crate::rules::{Move, Request};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("coach/types.d.ts");

/// Reads an object of options that has only these keys.
fn read<T>(
    options: &JsValue,
    keys: &[&str],
    then: impl FnOnce(&Field) -> Result<T, Error>,
) -> Result<T, Error> {
    let options = from_js(options, Code::BadSetup)?;
    let options = Field::root(&options, Code::BadSetup);
    options.only(keys)?;
    then(&options)
}

fn moves(list: &Field, layout: &Layout) -> Result<Vec<Move>, Error> {
    let read = |text: Field| match Request::parse(text.str()?, &layout.map)? {
        Request::Move(play) => Ok(play),
        Request::Roll => Err(text.fault("unknownValue", "must be a decision, not a roll")),
    };
    list.list()?.map(read).collect()
}

/// What the master would play for whoever is to move, and why. With `own`, it rates those moves too.
/// It refuses (`illegalMove`, with the reason `noDecision`) when a roll is due or the game is over.
#[wasm_bindgen(unchecked_return_type = "Hint")]
pub fn hint(
    #[wasm_bindgen(unchecked_param_type = "Game")] game: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "{ millis?: number; own?: string[] }")] options: JsValue,
) -> Result<JsValue, Error> {
    let game = self::game(&game)?;
    let (layout, position) = (game.layout(), game.position());
    read(&options, &["millis", "own"], |options| {
        let late = Patience::read(options)?.start();
        let own = options.optional("own").map(|own| moves(&own, layout)).transpose()?;
        let mut coach = Coach::until(layout, &late);
        let hint = coach.hint(position).ok_or_else(Coach::no_decision)?;
        let own = own.map(|own| coach.rate(position, &own)).transpose()?;
        Ok(to_js(&shapes::Hint::of(layout, hint, own)))
    })
}

/// Each player's chance of winning, in any position, and the best `count` plays: 0 to 5, and 3 by default.
#[wasm_bindgen(unchecked_return_type = "Analysis")]
pub fn analyse(
    #[wasm_bindgen(unchecked_param_type = "Game")] game: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "{ count?: number }")] options: JsValue,
) -> Result<JsValue, Error> {
    let count =
        read(&options, &["count"], |it| it.optional("count").map_or(Ok(3), |count| count.whole(0..=5)))?;
    let game = self::game(&game)?;
    let analysis = Coach::new(game.layout()).analyse(game.position(), count as usize);
    Ok(to_js(&shapes::Analysis::of(game.layout(), analysis)))
}

/// Judges a split, a choice, or moves of a turn by where they lead. The game is left alone.
#[wasm_bindgen(unchecked_return_type = "Rating")]
pub fn rate(
    #[wasm_bindgen(unchecked_param_type = "Game")] game: JsValue,
    #[wasm_bindgen(js_name = "moves", unchecked_param_type = "string[]")] play: JsValue,
) -> Result<JsValue, Error> {
    let game = self::game(&game)?;
    let play = moves(&Field::root(&from_js(&play, Code::BadSetup)?, Code::BadSetup), game.layout())?;
    let rating = Coach::new(game.layout()).rate(game.position(), &play)?;
    Ok(to_js(&shapes::Rating::of(game.layout(), rating)))
}

/// The moves that still lead to where `moves` lead from the position after `at` moves, or `null` if
/// the game has parted from them for good.
/// @internal
#[wasm_bindgen(unchecked_return_type = "string[] | null")]
pub fn route(
    #[wasm_bindgen(unchecked_param_type = "Game")] game: JsValue,
    #[wasm_bindgen(unchecked_param_type = "{ at: number; moves: string[] }")] goal: JsValue,
) -> Result<JsValue, Error> {
    let game = self::game(&game)?;
    let layout = game.layout();
    read(&goal, &["at", "moves"], |goal| {
        let at = goal.required("at")?.whole(0..=game.moves().len() as u32)? as usize;
        let (start, wanted) = (&game.positions()[at], moves(&goal.required("moves")?, layout)?);
        Coach::new(layout).check(start, &wanted)?;
        Ok(to_js(&bot::route(layout, start, &wanted, &game.moves()[at..]).map(|left| texts(layout, &left))))
    })
}

/// The review of a game, finished or not, worked out a slice at a time.
#[wasm_bindgen]
pub struct Review {
    review: bot::Review,
    patience: Option<Patience>,
}

#[wasm_bindgen]
impl Review {
    /// Prepares to review the game as it stands. A step reviews one round or, with `millis`, goes
    /// on to the next until that time is up. The report is the same either way.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Game")] game: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "{ millis?: number }")] options: JsValue,
    ) -> Result<Review, Error> {
        let review = bot::Review::of(&self::game(&game)?);
        let patience =
            read(&options, &["millis"], |it| it.optional("millis").map(|_| Patience::read(it)).transpose())?;
        Ok(Self { review, patience })
    }

    /// Does one slice of the work. Gives the progress from 0 to 1, which is 1 when all is done.
    pub fn step(&mut self) -> f32 {
        let late = self.patience.map(Patience::start);
        self.review.step(&|| late.as_ref().is_none_or(|late| late()))
    }

    /// The number of rounds to review.
    /// @internal
    #[wasm_bindgen(getter)]
    pub fn rounds(&self) -> usize {
        self.review.rounds()
    }

    /// Does the slow part of reviewing a round, counted from 0, for `addRound` to use on any thread.
    /// @internal
    #[wasm_bindgen(js_name = searchRound, unchecked_return_type = "string[][]")]
    pub fn search_round(&self, round: usize) -> JsValue {
        let searched = if round < self.rounds() { self.review.search_round(round) } else { Vec::new() };
        to_js(&searched.iter().map(|moves| texts(&self.review.layout, moves)).collect::<Vec<_>>())
    }

    /// Reviews the next round with what `searchRound` gave for it, and gives the progress.
    /// @internal
    #[wasm_bindgen(js_name = addRound)]
    pub fn add_round(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string[][]")] searched: JsValue,
    ) -> Result<f32, Error> {
        let searched = from_js(&searched, Code::BadSetup)?;
        let searched = Field::root(&searched, Code::BadSetup);
        let searched =
            searched.list()?.map(|list| moves(&list, &self.review.layout)).collect::<Result<_, _>>()?;
        Ok(self.review.add_round(searched))
    }

    /// What has been found so far, in whole rounds.
    #[wasm_bindgen(unchecked_return_type = "ReviewReport")]
    pub fn report(&self) -> JsValue {
        to_js(&shapes::Report::of(&self.review))
    }
}
