//! The fixed code of each move. Shared links rely on these, so they must never change.

use super::digits::{BASE, Reader, Writer};
use crate::layout::{Cell, Map, Region};
use crate::rules::{Cause, Face, Forfeit, Group, Item, Items, Move, Player, Roll, Tile, Verb};

/// The lowest first digit of a verb's codes, and how many digits follow it. The code is that digit
/// and so many zeros, plus the move's argument.
const fn codes(verb: Verb) -> (u32, usize) {
    match verb {
        Verb::Roll => (0, 3),
        Verb::Split => (2, 1),
        Verb::Take => (4, 0),
        Verb::Use => (6, 0),
        Verb::End => (13, 0),
        Verb::Write => (14, 1),
        Verb::Anthill => (17, 1),
        Verb::Cross => (20, 1),
        Verb::Totem => (23, 0),
        Verb::Crate => (29, 0),
        Verb::Copy => (39, 0),
        Verb::Skip => (45, 0),
    }
}

pub fn write(out: &mut Writer, play: Move) {
    let argument = match play {
        Move::Roll(roll) => roll.faces.iter().rfold(roll.tile.index(), |high, face| 6 * high + face.index()),
        Move::Split(dice) => dice.bits().into(),
        Move::Take(group) => group.index(),
        Move::Use(item) => item.index(),
        Move::Write(cell) | Move::Anthill(cell) | Move::Cross(cell) => cell.index(),
        Move::Totem(region) | Move::Copy(region) => region.index(),
        Move::Crate(group) => group.into(),
        Move::End | Move::Skip => 0,
    };
    let (first, more) = codes(play.verb());
    out.number(first * BASE.pow(more as u32) + argument as u32, 1 + more);
}

pub fn write_forfeit(out: &mut Writer, forfeit: Forfeit) {
    out.digit(2 * forfeit.cause.index() + forfeit.player.index());
}

pub fn read_forfeit(from: &mut Reader) -> Option<Forfeit> {
    let digit = from.digit()?;
    Some(Forfeit { player: Player::ALL[digit % 2], cause: *Cause::ALL.get(digit / 2)? })
}

pub fn read(from: &mut Reader) -> Option<Move> {
    let digit = from.number(1)?;
    let verb =
        Verb::ALL.into_iter().filter(|&verb| codes(verb).0 <= digit).max_by_key(|&verb| codes(verb))?;
    let (first, more) = codes(verb);
    let mut argument = ((digit - first) * BASE.pow(more as u32) + from.number(more)?) as usize;
    let cell = (argument < Map::MAX_CELLS).then(|| Cell::new(argument));
    Some(match verb {
        Verb::Roll => {
            let mut faces = [Face::Zero; 6];
            for face in &mut faces {
                (*face, argument) = (Face::ALL[argument % 6], argument / 6);
            }
            Move::Roll(Roll { faces, tile: *Tile::ALL.get(argument)? })
        }
        Verb::Split => Move::Split(Items::from_bits(argument as u8)),
        Verb::Take => Move::Take(*Group::ALL.get(argument)?),
        Verb::Use => Move::Use(*Item::ALL.get(argument)?),
        Verb::End => Move::End,
        Verb::Write => Move::Write(cell?),
        Verb::Anthill => Move::Anthill(cell?),
        Verb::Cross => Move::Cross(cell?),
        Verb::Totem => Move::Totem(*Region::ALL.get(argument)?),
        Verb::Crate => Move::Crate(argument as u8),
        Verb::Copy => Move::Copy(*Region::ALL.get(argument)?),
        Verb::Skip => (argument == 0).then_some(Move::Skip)?,
    })
}
