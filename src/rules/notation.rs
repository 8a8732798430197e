//! Moves as text.

use super::{Cause, Face, Forfeit, Group, Illegal, Item, Items, Move, Player, Roll, Tile};
use crate::error::{Code, Error, excerpt};
use crate::layout::{Cell, Map, Region};
use crate::named::named;

named! {
    /// The first word of a move.
    Verb {
        Roll = "roll",
        Split = "split",
        Take = "take",
        Use = "use",
        End = "end",
        Write = "write",
        Anthill = "anthill",
        Cross = "cross",
        Totem = "totem",
        Crate = "crate",
        Copy = "copy",
        Skip = "skip",
    }
}

impl Verb {
    const fn example(self) -> &'static str {
        match self {
            Self::Roll => " 2 totem crate 0 1 3 white-0",
            Self::Split => " blue pink",
            Self::Take => " rest",
            Self::Use | Self::Totem | Self::Copy => " green",
            Self::Write | Self::Anthill | Self::Cross => " c4",
            Self::Crate => " 3",
            Self::End | Self::Skip => "",
        }
    }
}

/// What a move's text asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    /// A bare `roll`, whose outcome is the game's to draw.
    Roll,
    /// Any other move.
    Move(Move),
}

impl Request {
    /// Reads a move, whatever its letter case, its spacing and the order of a split's dice.
    pub fn parse(text: &str, map: &Map) -> Result<Self, Error> {
        let mut words = text.split_whitespace();
        let verb = words.next().and_then(Verb::from_name).ok_or_else(|| {
            bad(
                "unknownMove",
                text,
                &format!("it must start with one of {}, resign, timeout", Verb::NAMES.join(", ")),
            )
        })?;
        // No move has more than seven words after its verb, so an eighth is enough to refuse it.
        let words: Vec<&str> = words.take(8).collect();
        let on_cell = |name, play: fn(Cell) -> Move| {
            let (column, row) = place(name)?;
            Some(map.cell_at(column, row).map(play).ok_or(Illegal::NoSuchCell))
        };
        let play = match (verb, words.as_slice()) {
            (Verb::Roll, []) => return Ok(Self::Roll),
            (Verb::Write, [name]) => on_cell(name, Move::Write),
            (Verb::Anthill, [name]) => on_cell(name, Move::Anthill),
            (Verb::Cross, [name]) => on_cell(name, Move::Cross),
            (verb, words) => off_map(verb, words).map(Ok),
        };
        let play = play.ok_or_else(|| {
            bad("badArguments", text, &format!("expected the form \"{verb}{}\"", verb.example()))
        })?;
        play.map(Self::Move).map_err(|illegal| illegal.error(text))
    }
}

impl Forfeit {
    /// Reads `resign red` or `timeout blue`. Text that starts with any other word gives `None`.
    pub fn parse(text: &str) -> Result<Option<Self>, Error> {
        let mut words = text.split_whitespace();
        let Some(cause) = words.next().and_then(Cause::from_name) else { return Ok(None) };
        match (words.next().and_then(Player::from_name), words.next()) {
            (Some(player), None) => Ok(Some(Self { player, cause })),
            _ => Err(bad("badArguments", text, &format!("expected the form \"{cause} red\""))),
        }
    }
}

fn bad(reason: &'static str, text: &str, problem: &str) -> Error {
    let text = excerpt(text);
    Error::new(Code::BadMove, reason, format!("\"{text}\" is not a move: {problem}"))
        .at(|at| at.text = Some(text))
}

/// A move that names no cell.
fn off_map(verb: Verb, words: &[&str]) -> Option<Move> {
    Some(match (verb, words) {
        (Verb::Roll, [names @ .., tile]) if names.len() == 6 => {
            let mut faces = [Face::Zero; 6];
            for (face, name) in faces.iter_mut().zip(names) {
                *face = Face::from_name(name)?;
            }
            Move::Roll(Roll { faces, tile: Tile::from_name(tile)? })
        }
        (Verb::Split, names) => {
            let dice: Items =
                names.iter().filter_map(|name| Region::from_name(name)).map(Item::die).collect();
            (dice.len() == names.len()).then_some(Move::Split(dice))?
        }
        (Verb::Take, [group]) => Move::Take(Group::from_name(group)?),
        (Verb::Use, [item]) => Move::Use(Item::from_name(item)?),
        (Verb::Totem, [leaf]) => Move::Totem(Region::from_name(leaf)?),
        (Verb::Copy, [die]) => Move::Copy(Region::from_name(die)?),
        (Verb::Crate, [group]) => Move::Crate(counted_from_one(group)?),
        (Verb::End, []) => Move::End,
        (Verb::Skip, []) => Move::Skip,
        _ => return None,
    })
}

/// The column and row, from 0, of a name such as `c4`.
fn place(name: &str) -> Option<(usize, usize)> {
    let letter = name.bytes().next().filter(u8::is_ascii_alphabetic)?;
    Some(((letter.to_ascii_lowercase() - b'a').into(), counted_from_one(&name[1..])?.into()))
}

fn counted_from_one(digits: &str) -> Option<u8> {
    digits.parse::<u8>().ok().filter(|_| !digits.starts_with('+'))?.checked_sub(1)
}

impl Illegal {
    /// The refusal of the move with this text.
    pub(crate) fn error(self, text: &str) -> Error {
        let text = excerpt(text);
        let message = format!("\"{text}\" cannot be played: {}", self.explanation());
        Error::new(Code::IllegalMove, self.name(), message).at(|at| at.text = Some(text))
    }
}

impl Move {
    /// The first word of the move's text.
    pub const fn verb(self) -> Verb {
        match self {
            Self::Roll(_) => Verb::Roll,
            Self::Split(_) => Verb::Split,
            Self::Take(_) => Verb::Take,
            Self::Use(_) => Verb::Use,
            Self::End => Verb::End,
            Self::Write(_) => Verb::Write,
            Self::Anthill(_) => Verb::Anthill,
            Self::Cross(_) => Verb::Cross,
            Self::Totem(_) => Verb::Totem,
            Self::Crate(_) => Verb::Crate,
            Self::Copy(_) => Verb::Copy,
            Self::Skip => Verb::Skip,
        }
    }

    /// The cell that the move marks.
    #[inline]
    pub const fn cell(self) -> Option<Cell> {
        match self {
            Self::Write(cell) | Self::Anthill(cell) | Self::Cross(cell) => Some(cell),
            _ => None,
        }
    }

    /// The canonical text. A cell that is not on the map is written `?`.
    pub fn text(self, map: &Map) -> String {
        let mut text = self.verb().name().to_string();
        let mut add = |word: &str| text.extend([" ", word]);
        match self {
            Self::Roll(roll) => {
                roll.faces.iter().for_each(|face| add(face.name()));
                add(roll.tile.name());
            }
            Self::Split(dice) => dice.iter().for_each(|die| add(die.name())),
            Self::Take(group) => add(group.name()),
            Self::Use(item) => add(item.name()),
            Self::Write(cell) | Self::Anthill(cell) | Self::Cross(cell) => {
                if map.cells().contains(cell) {
                    add(&map.cell_name(cell))
                } else {
                    add("?")
                }
            }
            Self::Totem(region) | Self::Copy(region) => add(region.name()),
            Self::Crate(group) => add(&(u32::from(group) + 1).to_string()),
            Self::End | Self::Skip => {}
        }
        text
    }
}
