//! Any text as a map file, as a map's rows and as a sheet file. What is taken is played on.
#![no_main]

use marabunta::game::Seed;
use marabunta::layout::{Map, Sheet};
use marabunta::{Code, Game, Setup};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let rows: Vec<&str> = text.lines().collect();
    let map = Map::from_json(text).or_else(|_| Map::from_rows("rows", &rows));
    let sheet = Sheet::from_json(text);
    if let (Err(one), Err(other)) = (&map, &sheet) {
        assert_eq!([one.code, other.code], [Code::BadLayout; 2]);
        return;
    }
    let mut setup = Setup { seed: Seed::new("fuzz").unwrap(), ..Setup::default() };
    setup.layout.map = map.unwrap_or(setup.layout.map);
    setup.layout.sheet = sheet.unwrap_or(setup.layout.sheet);
    let mut game = Game::new(setup);
    while let Some(first) = game.legal_moves().first() {
        game.play(first).unwrap();
    }
    marabunta_fuzz::survives(&game);
});
