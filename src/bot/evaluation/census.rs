//! Counts each territory's cells, for all the regions at once.

use super::territory::Territory;
use crate::layout::{Cells, Map, Region};
use wide::i16x8;

/// A count for each region, and then for the cupcakes and the crates.
pub type Counts = i16x8;
/// The place of the cupcakes in [`Counts`].
pub const CUPCAKES: usize = 6;
/// The place of the crates in [`Counts`].
pub const CRATES: usize = 7;

/// One colony's [`Territory`], counted.
#[derive(Clone, Copy, Default)]
pub struct Colony {
    pub adjacent: Counts,
    pub near: Counts,
    pub open: Counts,
    pub owned: Counts,
    /// Cells that the other colony cannot walk to.
    pub safe: Counts,
    /// 2 where a cupcake is adjacent, else 1 where a crate is.
    pub icon: Counts,
    pub all_adjacent: u32,
    pub all_owned: u32,
}

/// All that the net is told of the map.
#[derive(Clone, Copy, Default)]
pub struct Census {
    pub free: Counts,
    /// Cells that touch both colonies.
    pub contested: Counts,
    pub colonies: [Colony; 2],
}

/// Takes censuses of one map.
pub struct Counter {
    /// The low and the high halves of the eight sets that are counted in.
    halves: [[u64; 8]; 2],
    cupcakes: Cells,
    crates: Cells,
}

impl Counter {
    pub fn new(map: &Map) -> Self {
        let mut sets = [map.cupcakes(); 8];
        sets[CRATES] = map.crates();
        for region in Region::ALL {
            sets[region.index()] = map.region(region);
        }
        let halves = [sets.map(|set| set.0 as u64), sets.map(|set| (set.0 >> 64) as u64)];
        Self { halves, cupcakes: map.cupcakes(), crates: map.crates() }
    }

    #[inline(always)]
    fn count(&self, cells: Cells) -> Counts {
        let (low, high) = (cells.0 as u64, (cells.0 >> 64) as u64);
        let mut counts = [0; 8];
        for (set, count) in counts.iter_mut().enumerate() {
            *count =
                ((low & self.halves[0][set]).count_ones() + (high & self.halves[1][set]).count_ones()) as i16;
        }
        counts.into()
    }

    pub fn census(&self, free: Cells, land: &[Territory; 2]) -> Census {
        let shared = self.count(land[0].open & land[1].open);
        let colonies = land.map(|land| {
            let (open, one) = (self.count(land.open), Counts::splat(1));
            let cupcake = self.count(land.adjacent & self.cupcakes).min(one);
            Colony {
                adjacent: self.count(land.adjacent),
                near: self.count(land.near),
                open,
                owned: self.count(land.owned),
                safe: open - shared,
                icon: (cupcake + cupcake).max(self.count(land.adjacent & self.crates).min(one)),
                all_adjacent: land.adjacent.len() as u32,
                all_owned: land.owned.len() as u32,
            }
        });
        Census {
            free: self.count(free),
            contested: self.count(land[0].adjacent & land[1].adjacent),
            colonies,
        }
    }
}
