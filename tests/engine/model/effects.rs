//! The model's effects: what each die, tile and bonus does, step by step.

use super::{Cell, Model, REGIONS, region_number};

#[derive(Clone)]
pub enum Step {
    /// Write a number with adjacency, in one region or in any.
    Write(u32, Option<usize>),
    WriteAnywhere(u32),
    /// Write a number next to the effect's first cell, once that is known.
    WriteBeside(u32, Option<usize>),
    FirstCross,
    SecondCross(Option<usize>),
    CrossCupcake,
    /// Colour a spot on any leaf but this one.
    Totem(Option<usize>),
    Tick,
    CopyDie,
}
use Step::*;

fn steps_of(name: &str) -> Vec<Step> {
    match name {
        "crate" => vec![Tick],
        "two-crates" => vec![Tick, Tick],
        "two-totems" => vec![Totem(None), Totem(None)],
        "die-twice" => vec![CopyDie],
        "cupcake-cross" => vec![CrossCupcake],
        "0" => vec![Write(0, None)],
        "cream-1" => vec![Write(1, None)],
        "cream-2" => vec![Write(2, None)],
        "cream-00" => vec![Write(0, None), WriteBeside(0, None)],
        "cream-111" => vec![Write(1, None), WriteBeside(1, None), WriteBeside(1, None)],
        "white-0" => vec![WriteAnywhere(0)],
        "white-3" => vec![WriteAnywhere(3)],
        "two-crosses" => vec![FirstCross, SecondCross(None)],
        _ => panic!("{name} has no steps"),
    }
}

impl Model {
    /// An item's steps. A totem die has none: it acts at once.
    fn steps_of_item(&self, item: &str) -> Option<Vec<Step>> {
        if item == "tile" {
            return Some(steps_of(&self.tile));
        }
        let region = region_number(item);
        match self.faces[region].as_str() {
            "totem" => None,
            face @ ("0" | "crate") => Some(steps_of(face)),
            number => Some(vec![Write(number.parse().unwrap(), Some(region))]),
        }
    }

    pub(super) fn can_start(&self, item: &str) -> bool {
        match self.steps_of_item(item) {
            Some(steps) => !self.ways_to(&steps[0]).is_empty(),
            None => self.has_white_spot(region_number(item)),
        }
    }

    pub(super) fn start(&mut self, item: &str) {
        match self.steps_of_item(item) {
            Some(steps) => self.open.push(steps),
            None => self.leaves[region_number(item)][self.to_move] += 1,
        }
    }

    pub(super) fn effect_moves(&self) -> Vec<String> {
        let step = &self.open.last().unwrap()[0];
        let mut moves = self.ways_to(step);
        match step {
            SecondCross(_) => {}
            CrossCupcake if self.tile_is_compulsory() => {}
            _ => moves.push("skip".into()),
        }
        moves
    }

    /// The moves that would do this step.
    fn ways_to(&self, step: &Step) -> Vec<String> {
        let sheet = &self.sheets[self.to_move];
        let on_cells = |verb: &str, fits: &dyn Fn(&Cell) -> bool| -> Vec<String> {
            let cells = self.cells.iter().filter(|cell| cell.is_free() && fits(cell));
            cells.map(|cell| format!("{verb} {}", cell.name)).collect()
        };
        let beside = |cell: &Cell, first: Option<usize>| cell.touches(&self.cells[first.unwrap()]);
        match *step {
            Write(_, region) => {
                let inside = |cell: &Cell| region.is_none_or(|region| cell.region == region);
                let mut moves = on_cells("write", &|cell| inside(cell) && self.adjacent(cell));
                if sheet.anthills > 0 {
                    moves.extend(on_cells("anthill", &|cell| inside(cell) && !self.adjacent(cell)));
                }
                moves
            }
            WriteAnywhere(_) => on_cells("write", &|_| true),
            WriteBeside(_, first) => on_cells("write", &|cell| beside(cell, first)),
            FirstCross => on_cells("cross", &|cell| {
                self.cells.iter().any(|other| other.is_free() && other.touches(cell))
            }),
            SecondCross(first) => on_cells("cross", &|cell| beside(cell, first)),
            CrossCupcake => on_cells("cross", &|cell| cell.icon == Some("cupcake")),
            Totem(except) => (0..6)
                .filter(|&region| Some(region) != except && self.has_white_spot(region))
                .map(|region| format!("totem {}", REGIONS[region]))
                .collect(),
            Tick => (0..sheet.groups.len())
                .filter(|&index| sheet.groups[index].ticked < sheet.groups[index].crates)
                .map(|index| format!("crate {}", index + 1))
                .collect(),
            CopyDie => (self.group.iter())
                .filter(|item| *item != "tile" && self.can_start(item))
                .map(|die| format!("copy {die}"))
                .collect(),
        }
    }

    fn adjacent(&self, cell: &Cell) -> bool {
        let own = |other: &Cell| other.number.is_some_and(|(writer, _)| writer == self.to_move);
        self.cells.iter().any(|other| own(other) && other.touches(cell))
    }

    /// Does the next step of the innermost effect.
    pub(super) fn step(&mut self, verb: &str, target: &str) {
        let step = self.open.last_mut().unwrap().remove(0);
        let cell = self.cells.iter().position(|cell| cell.name == target);
        for later in self.open.last_mut().unwrap() {
            match later {
                WriteBeside(_, first @ None) | SecondCross(first) => *first = cell,
                Totem(except) => *except = Some(region_number(target)),
                _ => {}
            }
        }
        match step {
            Write(value, _) | WriteAnywhere(value) | WriteBeside(value, _) => {
                if verb == "anthill" {
                    self.sheets[self.to_move].anthills -= 1;
                }
                self.write(cell.unwrap(), value);
            }
            FirstCross | SecondCross(_) | CrossCupcake => self.cells[cell.unwrap()].crossed = true,
            Totem(_) => self.leaves[region_number(target)][self.to_move] += 1,
            Tick => self.tick(target.parse::<usize>().unwrap() - 1),
            CopyDie => self.start(target),
        }
    }

    fn write(&mut self, cell: usize, value: u32) {
        self.cells[cell].number = Some((self.to_move, value));
        match self.cells[cell].icon {
            Some("cupcake") => self.sheets[self.to_move].cross_off_cupcake(),
            Some("crate") => self.open.push(vec![Tick]),
            _ => {}
        }
    }

    fn tick(&mut self, index: usize) {
        let sheet = &mut self.sheets[self.to_move];
        let group = &mut sheet.groups[index];
        group.ticked += 1;
        if group.ticked < group.crates {
            return;
        }
        match group.bonus.as_str() {
            "plus-2" => sheet.points += 2,
            "plus-3" => sheet.points += 3,
            "two-cupcakes" => {
                sheet.cross_off_cupcake();
                sheet.cross_off_cupcake();
            }
            bonus => self.open.push(steps_of(bonus)),
        }
    }

    pub(super) fn close_finished_effects(&mut self) {
        while let Some(steps) = self.open.last() {
            if steps.first().is_some_and(|step| !self.ways_to(step).is_empty()) {
                break;
            }
            self.open.pop();
        }
    }
}
