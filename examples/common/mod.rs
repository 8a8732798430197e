//! Players, games and matches for the tools that measure the bot.

#![allow(dead_code, reason = "each tool uses its own part")]

use indicatif::ParallelProgressIterator;
use marabunta::bot::judge::{Judge, Sight};
use marabunta::bot::level::{QUICK, breadth, salted};
use marabunta::bot::net::Net;
use marabunta::bot::search::{Depth, Effort, Search};
use marabunta::bot::thumb::Thumb;
use marabunta::bot::{Level, Rung};
use marabunta::game::Seed;
use marabunta::layout::stream::Stream;
use marabunta::layout::{Layout, Map, Sheet, Side};
use marabunta::rules::{Move, Phase, Player, Position};
use marabunta::{Game, Setup};
use rayon::prelude::*;

pub type Failure = Box<dyn std::error::Error>;

/// A way to play.
#[derive(Clone, Copy)]
pub struct Contestant {
    pub sight: Sight<'static>,
    pub effort: Effort<'static>,
    /// Set for the master's search, which then takes the place of `effort`.
    pub depth: Option<Depth<'static>>,
}

/// Best step by step, with minimax over the 63 splits.
pub const GREEDY: Effort = Effort { passes: &[(63, breadth(1, 1))], turn: breadth(1, 1), noise: 0.0 };
/// The expert with a tenth of the work.
const TENTH: Effort =
    Effort { passes: &[(13, breadth(2, 1)), (3, breadth(6, 2))], turn: breadth(12, 3), noise: 0.0 };
/// The search that training uses: the net's own opinion of each split and step.
const GLANCE: Effort = Effort { passes: &[], turn: breadth(1, 1), noise: 0.0 };

impl Contestant {
    /// Its moves in a position.
    pub fn decide(&self, search: &mut Search, position: &Position, stream: Stream) -> Vec<Move> {
        match &self.depth {
            Some(depth) => search.decide_deeply(position, depth),
            None => search.decide(position, &self.effort, stream),
        }
    }

    /// A level, `greedy`, `tenth`, `quick` or `glance`, and then any of `,net=FILE`,
    /// `,second=FILE`, `,work=POSITIONS`, `,noise=0.2`,
    /// `,turn=WIDTHxANSWERED` and `,passes=SPLITSxWIDTHxANSWERED+...`.
    pub fn parse(text: &str) -> Result<Self, Failure> {
        let mut parts = text.split(',');
        let name = parts.next().unwrap_or("");
        let (sight, effort) = match name {
            "greedy" => (Sight::Thumb(Thumb::TUNED), GREEDY),
            "tenth" => (Level::Expert.sight(), TENTH),
            "quick" => (Level::Expert.sight(), QUICK),
            "glance" => (Level::Expert.sight(), GLANCE),
            name => {
                let level = Rung::from_name(name).ok_or(format!("no player is called \"{name}\""))?;
                (level.sight(), level.effort())
            }
        };
        let mut it = Self { sight, effort, depth: Rung::from_name(name).and_then(Rung::depth) };
        for part in parts {
            match part.split_once('=') {
                Some(("net", file)) => {
                    let bytes = std::fs::read(file).map_err(|error| format!("{file}: {error}"))?;
                    it.sight = Sight::Net(Box::leak(Box::new(Net::from_bytes(&bytes))));
                }
                Some(("second", file)) => {
                    let bytes = std::fs::read(file).map_err(|error| format!("{file}: {error}"))?;
                    let mut net = Net::from_bytes(include_bytes!("../../src/bot/evaluation/weights.bin"));
                    net.second = Some(marabunta::bot::second::Second::from_bytes(&bytes));
                    it.sight = Sight::Net(Box::leak(Box::new(net)));
                }
                Some(("work", positions)) => {
                    it.depth.as_mut().ok_or("only the master takes work=")?.work = positions.parse()?;
                }
                Some(("noise", size)) => it.effort.noise = size.parse()?,
                Some(("turn", size)) => {
                    it.effort.turn = sizes(size).map(|[width, answered]| breadth(width, answered))?
                }
                Some(("passes", passes)) => {
                    let pass =
                        |text| sizes(text).map(|[count, width, answered]| (count, breadth(width, answered)));
                    it.effort.passes = passes.split('+').map(pass).collect::<Result<Vec<_>, _>>()?.leak();
                }
                _ => return Err(format!("\"{part}\" is not an option").into()),
            }
        }
        Ok(it)
    }
}

fn sizes<const N: usize>(text: &str) -> Result<[usize; N], Failure> {
    let sizes = text.split('x').map(|size| size.parse().map(std::num::NonZero::get));
    let sizes = sizes.collect::<Result<Vec<usize>, _>>()?;
    sizes.try_into().map_err(|_| format!("\"{text}\" needs {N} sizes").into())
}

/// The four built-in layouts in turn, or a generated map with each built-in sheet.
pub fn layout(generated: bool, seed: &str, number: usize) -> Layout {
    let (map, sheet) = (Side::ALL[number % 2], Sheet::built_in(Side::ALL[number / 2 % 2]));
    let generate = || Map::generate(&format!("{seed} {number}"), map == Side::Advanced);
    Layout { map: if generated { generate() } else { Map::built_in(map) }, sheet }
}

/// Plays a whole game, red first, on a real game's dice. Also gives the positions each side judged.
pub fn play(layout: &Layout, seed: &str, players: [&Contestant; 2]) -> (Game, [u64; 2]) {
    let dice = Seed::new(seed).expect("the seed is short");
    let mut game = Game::new(Setup { layout: layout.clone(), seed: dice, ..Setup::default() });
    let mut searches = players.map(|player| Search::new(Judge::new(layout, player.sight), &|| false));
    while let Some(player) = game.position().to_move() {
        if game.position().phase() == Phase::Roll {
            game.play("roll").expect("a roll is due");
        }
        let stream = salted(Stream::from_text(seed), game.position());
        for play in players[player.index()].decide(&mut searches[player.index()], game.position(), stream) {
            game.play_move(play).expect("the bot plays legal moves");
        }
    }
    for (search, player) in searches.iter().zip(players) {
        if search.cut_short > 0 && player.depth.is_none() {
            println!("  in the game \"{seed}\", a search used up its allowance of work");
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
