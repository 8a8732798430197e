//! Seeded random setups and moves.

use crate::twin::Twin;
use chacha20::ChaCha8Rng;
use marabunta::Game;
use marabunta::layout::Bonus;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

pub struct Random(pub ChaCha8Rng);

impl Random {
    pub fn new(seed: u64) -> Random {
        Random(ChaCha8Rng::seed_from_u64(seed))
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        items.choose(&mut self.0).unwrap()
    }

    /// Each layout is a built-in one a third of the time.
    pub fn setup(&mut self) -> Value {
        let name = *self.pick(&["", "Ann", "Żaneta Q. X", "<img src=x>", "🐜 蟻\n\"\\"]);
        json!({
            "map": if self.0.random_ratio(1, 3) { self.side() } else { self.map() },
            "sheet": if self.0.random_ratio(1, 3) { self.side() } else { self.sheet() },
            "first": self.pick(&["red", "blue"]),
            "seed": self.0.random::<u32>().to_string(),
            "names": self.pick(&[json!({}), json!({ "blue": name }), json!({ "red": name, "blue": "Bo" })]),
            "rules": { "lastTileCompulsory": self.0.random::<bool>() },
        })
    }

    fn side(&mut self) -> Value {
        json!(self.pick(&["basic", "advanced"]))
    }

    /// From 6 cells to 128, with holes, islands and any share of icons.
    fn map(&mut self) -> Value {
        let (width, height) = (self.0.random_range(3..=16), self.0.random_range(2..=16));
        let cells = (width * height * self.pick(&[4, 8, 10]) / 10).clamp(6, 128);
        let icons = *self.pick(&[&["", "", "", "", "*", "#"][..], &["#", "#", "*"], &["*"], &[""]]);
        let mut tokens = ["B*", "G", "O", "P", "S", "Y"].map(String::from).to_vec();
        while tokens.len() < cells {
            tokens.push(format!("{}{}", self.pick(b"BGOPSY").escape_ascii(), self.pick(icons)));
        }
        tokens.resize(width * height, ".".into());
        tokens.shuffle(&mut self.0);
        json!({ "name": "random map", "rows": tokens.chunks(width).map(|row| row.join(" ")).collect::<Vec<_>>() })
    }

    /// Small groups are common, so that bonuses fire and nest.
    fn sheet(&mut self) -> Value {
        let points: Vec<u8> = (0..self.0.random_range(0..=16)).map(|_| self.0.random_range(0..=9)).collect();
        let groups: Vec<Value> = (0..self.0.random_range(0..=10))
            .map(
                |_| json!({ "crates": self.pick(&[1, 1, 1, 2, 2, 3, 6]), "bonus": self.pick(&Bonus::NAMES) }),
            )
            .collect();
        json!({ "name": "", "anthills": self.0.random_range(1..=4), "cupcakePoints": points, "crateGroups": groups })
    }

    /// Seldom `end` or `skip` while there is another move, as in a real game.
    pub fn keen_move(&mut self, legal: &[String]) -> String {
        let keen: Vec<String> =
            legal.iter().filter(|text| *text != "end" && *text != "skip").cloned().collect();
        let from = if keen.is_empty() || self.0.random_ratio(1, 8) { legal } else { &keen };
        self.pick(from).clone()
    }

    /// Plays a game against the model to its end, calling `inspect` at every position.
    pub fn play_out(&mut self, setup: &Value, mut inspect: impl FnMut(&mut Twin)) -> Game {
        let mut twin = Twin::new(setup);
        loop {
            inspect(&mut twin);
            let legal = twin.model.legal_moves();
            if legal.is_empty() {
                return twin.game;
            }
            twin.play(&self.keen_move(&legal));
        }
    }
}

/// A whole game on a random setup.
pub fn game(seed: u64, inspect: impl FnMut(&mut Twin)) -> Game {
    let mut random = Random::new(seed);
    let setup = random.setup();
    random.play_out(&setup, inspect)
}
