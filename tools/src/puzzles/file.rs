//! Grades the puzzles, and writes them one to a line.

use super::found::Found;
use marabunta::Game;
use marabunta::bot::Theme;
use marabunta::bot::puzzle::{Kind, theme};
use marabunta::game::Link;
use serde::Serialize;

#[derive(Serialize)]
struct Puzzle {
    id: String,
    kind: Kind,
    theme: Theme,
    game: String,
    solution: Vec<String>,
    difficulty: usize,
    plays: usize,
    answers: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    margin: Option<f32>,
    labels: &'static str,
}

pub fn text(mined: &[(Kind, Game, Found)]) -> String {
    let mut puzzles = Vec::new();
    for kind in Kind::ALL {
        let mut alike: Vec<_> = mined.iter().filter(|it| it.0 == kind).collect();
        alike.sort_by(|a, b| a.2.hardness.total_cmp(&b.2.hardness));
        for (rank, (_, game, found)) in alike.iter().enumerate() {
            let code = Link::write(game, None);
            puzzles.push(Puzzle {
                // The link's checksum: a position keeps its id however often the file is mined again.
                id: code[code.len() - 6..].to_string(),
                kind,
                theme: theme(game.layout(), game.position(), kind, &found.solution),
                game: code,
                solution: found.solution.iter().map(|play| play.text(&game.layout().map)).collect(),
                difficulty: 1 + 3 * rank / alike.len(),
                plays: found.plays,
                answers: found.answers,
                margin: found.margin.map(|margin| (100.0 * margin).floor() / 100.0),
                labels: "computed",
            });
        }
    }
    // The days go through the file in order, and this order mixes the kinds and the grades.
    puzzles.sort_by(|a, b| a.id.cmp(&b.id));
    let line = |puzzle| serde_json::to_string(puzzle).expect("a puzzle is plain data");
    format!("[\n{}\n]\n", puzzles.iter().map(line).collect::<Vec<_>>().join(",\n"))
}
