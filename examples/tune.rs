//! Tunes the greedy bot's hand evaluation by SPSA: nudge every weight both ways, let the two
//! results play, and move towards the winner.
//!
//! `cargo run --release --example tune -- [STEPS]`

mod common;

use common::{Contestant, Failure, GREEDY, layout, play};
use indicatif::ProgressIterator;
use marabunta::bot::judge::Sight;
use marabunta::bot::thumb::Thumb;
use marabunta::layout::stream::Stream;
use marabunta::rules::Player;
use rayon::prelude::*;

const PAIRS: usize = 4;

fn scaled(mut thumb: Thumb, factors: [f32; 8]) -> Thumb {
    let Thumb { point, safe_lead, growth, adjacent, foothold, cupcake, anthill, promise } = &mut thumb;
    let weights = [point, safe_lead, growth, adjacent, foothold, cupcake, anthill, promise];
    weights.into_iter().zip(factors).for_each(|(weight, factor)| *weight *= factor.exp());
    thumb
}

fn main() -> Result<(), Failure> {
    let steps: usize = std::env::args().nth(1).map_or(Ok(500), |steps| steps.parse())?;
    let (mut thumb, mut stream) = (Thumb::TUNED, Stream::from_text("tune"));
    for step in (0..steps).progress() {
        let nudge = [(); 8].map(|()| if stream.below(2) == 0 { 0.35 } else { -0.35 });
        let [up, down] = [1.0, -1.0].map(|sign| {
            let sight = Sight::Thumb(scaled(thumb, nudge.map(|nudge| sign * nudge)));
            Contestant { sight, effort: GREEDY, depth: None }
        });
        let margin = |number: usize| {
            let (layout, dice) = (layout(step % 2 == 1, "tune", number), format!("tune {number}"));
            let red_margin = |players| {
                let end = *play(&layout, &dice, players).0.position();
                end.margin(Player::Red)
            };
            red_margin([&up, &down]) - red_margin([&down, &up])
        };
        let points: i32 = (PAIRS * step..PAIRS * (step + 1)).into_par_iter().map(margin).sum();
        let rate = 0.005 * (1.1 - step as f32 / steps as f32);
        thumb = scaled(thumb, nudge.map(|nudge| rate * points as f32 * nudge));
    }
    println!("{thumb:.2?}");
    Ok(())
}
