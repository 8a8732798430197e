//! Games and matches for the tools that measure the computer.

use indicatif::ParallelProgressIterator;
use marabunta::bot::level::Skill;
use marabunta::bot::search::steps::each_option;
use marabunta::game::Seed;
use marabunta::layout::stream::Stream;
use marabunta::layout::{Cells, Layout, Map, Sheet, Side};
use marabunta::rules::{Face, Move, Phase, Player, Position, Roll, Tile};
use marabunta::{Game, Setup};
use rayon::prelude::*;
use std::convert::Infallible;

/// A roll that could come up now, for imagining the future.
pub fn imagined_roll(position: &Position, stream: &mut Stream) -> Roll {
    let faces = [(); 6].map(|()| Face::ALL[stream.below(6)]);
    let drawn = stream.below(position.next_tiles().count());
    Roll { faces, tile: position.next_tiles().nth(drawn).unwrap_or(Tile::CupcakeCross) }
}

/// Like [`each_option`], but gives the position after each step.
pub fn each_step(
    layout: &Layout,
    position: &Position,
    far: &[Cells; 7],
    visit: &mut dyn FnMut(&[Move], &Position),
) {
    each_option(layout, position, far, |moves, before| {
        visit(moves, &before.after(layout, &moves[moves.len() - 1..]))
    });
}

/// The four built-in layouts in turn, or a generated map with each built-in sheet.
pub fn layout(generated: bool, seed: &str, number: usize) -> Layout {
    let (map, sheet) = (Side::ALL[number % 2], Sheet::built_in(Side::ALL[number / 2 % 2]));
    let generate = || Map::generate(&format!("{seed} {number}"), map == Side::Advanced);
    Layout { map: if generated { generate() } else { Map::built_in(map) }, sheet }
}

/// Plays a whole game, red first, on a real game's dice. `act` makes the given player's next decision.
pub fn play_by<E>(
    layout: &Layout,
    seed: &str,
    mut act: impl FnMut(&mut Game, Player) -> Result<(), E>,
) -> Result<Game, E> {
    let dice = Seed::new(seed).expect("a seed has at most 64 characters");
    let mut game = Game::new(Setup { layout: layout.clone(), seed: dice, ..Setup::default() });
    while let Some(player) = game.position().to_move() {
        if game.position().phase() == Phase::Roll {
            game.play("roll").expect("a roll is due");
        }
        act(&mut game, player)?;
    }
    Ok(game)
}

/// Makes the next decision as a bot with this skill and seed would.
pub fn act(game: &mut Game, skill: &Skill, seed: &str) {
    for play in skill.decide(game.layout(), game.position(), Stream::from_text(seed)) {
        game.play_move(play).expect("the bot plays legal moves");
    }
}

/// Plays a whole game between red's skill and blue's.
pub fn play(layout: &Layout, seed: &str, players: [Skill; 2]) -> Game {
    let Ok(game) = play_by(layout, seed, |game, player| {
        act(game, &players[player.index()], seed);
        Ok::<_, Infallible>(())
    });
    game
}

/// What a finished game gave a player: a draw is half a win.
pub fn share(game: &Game, player: Player) -> f64 {
    let winner = game.position().outcome(game.layout()).expect("the game is over").winner;
    winner.map_or(0.5, |winner| f64::from(winner == player))
}

/// `job(0)`, `job(1)`, … on all cores, under a progress bar.
pub fn in_parallel<T: Send>(count: usize, job: impl Fn(usize) -> T + Sync + Send) -> Vec<T> {
    (0..count).into_par_iter().progress_count(count as u64).map(job).collect()
}

/// A mean score with its 95% Wilson interval, which stays honest near 0 and 100%.
pub fn interval(scores: &[f64]) -> String {
    let count = scores.len() as f64;
    let mean = scores.iter().sum::<f64>() / count;
    let variance = scores.iter().map(|score| (score - mean).powi(2)).sum::<f64>() / count;
    // A pair of games tells more than one coin would: count it as the coins it is worth.
    let coins = if variance > 0.0 { count * mean * (1.0 - mean) / variance } else { count };
    let z2 = 1.96 * 1.96 / coins;
    let (middle, half) = (mean + z2 / 2.0, (z2 * mean * (1.0 - mean) + z2 * z2 / 4.0).sqrt());
    let [low, high] = [middle - half, middle + half].map(|bound| 100.0 * bound / (1.0 + z2));
    format!("{:.1}% ({low:.1} to {high:.1})", 100.0 * mean)
}
