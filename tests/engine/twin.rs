//! The engine and the plain model, playing the same game and compared after every move.

use crate::model::Model;
use marabunta::layout::{Region, Side};
use marabunta::rules::{Mark, Player};
use marabunta::{Game, Setup};
use serde_json::Value;

pub struct Twin {
    pub game: Game,
    pub model: Model,
}

/// The file of a setup's `map` or `sheet`.
fn layout_file(setup: &Value, kind: &str) -> Value {
    if setup[kind].is_object() {
        return setup[kind].clone();
    }
    let side = setup[kind].as_str().unwrap_or(Side::Basic.name());
    let path = format!("{}/layouts/{kind}-{side}.json", env!("CARGO_MANIFEST_DIR"));
    serde_json::from_str(&std::fs::read_to_string(path).unwrap()).unwrap()
}

pub fn sorted(mut moves: Vec<String>) -> Vec<String> {
    moves.sort();
    moves
}

impl Twin {
    pub fn new(setup: &Value) -> Twin {
        let model = Model::new(
            &layout_file(setup, "map"),
            &layout_file(setup, "sheet"),
            usize::from(setup["first"] == "blue"),
            setup["rules"]["lastTileCompulsory"] == true,
        );
        let twin = Twin { game: Game::new(Setup::from_json(&setup.to_string()).unwrap()), model };
        twin.compare();
        twin
    }

    /// Plays a legal move in both, and gives its text as recorded.
    #[track_caller]
    pub fn play(&mut self, text: &str) -> String {
        self.game.play(text).unwrap();
        let played = self.game.moves().last().unwrap().text(&self.game.layout().map);
        assert!(text == "roll" || played == text, "{text} was recorded as {played}");
        if played.starts_with("roll") {
            assert!(self.model.possible_tiles().iter().any(|tile| played.ends_with(tile)), "{played}");
        }
        self.model.play(&played);
        self.compare();
        played
    }

    fn compare(&self) {
        let (game, model) = (&self.game, &self.model);
        let (position, layout) = (game.position(), game.layout());
        macro_rules! agree {
            ($engine:expr, $model:expr) => {
                assert_eq!($engine, $model, "{} in {}", stringify!($engine), game.save())
            };
        }
        agree!(sorted(game.legal_moves()), sorted(model.legal_moves()));
        agree!((u32::from(position.round()), position.phase().name()), (model.round, model.phase));
        agree!(position.to_move().map(Player::index), (model.phase != "over").then_some(model.to_move));
        let endings = position.outcome(layout).into_iter().flat_map(|outcome| outcome.reasons());
        agree!(endings.map(|ending| ending.name()).collect::<Vec<_>>(), model.endings);
        agree!(layout.map.cells().len(), model.cells.len());
        for (cell, plain) in layout.map.cells().iter().zip(&model.cells) {
            let number = |(player, value)| Mark::Number { player: Player::ALL[player], value: value as u8 };
            agree!(position.mark(cell), plain.number.map(number).or(plain.crossed.then_some(Mark::Cross)));
        }
        for (index, player) in Player::ALL.into_iter().enumerate() {
            let (sheet, plain) = (position.sheet(player), &model.sheets[index]);
            agree!(u32::from(position.score(player)), model.score(index));
            agree!(u32::from(sheet.points), plain.points);
            agree!(u32::from(sheet.anthills), plain.anthills);
            agree!(usize::from(sheet.cupcakes), plain.cupcakes);
            for (&ticked, group) in sheet.crates.iter().zip(&plain.groups) {
                agree!(u32::from(ticked), group.ticked);
            }
            for (region, leaf) in Region::ALL.into_iter().zip(model.leaves) {
                agree!(u32::from(position.spots(region, player)), leaf[index]);
            }
        }
    }
}
