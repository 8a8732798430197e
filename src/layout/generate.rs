//! Draws a new map from a seed: one rounded land of six compact regions, with icons spread evenly.

use super::stream::Stream;
use super::{Icon, Map, Printed, Region};

const COLUMNS: usize = 10;
const ROWS: usize = 11;
const REGION_CELLS: usize = 14;
const BLUE: usize = 0;

/// A cell of the land. `x` counts half cells, since every second row is shifted.
#[derive(Clone, Copy)]
struct Plot {
    x: i32,
    y: i32,
    region: usize,
    icon: Option<Icon>,
}

impl Plot {
    /// Four times the squared distance between centres, so 4 for neighbours.
    fn distance(&self, other: &Self) -> i32 {
        (self.x - other.x).pow(2) + 3 * (self.y - other.y).pow(2)
    }
}

impl Map {
    /// A new map of 6 × 14 cells, 12 cupcakes and 18 crates, within 10 columns and 11 rows. With
    /// `scattered`, blue lies in several pieces, as on the advanced side. A seed gives the same map
    /// on every platform.
    ///
    /// ```
    /// let map = marabunta::layout::Map::generate("picnic", false);
    /// assert_eq!((map.cells().len(), map.cupcakes().len()), (84, 12));
    /// ```
    pub fn generate(seed: &str, scattered: bool) -> Self {
        let stream = &mut Stream::from_text(seed);
        loop {
            let mut land = outline(stream);
            divide(&mut land, stream, scattered);
            let pieces = |region: Option<usize>| {
                let chosen = land.iter().filter(|plot| region.is_none_or(|region| plot.region == region));
                count_pieces(chosen.copied().collect())
            };
            let blue = if scattered { pieces(Some(BLUE)) >= 4 } else { pieces(Some(BLUE)) == 1 };
            if blue && pieces(None) == 1 && (1..6).all(|region| pieces(Some(region)) == 1) {
                scatter(&mut land, stream, Icon::Cupcake, 2);
                scatter(&mut land, stream, Icon::Crate, 3);
                // Dropping an odd number of empty rows would shift the others.
                let top = land[0].y & !1;
                let print = |plot: &Plot| Printed {
                    column: (plot.x / 2) as u8,
                    row: (plot.y - top) as u8,
                    region: Region::ALL[plot.region],
                    icon: plot.icon,
                };
                return Self::new(seed, land.iter().map(print).collect());
            }
        }
    }
}

/// The place in `0..count` with the lowest cost.
fn cheapest(count: usize, cost: &mut dyn FnMut(usize) -> i32) -> usize {
    (0..count).min_by_key(|&at| cost(at)).unwrap_or(0)
}

/// The cells nearest the middle by a randomly dented measure, less up to two ponds.
fn outline(stream: &mut Stream) -> Vec<Plot> {
    let dents = [0.2, 0.2, 0.035, 0.035].map(|depth| depth * stream.signed());
    let mut land = Vec::new();
    let mut radii = Vec::new();
    for y in 0..ROWS as i32 {
        for x in (0..COLUMNS as i32).map(|column| 2 * column + y % 2) {
            let (u, v) = ((x as f32 - 9.5) / 2.0, (y as f32 - 5.0) * 0.866);
            let (uu, vv) = (u * u, v * v);
            let oval = dents[0] * (uu - vv) + dents[1] * 2.0 * u * v;
            let lobes = dents[2] * u * (uu - 3.0 * vv) + dents[3] * v * (vv - 3.0 * uu);
            radii.push((100.0 * (uu + vv + oval + lobes)) as i32);
            let (region, icon) = (BLUE, None);
            land.push(Plot { x, y, region, icon });
        }
    }
    let ponds = stream.below(3);
    while land.len() > 6 * REGION_CELLS {
        let pond = land.len() <= 6 * REGION_CELLS + ponds;
        let gone = cheapest(land.len(), &mut |at| match pond {
            true => radii[at].max(800) + stream.below(100) as i32,
            false => -radii[at],
        });
        land.remove(gone);
        radii.remove(gone);
    }
    land
}

/// Deals the cells out evenly, then swaps pairs for as long as that draws regions together.
fn divide(land: &mut [Plot], stream: &mut Stream, scattered: bool) {
    for at in 0..land.len() {
        land[at].region = at / REGION_CELLS;
        let other = stream.below(at + 1);
        (land[at].region, land[other].region) = (land[other].region, land[at].region);
    }
    let mut swapped = true;
    while std::mem::take(&mut swapped) {
        let mut sums = [(0, 0); 6];
        for plot in land.iter() {
            sums[plot.region].0 += plot.x;
            sums[plot.region].1 += plot.y;
        }
        for a in 0..land.len() {
            for b in 0..a {
                let (p, q) = (land[a], land[b]);
                let (own, other) = (sums[p.region], sums[q.region]);
                let gain = (q.x - p.x) * (own.0 - other.0) + 3 * (q.y - p.y) * (own.1 - other.1);
                // Scattered blue stays where it was dealt.
                if gain > 0 && !(scattered && (p.region == BLUE || q.region == BLUE)) {
                    (land[a].region, land[b].region) = (q.region, p.region);
                    swapped = true;
                }
            }
        }
    }
}

/// How many separate pieces the cells form.
fn count_pieces(mut left: Vec<Plot>) -> usize {
    let mut count = 0;
    while let Some(first) = left.pop() {
        count += 1;
        let mut edge = vec![first];
        while let Some(plot) = edge.pop() {
            while let Some(at) = left.iter().position(|other| other.distance(&plot) == 4) {
                edge.push(left.swap_remove(at));
            }
        }
    }
    count
}

/// Gives each region `each` of an icon, far from its kind and, less so, from the other kind.
fn scatter(land: &mut [Plot], stream: &mut Stream, icon: Icon, each: usize) {
    let first = stream.below(6);
    for turn in first..first + 6 * each {
        let at = cheapest(land.len(), &mut |at| {
            let plot = land[at];
            if plot.region != turn % 6 || plot.icon.is_some() {
                return i32::MAX;
            }
            let crowding = |other: &Plot| {
                let weight = other.icon.map_or(0, |it| if it == icon { 8 } else { 1 });
                weight * (28 - other.distance(&plot)).max(0).pow(2)
            };
            land.iter().map(crowding).sum::<i32>() + stream.below(400) as i32
        });
        land[at].icon = Some(icon);
    }
}
