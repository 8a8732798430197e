//! Mines the puzzles from self-play. The same arguments give the same file.

mod candidates;
mod decision;
mod file;
mod finish;
mod found;
mod players;
mod turn;

use candidates::candidates;
use found::Found;
use marabunta::bot::puzzle::Kind;
use marabunta::game::Seed;
use marabunta::layout::stream::Stream;
use marabunta::layout::{Layout, Map, Sheet, Side};
use marabunta::rules::Phase;
use marabunta::{Game, Setup};
use players::SELF_PLAY;

/// The twelfths of the puzzles that are of each kind.
const SHARES: [(Kind, usize); 4] = [(Kind::Finish, 5), (Kind::Split, 2), (Kind::Choice, 2), (Kind::Turn, 3)];

#[derive(clap::Args)]
pub struct Args {
    #[arg(default_value = "puzzles/puzzles.json")]
    path: String,
    #[arg(long, default_value = "puzzles")]
    seed: String,
    #[arg(long, default_value_t = 420)]
    count: usize,
}

pub fn run(Args { path, seed, count }: Args) -> Result<(), crate::Failure> {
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
    std::fs::write(&path, file::text(&puzzles)).map_err(|error| format!("{path}: {error}"))?;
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
