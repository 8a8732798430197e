//! Any text as a move, anywhere in a game. A line of the input is a move, or else picks legal ones.
#![no_main]

use marabunta::{Code, Game, Setup};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let mut game = Game::new(Setup::from_json(r#"{ "seed": "fuzz", "sheet": "advanced" }"#).unwrap());
    for line in data.split(|&byte| byte == b'\n') {
        let before = *game.position();
        let Err(error) = game.play(&String::from_utf8_lossy(line)) else { continue };
        assert!(matches!(error.code, Code::BadMove | Code::IllegalMove));
        assert_eq!(*game.position(), before);
        for &pick in line {
            let legal = game.legal_moves();
            if !legal.is_empty() {
                game.play(&legal[usize::from(pick) % legal.len()]).unwrap();
            }
        }
    }
    marabunta_fuzz::survives(&game);
});
