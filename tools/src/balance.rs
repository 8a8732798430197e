//! Reports how a player fares against itself on each built-in layout, or on given files.

use crate::Failure;
use crate::games::{in_parallel, interval, layout, play, share};
use crate::players::{self, Contestant};
use marabunta::Game;
use marabunta::layout::{Layout, Map, Sheet};
use marabunta::rules::{Ending, Player};

#[derive(clap::Args)]
#[command(after_help = players::HELP)]
pub struct Args {
    #[arg(long, default_value = "tenth")]
    player: Contestant,
    /// On each layout
    #[arg(long, default_value = "1500")]
    games: std::num::NonZero<usize>,
    /// A map's file, in place of the built-in layouts
    #[arg(long, requires = "sheet")]
    map: Option<String>,
    /// The file of the sheet to go with it
    #[arg(long, requires = "map")]
    sheet: Option<String>,
}

fn report(layout: &Layout, player: &Contestant, count: usize) -> Vec<f64> {
    let name = format!("{} map, {} sheet", layout.map.name(), layout.sheet.name());
    let dice = |number| format!("balance {:?} {:?} {number}", layout.map.side(), layout.sheet.side());
    let games = in_parallel(count, |number| play(layout, &dice(number), [player.skill; 2]));
    let mean = |of: &dyn Fn(&Game) -> f64| games.iter().map(of).sum::<f64>() / count as f64;
    let percent = |holds: &dyn Fn(&Game) -> bool| 100.0 * mean(&|game| holds(game).into());
    let scores = |game: &Game| Player::ALL.map(|player| f64::from(game.position().score(player)));
    let mut rounds: Vec<u8> = games.iter().map(|game| game.position().round()).collect();
    rounds.sort_unstable();
    let shares: Vec<f64> = games.iter().map(|game| share(game, Player::Red)).collect();

    println!("{name}: {count} games");
    let [short, long] = [count / 20, count - 1 - count / 20].map(|at| rounds[at]);
    println!(
        "  rounds: {:.1} ({short} to {long} in nine games of ten)",
        mean(&|game| game.position().round().into())
    );
    let winner = mean(&|game| scores(game)[0].max(scores(game)[1]));
    let loser = mean(&|game| scores(game)[0].min(scores(game)[1]));
    println!(
        "  score: {winner:.1} to {loser:.1}; draws {:.1}%",
        percent(&|game| share(game, Player::Red) == 0.5)
    );
    println!("  first player: {}", interval(&shares));
    let endings = Ending::ALL.map(|ending| {
        format!(
            "{ending} {:.0}%",
            percent(&|game| game.position().endings(layout).any(|held| held == ending))
        )
    });
    println!("  endings: {}", endings.join(", "));
    let groups = layout.sheet.crate_groups().iter().enumerate().map(|(at, group)| {
        let earned =
            |game: &Game| Player::ALL.iter().any(|&it| game.position().sheet(it).crates[at] == group.crates);
        format!("{} ({}) {:.0}%", group.bonus, group.crates, percent(&earned))
    });
    println!("  earned by either player: {}", groups.collect::<Vec<_>>().join(", "));
    shares
}

pub fn run(args: Args) -> Result<(), Failure> {
    let read = |file: &String| std::fs::read_to_string(file).map_err(|error| format!("{file}: {error}"));
    let layouts = match args.map.as_ref().zip(args.sheet.as_ref()) {
        None => (0..4).map(|number| layout(false, "", number)).collect(),
        Some((map, sheet)) => {
            vec![Layout { map: Map::from_json(&read(map)?)?, sheet: Sheet::from_json(&read(sheet)?)? }]
        }
    };
    let shares: Vec<f64> =
        layouts.iter().flat_map(|layout| report(layout, &args.player, args.games.get())).collect();
    println!("first player in all: {}", interval(&shares));
    Ok(())
}
