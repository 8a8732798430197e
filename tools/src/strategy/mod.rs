//! Measures what the lessons teach. A game is forked at one decision, and both halves are played out on
//! the same dice.

mod questions;

use crate::Failure;
use crate::games::play;
use crate::players::{self, Contestant};
use marabunta::bot::level::{Skill, salted};
use marabunta::bot::search::Search;
use marabunta::game::Seed;
use marabunta::layout::Layout;
use marabunta::layout::stream::Stream;
use marabunta::rules::{Move, Phase, Player, Position};
use questions::{Moment, QUESTIONS, Question};
use rayon::prelude::*;

/// Games are played in batches, so that a question which has its pairs is no longer asked.
const BATCH: usize = 100;
/// A rare question makes do with the pairs that it finds in this many games for each pair wanted.
const MOST_GAMES: usize = 5;

#[derive(clap::Args)]
#[command(after_help = players::HELP)]
pub struct Args {
    #[arg(long, default_value = "glance")]
    player: Contestant,
    /// For each question
    #[arg(long, default_value = "1500")]
    pairs: std::num::NonZero<usize>,
}

/// What the game gives a player from this position on: a draw is half a win.
fn play_out(search: &mut Search, skill: Skill, dice: &Seed, mut position: Position, player: Player) -> f64 {
    loop {
        if let Some(outcome) = position.outcome(search.judge.layout) {
            return outcome.winner.map_or(0.5, |winner| f64::from(winner == player));
        }
        let moves = match position.phase() {
            Phase::Roll => vec![Move::Roll(dice.roll(&position))],
            _ => search.decide(&position, &skill.search, salted(Stream::new(0), &position)),
        };
        position = search.after(&position, &moves);
    }
}

/// What each question's choice gains in one game, at a random moment among those that suit it.
fn gains_in_game(number: usize, skill: Skill, questions: &[&Question]) -> Vec<Option<f64>> {
    let (layout, seed) = (&Layout::default(), format!("strategy {number}"));
    let game = play(layout, &seed, [skill; 2]);
    let search = &mut Search::new(layout, skill.evaluator, &|| false);
    let (mut positions, mut stream) = (game.positions().to_vec(), Stream::from_text(&seed));
    positions.sort_by_cached_key(|_| stream.bits());
    let luck = stream.below(1 << 20);
    let gain = |(_, fork): &&Question| {
        let (player, pair) = positions.iter().find_map(|&position| {
            let player = position.to_move()?;
            Some((player, fork(&mut Moment { layout, search, position, player, luck })?))
        })?;
        let [with, without] = pair.map(|start| play_out(search, skill, &game.setup().seed, start, player));
        Some(with - without)
    };
    questions.iter().map(gain).collect()
}

pub fn run(args: Args) -> Result<(), Failure> {
    let pairs = args.pairs.get();
    let mut rows: Vec<(&Question, Vec<f64>)> = QUESTIONS.iter().map(|it| (it, Vec::new())).collect();
    let batches = (0..pairs * MOST_GAMES).step_by(BATCH);
    for first in indicatif::ProgressIterator::progress(batches) {
        let mut open: Vec<_> = rows.iter_mut().filter(|row| row.1.len() < pairs).collect();
        let questions: Vec<&Question> = open.iter().map(|row| row.0).collect();
        let game = |number| gains_in_game(number, args.player.skill, &questions);
        for gains in (first..first + BATCH).into_par_iter().map(game).collect::<Vec<_>>() {
            open.iter_mut().zip(gains).for_each(|(row, gain)| row.1.extend(gain));
        }
    }
    println!("| What you get or do | Wins gained in 100 games | Pairs |\n|---|---|---|");
    for ((name, _), mut gains) in rows {
        gains.truncate(pairs);
        let count = gains.len() as f64;
        let mean = gains.iter().sum::<f64>() / count;
        let variance = gains.iter().map(|gain| (gain - mean).powi(2)).sum::<f64>() / (count - 1.0);
        let error = 1.96 * (variance / count).sqrt();
        println!("| {name} | {:.0} ± {:.0} | {count} |", 100.0 * mean, 100.0 * error);
    }
    Ok(())
}
