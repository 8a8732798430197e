//! The judge of puzzles.

use super::bot::{game, texts};
use super::convert::{from_js, to_js};
use crate::Game;
use crate::bot::level::Skill;
use crate::bot::puzzle::{self, Appraisal, Kind};
use crate::bot::{Coach, Contrast, Why};
use crate::error::{Code, Error};
use crate::json::Field;
use crate::layout::stream::Stream;
use crate::rules::{Move, Phase};
use serde::Serialize;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** @internal */
export interface PuzzleAttempt {
  kind: "finish" | "split" | "choice" | "turn";
  attempt: string[];
  solution: string[];
  /** The mistake that the puzzle was made from. An attempt must make good at least half of its cost. */
  played?: string[];
}
/** @internal */
export interface PuzzleVerdict {
  solved: boolean;
  /** Each has its player's winning chance, and its moves with the best play found after them to the end of the round. */
  attempt: { chance: number; line: string[] };
  solution: { chance: number; line: string[] };
  /** What the attempt has over `played` or the greedy play if it solves the puzzle, and otherwise what the solution has over it. */
  reasons: Why[];
  /** What the worse of those two plays allows the opponent. */
  allowed: Why[];
}
"#;

#[derive(Serialize)]
struct Line {
    chance: f32,
    line: Vec<String>,
}

#[derive(Serialize)]
struct Verdict {
    solved: bool,
    attempt: Line,
    solution: Line,
    reasons: Vec<Why>,
    allowed: Vec<Why>,
}

/// Reads moves that must be one whole decision of the player to move.
fn decision(game: &Game, field: &Field) -> Result<Vec<Move>, Error> {
    let mut played = game.clone();
    for text in field.list()? {
        played.play(text.str()?)?;
    }
    let moves = &played.moves()[game.moves().len()..];
    let whole = match game.position().phase() {
        Phase::Split => matches!(moves, [Move::Split(_)]),
        Phase::Choose => matches!(moves, [Move::Take(_), ..]),
        Phase::Resolve => {
            moves.split_last().is_some_and(|(&last, rest)| last == Move::End && !rest.contains(&Move::End))
        }
        Phase::Roll | Phase::Over => false,
    };
    whole
        .then(|| moves.to_vec())
        .ok_or_else(|| field.fault("wrongType", "must be one split, choice or whole turn"))
}

/// Judges an attempt at the puzzle that the game stops at.
/// @internal
#[wasm_bindgen(js_name = judgePuzzle, unchecked_return_type = "PuzzleVerdict")]
pub fn judge_puzzle(
    #[wasm_bindgen(unchecked_param_type = "Game")] game: JsValue,
    #[wasm_bindgen(unchecked_param_type = "PuzzleAttempt")] puzzle: JsValue,
) -> Result<JsValue, Error> {
    let (game, puzzle) = (self::game(&game)?, from_js(&puzzle, Code::BadSetup)?);
    let puzzle = Field::root(&puzzle, Code::BadSetup);
    let kind = Kind::ALL[puzzle.required("kind")?.one_of(&Kind::NAMES)?];
    let attempt = decision(&game, &puzzle.required("attempt")?)?;
    let solution = decision(&game, &puzzle.required("solution")?)?;
    let played = puzzle.optional("played").map(|played| decision(&game, &played)).transpose()?;
    let (layout, position) = (game.layout(), game.position());
    let mut coach = Coach::new(layout);
    let mut judge = |moves| puzzle::judge(&mut coach, position, kind, moves, &solution);
    let verdict = judge(&attempt);
    let (reached, best) = (verdict.attempt.chance, verdict.solution.chance);
    let improves = |played| reached >= best.min(best.midpoint(judge(played).attempt.chance));
    let solved = verdict.solved && played.as_deref().is_none_or(improves);
    let obvious =
        || played.clone().unwrap_or_else(|| Skill::greedy().decide(layout, position, Stream::new(0)));
    let (worse, better) = if solved { (&obvious(), &attempt) } else { (&attempt, &solution) };
    let Contrast { reasons, allowed, .. } = coach.contrast(position, worse, better).unwrap_or_default();
    let line = |it: Appraisal| Line { chance: it.chance, line: texts(layout, &it.line) };
    Ok(to_js(&Verdict {
        solved,
        attempt: line(verdict.attempt),
        solution: line(verdict.solution),
        reasons,
        allowed,
    }))
}
