//! A link as it arrives: wrapped over lines, percent-encoded, or with a sentence or a tracker after it.

use super::digits::Reader;
use super::{CHECK_DIGITS, HEAD_DIGITS, LENGTH_DIGITS};

/// The link's own letters and digits. Nothing here is trusted: the checksum judges the result.
pub fn tidy(text: &str) -> Vec<u8> {
    let (mut rest, mut link) = (text.as_bytes(), Vec::new());
    while let Some(next) = next_byte(&mut rest) {
        if next.is_ascii_alphanumeric() {
            link.push(next);
        } else if b"?&#".contains(&next) || is_whole(&link) {
            break;
        }
    }
    link
}

fn is_whole(link: &[u8]) -> bool {
    let stated = link.get(1..).and_then(|digits| Reader(digits).number(LENGTH_DIGITS));
    stated.is_some_and(|length| link.len() == HEAD_DIGITS + length as usize + CHECK_DIGITS)
}

/// Undoes percent-encoding, however many times it was done: a space may arrive as `%2520`.
fn next_byte(rest: &mut &[u8]) -> Option<u8> {
    let hex = |digit: &u8| char::from(*digit).to_digit(16);
    let mut byte = *rest.split_off_first()?;
    while let (b'%', [high, low, after @ ..]) = (byte, *rest) {
        let Some((high, low)) = hex(high).zip(hex(low)) else { break };
        (byte, *rest) = ((16 * high + low) as u8, after);
    }
    Some(byte)
}
