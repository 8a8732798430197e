//! The master's second net, which gives a closer opinion of the positions between rounds.
//!
//! It is the first net made wider, told more (see [`Detail`]) and trained on those positions alone.
//! It runs on floats, which are added in a fixed order so that every platform gets the same bits.

use super::detail::{Detail, FEATURE_ROWS};
use super::net::{self, MARGIN_SHARE};
use super::tables::{self, WIDTH};
use std::array::from_fn;
use wide::f32x8;

/// The neurons in each layer.
pub const NEURONS: usize = 64;
/// A float for each neuron.
pub type Row = [f32x8; NEURONS / 8];
/// A row of zeros.
pub const ZERO: Row = [f32x8::ZERO; NEURONS / 8];
/// The hidden layer's weights: for each neuron of the regions' sum, and then of the overall layer.
pub const HIDDEN: usize = FEATURE_ROWS;
/// The hidden layer's bias.
pub const BIAS: usize = HIDDEN + 2 * NEURONS;
/// The output for the log-odds of winning, and then that for the final margin in tens of points.
pub const OUTPUTS: [usize; 2] = [BIAS + 1, BIAS + 2];
/// The rows in the whole net.
pub const ROWS: usize = BIAS + 3;
/// Stored changes are whole multiples of this.
pub const STEP: f32 = 1.0 / 256.0;

/// The net.
#[derive(Clone)]
pub struct Second {
    /// Its weights.
    pub rows: Vec<Row>,
}

/// Every neuron's value for one position.
pub struct Workings {
    /// Of each region.
    pub regions: [Row; 6],
    /// Of the regions together, and of the whole game.
    pub first: [Row; 2],
    /// Of the hidden layer.
    pub hidden: Row,
    /// As in [`OUTPUTS`].
    pub outputs: [f32; 2],
}

/// Adds `row` times `factor` to `sum`.
#[inline(always)]
pub fn add(sum: &mut Row, row: &Row, factor: f32) {
    for (sum, &part) in sum.iter_mut().zip(row) {
        *sum += part * factor;
    }
}

/// The sum of two rows' products.
#[inline(always)]
pub fn dot(one: &Row, other: &Row) -> f32 {
    let [a, b, c, d, e, f, g, h] =
        one.iter().zip(other).fold(f32x8::ZERO, |sum, (&a, &b)| sum + a * b).to_array();
    ((a + e) + (c + g)) + ((b + f) + (d + h))
}

#[inline(always)]
fn rectified(row: Row) -> Row {
    from_fn(|part| row[part].simd_gt(f32x8::ZERO) & row[part])
}

impl Second {
    /// Reads a file of changes to the first net's weights: a byte for each weight, in [`STEP`]s.
    /// With no changes, it gives the first net's values.
    pub fn from_bytes(changes: &[u8]) -> Self {
        let mut rows = vec![[0.0; NEURONS]; ROWS];
        for (row, weights) in net::read(net::TRAINED).iter().enumerate() {
            let row = match row {
                _ if row >= tables::BIAS.start => row - tables::BIAS.start + BIAS,
                _ if row >= tables::FROM_OVERALL.start => row - tables::FROM_OVERALL.start + HIDDEN + NEURONS,
                _ if row >= tables::FROM_REGIONS.start => row - tables::FROM_REGIONS.start + HIDDEN,
                _ => row,
            };
            rows[row][..WIDTH].copy_from_slice(weights);
        }
        for (weight, &change) in rows.as_flattened_mut().iter_mut().zip(changes) {
            *weight += f32::from(change as i8) * STEP;
        }
        Self { rows: rows.into_iter().map(bytemuck::cast).collect() }
    }

    #[inline(always)]
    fn sum(&self, mut sum: Row, picked: &[u16]) -> Row {
        for &row in picked {
            add(&mut sum, &self.rows[usize::from(row)], 1.0);
        }
        sum
    }

    /// Runs the net.
    pub fn run(&self, detail: &Detail) -> Workings {
        let shared = self.sum(ZERO, detail.part(6));
        let (mut regions, mut first) = ([ZERO; 6], [ZERO, rectified(self.sum(ZERO, detail.part(7)))]);
        for (part, region) in regions.iter_mut().enumerate() {
            *region = rectified(self.sum(shared, detail.part(part)));
            add(&mut first[0], region, 1.0);
        }
        let mut hidden = self.rows[BIAS];
        for (&input, weights) in bytemuck::cast_slice::<_, f32>(&first).iter().zip(&self.rows[HIDDEN..]) {
            add(&mut hidden, weights, input);
        }
        let hidden = rectified(hidden);
        Workings { regions, first, hidden, outputs: OUTPUTS.map(|row| dot(&hidden, &self.rows[row])) }
    }

    /// How good a position is for the next splitter, on the first net's scale.
    pub(crate) fn value(&self, detail: &Detail) -> f32 {
        let [win, margin] = self.run(detail).outputs;
        win + MARGIN_SHARE * margin
    }
}
