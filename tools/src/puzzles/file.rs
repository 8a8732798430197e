//! The file of puzzles, which has one to a line.

use super::found::{Counts, Found};
use crate::Failure;
use marabunta::Game;
use marabunta::bot::puzzle::{Kind, theme};
use marabunta::game::Link;
use marabunta::rules::Move;
use serde::{Deserialize, Serialize};

/// An entry of the file.
#[derive(Clone, Deserialize, Serialize)]
pub struct Puzzle {
    pub id: String,
    pub kind: String,
    pub theme: String,
    game: String,
    solution: Vec<String>,
    pub difficulty: usize,
    #[serde(flatten)]
    pub counts: Counts,
    labels: String,
}

impl Puzzle {
    /// A puzzle that has no grade yet.
    pub fn new(kind: Kind, game: &Game, found: &Found) -> Self {
        let code = Link::write(game, None);
        Self {
            // The link's checksum: a position keeps its id however often the file is mined again.
            id: code[code.len() - 6..].to_string(),
            kind: kind.to_string(),
            theme: theme(game.layout(), game.position(), kind, &found.solution).to_string(),
            game: code,
            solution: found.solution.iter().map(|play| play.text(&game.layout().map)).collect(),
            difficulty: 0,
            counts: found.counts,
            labels: "computed".into(),
        }
    }

    /// Its kind, its game and its solution.
    pub fn open(&self) -> Result<(Kind, Game, Vec<Move>), String> {
        let fault = |error: marabunta::Error| format!("the puzzle {}: {error}", self.id);
        let kind =
            Kind::from_name(&self.kind).ok_or(format!("the puzzle {} has an unknown kind", self.id))?;
        let game = Link::read(&self.game).map_err(fault)?.game;
        let mut solved = game.clone();
        for text in &self.solution {
            solved.play(text).map_err(fault)?;
        }
        let solution = solved.moves()[game.moves().len()..].to_vec();
        Ok((kind, game, solution))
    }
}

/// The puzzles of a file; none if there is no such file.
pub fn read(path: &str) -> Result<Vec<Puzzle>, Failure> {
    if !std::fs::exists(path)? {
        return Ok(Vec::new());
    }
    Ok(serde_json::from_str(std::fs::read_to_string(path)?.trim_start_matches('\u{feff}'))?)
}

pub fn text(mut puzzles: Vec<Puzzle>) -> String {
    // The days go through the file in order, and this order mixes the kinds and the grades.
    puzzles.sort_by(|a, b| a.id.cmp(&b.id));
    let line = |mut puzzle: Puzzle| {
        puzzle.counts.margin = puzzle.counts.margin.map(|margin| (100.0 * margin).floor() / 100.0);
        serde_json::to_string(&puzzle).expect("a puzzle is plain data")
    };
    format!("[\n{}\n]\n", puzzles.into_iter().map(line).collect::<Vec<_>>().join(",\n"))
}
