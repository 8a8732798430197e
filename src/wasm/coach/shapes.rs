//! The coach's answers as `types.d.ts` describes them, with moves as text.

use super::texts;
use crate::bot::{self, Grade, Pass, Theme, Why};
use crate::layout::Layout;
use crate::rules::Player;
use serde::Serialize;

#[derive(Serialize)]
struct ByPlayer<T> {
    red: T,
    blue: T,
}

impl<T> ByPlayer<T> {
    fn of(value: impl Fn(Player) -> T) -> Self {
        Self { red: value(Player::Red), blue: value(Player::Blue) }
    }
}

#[derive(Serialize)]
struct Play {
    moves: Vec<String>,
    chance: f32,
    reasons: Vec<Why>,
}

impl Play {
    fn of(layout: &Layout, play: bot::Play) -> Self {
        Self { moves: texts(layout, &play.moves), chance: play.chance, reasons: play.reasons }
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Hint {
    moves: Vec<String>,
    chance: f32,
    reasons: Vec<Why>,
    reply: Vec<String>,
    runner_up: Option<Play>,
    edge: Vec<Why>,
    passes: Vec<Pass>,
    own: Option<Rating>,
}

impl Hint {
    pub fn of(layout: &Layout, hint: bot::Hint, own: Option<bot::Rating>) -> Self {
        Self {
            moves: texts(layout, &hint.moves),
            chance: hint.chance,
            reasons: hint.reasons,
            reply: texts(layout, &hint.reply),
            runner_up: hint.runner_up.map(|play| Play::of(layout, play)),
            edge: hint.edge,
            passes: hint.passes,
            own: own.map(|own| Rating::of(layout, own)),
        }
    }
}

#[derive(Serialize)]
pub struct Analysis {
    chances: ByPlayer<f32>,
    plays: Vec<Play>,
}

impl Analysis {
    pub fn of(layout: &Layout, analysis: bot::Analysis) -> Self {
        let plays = analysis.plays.into_iter().map(|play| Play::of(layout, play)).collect();
        Self { chances: ByPlayer { red: analysis.chance, blue: 1.0 - analysis.chance }, plays }
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Rating {
    chance: f32,
    cost: f32,
    grade: Grade,
    best: Vec<String>,
    reasons: Vec<Why>,
    merits: Vec<Why>,
    allowed: Vec<Why>,
    theme: Option<Theme>,
    best_line: Vec<String>,
    played_line: Vec<String>,
}

impl Rating {
    pub fn of(layout: &Layout, rating: bot::Rating) -> Self {
        let bot::Rating { chance, cost, grade, best, contrast } = rating;
        let [best, best_line, played_line] =
            [best, contrast.best_line, contrast.played_line].map(|moves| texts(layout, &moves));
        Self {
            chance,
            cost,
            grade,
            best,
            reasons: contrast.reasons,
            merits: contrast.merits,
            allowed: contrast.allowed,
            theme: contrast.theme,
            best_line,
            played_line,
        }
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Decision<'a> {
    round: u8,
    player: Player,
    kind: &'static str,
    at: u32,
    played: Vec<String>,
    best: Vec<String>,
    cost: f32,
    reasons: &'a [Why],
    merits: &'a [Why],
    allowed: &'a [Why],
    theme: Option<Theme>,
    chance: f32,
    grade: Grade,
    forced: bool,
    best_line: Vec<String>,
    played_line: Vec<String>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Report<'a> {
    chances: &'a [f32],
    decisions: Vec<Decision<'a>>,
    turning_point: Option<u32>,
    luck: ByPlayer<f32>,
    rolls: &'a [f32],
    errors: ByPlayer<f32>,
    accuracy: ByPlayer<Option<f32>>,
}

impl<'a> Report<'a> {
    pub fn of(review: &'a bot::Review) -> Self {
        let decisions = review.decisions.iter().map(|it| Decision {
            round: it.round,
            player: it.player,
            kind: it.kind.name(),
            at: it.at as u32,
            played: texts(&review.layout, &it.played),
            best: texts(&review.layout, &it.best),
            cost: it.cost,
            reasons: &it.reasons,
            merits: &it.merits,
            allowed: &it.allowed,
            theme: it.theme,
            chance: it.chance,
            grade: it.grade,
            forced: it.forced,
            best_line: texts(&review.layout, &it.best_line),
            played_line: texts(&review.layout, &it.played_line),
        });
        let forfeit = review.forfeit.map(|it| Decision {
            round: it.round,
            player: it.forfeit.player,
            kind: it.forfeit.cause.name(),
            at: it.at as u32,
            played: vec![it.forfeit.text()],
            best: if it.cost > 0.0 { Vec::new() } else { vec![it.forfeit.text()] },
            cost: it.cost,
            reasons: if it.cost > 0.0 { &[Why::PlaysOn] } else { &[Why::Nothing] },
            merits: &[],
            allowed: &[],
            theme: None,
            chance: 0.0,
            grade: Grade::of(it.cost),
            forced: false,
            best_line: Vec::new(),
            played_line: Vec::new(),
        });
        Self {
            chances: &review.chances,
            decisions: decisions.chain(forfeit).collect(),
            turning_point: review
                .chances
                .last()
                .and_then(|&red| bot::turning_point(&review.decisions, red))
                .map(|at| at as u32),
            luck: ByPlayer { red: review.luck, blue: 0.0 - review.luck },
            rolls: &review.rolls,
            errors: ByPlayer::of(|player| review.errors(player)),
            accuracy: ByPlayer::of(|player| review.accuracy(player)),
        }
    }
}
