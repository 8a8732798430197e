//! Finds turns in mid-game where a few plays are far better than the obvious ones. They are the
//! splitter's turns, which end the round, so that every play can be priced.

use super::decision::{HOPE, KEPT_MARGIN, MARGIN};
use super::finish::FEW;
use super::found::{Counts, Found};
use super::players::{GREEDY, SCOUT, by_luck, grabbing, hardness, unbounded};
use super::plays::Plays;
use crate::games::imagined_roll;
use marabunta::bot::evaluation::judge::chance;
use marabunta::bot::puzzle::TOLERANCE;
use marabunta::bot::search::{Noise, Search, breadth};
use marabunta::layout::Layout;
use marabunta::layout::stream::Stream;
use marabunta::rules::{Move, Phase, Player, Position};

/// In a turn with more positions, too many plays are nearly as good as the best.
const LIMIT: usize = 12_000;
const MOST_ANSWERS: usize = 8;
const ROLLS: usize = 32;

/// Counts the answers of a puzzle again, unless its solution no longer stands out.
pub fn recount(layout: &Layout, position: &Position, solution: &[Move]) -> Option<Counts> {
    let search = &mut unbounded(layout);
    let mut price = |end: &Position| search.judge.chance(end, position.splitter());
    let best = price(&position.after(layout, solution));
    let margin = best - price(&GREEDY.reach(layout, position)).max(price(&grabbing(layout, position)));
    let plays = Plays::of(layout, position, LIMIT)?;
    let answers = plays.ends().filter(|end| price(end) >= best - TOLERANCE).count();
    let stands_out = margin >= KEPT_MARGIN && answers <= 2 * MOST_ANSWERS;
    stands_out.then_some(Counts { plays: plays.ends().len(), answers, margin: Some(margin) })
}

pub fn examine(layout: &Layout, position: &Position) -> Option<Found> {
    let (player, search) = (position.splitter(), &mut unbounded(layout));
    let mut price = |end: &Position| search.judge.chance(end, player);
    let scouted = SCOUT.reach(layout, position);
    let hoped = price(&scouted);
    if scouted.phase() == Phase::Over || hoped < HOPE {
        return None;
    }
    let (greedy, grabbed) = (GREEDY.reach(layout, position), grabbing(layout, position));
    let obvious = if price(&greedy) > price(&grabbed) { greedy } else { grabbed };
    if hoped - price(&obvious) < 1.3 * MARGIN {
        return None;
    }
    let plays = Plays::of(layout, position, LIMIT)?;
    let mut ends: Vec<_> = plays.ends().enumerate().map(|(place, end)| (price(end), place, end)).collect();
    ends.sort_by(|a, b| b.0.total_cmp(&a.0));
    let (best, place, end) = ends[0];
    let margin = best - price(&obvious);
    let answers = ends.iter().filter(|end| end.0 >= best - TOLERANCE).count();
    if end.phase() == Phase::Over || answers > MOST_ANSWERS || answers as f32 > FEW * ends.len() as f32 {
        return None;
    }
    let mut solves = |end: &Position| price(end) >= best - TOLERANCE;
    let luck = by_luck(layout, position, &mut solves);
    if luck > FEW {
        return None;
    }
    let solution = plays.moves(place);
    let hardness = hardness(layout, position, solution.len(), |moves| solves(&position.after(layout, moves)));

    // No search of this round could find more, so the larger one goes on into the next round.
    let mut rolls = ROLLS;
    let confirmed = loop {
        let larger = &mut unbounded(layout);
        let [best, obvious] = [end, &obvious].map(|end| looking_ahead(larger, end, player, rolls));
        if larger.judge.judged >= 10 * search.judge.judged {
            break best - obvious;
        }
        rolls *= 2;
    };
    let (margin, hardness) = (Some(margin.min(confirmed)), hardness - 3.0 * luck);
    (confirmed >= MARGIN).then_some(Found {
        solution,
        counts: Counts { plays: ends.len(), answers, margin },
        hardness,
    })
}

/// A player's chance between two rounds, found by playing the next round out on each of `rolls` rolls.
/// Positions of the same round get the same rolls, so that they can be compared.
fn looking_ahead(search: &mut Search, position: &Position, player: Player, rolls: usize) -> f32 {
    if position.phase() == Phase::Over {
        return chance(search.judge.value(position, player));
    }
    let stream = &mut Stream::new(position.round().into());
    let mut sum = 0.0;
    for _ in 0..rolls {
        let rolled = search.after(position, &[Move::Roll(imagined_roll(position, stream))]);
        sum += chance(search.split(&rolled, &[(4, breadth(2, 1))], &mut Noise::none()).value);
    }
    let splitter = sum / rolls as f32;
    if position.splitter() == player { splitter } else { 1.0 - splitter }
}
