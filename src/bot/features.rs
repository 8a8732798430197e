//! Describes a position to the net, in counts that mean the same on any map and sheet.

use super::holding::Holding;
use super::net::Features;
use super::tables::*;
use super::territory::Territory;
use crate::layout::{Cells, Layout, Region};
use crate::rules::{Effect, Face, Item, LAST_ROUND, Phase, Player, Position, Tile};

/// The player from whose side the net sees a position: the splitter of the coming round.
pub fn next_splitter(position: &Position) -> Player {
    if position.phase() == Phase::Roll { position.splitter() } else { position.splitter().other() }
}

#[inline(always)]
fn count(cells: Cells) -> u32 {
    cells.len() as u32
}

/// What the six regions add up to.
struct Tally {
    margin: i32,
    least_white: u32,
    least_free: u32,
    /// Each side's dice that could be written on a cupcake, and else on a crate.
    icons: [[u32; 2]; 2],
}

/// Fills in `features` for a position between rounds, or one in which the groups are taken.
pub(super) fn describe(layout: &Layout, position: &Position, land: &[Territory; 2], features: &mut Features) {
    let players = [next_splitter(position), next_splitter(position).other()];
    features.clear();
    let mut holdings = [Holding::default(); 2];
    for side in 0..2 {
        holdings[side] = Holding::of(position, players[side], |effect, begun| {
            let kind = effect.index() - Effect::TwoCrates.index();
            features.push(EFFECT.row(2 * kind + side, begun.into()));
        });
    }
    let tally = describe_regions(layout, position, players, land, &holdings, features);

    let [own, other] = players.map(|player| position.sheet(player));
    let track = i32::from(own.points) - i32::from(other.points);
    let margin = track + tally.margin;
    let cupcakes = count(position.free() & layout.map.cupcakes());
    let last = cupcakes == 0 || position.round() >= LAST_ROUND;
    let ending = if last { 0 } else { tally.least_white.min(tally.least_free) };
    features.shared = [
        ALL_ANTHILLS.row(0, own.anthills.into()),
        ALL_ANTHILLS.row(1, other.anthills.into()),
        ALL_CUPCAKES.row(0, cupcakes),
        ALL_ENDING.row(0, ending),
        ALL_WILD.row(0, holdings[0].wild),
        ALL_WILD.row(1, holdings[1].wild),
        ALL_MARGIN.centred(0, margin / 3),
    ];
    features.push(MARGIN.centred(0, margin));
    features.push_if(ending == 0, LAST_MARGIN.centred(0, margin));
    features.push(TRACK.centred(0, track));
    features.push(CUPCAKES.row(0, cupcakes));
    features.push(LEAST_WHITE.row(0, tally.least_white));
    features.push(LEAST_FREE.row(0, tally.least_free));
    for tile in position.next_tiles().filter(|&tile| tile != Tile::CupcakeCross) {
        features.push(TILE_TO_COME.row(tile.index(), 0));
    }
    let rolled = position.round() - u8::from(position.phase() == Phase::Roll);
    features.push(ROUND.row(position.rules().last_tile_compulsory.into(), rolled.into()));
    for side in 0..2 {
        describe_sheet(layout, position, players[side], side, features);
        describe_reach(layout, &land[side], side, features);
        let (holding, [on_cupcakes, on_crates]) = (&holdings[side], tally.icons[side]);
        let in_reach = count(land[side].adjacent & layout.map.cupcakes());
        let grabs = (in_reach.min(on_cupcakes + holding.roaming) + holding.flying).min(cupcakes);
        features.push(GRABS.row(side, grabs));
        features.push(ZEROS.row(side, holding.zeros));
        features.push(TICKS.row(side, holding.ticks + on_crates));
    }
}

#[inline(always)]
fn describe_regions(
    layout: &Layout,
    position: &Position,
    players: [Player; 2],
    land: &[Territory; 2],
    holdings: &[Holding; 2],
    features: &mut Features,
) -> Tally {
    let mut tally = Tally { margin: 0, least_white: 6, least_free: 128, icons: [[0; 2]; 2] };
    let faces = position.roll().map_or([Face::Zero; 6], |roll| roll.faces);
    for region in Region::ALL {
        let cells = layout.map.region(region);
        let free = count(position.free() & cells);
        let mut white = u32::from(position.white_spots(region));
        let mut sums = players.map(|player| i32::from(position.sum(region, player)));
        let mut spots = players.map(|player| u32::from(position.spots(region, player)));
        let beside = [land[0].adjacent & cells, land[1].adjacent & cells];
        let adjacent = beside.map(count);
        let icons = beside.map(|cells| {
            let has = |icon: Cells| usize::from(!(cells & icon).is_empty());
            (2 * has(layout.map.cupcakes())).max(has(layout.map.crates()))
        });
        tally.least_white = tally.least_white.min(white);
        tally.least_free = tally.least_free.min(free);

        let mut die = NO_NUMBER.row(0, 0);
        let (item, face) = (Item::die(region), faces[region.index()]);
        for side in 0..2 {
            let unused = holdings[side].unused.contains(item);
            let uses = usize::from(unused) + 2 * usize::from(holdings[side].repeatable.contains(item));
            match face {
                _ if uses == 0 => {}
                Face::One | Face::Two | Face::Three if free > 0 => {
                    let anthill = position.sheet(players[side]).anthills > 0;
                    let access = if adjacent[side] == 0 { anthill.into() } else { 1 + adjacent[side].min(2) };
                    die = DIE.row(12 * side + 4 * (uses - 1) + access as usize, face.index() as u32 - 1);
                    sums[side] += i32::from(unused & (adjacent[side] > 0)) * face.index() as i32;
                    tally.icons[side][0] += u32::from(icons[side] == 2);
                    tally.icons[side][1] += u32::from(icons[side] == 1);
                }
                Face::Totem if white > 0 => {
                    die = NO_NUMBER.row(3 * side + uses, 0);
                    spots[side] += u32::from(unused);
                    white -= u32::from(unused);
                }
                _ => {}
            }
        }
        let lead = sums[0] - sums[1];
        let stake = i32::from(lead > 0) * spots[0] as i32 - i32::from(lead < 0) * spots[1] as i32;
        tally.margin += stake;
        features.regions[region.index()] = [
            LEAD.centred(0, lead),
            STAKE.centred(0, stake),
            SPOTS.row(0, spots[0] - 2),
            SPOTS.row(1, spots[1] - 2),
            WHITE.row(0, white),
            FREE.row(0, free),
            ADJACENT.row(0, adjacent[0]),
            ADJACENT.row(1, adjacent[1]),
            NEAR.row(0, count(land[0].near & cells)),
            NEAR.row(1, count(land[1].near & cells)),
            OPEN.row(0, count(land[0].open & cells)),
            OPEN.row(1, count(land[1].open & cells)),
            OWNED.row(0, count(land[0].owned & cells)),
            OWNED.row(1, count(land[1].owned & cells)),
            CONTESTED.row(0, count(beside[0] & beside[1])),
            ICONS.row(icons[0], icons[1] as u32),
            die,
        ];
    }
    tally
}

#[inline(always)]
fn describe_sheet(
    layout: &Layout,
    position: &Position,
    player: Player,
    side: usize,
    features: &mut Features,
) {
    let sheet = position.sheet(player);
    let points = layout.sheet.cupcake_points();
    let cupcake = |ahead| u32::from(points.get(usize::from(sheet.cupcakes) + ahead).copied().unwrap_or(0));
    features.push(ANTHILLS.row(side, sheet.anthills.into()));
    features.push(NEXT_CUPCAKE.row(side, cupcake(0)));
    features.push(NEXT_CUPCAKES.row(side, cupcake(0) + cupcake(1) + cupcake(2)));
    for (group, ticked) in layout.sheet.crate_groups().iter().zip(sheet.crates) {
        let missing = u32::from(group.crates - ticked);
        features.push_if(missing > 0, GROUP.row(2 * group.bonus.index() + side, missing.wrapping_sub(1)));
    }
}

#[inline(always)]
fn describe_reach(layout: &Layout, land: &Territory, side: usize, features: &mut Features) {
    for (kind, cells) in [land.adjacent, land.near, land.owned, land.open].into_iter().enumerate() {
        features.push(CUPCAKE_REACH.row(2 * kind + side, count(cells & layout.map.cupcakes())));
    }
    features.push(CRATE_REACH.row(side, count(land.adjacent & layout.map.crates())));
    features.push(CRATE_REACH.row(2 + side, count(land.owned & layout.map.crates())));
    features.push(ALL_ADJACENT.row(side, count(land.adjacent) / 2));
    features.push(ALL_OWNED.row(side, count(land.owned) / 3));
}
