//! The small net's first layer, kept up to date from one position to the next.
//!
//! A search judges runs of positions that differ in few features, so only those rows are swapped.
//! The sums are whole numbers, so they never depend on which position came before.

use super::census::Counts;
use super::features::{Features, ROOM};
use super::net::SmallNet;
use bytemuck::{cast, cast_slice, cast_slice_mut};
use wide::i16x16;

const PARTS: usize = SmallNet::SHAPE.width / 16;
type Row = [i16x16; PARTS];
const ZERO: Row = [i16x16::ZERO; PARTS];

/// The sums of the rows that the last position picked.
pub(crate) struct Sums {
    last: Features,
    regions: [Row; 8],
    shared: Row,
    overall: Row,
}

/// A bit for each of up to 64 places in which two lists of rows differ.
#[inline(always)]
fn differences(old: &[u16], new: &[u16]) -> u64 {
    let eights = cast_slice::<_, [u16; 8]>(old).iter().zip(cast_slice::<_, [u16; 8]>(new));
    let mut bits = 0;
    for (eight, (&old, &new)) in eights.enumerate() {
        bits |= u64::from(cast::<_, Counts>(old).simd_ne(cast::<_, Counts>(new)).to_bitmask()) << (8 * eight);
    }
    bits
}

#[inline(always)]
fn swap(net: &SmallNet, sum: &mut Row, old: &mut u16, new: u16) {
    // Each row is noted as it changes, because copying a whole list is a slow call out of wasm.
    let (old, new) = (net.row(std::mem::replace(old, new)), net.row(new));
    for part in 0..PARTS {
        sum[part] += new[part] - old[part];
    }
}

#[inline(always)]
fn each_bit(mut bits: u64, mut visit: impl FnMut(usize)) {
    while bits != 0 {
        visit(bits.trailing_zeros() as usize);
        bits &= bits - 1;
    }
}

impl Sums {
    pub const EMPTY: Self = Self { last: Features::EMPTY, regions: [ZERO; 8], shared: ZERO, overall: ZERO };

    /// The net's value of a position with these features.
    pub fn value(&mut self, net: &SmallNet, features: &Features) -> f32 {
        let (old, new): (&mut [u16], &[u16]) =
            (cast_slice_mut(&mut self.last.regions), cast_slice(&features.regions));
        for (old, new) in old.chunks_mut(64).zip(new.chunks(64)) {
            // Six lanes in every eight are regions.
            let changed = differences(old, new) & 0x3f3f_3f3f_3f3f_3f3f;
            each_bit(changed, |at| swap(net, &mut self.regions[at % 8], &mut old[at], new[at]));
        }
        let mut overall = self.overall;
        for half in [0..ROOM / 2, ROOM / 2..ROOM] {
            let (old, new) = (&mut self.last.overall[half.clone()], &features.overall[half]);
            each_bit(differences(old, new), |at| swap(net, &mut overall, &mut old[at], new[at]));
        }
        self.overall = overall;
        for (old, &new) in self.last.shared.iter_mut().zip(&features.shared) {
            if *old != new {
                swap(net, &mut self.shared, old, new);
            }
        }
        net.finish(&std::array::from_fn(|region| self.regions[region]), &self.shared, &overall)
    }
}
