//! Checks the review over many games.
//!
//! One game in five is played by the master, and the others by the weaker levels in every pairing.

use crate::Failure;
use crate::games::{in_parallel, layout, play};
use marabunta::bot::{Grade, Level, Review, Rung, Why};
use marabunta::rules::Player;

const LEVELS: [Level; 3] = [Level::Easy, Level::Normal, Level::Hard];

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, default_value_t = 20)]
    games: usize,
}

/// The places in [`LEVELS`] of red and blue, or none in the master's game.
fn pairing(number: usize) -> Option<[usize; 2]> {
    (!number.is_multiple_of(5)).then_some([number % 3, number / 3 % 3])
}

/// The mean with its 95% interval, and the standard deviation.
fn summary(values: impl Iterator<Item = f32>) -> String {
    let values: Vec<f32> = values.collect();
    let count = values.len() as f32;
    let mean = values.iter().sum::<f32>() / count;
    let spread = (values.iter().map(|value| (value - mean).powi(2)).sum::<f32>() / (count - 1.0)).sqrt();
    format!("{mean:.3} ± {:.3} (deviation {spread:.3}, {count} values)", 1.96 * spread / count.sqrt())
}

pub fn run(Args { games }: Args) -> Result<(), Failure> {
    let reviews = in_parallel(games, |number| {
        let (layout, seed) = (layout(false, "", number), format!("coach {number}"));
        let levels = pairing(number).map_or([Rung::MASTER; 2], |pair| pair.map(|level| LEVELS[level].rung()));
        let game = play(&layout, &seed, levels.map(Rung::skill));
        let mut review = Review::of(&game);
        review.step(&|| false);
        (pairing(number), review)
    });

    let gap = |it: &Review| {
        it.chances[0] + it.luck - it.errors(Player::Red) + it.errors(Player::Blue)
            - it.chances[it.chances.len() - 1]
    };
    println!("largest gap in the sum: {}", reviews.iter().map(|it| gap(&it.1).abs()).fold(0.0, f32::max));
    println!("red's luck in a game: {}", summary(reviews.iter().map(|it| it.1.luck)));
    let stronger = reviews.iter().filter_map(|(pair, review)| {
        let [red, blue] = pair.filter(|[red, blue]| red != blue)?;
        Some(if red > blue { review.luck } else { -review.luck })
    });
    println!("the stronger level's luck: {}", summary(stronger));
    let rolls = reviews.iter().flat_map(|it| it.1.rolls.iter().zip([1.0, -1.0].into_iter().cycle()));
    println!("the splitter's luck in a roll: {}", summary(rolls.map(|(luck, sign)| luck * sign)));

    let own = || reviews.iter().filter(|it| it.0.is_none()).flat_map(|it| &it.1.decisions);
    let errors = own().filter(|it| it.grade >= Grade::Slip).count();
    println!("the master's decisions: {}, called errors: {errors}", own().count());
    let costly = || reviews.iter().flat_map(|it| &it.1.decisions).filter(|it| it.cost >= 0.03);
    let unexplained = costly().filter(|it| it.reasons == [Why::Nothing]).count();
    println!("decisions that cost 0.03 or more: {}, with no reason: {unexplained}", costly().count());

    for (level, name) in LEVELS.iter().enumerate() {
        let accuracy = |against: Option<usize>| {
            let seats = reviews.iter().flat_map(|it| Player::ALL.map(|player| (it, player)));
            summary(seats.filter_map(|((pair, review), player)| {
                let [own, other] = [player, player.other()].map(|it| pair.map(|pair| pair[it.index()]));
                review
                    .accuracy(player)
                    .filter(|_| own == Some(level) && against.is_none_or(|it| other == Some(it)))
            }))
        };
        println!("accuracy of {name}: {}", accuracy(None));
        for (other, name) in LEVELS.iter().enumerate() {
            println!("  against {name}: {}", accuracy(Some(other)));
        }
    }
    Ok(())
}
