//! Why a move is not legal.

use super::{Item, Move, Moves, OpenEffect, Phase, Position, Step};
use crate::layout::{Cell, Layout};
use crate::named::named;

named! {
    /// The rule that forbids a move.
    Illegal {
        GameOver = "gameOver",
        WrongPhase = "wrongPhase",
        TileNotAvailable = "tileNotAvailable",
        EmptyGroup = "emptyGroup",
        EffectOpen = "effectOpen",
        NoEffectOpen = "noEffectOpen",
        WrongStep = "wrongStep",
        NotYourItem = "notYourItem",
        ItemUsed = "itemUsed",
        ItemUnusable = "itemUnusable",
        TileCompulsory = "tileCompulsory",
        SecondCrossDue = "secondCrossDue",
        NoSuchCell = "noSuchCell",
        CellTaken = "cellTaken",
        WrongRegion = "wrongRegion",
        NotAdjacent = "notAdjacent",
        NotBesideFirst = "notBesideFirst",
        NoAnthill = "noAnthill",
        AnthillNotNeeded = "anthillNotNeeded",
        NotCupcake = "notCupcake",
        NoFreeNeighbour = "noFreeNeighbour",
        LeafFull = "leafFull",
        SameLeaf = "sameLeaf",
        NoSuchGroup = "noSuchGroup",
        GroupFull = "groupFull",
    }
}

impl Illegal {
    /// The rule, in English.
    pub const fn explanation(self) -> &'static str {
        match self {
            Self::GameOver => "the game is over",
            Self::WrongPhase => "it does not belong to this phase of the round",
            Self::TileNotAvailable => "that tile cannot come up now",
            Self::EmptyGroup => "each group needs at least one item",
            Self::EffectOpen => "the open effect must be finished or skipped first",
            Self::NoEffectOpen => "no effect is open",
            Self::WrongStep => "the open effect asks for another kind of step",
            Self::NotYourItem => "that item is in the other player's group",
            Self::ItemUsed => "that item has been used",
            Self::ItemUnusable => "the item's first step cannot be done",
            Self::TileCompulsory => "cupcake-cross must be used in this game",
            Self::SecondCrossDue => "the second cross cannot be skipped",
            Self::NoSuchCell => "the map has no such cell",
            Self::CellTaken => "the cell is not free",
            Self::WrongRegion => "the cell is not in the die's region",
            Self::NotAdjacent => "the cell touches none of the player's numbers",
            Self::NotBesideFirst => "the cell does not touch the effect's first cell",
            Self::NoAnthill => "the player has no anthill left",
            Self::AnthillNotNeeded => "the cell can be written without an anthill",
            Self::NotCupcake => "the cell shows no cupcake",
            Self::NoFreeNeighbour => "the cell has no free neighbour for the second cross",
            Self::LeafFull => "the leaf has no white spot left",
            Self::SameLeaf => "the two totems go on different leaves",
            Self::NoSuchGroup => "the sheet has no such group",
            Self::GroupFull => "every crate of that group is ticked",
        }
    }
}

impl std::error::Error for Illegal {}

impl Position {
    /// Whether a move is legal, and if not, why not.
    pub fn check(&self, layout: &Layout, play: Move) -> Result<(), Illegal> {
        let legal = self.legal_moves(layout);
        Err(match (self.phase, play) {
            _ if legal.contains(play) => return Ok(()),
            (Phase::Over, _) => Illegal::GameOver,
            (Phase::Roll, Move::Roll(roll)) if self.next_tiles().any(|tile| tile == roll.tile) => {
                return Ok(());
            }
            (Phase::Roll, Move::Roll(_)) => Illegal::TileNotAvailable,
            (Phase::Split, Move::Split(_)) => Illegal::EmptyGroup,
            (_, Move::Roll(_) | Move::Split(_) | Move::Take(_)) => Illegal::WrongPhase,
            (Phase::Resolve, _) => match self.open_effects().last() {
                None => self.why_not_start(play),
                Some(&open) => self.why_not_step(layout, open, legal, play),
            },
            _ => Illegal::WrongPhase,
        })
    }

    fn why_not_start(&self, play: Move) -> Illegal {
        match play {
            Move::Use(item) if !self.hand.contains(item) => Illegal::NotYourItem,
            Move::Use(item) if self.used.contains(item) => Illegal::ItemUsed,
            Move::Use(_) => Illegal::ItemUnusable,
            Move::End => Illegal::TileCompulsory,
            _ => Illegal::NoEffectOpen,
        }
    }

    fn why_not_step(&self, layout: &Layout, open: OpenEffect, legal: Moves, play: Move) -> Illegal {
        match (legal, play) {
            (_, Move::Use(_) | Move::End) => Illegal::EffectOpen,
            (_, Move::Skip) if open.step() == Step::SecondCross => Illegal::SecondCrossDue,
            (_, Move::Skip) => Illegal::TileCompulsory,
            (Moves::Write { cells, .. }, Move::Anthill(cell)) if cells.contains(cell) => {
                Illegal::AnthillNotNeeded
            }
            (Moves::Write { .. }, Move::Anthill(cell)) => {
                self.why_not_cell(layout, open, cell).unwrap_or(Illegal::NoAnthill)
            }
            (Moves::Write { .. }, Move::Write(cell)) => {
                self.why_not_cell(layout, open, cell).unwrap_or(Illegal::NotAdjacent)
            }
            (Moves::Cross { .. }, Move::Cross(cell)) => {
                self.why_not_cell(layout, open, cell).unwrap_or(match open.step() {
                    Step::CrossCupcake => Illegal::NotCupcake,
                    _ => Illegal::NoFreeNeighbour,
                })
            }
            (Moves::Totem(_), Move::Totem(leaf)) if open.region == Some(leaf) => Illegal::SameLeaf,
            (Moves::Totem(_), Move::Totem(_)) => Illegal::LeafFull,
            (Moves::Crate(_), Move::Crate(group)) => {
                match layout.sheet.crate_groups().get(usize::from(group)) {
                    Some(_) => Illegal::GroupFull,
                    None => Illegal::NoSuchGroup,
                }
            }
            (Moves::Copy(_), Move::Copy(die)) if self.hand.contains(Item::die(die)) => Illegal::ItemUnusable,
            (Moves::Copy(_), Move::Copy(_)) => Illegal::NotYourItem,
            _ => Illegal::WrongStep,
        }
    }

    /// The faults that writing and crossing share, for a cell that is known to be refused.
    fn why_not_cell(&self, layout: &Layout, open: OpenEffect, cell: Cell) -> Option<Illegal> {
        if !layout.map.cells().contains(cell) {
            Some(Illegal::NoSuchCell)
        } else if !self.free.contains(cell) {
            Some(Illegal::CellTaken)
        } else if open.bound_to().is_some_and(|region| !layout.map.region(region).contains(cell)) {
            Some(Illegal::WrongRegion)
        } else {
            open.beside().map(|_| Illegal::NotBesideFirst)
        }
    }
}
