//! Any text as a record, and as a record's `meta`.
#![no_main]

use marabunta::{Code, Game};
use serde_json::Value;

fn meta(record: &str) -> Value {
    serde_json::from_str::<Value>(record.trim_start_matches('\u{feff}')).unwrap()["meta"].take()
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    for record in [text, &format!(r#"{{"format":1,"setup":{{}},"meta":{text},"moves":[]}}"#)] {
        match Game::load(record) {
            Ok(game) => {
                assert_eq!(meta(&game.save()), meta(record));
                marabunta_fuzz::survives(&game);
            }
            Err(error) => assert_eq!(error.code, Code::BadRecord),
        }
    }
});
