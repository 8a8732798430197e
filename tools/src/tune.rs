//! Tunes the heuristic by SPSA: nudge every weight both ways, let the two
//! results play, and move towards the winner.

use crate::Failure;
use crate::games::{layout, play};
use indicatif::ProgressIterator;
use marabunta::bot::evaluation::heuristic::Heuristic;
use marabunta::bot::evaluation::judge::Evaluator;
use marabunta::bot::level::Skill;
use marabunta::layout::stream::Stream;
use marabunta::rules::Player;
use rayon::prelude::*;

const PAIRS: usize = 4;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, default_value_t = 500)]
    steps: usize,
}

fn scaled(mut heuristic: Heuristic, factors: [f32; 8]) -> Heuristic {
    let Heuristic { point, safe_lead, growth, adjacent, foothold, cupcake, anthill, promise } =
        &mut heuristic;
    let weights = [point, safe_lead, growth, adjacent, foothold, cupcake, anthill, promise];
    weights.into_iter().zip(factors).for_each(|(weight, factor)| *weight *= factor.exp());
    heuristic
}

pub fn run(Args { steps }: Args) -> Result<(), Failure> {
    let (mut heuristic, mut stream) = (Heuristic::TUNED, Stream::from_text("tune"));
    for step in (0..steps).progress() {
        let nudge = [(); 8].map(|()| if stream.below(2) == 0 { 0.35 } else { -0.35 });
        let [up, down] = [1.0, -1.0].map(|sign| {
            let evaluator = Evaluator::Heuristic(scaled(heuristic, nudge.map(|nudge| sign * nudge)));
            Skill { evaluator, ..Skill::greedy() }
        });
        let margin = |number: usize| {
            let (layout, dice) = (layout(step % 2 == 1, "tune", number), format!("tune {number}"));
            let red_margin = |players| {
                let end = *play(&layout, &dice, players).position();
                end.margin(Player::Red)
            };
            red_margin([up, down]) - red_margin([down, up])
        };
        let points: i32 = (PAIRS * step..PAIRS * (step + 1)).into_par_iter().map(margin).sum();
        let rate = 0.005 * (1.1 - step as f32 / steps as f32);
        heuristic = scaled(heuristic, nudge.map(|nudge| rate * points as f32 * nudge));
    }
    println!("{heuristic:.2?}");
    Ok(())
}
