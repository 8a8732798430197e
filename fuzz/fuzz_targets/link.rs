//! Any text as a link, and as the body of a link whose length and checksum are right.
#![no_main]

use marabunta::Code;
use marabunta::game::Link;

fn base62(value: usize, width: u32) -> String {
    const DIGITS: &[u8] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
    (0..width).rev().map(|place| char::from(DIGITS[value / 62usize.pow(place) % 62])).collect()
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let framed = |version: u8| {
        let checksum = crc32fast::hash(format!("{version}{text}").as_bytes()) as usize;
        format!("{version}{}{text}{}", base62(text.len(), 3), base62(checksum, 6))
    };
    for link in [text, &framed(1), &framed(2), &framed(3), &framed(4)] {
        match Link::read(link) {
            Ok(Link { game, stop_at }) => {
                assert!(stop_at.unwrap_or(0) <= game.move_count());
                marabunta_fuzz::survives(&game);
            }
            Err(error) => assert_eq!(error.code, Code::BadRecord),
        }
    }
});
