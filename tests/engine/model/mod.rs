//! A plain, slow model of the rules, to hold the engine against.
//!
//! It shares no code with the engine: it reads layout JSON and move text, keeps strings in lists,
//! and finds things by looking at every cell. Keep it that way, so that it can be checked by eye.

mod board;
mod effects;

pub use board::{Cell, Sheet};
use effects::Step;
use serde_json::Value;

pub const REGIONS: [&str; 6] = ["blue", "green", "orange", "pink", "slate", "yellow"];
pub const FACES: [&str; 6] = ["0", "1", "2", "3", "totem", "crate"];
pub const EARLY_TILES: [&str; 7] =
    ["two-crates", "two-totems", "die-twice", "cream-1", "cream-00", "white-0", "two-crosses"];

/// A whole game. Player 0 is red and player 1 is blue.
#[derive(Clone)]
pub struct Model {
    pub cells: Vec<Cell>,
    pub sheets: [Sheet; 2],
    /// Spots by region and player, the printed ones included.
    pub leaves: [[u32; 2]; 6],
    pub round: u32,
    pub phase: &'static str,
    pub to_move: usize,
    pub endings: Vec<&'static str>,
    last_tile_compulsory: bool,
    splitter: usize,
    tiles_left: Vec<String>,
    faces: Vec<String>,
    tile: String,
    /// The items (region names, or "tile") of the group being resolved, and of the other one.
    group: Vec<String>,
    other_group: Vec<String>,
    used: Vec<String>,
    /// The open effects, innermost last, each as the steps that it has left.
    open: Vec<Vec<Step>>,
}

impl Model {
    pub fn new(map: &Value, sheet: &Value, first: usize, last_tile_compulsory: bool) -> Model {
        Model {
            cells: board::read_map(map),
            sheets: [Sheet::read(sheet), Sheet::read(sheet)],
            leaves: [[2, 2]; 6],
            round: 1,
            phase: "roll",
            to_move: first,
            endings: vec![],
            last_tile_compulsory,
            splitter: first,
            tiles_left: EARLY_TILES.map(String::from).to_vec(),
            faces: vec![],
            tile: String::new(),
            group: vec![],
            other_group: vec![],
            used: vec![],
            open: vec![],
        }
    }

    /// The tiles that may come up in this round's roll.
    pub fn possible_tiles(&self) -> Vec<String> {
        if self.round <= 7 { self.tiles_left.clone() } else { vec!["cupcake-cross".into()] }
    }

    pub fn legal_moves(&self) -> Vec<String> {
        match self.phase {
            "roll" => vec!["roll".into()],
            "split" => splits(),
            "choose" => vec!["take tile".into(), "take rest".into()],
            "resolve" if self.open.is_empty() => self.item_moves(),
            "resolve" => self.effect_moves(),
            _ => vec![],
        }
    }

    fn item_moves(&self) -> Vec<String> {
        let mut moves = vec![];
        for item in &self.group {
            if !self.used.contains(item) && self.can_start(item) {
                moves.push(format!("use {item}"));
            }
        }
        if !(self.tile_is_compulsory() && moves.contains(&"use tile".to_string())) {
            moves.push("end".into());
        }
        moves
    }

    fn tile_is_compulsory(&self) -> bool {
        self.last_tile_compulsory && self.tile == "cupcake-cross"
    }

    /// Plays a move that is known to be legal. A roll must come with its outcome.
    pub fn play(&mut self, text: &str) {
        let words: Vec<String> = text.split(' ').map(String::from).collect();
        match words[0].as_str() {
            "roll" => {
                self.faces = words[1..7].to_vec();
                self.tile = words[7].clone();
                self.tiles_left.retain(|tile| *tile != words[7]);
                self.phase = "split";
            }
            "split" => {
                self.group = words[1..].to_vec();
                self.group.push("tile".into());
                self.other_group = REGIONS.map(String::from).to_vec();
                self.other_group.retain(|die| !words.contains(die));
                self.phase = "choose";
                self.to_move = 1 - self.splitter;
            }
            "take" => {
                if words[1] == "rest" {
                    std::mem::swap(&mut self.group, &mut self.other_group);
                }
                self.phase = "resolve";
            }
            "use" => {
                self.used.push(words[1].clone());
                self.start(&words[1]);
            }
            "end" => self.end_turn(),
            "skip" => drop(self.open.pop()),
            verb => self.step(verb, &words[1]),
        }
        self.close_finished_effects();
    }

    fn end_turn(&mut self) {
        self.used.clear();
        if self.to_move != self.splitter {
            self.group = self.other_group.clone();
            self.to_move = self.splitter;
            return;
        }
        self.endings = self.endings_that_hold();
        if self.endings.is_empty() {
            self.round += 1;
            self.splitter = 1 - self.splitter;
            self.to_move = self.splitter;
            self.phase = "roll";
        } else {
            self.phase = "over";
        }
    }

    fn endings_that_hold(&self) -> Vec<&'static str> {
        let free = || self.cells.iter().filter(|cell| cell.is_free());
        let mut endings = vec![];
        if (0..6).any(|region| free().all(|cell| cell.region != region)) {
            endings.push("regionFull");
        }
        if (0..6).any(|region| !self.has_white_spot(region)) {
            endings.push("leafFull");
        }
        if free().all(|cell| cell.icon != Some("cupcake")) {
            endings.push("cupcakesGone");
        }
        if endings.is_empty() && self.round == 60 {
            endings.push("roundLimit");
        }
        endings
    }

    fn has_white_spot(&self, region: usize) -> bool {
        self.leaves[region][0] + self.leaves[region][1] < 10
    }

    /// The track, and the player's spots on the leaf of each region that they lead.
    pub fn score(&self, player: usize) -> u32 {
        let sum = |region: usize, player: usize| -> u32 {
            let cells = self.cells.iter().filter(|cell| cell.region == region);
            cells.filter_map(|cell| cell.number).filter(|n| n.0 == player).map(|n| n.1).sum()
        };
        let led = (0..6).filter(|&region| sum(region, player) > sum(region, 1 - player));
        self.sheets[player].points + led.map(|region| self.leaves[region][player]).sum::<u32>()
    }
}

/// Every set of dice but all six, each in region order.
fn splits() -> Vec<String> {
    let mut splits = vec!["split".to_string()];
    for region in REGIONS {
        let longer: Vec<String> = splits.iter().map(|split| format!("{split} {region}")).collect();
        splits.extend(longer);
    }
    splits.pop();
    splits
}

fn region_number(name: &str) -> usize {
    REGIONS.iter().position(|region| *region == name).unwrap()
}
