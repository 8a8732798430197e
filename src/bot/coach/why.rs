//! Reasons for a play, in terms that a player would use.

use crate::layout::{Bonus, Cell, Map, Region};
use serde::{Serialize, Serializer};
use std::fmt;

/// One reason for a play: something that it has and a baseline lacks. For a play by itself, the
/// baseline is the position before it. For one of two plays, it is the other's result, and every
/// count but that of `Unusable` is then a difference.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[allow(missing_docs, reason = "the fields are named for what they hold")]
pub enum Why {
    /// Takes the lead in a region, whose leaf is worth this to the player.
    TakesLead { region: Region, worth: u8 },
    /// Ties a region, whose leaf was worth this to the opponent.
    BreaksLead { region: Region, worth: u8 },
    /// Makes a lead safer.
    ExtendsLead { region: Region },
    /// Comes nearer to the opponent's sum.
    ClosesGap { region: Region },
    /// Colours a leaf.
    Leaf { region: Region },
    /// Scores for cupcakes. The points of `plus-2` and `plus-3` are told as a bonus.
    Points { points: u8 },
    /// Completes a group of crates.
    Bonus { bonus: Bonus },
    /// Ticks this many crates in all.
    Crates { count: u8 },
    /// Takes this many free cells out of the opponent's reach.
    Walls { cells: u8 },
    /// Touches this many more free cells.
    Room { cells: u8 },
    /// Makes this round the last.
    EndsGame,
    /// The opponent cannot start this many of their items, in all.
    Unusable { count: u8 },
    /// The halves of a split are worth about the same.
    Even,
    /// Nothing can be named.
    Nothing,
    /// Does not make this round the last.
    PlaysOn,
    /// Wins the game in this round.
    Wins,
    /// Draws a game that the other play loses.
    Draws,
    /// Keeps more anthills.
    SavesAnthill,
    /// Has more ticks in an unfinished group with this bonus.
    Towards { bonus: Bonus },
    /// Marks this cell, where the other play marks that one.
    Place { cell: CellName, instead: CellName },
    /// Touches this free cupcake.
    Reaches { cell: CellName },
    /// Keeps the opponent from touching this cupcake.
    Guards { cell: CellName },
    /// Touches a free cell of this region.
    Enters { region: Region },
    /// Leaves the opponent touching no free cell of this region.
    ShutsOut { region: Region },
    /// Is nearer than the opponent to this many more free cells.
    Ground { cells: u8 },
    /// The opponent has this many fewer points on the track when the round ends.
    DeniesPoints { points: u8 },
    /// The opponent does not earn this bonus in this round.
    DeniesBonus { bonus: Bonus },
    /// After the reply, the player leads this region and not only ties it, or does not lose it.
    Holds { region: Region },
}

/// A cell's name, such as `c4`, as a `Copy` value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CellName([u8; 3]);

impl CellName {
    /// The name of one of a map's cells.
    pub fn of(map: &Map, cell: Cell) -> Self {
        let name = map.cell_name(cell);
        Self(std::array::from_fn(|at| name.as_bytes().get(at).copied().unwrap_or(b' ')))
    }
}

impl fmt::Display for CellName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(String::from_utf8_lossy(&self.0).trim_end())
    }
}

impl Serialize for CellName {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// Reasons, kept in order of their rough worth in tenths of a point.
#[derive(Default)]
pub(super) struct Reasons(Vec<(u32, Why)>);

impl Reasons {
    /// Adds a reason, unless it is worth nothing or is there already.
    #[inline(never)]
    pub fn add(&mut self, worth: u32, why: Why) {
        if worth > 0 && !self.any(|kept| kept == why) {
            self.0.insert(self.0.partition_point(|kept| kept.0 >= worth), (worth, why));
        }
    }

    /// Adds a reason that counts something, if there is any of it.
    pub fn count(&mut self, count: usize, each: u32, why: impl Fn(u8) -> Why) {
        self.add(count as u32 * each, why(count as u8));
    }

    pub fn any(&self, test: impl Fn(Why) -> bool) -> bool {
        self.0.iter().any(|kept| test(kept.1))
    }

    /// The most important first; never none.
    pub fn list(&self) -> Vec<Why> {
        if self.0.is_empty() { vec![Why::Nothing] } else { self.0.iter().map(|kept| kept.1).collect() }
    }
}
