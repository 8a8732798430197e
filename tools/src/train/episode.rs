//! The small net's lessons: games that it plays against itself as it learns.
//!
//! The net values half-played rounds too, so the search here is only one step deep.

use super::boards;
use super::learner::weights;
use super::pass::{self, Outlook, result, reversed};
use crate::games::{each_step, imagined_roll};
use marabunta::bot::evaluation::detail::Inputs;
use marabunta::bot::evaluation::features::next_splitter;
use marabunta::bot::evaluation::judge::Evaluator;
use marabunta::bot::evaluation::net::SmallNet;
use marabunta::bot::search::steps::{ANYWHERE, Shortlist};
use marabunta::bot::search::{Search, Split};
use marabunta::layout::Cells;
use marabunta::layout::stream::Stream;
use marabunta::rules::{Group, Items, Move, Phase, Player, Position, Rules};

type Row = super::row::Row<{ SmallNet::SHAPE.width }>;
/// What the net was told of a position, and what it made of that.
type Pass = (Inputs, pass::Pass<{ SmallNet::SHAPE.width }>);

/// The games in one shard of a batch.
pub const SHARD_GAMES: u64 = 4;
/// λ across a roll, where all the luck comes in.
const ROLL_LAMBDA: f32 = 0.6;
/// λ from one step of a round to the next.
const STEP_LAMBDA: f32 = 0.98;
/// Positions between rounds are few, yet every search ends in them.
const SETTLED_WEIGHT: f32 = 3.0;
/// How far a split is usually misjudged on purpose, so that others get tried.
const SPLIT_CURIOSITY: f32 = 0.15;
/// The same for a step.
const STEP_CURIOSITY: f32 = 0.03;

/// A position that was played, and red's outlooks after the move played and after the best one.
struct Visit {
    pass: Pass,
    position: Position,
    played: Outlook,
    best: Outlook,
}

/// Turns an outlook for red into one for the net's side, or back.
fn turned(position: &Position, outlook: Outlook) -> Outlook {
    if next_splitter(position) == Player::Red { outlook } else { reversed(outlook) }
}

/// Red's outlook, and the net's workings unless the game is over.
fn assess(rows: &[Row], search: &mut Search, position: &Position) -> (Outlook, Option<Pass>) {
    if position.phase() == Phase::Over {
        return (result(position, Player::Red), None);
    }
    let inputs = Inputs::of(search.judge.describer.features(position));
    let pass = pass::Pass::new(rows, &inputs);
    (turned(position, pass.outlook), Some((inputs, pass)))
}

/// Rolls, and gives the positions after the split and choice that are played and after the best.
fn split(search: &mut Search, position: &Position, stream: &mut Stream) -> [Position; 2] {
    let rolled = search.after(position, &[Move::Roll(imagined_roll(position, stream))]);
    let splits: Vec<Split> = (0..63).map(|dice| search.glance(&rolled, Items::from_bits(dice))).collect();
    let curiosity = if stream.below(8) == 0 { 5.0 } else { 1.0 } * SPLIT_CURIOSITY;
    let [mut played, best] = [curiosity, 0.0].map(|noise| {
        let felt = splits.iter().map(|split| (split.value + noise * stream.bell(), *split));
        felt.max_by(|a, b| a.0.total_cmp(&b.0)).expect("there are 63 splits").1
    });
    if stream.below(8) == 0 {
        played.taken = Group::ALL[1 - played.taken.index()];
    }
    [played, best].map(|it| search.after(&rolled, &[Move::Split(it.dice), Move::Take(it.taken)]))
}

/// The positions after the step that is played, and after the best one.
fn step(
    search: &mut Search,
    position: &Position,
    far: &mut [Cells; 7],
    stream: &mut Stream,
) -> [Position; 2] {
    let player = position.to_move().expect("the game is not over");
    let (mut found, mut values) = ([*position; 2], [f32::NEG_INFINITY; 2]);
    let curiosity = if stream.below(16) == 0 { 8.0 } else { 1.0 } * STEP_CURIOSITY;
    let first = position.hand(player).iter().all(|item| !position.used().contains(item));
    let mut shortlist = first.then(|| Shortlist::new(3));
    each_step(search.judge.layout, position, if first { &ANYWHERE } else { far }, &mut |moves, next| {
        let value = search.judge.value(next, player);
        shortlist.iter_mut().for_each(|shortlist| shortlist.note(position, moves, value));
        for (at, felt) in [value + curiosity * stream.signed(), value].into_iter().enumerate() {
            if felt > values[at] {
                (found[at], values[at]) = (*next, felt);
            }
        }
    });
    *far = shortlist.map_or(*far, |shortlist| shortlist.cells());
    found
}

/// Plays a shard's games on one layout, and adds their gradient to `sum`.
pub fn learn(rows: &[Row], mut stream: Stream, sum: &mut [Row]) {
    let net = SmallNet::new(&weights(rows)).expect("the rows are the small net's");
    let layout = boards::layout(&mut stream);
    let mut search = Search::new(&layout, Evaluator::Nets(&net, None), &|| false);
    for _ in 0..SHARD_GAMES {
        learn_from_game(rows, &mut search, &mut stream, sum);
    }
}

fn learn_from_game(rows: &[Row], search: &mut Search, stream: &mut Stream, sum: &mut [Row]) {
    let rules = Rules { last_tile_compulsory: stream.below(4) == 0 };
    let mut position = Position::new(search.judge.layout, Player::Red, rules);
    let (mut visits, mut far) = (Vec::with_capacity(160), ANYWHERE);
    let (mut played, mut workings) = assess(rows, search, &position);
    while let Some(pass) = workings {
        let [next, best] = match position.phase() {
            Phase::Roll => split(search, &position, stream),
            _ => step(search, &position, &mut far, stream),
        };
        (played, workings) = assess(rows, search, &next);
        let best = if best == next { played } else { assess(rows, search, &best).0 };
        visits.push(Visit { pass, position, played, best });
        position = next;
    }
    let mut target = played;
    for visit in visits.iter().rev() {
        let settled = visit.position.phase() == Phase::Roll;
        let (lambda, weight) = if settled { (ROLL_LAMBDA, SETTLED_WEIGHT) } else { (STEP_LAMBDA, 1.0) };
        // A position is credited with its best move, so curiosity costs it nothing.
        target = [0, 1].map(|output| visit.best[output] + lambda * (target[output] - visit.played[output]));
        target[0] = target[0].clamp(0.0, 1.0);
        let (inputs, pass) = &visit.pass;
        pass.add_gradient(rows, inputs, turned(&visit.position, target), weight, sum);
    }
}
