//! A small table on which to show one rule at a time. Every move is also checked against the model.

use crate::twin::{Twin, sorted};
use marabunta::Code;
use marabunta::rules::{Mark, Phase, Player, Position, Progress};
use serde_json::{Value, json};

/// A region to a row, so `a1` is blue and `a2` is green. `f6` is an island.
pub const MAP: [&str; 6] = [
    "B  B  B* B  B#",
    " G  G  G  G# G",
    "O  O  O* O  O",
    " P  P  P  P  P",
    "S  S  S  S  S*",
    " Y  Y  Y# Y  .  Y",
];

/// A setup with that map, and a sheet of two anthills, two cupcakes worth 1 and 3, and these groups.
pub fn setup(groups: &[(u8, &str)]) -> Value {
    let groups: Vec<_> =
        groups.iter().map(|(crates, bonus)| json!({ "crates": crates, "bonus": bonus })).collect();
    json!({
        "map": { "name": "rows", "rows": MAP },
        "sheet": { "name": "small", "anthills": 2, "cupcakePoints": [1, 3], "crateGroups": groups },
        "seed": "table",
    })
}

pub struct Table(pub Twin);

impl Table {
    pub fn new() -> Table {
        Table::with_groups(&[(2, "plus-2"), (3, "plus-3")])
    }

    pub fn with_groups(groups: &[(u8, &str)]) -> Table {
        Table::with_setup(&setup(groups))
    }

    pub fn with_map(rows: &[&str]) -> Table {
        let mut setup = setup(&[(2, "plus-2")]);
        setup["map"]["rows"] = json!(rows);
        Table::with_setup(&setup)
    }

    pub fn with_setup(setup: &Value) -> Table {
        Table(Twin::new(setup))
    }

    /// Plays moves separated by commas.
    #[track_caller]
    pub fn play(&mut self, moves: &str) -> &mut Table {
        for text in moves.split(", ") {
            self.0.play(text);
        }
        self
    }

    /// Starts the next round with this roll, and red's turn with the tile and every die but yellow.
    pub fn deal(&mut self, roll: &str) -> &mut Table {
        self.finish_round().play(&format!("roll {roll}, split blue green orange pink slate"));
        self.play(if self.position().splitter() == Player::Red { "take rest, end" } else { "take tile" })
    }

    /// Ends whatever turns are left in the round.
    pub fn finish_round(&mut self) -> &mut Table {
        while self.position().phase() == Phase::Resolve {
            self.play("end");
        }
        self
    }

    /// Both players give up everything until this round begins.
    pub fn pass_until_round(&mut self, round: u8) -> &mut Table {
        while self.finish_round().position().round() < round {
            self.play("roll, split, take tile");
        }
        self
    }

    /// Asserts that these are all the legal moves.
    #[track_caller]
    pub fn offers(&mut self, moves: &str) -> &mut Table {
        assert_eq!(sorted(self.0.game.legal_moves()), sorted(moves.split(", ").map(String::from).collect()));
        self
    }

    /// Asserts that a move is illegal for this reason, and that trying it changes nothing.
    #[track_caller]
    pub fn refuses(&mut self, text: &str, reason: &str) -> &mut Table {
        let before = (*self.position(), self.0.game.save());
        let error = self.0.game.play(text).unwrap_err();
        assert_eq!((error.code, error.reason), (Code::IllegalMove, reason), "{error}");
        assert_eq!(error.at.text.as_deref(), Some(text));
        assert!(error.message.contains(text), "{error}");
        assert_eq!((*self.position(), self.0.game.save()), before);
        self
    }

    /// Asserts every mark on the map, in reading order: `a1:red2, b1:x`.
    #[track_caller]
    pub fn shows(&mut self, marks: &str) -> &mut Table {
        let map = &self.0.game.layout().map;
        let describe = |cell| match self.position().mark(cell)? {
            Mark::Number { player, value } => Some(format!("{}:{player}{value}", map.cell_name(cell))),
            Mark::Cross => Some(format!("{}:x", map.cell_name(cell))),
        };
        assert_eq!(map.cells().iter().filter_map(describe).collect::<Vec<_>>().join(", "), marks);
        self
    }

    pub fn position(&self) -> &Position {
        self.0.game.position()
    }

    /// Red's sheet.
    pub fn red(&self) -> &Progress {
        self.position().sheet(Player::Red)
    }

    /// Red's spots on each leaf.
    pub fn red_spots(&self) -> [u8; 6] {
        marabunta::layout::Region::ALL.map(|region| self.position().spots(region, Player::Red))
    }
}
