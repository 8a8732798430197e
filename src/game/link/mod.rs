//! Links: a game in letters and digits, short enough for an address.
//!
//! The frame is a version, the body's length, the body and a checksum. Every later version must keep
//! it, so that this release can tell a newer link from a damaged one.

mod bots;
mod details;
mod digits;
mod moves;
mod setup;
mod tidy;

use super::Game;
use crate::error::{Code, Error};
use bots::Bots;
use details::Details;
use digits::{Reader, Writer};

/// The version of a game between two people that was not forfeited, which every release reads.
const PLAIN: u32 = 1;
/// Added to the version when a digit before the moves gives the forfeit that follows them.
const FORFEITED: u32 = 1;
/// Added to the version when two digits after that give the seats that the computer plays.
const WITH_BOTS: u32 = 2;
/// Added to the version when six digits after that give the kind of game and its date.
const WITH_DETAILS: u32 = 4;
const NEWEST: u32 = PLAIN + FORFEITED + WITH_BOTS + WITH_DETAILS;
const LENGTH_DIGITS: usize = 3;
const HEAD_DIGITS: usize = 1 + LENGTH_DIGITS;
const CHECK_DIGITS: usize = 6;
/// Sixty rounds on the largest layouts, with the longest names, take under 4,000 characters.
const LONGEST: usize = 10_000;

/// A game to share, and where to show it. A link holds no seed, and of `meta` only the
/// computer's seats, the date and the kind of game.
///
/// ```
/// use marabunta::{Game, Setup, game::Link};
///
/// let mut game = Game::new(Setup::default());
/// game.play("roll")?;
/// let text = Link::write(&game, None);
/// assert_eq!(Link::read(&text)?.game.moves(), game.moves());
/// assert_eq!(Link::read(&text[..text.len() - 1]).unwrap_err().reason, "linkCut");
/// # Ok::<(), marabunta::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Link {
    /// The whole game, with a fresh seed.
    pub game: Game,
    /// The number of moves after which to show it.
    pub stop_at: Option<usize>,
}

impl Link {
    /// The text that follows `#g=`. A `stop_at` past the last move stops at the last move.
    pub fn write(game: &Game, stop_at: Option<usize>) -> String {
        let mut body = Writer::default();
        setup::write(&mut body, game.setup());
        body.number(stop_at.map_or(0, |moves| moves.min(game.move_count()) as u32 + 1), 2);
        let meta = game.meta.clone().unwrap_or_default();
        let (mut version, bots, details) = (PLAIN, Bots::of(&meta), Details::of(&meta));
        if let Some(forfeit) = game.forfeit() {
            version += FORFEITED;
            moves::write_forfeit(&mut body, forfeit);
        }
        if bots.any() {
            version += WITH_BOTS;
            bots.write(&mut body);
        }
        if details.any() {
            version += WITH_DETAILS;
            details.write(&mut body);
        }
        game.moves().iter().for_each(|&play| moves::write(&mut body, play));
        let mut link = Writer::default();
        link.number(version, 1);
        link.number(body.0.len() as u32, LENGTH_DIGITS);
        link.0.push_str(&body.0);
        link.number(checksum(link.0.as_bytes()), CHECK_DIGITS);
        link.0
    }

    /// Reads the text that follows `#g=`, replaying and checking every move.
    pub fn read(text: &str) -> Result<Self, Error> {
        if text.len() > LONGEST {
            return Err(refusal("tooLarge", "the link is longer than 10,000 characters"));
        }
        let link = tidy::tidy(text);
        let (version, body) = unframe(&link)?;
        Self::read_body(version, Reader(body)).ok_or_else(altered)
    }

    fn read_body(version: u32, mut body: Reader) -> Option<Self> {
        let mut game = Game::new(setup::read(&mut body)?);
        let stop_at = (body.number(2)? as usize).checked_sub(1);
        let has = |part: u32| (version - PLAIN) & part != 0;
        let forfeit = if has(FORFEITED) { Some(moves::read_forfeit(&mut body)?) } else { None };
        if has(WITH_BOTS) {
            Bots::read(&mut body)?.add_to(game.meta.get_or_insert_default());
        }
        if has(WITH_DETAILS) {
            Details::read(&mut body)?.add_to(game.meta.get_or_insert_default());
        }
        while !body.0.is_empty() {
            game.play_move(moves::read(&mut body)?).ok()?;
        }
        if let Some(forfeit) = forfeit {
            game.play_forfeit(forfeit).ok()?;
        }
        (stop_at.unwrap_or(0) <= game.move_count()).then_some(Self { game, stop_at })
    }
}

/// The version and the body of a link that is whole, and not too new.
fn unframe(link: &[u8]) -> Result<(u32, &[u8]), Error> {
    let cut = || refusal("linkCut", "the link is cut short: its end is missing");
    let length = link.len().checked_sub(HEAD_DIGITS + CHECK_DIGITS).ok_or_else(cut)?;
    let (signed, check) = link.split_at(HEAD_DIGITS + length);
    let intact = Reader(check).number(CHECK_DIGITS) == Some(checksum(signed));
    let mut head = Reader(signed);
    let (version, stated) = head.number(1).zip(head.number(LENGTH_DIGITS)).ok_or_else(altered)?;
    let stated = stated as usize;
    match version {
        _ if !intact && length < stated && stated <= LONGEST => Err(cut()),
        _ if !intact || length != stated => Err(altered()),
        PLAIN..=NEWEST => Ok((version, head.0)),
        0 => Err(altered()),
        _ => Err(refusal("newerFormat", "the link is newer than this release, which reads versions 1 to 8")),
    }
}

/// The CRC-32 of the version and the body. It leaves the length out, so that a link in which only
/// the length has changed does not pass for a cut one. A library's tables would outweigh this module.
fn checksum(signed: &[u8]) -> u32 {
    let shift = |crc: u32, _| (crc >> 1) ^ (0xedb8_8320 * (crc & 1));
    let bytes = signed[..1].iter().chain(&signed[HEAD_DIGITS..]);
    !bytes.fold(u32::MAX, |crc, &byte| (0..8).fold(crc ^ u32::from(byte), shift))
}

fn altered() -> Error {
    refusal("linkAltered", "the link has been altered: it is not as it was made")
}

fn refusal(reason: &'static str, message: &str) -> Error {
    Error::new(Code::BadRecord, reason, message)
}
