//! Mines the puzzles from self-play. The same arguments give the same file.
//!
//! `cargo run --release --example puzzles -- [FILE] [SEED] [COUNT]`

mod candidates;
mod decision;
mod file;
mod finish;
mod players;
mod turn;

use candidates::candidates;
use marabunta::bot::puzzle::Kind;
use marabunta::game::Seed;
use marabunta::layout::stream::Stream;
use marabunta::layout::{Layout, Map, Sheet, Side};
use marabunta::rules::{Move, Phase};
use marabunta::{Game, Setup};
use players::SELF_PLAY;

/// The twelfths of the puzzles that are of each kind.
const SHARES: [(Kind, usize); 4] = [(Kind::Finish, 5), (Kind::Split, 2), (Kind::Choice, 2), (Kind::Turn, 3)];

/// A position that makes a puzzle.
struct Found {
    solution: Vec<Move>,
    /// The different ways to decide.
    plays: usize,
    /// How many of them solve it.
    answers: usize,
    /// The chance of winning between the solution and the best play that fails. A finish has none.
    margin: Option<f32>,
    /// Only its order among puzzles of one kind means anything.
    hardness: f32,
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let path = arguments.first().map_or("puzzles/puzzles.json", String::as_str);
    let seed = arguments.get(1).map_or("puzzles", String::as_str);
    let count: usize = arguments.get(2).map_or(Ok(420), |count| count.parse())?;

    let mut wanted = SHARES.map(|(kind, share)| (kind, (count * share).div_ceil(12)));
    let bar = indicatif::ProgressBar::new(wanted.iter().map(|it| it.1 as u64).sum());
    let (mut puzzles, mut games) = (Vec::new(), 0);
    while wanted.iter().any(|it| it.1 > 0) {
        let name = format!("{seed} {games}");
        let layout = Layout {
            map: Map::built_in(Side::ALL[games % 2]),
            sheet: Sheet::built_in(Side::ALL[games / 2 % 2]),
        };
        let mut game = Game::new(Setup { layout, seed: Seed::new(&name)?, ..Setup::default() });
        while game.position().phase() != Phase::Over {
            SELF_PLAY.act(&mut game, Stream::from_text(&name));
        }
        // One round gives one puzzle at most, or the second would give the first away.
        let mut taken = Vec::new();
        for (kind, left) in wanted.iter_mut().filter(|it| it.1 > 0) {
            let fresh = |game: &Game| !taken.contains(&game.position().round());
            let mut candidates = candidates(&game, *kind, Stream::from_text(&name)).filter(fresh);
            if let Some((game, found)) =
                candidates.find_map(|game| examine(&game, *kind).map(|found| (game, found)))
            {
                taken.push(game.position().round());
                puzzles.push((*kind, game, found));
                *left -= 1;
                bar.inc(1);
            }
        }
        games += 1;
    }
    std::fs::write(path, file::text(&puzzles)).map_err(|error| format!("{path}: {error}"))?;
    println!("{} puzzles from {games} games", puzzles.len());
    Ok(())
}

fn examine(game: &Game, kind: Kind) -> Option<Found> {
    let (layout, position) = (game.layout(), game.position());
    match kind {
        Kind::Finish => finish::examine(layout, position),
        Kind::Turn => turn::examine(layout, position),
        Kind::Split | Kind::Choice => decision::examine(layout, position, kind),
    }
}
