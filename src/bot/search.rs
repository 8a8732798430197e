//! Searches the rest of a round. Nothing in it is hidden or random, so this is plain minimax over
//! the split, the choice and two turns, with a beam in place of each turn's huge tree.

use super::beam::{Beam, Line, Trail};
use super::judge::Judge;
use super::steps::each_step;
use crate::layout::stream::Stream;
use crate::rules::{Group, Items, Move, Phase, Player, Position};

/// How closely a turn is searched.
#[derive(Clone, Copy, Debug)]
pub struct Breadth {
    /// The lines kept after each item.
    pub width: usize,
    /// How many of the chooser's best turns are answered by the splitter's.
    pub answered: usize,
}

/// How hard to think.
#[derive(Clone, Copy, Debug)]
pub struct Effort<'a> {
    /// Passes over the splits: how many of the best so far are searched again, and how closely.
    pub passes: &'a [(usize, Breadth)],
    /// For a choice or a turn.
    pub turn: Breadth,
    /// The usual size of the error added to the value of each split, choice and whole turn.
    pub noise: f32,
}

/// A split and what it is worth to the splitter.
#[derive(Clone, Copy, Debug)]
pub struct Split {
    /// The dice that go with the tile.
    pub dice: Items,
    /// The splitter's value if the chooser takes the better group.
    pub value: f32,
    /// That group.
    pub taken: Group,
}

/// A search on one layout.
pub struct Search<'a> {
    /// What values positions.
    pub judge: Judge<'a>,
    trail: Trail,
    /// Once this says so, the search finishes as soon as it can.
    late: &'a dyn Fn() -> bool,
}

/// Sorts a short list, best first, in far less code than the standard sort.
fn rank<T>(list: &mut [T], value: impl Fn(&T) -> f32) {
    for next in 1..list.len() {
        for at in (1..=next).rev() {
            if value(&list[at]) <= value(&list[at - 1]) {
                break;
            }
            list.swap(at, at - 1);
        }
    }
}

impl<'a> Search<'a> {
    /// A search that is cut short once `late` returns true.
    pub fn new(judge: Judge<'a>, late: &'a dyn Fn() -> bool) -> Self {
        Self { judge, trail: Trail::default(), late }
    }

    /// The position after a legal move.
    pub fn after(&self, position: &Position, play: Move) -> Position {
        let mut next = *position;
        next.play_unchecked(self.judge.layout, play);
        next
    }

    /// The best `keep` ways found to finish the turn, best first. There is at least one.
    fn turns(&mut self, position: &Position, width: usize, keep: usize) -> Vec<Line> {
        let (layout, player) = (self.judge.layout, position.to_move().unwrap_or(Player::Red));
        let alike = width.div_ceil(2);
        let (mut ended, mut closed) = (Beam::new(keep, keep), Beam::new(width, alike));
        let mut lines = vec![Line { position: *position, value: 0.0, last: 0 }];
        while !lines.is_empty() {
            let mut open = Beam::new(width, alike);
            for (place, line) in lines.iter().enumerate() {
                if place > 0 && (self.late)() {
                    break;
                }
                each_step(layout, &line.position, &mut |moves, next| {
                    let value = self.judge.value(next, player);
                    let beam = match next.open_effects() {
                        _ if moves[0] == Move::End => &mut ended,
                        [] => &mut closed,
                        _ => &mut open,
                    };
                    if beam.wants(value) {
                        beam.offer(Line {
                            position: *next,
                            value,
                            last: self.trail.extend(line.last, moves),
                        });
                    }
                });
            }
            // Whatever an item sets off is finished before the lines go on to another item.
            lines = if open.lines.is_empty() { std::mem::take(&mut closed.lines) } else { open.lines };
        }
        ended.lines
    }

    /// The mover's best turn found, valued at the end of the round. The search stops at the first
    /// that is worth `enough`.
    fn best_turn(&mut self, position: &Position, breadth: Breadth, enough: f32, slip: &mut Slip) -> Line {
        let choosing = position.to_move() != Some(position.splitter());
        let keep = if choosing || slip.size > 0.0 { breadth.answered } else { 1 };
        let mut best: Option<Line> = None;
        for (place, mut line) in self.turns(position, breadth.width, keep).into_iter().enumerate() {
            // Carelessness misplaces a number, but does not throw an item away.
            let wasteful =
                place > 0 && slip.size > 0.0 && best.is_some_and(|best| self.used(&line) < self.used(&best));
            if wasteful {
                continue;
            }
            if choosing {
                line.value = self.answered(&line.position, position, breadth);
            }
            line.value += slip.next();
            if best.is_none_or(|best| line.value > best.value) {
                best = Some(line);
            }
            if line.value >= enough || (self.late)() {
                break;
            }
        }
        best.unwrap_or(Line { position: *position, value: 0.0, last: 0 })
    }

    /// The value at the end of the round of a turn that led from `start` to `ended`, for its player.
    pub(super) fn answered(&mut self, ended: &Position, start: &Position, breadth: Breadth) -> f32 {
        match ended.phase() {
            Phase::Resolve => -self.turns(ended, breadth.width.div_ceil(2), 1)[0].value,
            _ => self.judge.value(ended, start.splitter()),
        }
    }

    /// How many things a line does.
    fn used(&self, line: &Line) -> usize {
        self.trail.moves(line.last).iter().filter(|&&play| play != Move::Skip).count()
    }

    /// The moves that finish the mover's turn, from the choice if that is due, and their value.
    pub fn turn(&mut self, position: &Position, breadth: Breadth, slip: &mut Slip) -> (Vec<Move>, f32) {
        if position.phase() == Phase::Choose {
            let [best, _] = self.choices(position, breadth, slip);
            return best;
        }
        self.trail.clear();
        let line = self.best_turn(position, breadth, f32::INFINITY, slip);
        (self.trail.moves(line.last), line.value)
    }

    /// Each group with the chooser's best turn and its value, the better group first.
    pub(super) fn choices(
        &mut self,
        position: &Position,
        breadth: Breadth,
        slip: &mut Slip,
    ) -> [(Vec<Move>, f32); 2] {
        let [tile, rest] = Group::ALL.map(|group| {
            let (mut moves, value) = self.turn(&self.after(position, Move::Take(group)), breadth, slip);
            moves.insert(0, Move::Take(group));
            (moves, value + slip.next())
        });
        if rest.1 > tile.1 { [rest, tile] } else { [tile, rest] }
    }

    /// A split as the judge sees it, with no item played.
    pub fn glance(&mut self, position: &Position, dice: Items) -> Split {
        let offered = self.after(position, Move::Split(dice));
        let [tile, rest] = Group::ALL
            .map(|group| self.judge.value(&self.after(&offered, Move::Take(group)), position.splitter()));
        let (value, taken) = if rest < tile { (rest, Group::Rest) } else { (tile, Group::Tile) };
        Split { dice, value, taken }
    }

    /// Plays a split out. Once it is known to be worth no more than `floor`, that is all it tells.
    pub fn weigh(&mut self, position: &Position, split: Split, breadth: Breadth, floor: f32) -> Split {
        let offered = self.after(position, Move::Split(split.dice));
        let mut weighed = Split { value: f32::INFINITY, ..split };
        for taken in [split.taken, Group::ALL[1 - split.taken.index()]] {
            self.trail.clear();
            let start = self.after(&offered, Move::Take(taken));
            let value = -self.best_turn(&start, breadth, -floor, &mut Slip::none()).value;
            if value < weighed.value {
                weighed = Split { value, taken, ..split };
            }
            if value <= floor {
                break;
            }
        }
        weighed
    }

    /// The best split found.
    pub fn split(&mut self, position: &Position, passes: &[(usize, Breadth)], slip: &mut Slip) -> Split {
        let errors = [(); 63].map(|()| slip.next());
        let felt = |split: &Split| split.value + errors[usize::from(split.dice.bits())];
        let mut splits: Vec<Split> =
            (0..63).map(|dice| self.glance(position, Items::from_bits(dice))).collect();
        rank(&mut splits, felt);
        for (pass, &(count, breadth)) in passes.iter().enumerate() {
            let wanted = passes.get(pass + 1).map_or(1, |next| next.0);
            for at in 0..count.min(splits.len()) {
                if (self.late)() {
                    return splits[0];
                }
                let floor = if at < wanted { f32::NEG_INFINITY } else { felt(&splits[wanted - 1]) };
                let floor = floor - errors[usize::from(splits[at].dice.bits())];
                splits[at] = self.weigh(position, splits[at], breadth, floor);
                rank(&mut splits[..=at], felt);
            }
        }
        splits[0]
    }

    /// The moves up to the next roll or change of player; none if a roll is due or the game is over.
    pub fn decide(&mut self, position: &Position, effort: &Effort, stream: Stream) -> Vec<Move> {
        let slip = &mut Slip { size: effort.noise, stream };
        match position.phase() {
            Phase::Roll | Phase::Over => Vec::new(),
            Phase::Split => vec![Move::Split(self.split(position, effort.passes, slip).dice)],
            Phase::Choose | Phase::Resolve => self.turn(position, effort.turn, slip).0,
        }
    }
}

/// A source of misjudgements, which make a level careless.
pub struct Slip {
    size: f32,
    stream: Stream,
}

impl Slip {
    /// No misjudgement.
    pub fn none() -> Self {
        Self { size: 0.0, stream: Stream::new(0) }
    }

    fn next(&mut self) -> f32 {
        self.size * self.stream.bell()
    }
}
