//! The questions about strategy. Each turns a moment of a game into two, which differ in one thing.

use marabunta::bot::search::Search;
use marabunta::layout::{Cell, Cells, Layout, Region};
use marabunta::rules::{Group, Item, Items, Move, Moves, Phase, Player, Position, Progress, Tile};
use std::ops::RangeInclusive;

/// The game with the thing asked about, and without it. There is none at a moment that does not suit.
pub type Fork = Option<[Position; 2]>;
pub type Question = (&'static str, fn(&mut Moment) -> Fork);

pub const QUESTIONS: &[Question] = &[
    ("A point, in round 1", |it| it.sheets(1, |sheet| sheet.points += 1, |_| {})),
    ("A point, in round 6", |it| it.sheets(6, |sheet| sheet.points += 1, |_| {})),
    ("The second anthill, in round 1", |it| it.sheets(1, |_| {}, |sheet| sheet.anthills = 1)),
    ("The second anthill, in round 3", |it| it.spare_anthill(3)),
    ("The second anthill, in round 6", |it| it.spare_anthill(6)),
    ("The second anthill, in round 9", |it| it.spare_anthill(9)),
    ("A wall with six cells or more behind it", |it| it.wall(|behind, _| behind.len() >= 6)),
    ("A wall with a cupcake behind it", |it| it.wall(|behind, cupcakes| !(behind & cupcakes).is_empty())),
    ("A number that touches a new region", |it| it.way_in()),
    ("A number in their way, not behind your own lines", |it| it.in_their_way()),
    ("A totem where you lead by 3 or more", |it| it.totem(3..=99)),
    ("A totem where you lead by 1 or 2", |it| it.totem(1..=2)),
    ("A totem where you trail by 1 or 2", |it| it.totem(-2..=-1)),
    ("A totem where you trail by 3 or more", |it| it.totem(-99..=-3)),
    ("A crate's cell for a plain one, in rounds 1 to 4", |it| it.icon(it.layout.map.crates())),
    ("A cupcake's cell for a plain one, in rounds 1 to 4", |it| it.icon(it.layout.map.cupcakes())),
    ("The bonus `two-totems` (1 or 2 crates)", |it| it.bonus(1)),
    ("The bonus `cream-1` (2 crates)", |it| it.bonus(2)),
    ("The bonus `cream-2` (3 crates)", |it| it.bonus(3)),
    ("The bonus `white-0` (4 crates)", |it| it.bonus(4)),
    ("The bonus `plus-3` (4 crates)", |it| it.bonus(5)),
    ("Plates of equal worth, for three against four at random", |it| it.even_split()),
    ("The two best items on different plates", |it| it.best_apart()),
    ("Ending the game on the round's last move, 1 ahead", |it| it.ending(true, 1)),
    ("Ending the game on the round's last move, 1 behind", |it| it.ending(true, -1)),
    ("Ending the game before their turn, 1 ahead", |it| it.ending(false, 1)),
];

/// The round in which the bonuses are compared.
const BONUS_ROUND: u8 = 4;

/// The dice that go with the tile in each split of three items against four.
fn three_against_four() -> impl Iterator<Item = Items> {
    (0..63).map(Items::from_bits).filter(|dice| matches!(dice.len(), 2 | 3))
}

/// A position in which `player` is to move.
pub struct Moment<'a, 'b> {
    pub layout: &'a Layout,
    pub search: &'b mut Search<'a>,
    pub position: Position,
    pub player: Player,
    /// A random number, for picking among equals.
    pub luck: usize,
}

impl Moment<'_, '_> {
    fn after(&self, moves: &[Move]) -> Position {
        self.search.after(&self.position, moves)
    }

    fn legal(&self) -> Moves {
        self.position.legal_moves(self.layout)
    }

    fn any<T>(&self, options: impl Iterator<Item = T>) -> Option<T> {
        let mut options: Vec<T> = options.collect();
        (!options.is_empty()).then(|| options.swap_remove(self.luck % options.len()))
    }

    /// The two sheets at the player's first decision of a round.
    fn sheets(&self, round: u8, with: fn(&mut Progress), without: fn(&mut Progress)) -> Fork {
        let starts = matches!(self.position.phase(), Phase::Split | Phase::Choose);
        (starts && self.position.round() == round)
            .then(|| [with, without].map(|alter| self.position.with_sheet(self.player, alter)))
    }

    fn spare_anthill(&self, round: u8) -> Fork {
        self.sheets(round, |sheet| sheet.anthills = 1, |sheet| sheet.anthills = 0)
    }

    /// The number that is due, in a `wanted` cell and in an `other` one of the same region that shows nothing.
    fn cells(&self, wanted: impl Fn(Cell) -> bool, other: impl Fn(Cell) -> bool) -> Fork {
        let Moves::Write { cells, .. } = self.legal() else { return None };
        let map = &self.layout.map;
        let cell = self.any(cells.iter().filter(|&cell| wanted(cell)))?;
        let plain = (cells & map.region(map.printed(cell).region)) - map.crates() - map.cupcakes();
        let other = self.any(plain.iter().filter(|&cell| other(cell)))?;
        Some([cell, other].map(|cell| self.after(&[Move::Write(cell)])))
    }

    fn plain_cells(&self, wanted: impl Fn(Cell) -> bool, other: impl Fn(Cell) -> bool) -> Fork {
        self.cells(|cell| self.layout.map.printed(cell).icon.is_none() && wanted(cell), other)
    }

    fn icon(&self, icons: Cells) -> Fork {
        self.cells(|cell| self.position.round() <= 4 && icons.contains(cell), |_| true)
    }

    /// The free cells that the other colony can walk to, if it may not pass through `wall`.
    fn room(&self, wall: Cells) -> Cells {
        let free = self.position.free() - wall;
        let mut reached = self.position.adjacent(self.player.other()) & free;
        loop {
            let grown =
                reached.iter().fold(reached, |all, cell| all | self.layout.map.neighbours(cell)) & free;
            if grown == reached {
                return reached;
            }
            reached = grown;
        }
    }

    /// The wall is closed by the turn's last number, so that the other play cannot close it a moment later.
    fn wall(&self, is_wanted: fn(Cells, Cells) -> bool) -> Fork {
        let is_last = self.position.hand(self.player).without(self.position.used()).is_empty();
        if !is_last || self.position.sheet(self.player.other()).anthills > 0 {
            return None;
        }
        let behind = |cell| self.room(Cells::NONE) - self.room(Cells::of(cell)) - Cells::of(cell);
        self.plain_cells(
            |cell| is_wanted(behind(cell), self.layout.map.cupcakes()),
            |cell| behind(cell).is_empty(),
        )
    }

    fn way_in(&self) -> Fork {
        let (map, position) = (&self.layout.map, &self.position);
        let is_new = |region| (position.adjacent(self.player) & map.region(region)).is_empty();
        let opens =
            |cell| (map.neighbours(cell) & position.free()).iter().any(|it| is_new(map.printed(it).region));
        self.plain_cells(opens, |cell| !opens(cell))
    }

    fn in_their_way(&self) -> Fork {
        let theirs = self.position.adjacent(self.player.other());
        let is_behind = |cell| ((self.layout.map.neighbours(cell) | Cells::of(cell)) & theirs).is_empty();
        self.plain_cells(|cell| theirs.contains(cell), is_behind)
    }

    /// The last totem of `two-totems` on a leaf with such a lead, or given up.
    fn totem(&self, leads: RangeInclusive<i32>) -> Fork {
        let Moves::Totem(leaves) = self.legal() else { return None };
        let sum = |region: Region, player| i32::from(self.position.sum(region, player));
        let lead = |region| sum(region, self.player) - sum(region, self.player.other());
        let leaf = self.any(leaves.dice().filter(|&region| leads.contains(&lead(region))))?;
        (self.position.open_effects().last()?.done() == 1)
            .then(|| [Move::Totem(leaf), Move::Skip].map(|play| self.after(&[play])))
    }

    /// A group is completed by the crate that is due, with its bonus or without.
    fn bonus(&self, group: usize) -> Fork {
        let crates = self.layout.sheet.crate_groups()[group].crates;
        let ticked = |count, play| {
            self.search
                .after(&self.position.with_sheet(self.player, |sheet| sheet.crates[group] = count), &[play])
        };
        let last_step =
            self.position.open_effects().last().is_some_and(|open| open.effect().steps().len() == 1);
        (self.position.round() == BONUS_ROUND && matches!(self.legal(), Moves::Crate(_)) && last_step)
            .then(|| [ticked(crates - 1, Move::Crate(group as u8)), ticked(crates, Move::Skip)])
    }

    /// The splitter's value if these dice go with the tile, and the chooser takes this plate.
    fn worth(&mut self, dice: Items, taken: Group) -> f32 {
        let position = self.after(&[Move::Split(dice), Move::Take(taken)]);
        self.search.judge.value(&position, self.player)
    }

    fn even_split(&mut self) -> Fork {
        if self.position.phase() != Phase::Split {
            return None;
        }
        let gap = |dice| ((self.worth(dice, Group::Tile) - self.worth(dice, Group::Rest)).abs(), dice);
        let (_, even) = (0..63).map(Items::from_bits).map(gap).min_by(|a, b| a.0.total_cmp(&b.0))?;
        Some([even, self.any(three_against_four())?].map(|dice| self.after(&[Move::Split(dice)])))
    }

    /// Two random splits of three against four. The best items are those that the chooser would most like alone.
    fn best_apart(&mut self) -> Fork {
        if self.position.phase() != Phase::Split {
            return None;
        }
        let mut items = Item::ALL.map(|item| match item {
            Item::Tile => (self.worth(Items::NONE, Group::Tile), item),
            _ => (self.worth(Items::DICE.without(Items::of(item)), Group::Rest), item),
        });
        items.sort_by(|a, b| a.0.total_cmp(&b.0));
        let is_apart = |dice: &Items| {
            let plate = dice.with(Item::Tile);
            plate.contains(items[0].1) != plate.contains(items[1].1)
        };
        let apart = self.any(three_against_four().filter(is_apart))?;
        let together = self.any(three_against_four().filter(|dice| !is_apart(dice)))?;
        Some([apart, together].map(|dice| self.after(&[Move::Split(dice)])))
    }

    /// With only the last tile left to use, and the score set to this margin, the last cupcake is crossed
    /// out or spared.
    fn ending(&self, moves_last: bool, margin: i32) -> Fork {
        let Self { layout, position, player, .. } = *self;
        let cupcakes = position.free() & layout.map.cupcakes();
        let suits = self.legal() == Moves::Items { usable: Items::of(Item::Tile), end: true }
            && position.roll()?.tile == Tile::CupcakeCross
            && cupcakes.len() == 1
            && position.endings(layout).next().is_none()
            && (position.splitter() == player) == moves_last;
        let missing = margin - position.margin(player);
        let paid = if missing > 0 { player } else { player.other() };
        let level = position.with_sheet(paid, |sheet| sheet.points += missing.unsigned_abs() as u8);
        let ending = [Move::Use(Item::Tile), Move::Cross(cupcakes.iter().next()?), Move::End];
        suits.then(|| [&ending[..], &[Move::End]].map(|moves| self.search.after(&level, moves)))
    }
}
