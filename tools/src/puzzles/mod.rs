//! Checks the file of puzzles with the coach, and mines new ones from self-play in place of those that it refutes.

mod candidates;
mod decision;
mod file;
mod finish;
mod found;
mod options;
mod players;
mod plays;
mod turn;

use crate::Failure;
use crate::games::{in_parallel, layout};
use candidates::candidates;
use file::Puzzle;
use found::{Counts, Found};
use marabunta::bot::puzzle::{Kind, judge};
use marabunta::bot::{Coach, Grade, Theme};
use marabunta::game::Seed;
use marabunta::layout::stream::Stream;
use marabunta::rules::Phase;
use marabunta::{Game, Setup};
use players::{GREEDY, SELF_PLAY};

/// The twelfths of the puzzles that are of each kind.
const SHARES: [(Kind, usize); 4] = [(Kind::Finish, 5), (Kind::Split, 2), (Kind::Choice, 2), (Kind::Turn, 3)];
/// Puzzles on anthills are rare, so choices on them are sought until one puzzle in this many has that theme.
const ANTHILLS_ONE_IN: usize = 21;

#[derive(clap::Args)]
pub struct Args {
    /// The file to bring up to date, or to make
    #[arg(default_value = "puzzles/puzzles.json")]
    path: String,
    /// Use a new one each time, or the games that gave the puzzles in the file are mined again
    #[arg(long)]
    seed: String,
    #[arg(long, default_value_t = 420)]
    count: usize,
}

/// The puzzle with its answers counted again, unless the coach refutes it.
fn checked(puzzle: &Puzzle) -> Result<Option<Puzzle>, String> {
    let (kind, game, solution) = puzzle.open()?;
    let (layout, position) = (game.layout(), game.position());
    let counts: Option<Counts> = match kind {
        // A finish is proved.
        Kind::Finish => return Ok(Some(puzzle.clone())),
        Kind::Turn => turn::recount(layout, position, &solution),
        Kind::Split | Kind::Choice => decision::recount(layout, position, kind, &solution),
    };
    let Some(counts) = counts else { return Ok(None) };
    let coach = &mut Coach::new(layout);
    let decision = if kind == Kind::Choice { &solution[..1] } else { &solution };
    let is_sound = coach.rate(position, decision).is_ok_and(|rating| rating.grade <= Grade::Good)
        && !judge(coach, position, kind, &GREEDY.decide(layout, position, Stream::new(0)), &solution).solved;
    let mut puzzle = puzzle.clone();
    puzzle.counts = counts;
    Ok(is_sound.then_some(puzzle))
}

/// Adds puzzles from one game of self-play, at most one of each kind that is still wanted, each with its hardness.
fn mine(args: &Args, number: usize, puzzles: &mut Vec<(Puzzle, f32)>) -> Result<(), Failure> {
    let name = format!("{} {number}", args.seed);
    let stream = Stream::from_text(&name);
    let mut game =
        Game::new(Setup { layout: layout(false, "", number), seed: Seed::new(&name)?, ..Setup::default() });
    while game.position().phase() != Phase::Over {
        SELF_PLAY.act(&mut game, stream);
    }
    // One round gives one puzzle at most, or the second would give the first away.
    let mut taken = Vec::new();
    for kind in wanted(args, puzzles) {
        let on_anthills = kind == Kind::Choice && lack_anthills(args, puzzles);
        let fresh = |game: &Game| !taken.contains(&game.position().round());
        let found = candidates(&game, kind, on_anthills, stream).filter(fresh).find_map(|game| {
            let found = examine(&game, kind)?;
            let puzzle = Puzzle::new(kind, &game, &found);
            let is_wanted =
                (!on_anthills || is_on_anthills(&puzzle)) && puzzles.iter().all(|it| it.0.id != puzzle.id);
            (is_wanted && checked(&puzzle).is_ok_and(|it| it.is_some()))
                .then(|| (game.position().round(), puzzle, found))
        });
        if let Some((round, puzzle, found)) = found {
            taken.push(round);
            puzzles.push((puzzle, found.hardness));
        }
    }
    Ok(())
}

fn is_on_anthills(puzzle: &Puzzle) -> bool {
    puzzle.theme == Theme::Anthills.name()
}

fn lack_anthills(args: &Args, puzzles: &[(Puzzle, f32)]) -> bool {
    puzzles.iter().filter(|it| is_on_anthills(&it.0)).count() < args.count / ANTHILLS_ONE_IN
}

/// The kinds that have less than their share, and choices while too few puzzles are on anthills.
fn wanted(args: &Args, puzzles: &[(Puzzle, f32)]) -> Vec<Kind> {
    let held = |kind: Kind| puzzles.iter().filter(|it| it.0.kind == kind.name()).count();
    let is_wanted = |&(kind, share): &(Kind, usize)| {
        held(kind) < (args.count * share).div_ceil(12)
            || (kind == Kind::Choice && lack_anthills(args, puzzles))
    };
    SHARES.into_iter().filter(is_wanted).map(|it| it.0).collect()
}

/// Gives the new puzzles of each kind, easiest first, the places that are free in its three equal grades.
fn grade(puzzles: &mut [(Puzzle, f32)]) {
    puzzles.sort_by(|a, b| a.1.total_cmp(&b.1));
    for at in 0..puzzles.len() {
        let alike = || puzzles.iter().filter(|it| it.0.kind == puzzles[at].0.kind);
        let has_room =
            |&grade: &usize| 3 * alike().filter(|it| it.0.difficulty == grade).count() < alike().count();
        if puzzles[at].0.difficulty == 0 {
            puzzles[at].0.difficulty = (1..=3).find(has_room).unwrap_or(3);
        }
    }
}

pub fn run(args: Args) -> Result<(), Failure> {
    let old = file::read(&args.path).map_err(|error| format!("{}: {error}", args.path))?;
    let kept = in_parallel(old.len(), |at| checked(&old[at])).into_iter().collect::<Result<Vec<_>, _>>()?;
    let mut puzzles: Vec<_> = kept.into_iter().flatten().map(|puzzle| (puzzle, 0.0)).collect();
    println!("kept {} of {} puzzles", puzzles.len(), old.len());
    let (bar, mut games) = (indicatif::ProgressBar::new(args.count as u64), 0);
    while !wanted(&args, &puzzles).is_empty() {
        mine(&args, games, &mut puzzles)?;
        bar.set_position(puzzles.len() as u64);
        games += 1;
    }
    grade(&mut puzzles);
    println!("{} puzzles after {games} more games", puzzles.len());
    let text = file::text(puzzles.into_iter().map(|it| it.0).collect());
    Ok(std::fs::write(&args.path, text).map_err(|error| format!("{}: {error}", args.path))?)
}

fn examine(game: &Game, kind: Kind) -> Option<Found> {
    let (layout, position) = (game.layout(), game.position());
    match kind {
        Kind::Finish => finish::examine(layout, position),
        Kind::Turn => turn::examine(layout, position),
        Kind::Split | Kind::Choice => decision::examine(layout, position, kind),
    }
}
