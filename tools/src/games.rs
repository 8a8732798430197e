//! Games and matches for the tools that measure the computer.

use indicatif::ParallelProgressIterator;
use marabunta::bot::level::{Skill, salted};
use marabunta::bot::search::Search;
use marabunta::game::Seed;
use marabunta::layout::stream::Stream;
use marabunta::layout::{Layout, Map, Sheet, Side};
use marabunta::rules::{Face, Phase, Player, Position, Roll, Tile};
use marabunta::{Game, Setup};
use rayon::prelude::*;

/// A roll that could come up now, for imagining the future.
pub fn imagined_roll(position: &Position, stream: &mut Stream) -> Roll {
    let faces = [(); 6].map(|()| Face::ALL[stream.below(6)]);
    let drawn = stream.below(position.next_tiles().count());
    Roll { faces, tile: position.next_tiles().nth(drawn).unwrap_or(Tile::CupcakeCross) }
}

/// The four built-in layouts in turn, or a generated map with each built-in sheet.
pub fn layout(generated: bool, seed: &str, number: usize) -> Layout {
    let (map, sheet) = (Side::ALL[number % 2], Sheet::built_in(Side::ALL[number / 2 % 2]));
    let generate = || Map::generate(&format!("{seed} {number}"), map == Side::Advanced);
    Layout { map: if generated { generate() } else { Map::built_in(map) }, sheet }
}

/// Plays a whole game, red first, on a real game's dice. Also gives the positions each side judged.
pub fn play(layout: &Layout, seed: &str, players: [Skill; 2]) -> (Game, [u64; 2]) {
    let dice = Seed::new(seed).expect("a seed has at most 64 characters");
    let mut game = Game::new(Setup { layout: layout.clone(), seed: dice, ..Setup::default() });
    let mut searches = players.map(|player| Search::new(layout, player.evaluator, &|| false));
    while let Some(player) = game.position().to_move() {
        if game.position().phase() == Phase::Roll {
            game.play("roll").expect("a roll is due");
        }
        let stream = salted(Stream::from_text(seed), game.position());
        for play in searches[player.index()].decide(game.position(), &players[player.index()].search, stream)
        {
            game.play_move(play).expect("the bot plays legal moves");
        }
    }
    (game, searches.map(|search| search.judge.judged))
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
