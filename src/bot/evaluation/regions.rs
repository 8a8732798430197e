//! The features of the six regions, worked out side by side in the lanes of a vector.
//!
//! A comparison gives -1 in the lanes where it holds, so `&` with it keeps or zeroes a count.

use super::census::{Census, Counts};
use super::holding::Holding;
use super::tables::*;
use crate::layout::Region;
use crate::rules::{Face, Items, LEAF_SPOTS, PRINTED_SPOTS, Player, Position};

const ZERO: Counts = Counts::ZERO;
/// Each region's die as [`Items`]; none in the two spare lanes.
const DICE: Counts = Counts::from_array([1, 2, 4, 8, 16, 32, 0, 0]);
/// Keeps the spare lanes out of a minimum.
const SPARE: Counts = Counts::from_array([0, 0, 0, 0, 0, 0, 255, 255]);

/// What the six regions add up to.
pub(crate) struct Tally {
    /// On the leaves, with the dice in hand played.
    pub margin: i32,
    pub least_white: u32,
    pub least_free: u32,
    /// Each side's dice that could be written on a cupcake, and else on a crate.
    pub icons: [[u32; 2]; 2],
}

#[inline(always)]
fn each(count: impl Fn(Region) -> u8) -> Counts {
    let lane = |region: usize| count(Region::ALL[region]).into();
    Counts::from_array([lane(0), lane(1), lane(2), lane(3), lane(4), lane(5), 0, 0])
}

#[inline(always)]
fn all(count: u16) -> Counts {
    Counts::splat(count as i16)
}

#[inline(always)]
pub(crate) fn describe(
    position: &Position,
    players: [Player; 2],
    census: &Census,
    holdings: &[Holding; 2],
    rows: &mut [Counts; REGION_FEATURES],
) -> Tally {
    let faces = position.roll().map_or(ZERO, |roll| each(|region| roll.faces[region.index()] as u8));
    let (mut sums, mut spots) = ([ZERO; 2], [ZERO; 2]);
    for side in 0..2 {
        sums[side] = each(|region| position.sum(region, players[side]));
        spots[side] = each(|region| position.spots(region, players[side]));
    }
    let white = all(LEAF_SPOTS.into()) - spots[0] - spots[1];
    let number = faces.simd_gt(ZERO) & faces.simd_lt(all(Face::Totem as u16)) & census.free.simd_gt(ZERO);
    let totem = faces.simd_eq(all(Face::Totem as u16)) & white.simd_gt(ZERO);

    let (mut die, mut icons) = (all(NO_NUMBER.row(0, 0)), [[0; 2]; 2]);
    for side in 0..2 {
        let colony = &census.colonies[side];
        let among = |items: Items| (all(items.bits().into()) & DICE).simd_gt(ZERO);
        let unused = among(holdings[side].unused);
        let uses = (unused & all(1)) + (among(holdings[side].repeatable) & all(2));
        let (held, touching) = (uses.simd_gt(ZERO), colony.adjacent.simd_gt(ZERO));
        let anthill = all((position.sheet(players[side]).anthills > 0).into());
        let access = touching.select(all(1) + colony.adjacent.min(all(2)), anthill);
        let copy = (uses - all(1)) * all(4) + access;
        die = (held & number).select(all(DIE.row(12 * side, 0) - 1) + copy * all(3) + faces, die);
        die = (held & totem).select(all(NO_NUMBER.row(3 * side, 0)) + uses, die);
        sums[side] += faces & unused & number & touching;
        spots[side] += all(1) & unused & totem;
        let on = |icon| (held & number & colony.icon.simd_eq(all(icon))).to_bitmask().count_ones();
        icons[side] = [on(2), on(1)];
    }
    let lead = sums[0] - sums[1];
    let stake = (lead.simd_gt(ZERO) & spots[0]) - (lead.simd_lt(ZERO) & spots[1]);
    let [own, other] = &census.colonies;
    *rows = [
        LEAD.centred_rows(lead),
        STAKE.centred_rows(stake),
        SPOTS.rows(0, spots[0] - all(PRINTED_SPOTS.into())),
        SPOTS.rows(1, spots[1] - all(PRINTED_SPOTS.into())),
        WHITE.rows(0, all(LEAF_SPOTS.into()) - spots[0] - spots[1]),
        FREE.rows(0, census.free),
        ADJACENT.rows(0, own.adjacent),
        ADJACENT.rows(1, other.adjacent),
        NEAR.rows(0, own.near),
        NEAR.rows(1, other.near),
        OPEN.rows(0, own.open),
        OPEN.rows(1, other.open),
        OWNED.rows(0, own.owned),
        OWNED.rows(1, other.owned),
        SAFE.rows(0, own.safe),
        SAFE.rows(1, other.safe),
        CONTESTED.rows(0, census.contested),
        ICONS.rows(0, other.icon) + own.icon * all(3),
        die,
    ];
    Tally {
        margin: stake.reduce_add().into(),
        least_white: white.reduce_min() as u32,
        least_free: (census.free | SPARE).reduce_min() as u32,
        icons,
    }
}
