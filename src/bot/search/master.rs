//! The master's decisions. It spends its work on whichever split may still be the best.

use super::beam::Line;
use super::duel::{Duel, Replies};
use super::state::{Search, breadth};
use crate::bot::evaluation::judge::WON;
use crate::rules::{Face, Group, Item, Items, Move, Phase, Player, Position};

/// The value from which a game counts as won.
const SURE: f32 = 3.0;
/// The search ends when one split is best even with every doubt multiplied by this.
const MOST_DOUBT: f32 = 9.0;
/// The winner of a race is passed over if its last look lowers its value by more than this.
const SETBACK: f32 = 0.1;
/// The most positions to judge for a turn.
const TURN_ALLOWANCE: u64 = 300_000;

/// How hard the master thinks.
#[derive(Clone, Copy, Debug)]
pub struct Depth<'a> {
    /// Ever closer looks at a group, each with how far the value before it may be out.
    pub looks: &'a [(f32, Duel)],
    /// The positions to judge for a split.
    pub work: u64,
    /// For a choice or a turn.
    pub turn: Duel,
    /// How many splits, turns of each group at a choice, and turns go on to a race.
    pub racers: [usize; 3],
    /// The most positions to judge for a race.
    pub race: u64,
}

/// One of the best turns, with its value and position at the end of the round.
struct Finalist {
    moves: Vec<Move>,
    value: f32,
    end: Position,
}

/// One group of one split, and what is known of it.
struct Half {
    /// The position once it is taken.
    taken: Position,
    /// For the splitter, if the chooser takes this group.
    value: f32,
    looks: usize,
    /// Where the round would end, once the first look has been followed by another.
    end: Option<Position>,
    /// How far the last looks moved the value. One that has jumped may well jump again.
    surprise: f32,
    replies: Replies,
}

/// A value with a finished game's brought near the rest, so that it too can be doubted.
fn tempered(value: f32) -> f32 {
    let size = value.abs();
    let beyond = if size >= WON { 0.25 + size - WON } else { 0.01 * (size - SURE) };
    if size <= SURE { value } else { value.signum() * (SURE + beyond) }
}

/// The splits that differ. A 0 or a crate does the same whichever die shows it, so of like dice the first go with the tile.
fn distinct_splits(position: &Position) -> impl Iterator<Item = Items> {
    let faces = position.roll().map_or([Face::Zero; 6], |roll| roll.faces);
    (0..63).map(Items::from_bits).filter(move |dice| {
        [Face::Zero, Face::Crate].into_iter().all(|face| {
            let like = Item::ALL.into_iter().zip(faces).filter(|die| die.1 == face);
            like.map(|die| !dice.contains(die.0)).is_sorted()
        })
    })
}

impl Search<'_> {
    /// The best few turns from a position in which the groups are taken.
    fn finalists(&mut self, position: &Position, depth: &Depth) -> Vec<Finalist> {
        self.trail.clear();
        let lines = self.within(TURN_ALLOWANCE, |search| {
            if position.to_move() == Some(position.splitter()) {
                search.turns(position, depth.turn.width, depth.racers[2])
            } else {
                search.duel(position, depth.turn, depth.racers[2], &mut Replies::new())
            }
        });
        let finalist =
            |it: Line| Finalist { moves: self.trail.moves(it.last), value: it.value, end: it.position };
        lines.into_iter().map(finalist).collect()
    }

    /// The master's turn, from the choice if that is due.
    pub(crate) fn deep_turn(&mut self, position: &Position, depth: &Depth) -> Vec<Move> {
        let player = position.to_move().unwrap_or(Player::Red);
        let ends = |turns: &[Finalist]| turns.iter().map(|turn| vec![turn.end]).collect::<Vec<_>>();
        // The group is chosen first, so that its turn is the one that would be found once it is taken.
        let (take, turns) = if position.phase() == Phase::Choose {
            let [mut better, mut other] = Group::ALL.map(|group| vec![Move::Take(group)]).map(|take| {
                let turns = self.finalists(&self.after(position, &take), depth);
                (take, turns)
            });
            if other.1[0].value > better.1[0].value {
                std::mem::swap(&mut better, &mut other);
            }
            let few = [&better.1, &other.1].map(|turns| ends(&turns[..turns.len().min(depth.racers[1])]));
            if self.race(few.concat(), player, depth.race) < few[0].len() { better } else { other }
        } else {
            (Vec::new(), self.finalists(position, depth))
        };
        let winner = &turns[self.race(ends(&turns), player, depth.race)];
        let plan = (winner.moves.clone(), winner.value);
        let (moves, _) =
            self.for_points(&self.after(position, &take), plan, breadth(2 * depth.turn.reply, 1));
        [take, moves].concat()
    }

    /// Takes the next look at a group, if one is left.
    fn look(&mut self, half: &mut Half, depth: &Depth) -> Option<()> {
        let &(_, duel) = depth.looks.get(half.looks)?;
        let line =
            self.within(depth.work / 2, |search| search.duel(&half.taken, duel, 1, &mut half.replies))[0];
        let value = -tempered(line.value);
        half.surprise = (value - half.value).abs().max(half.surprise / 2.0);
        half.end = (half.looks > 0).then_some(line.position);
        (half.value, half.looks) = (value, half.looks + 1);
        Some(())
    }

    /// The splits that differ, the master's first. Those further down were searched less closely.
    pub(crate) fn deep_splits(&mut self, position: &Position, depth: &Depth) -> Vec<Items> {
        let enough = self.judge.judged + depth.work;
        let mut half = |dice, group| {
            let taken = self.after(position, &[Move::Split(dice), Move::Take(group)]);
            let value = tempered(self.judge.value(&taken, position.splitter()));
            Half { taken, value, looks: 0, end: None, surprise: 0.0, replies: Replies::new() }
        };
        let mut splits: Vec<_> =
            distinct_splits(position).map(|dice| (dice, Group::ALL.map(|group| half(dice, group)))).collect();
        // What a group may be worth at most, or with a negative `doubt` at least.
        let bound = |half: &Half, doubt: f32| {
            half.value
                + doubt * (1.0 + half.surprise) * depth.looks.get(half.looks).map_or(0.0, |look| look.0)
        };
        let best = |splits: &[(Items, [Half; 2])], doubt: f32| {
            let worth = |at: usize| bound(&splits[at].1[0], doubt).min(bound(&splits[at].1[1], doubt));
            (0..splits.len()).fold(0, |best, at| if worth(at) > worth(best) { at } else { best })
        };
        // Once one split is best beyond doubt, the doubt is raised.
        let mut doubt = 0.25;
        while doubt < MOST_DOUBT && self.judge.judged < enough && !self.must_finish() {
            let at = best(&splits, doubt);
            let halves = &mut splits[at].1;
            let weaker = &mut halves[usize::from(bound(&halves[1], -doubt) < bound(&halves[0], -doubt))];
            if self.look(weaker, depth).is_none() {
                doubt = if weaker.value > SURE { MOST_DOUBT } else { 1.3 * doubt };
            }
        }
        let mut ranked: Vec<_> = (0..splits.len()).map(|_| splits.remove(best(&splits, -1.0))).collect();
        // A split can race once the group that the chooser should take has been looked at closely.
        let is_known = |[a, b]: &[Half; 2]| if a.value < b.value { a.end.is_some() } else { b.end.is_some() };
        let racers = ranked.iter().take(depth.racers[0]).take_while(|split| is_known(&split.1));
        let ends: Vec<_> = racers.map(|split| split.1.iter().flat_map(|half| half.end).collect()).collect();
        let winner = if ends.len() > 1 { self.race(ends, position.splitter(), depth.race) } else { 0 };
        // The race took the chooser's turn on trust, and a closer look may find a far better one.
        let halves = &mut ranked[winner].1;
        let floor = halves[0].value.min(halves[1].value) - SETBACK;
        let holds = |half: &mut Half| {
            bound(half, -1.0) > floor + 2.0 * SETBACK
                || self.look(half, depth).is_none()
                || half.value > floor
        };
        if winner > 0 && halves.iter_mut().all(holds) {
            ranked[..=winner].rotate_right(1);
        }
        ranked.into_iter().map(|split| split.0).collect()
    }
}
