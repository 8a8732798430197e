//! A short key for a position, under which a search can remember what it has judged.

use super::Position;
use crate::layout::Cells;
use bytemuck::cast;

/// A hash of some words. Each is mixed by itself, so that the processor can work on several at once.
#[inline(always)]
fn hash<const N: usize>(words: [u64; N], first: u64) -> u64 {
    let mixed = words.into_iter().zip(first..).map(|(word, place)| {
        let word = word.wrapping_add(place.wrapping_mul(0x9e37_79b9_7f4a_7c15));
        let word = (word ^ word >> 32).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        (word ^ word >> 29).wrapping_mul(0x94d0_49bb_1331_11eb)
    });
    let sum = mixed.fold(0, u64::wrapping_add);
    sum ^ sum >> 32
}

#[inline(always)]
fn word(bytes: &[u8]) -> u64 {
    let mut word = [0; 8];
    word[..bytes.len()].copy_from_slice(bytes);
    u64::from_le_bytes(word)
}

impl Position {
    /// A hash of the free cells, and of those that each player touches.
    #[inline]
    pub(crate) fn map_digest(&self) -> u64 {
        let sets = [self.free, self.touched[0] & self.free, self.touched[1] & self.free];
        hash(cast::<_, [u64; 6]>(sets.map(|Cells(bits)| bits)), 1)
    }

    /// A hash of the rest of what a position's value depends on. It leaves out which number is in
    /// which cell, and where an open effect began.
    #[inline]
    pub(crate) fn rest_digest(&self) -> u64 {
        let [a, b, c]: [u64; 3] = cast([self.sums, self.spots]);
        let [[d, e], [f, g]] = self.sheets.map(|sheet| {
            let [.., ninth, tenth] = sheet.crates;
            [word(&sheet.crates[..8]), word(&[ninth, tenth, sheet.points, sheet.anthills, sheet.cupcakes])]
        });
        let roll = word(&self.roll.faces.map(|face| face as u8)) << 8 | self.roll.tile as u64;
        let turn = word(&[
            self.tiles_left,
            self.hand.bits(),
            self.used.bits(),
            self.round,
            self.phase as u8,
            self.splitter as u8,
            self.mover as u8,
            self.rules.last_tile_compulsory.into(),
        ]);
        let effects =
            self.open_effects().iter().map(|open| 1 + 3 * open.effect as u64 + u64::from(open.done));
        hash([a, b, c, d, e, f, g, roll, turn, effects.fold(0u64, |all, open| all.rotate_left(6) ^ open)], 7)
    }
}
