//! Who can get where on the map.

use crate::layout::{Cell, Cells, Map};
use crate::rules::{Player, Position};
use bytemuck::cast;
use wide::u64x2;

/// The bytes of a cell set that a map of the usual size fills.
const USUAL_BYTES: usize = 11;

/// The free cells that a colony can get to without an anthill.
#[derive(Clone, Copy, Debug, Default)]
pub struct Territory {
    /// In one step.
    pub adjacent: Cells,
    /// In one or two.
    pub near: Cells,
    /// In any number.
    pub open: Cells,
    /// Sooner than the other colony.
    pub owned: Cells,
}

/// Works out territories on one map.
pub struct Surveyor {
    /// For each byte of a cell set and each of its values, those cells and their neighbours.
    around: Vec<[u64x2; 256]>,
    large: bool,
}

impl Surveyor {
    /// Prepares the tables for a map.
    pub fn new(map: &Map) -> Self {
        let mut around = vec![[u64x2::ZERO; 256]; 16];
        for (byte, table) in around.iter_mut().enumerate() {
            for bits in 1..256usize {
                let cell = Cell::new(8 * byte + bits.trailing_zeros() as usize);
                table[bits] =
                    table[bits & (bits - 1)] | cast::<_, u64x2>((map.neighbours(cell) | Cells::of(cell)).0);
            }
        }
        Self { around, large: map.cells().len() > 8 * USUAL_BYTES }
    }

    /// The free cells among these and their neighbours.
    #[inline(always)]
    pub fn grow(&self, cells: Cells, free: Cells) -> Cells {
        let (around, bytes) = (&self.around[..16], cells.0.to_le_bytes());
        let add = |grown, byte: usize| grown | around[byte][usize::from(bytes[byte])];
        let usual = (0..USUAL_BYTES).fold(u64x2::ZERO, add);
        free & Cells(cast(if self.large { (USUAL_BYTES..16).fold(usual, add) } else { usual }))
    }

    /// The territory of `player`, and then the opponent's.
    pub fn survey(&self, position: &Position, player: Player) -> [Territory; 2] {
        let free = position.free();
        let (mut own, mut other) = (position.adjacent(player), position.adjacent(player.other()));
        let mut both = [Territory::default(); 2];
        [both[0].adjacent, both[1].adjacent] = [own, other];
        for step in 1.. {
            both[0].owned |= own - other;
            both[1].owned |= other - own;
            let last = (own, other);
            (own, other) = (self.grow(own, free), self.grow(other, free));
            if step == 1 {
                [both[0].near, both[1].near] = [own, other];
            }
            if (own, other) == last {
                break;
            }
        }
        [both[0].open, both[1].open] = [own, other];
        both
    }
}
