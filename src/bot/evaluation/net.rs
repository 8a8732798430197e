//! The learned evaluation: a net over the features of a position, in two sizes.
//!
//! One layer, shared by the six regions, sums the rows that each region's features pick. Another
//! does so for the features of the whole game. A hidden layer joins the two. It all runs on
//! integers, which are quick with SIMD and give the same bits on every platform.

use super::detail::{self, Inputs};
use super::tables::{self, CAPACITY};
use super::weights::{Shape, Weights};
use bytemuck::{cast, cast_slice, cast_slice_mut};
use std::array::from_fn;
use std::sync::LazyLock;
use wide::{i16x16, i32x8};

/// The integer that stands for 1.
const ONE: f32 = 256.0;
/// The share of the expected margin in a value. It keeps play sensible in a decided game.
const MARGIN_SHARE: f32 = 0.5;

/// Judges any position once the groups are taken, and so guides the search.
pub type SmallNet = Net<3, { tables::ROWS }>;
/// Is told more, and judges only the positions between rounds.
pub type LargeNet = Net<4, { detail::ROWS }>;

/// The small net that ships with the game.
pub static SMALL: LazyLock<SmallNet> = LazyLock::new(|| Net::built_in(include_bytes!("small.bin")));
/// The large net that ships with the game.
pub static LARGE: LazyLock<LargeNet> = LazyLock::new(|| Net::built_in(include_bytes!("large.bin")));

/// A net with `16 * PARTS` neurons in each layer, ready to run.
pub struct Net<const PARTS: usize, const FEATURES: usize> {
    first: Box<[[i16x16; PARTS]; CAPACITY]>,
    /// For each half of the neurons and each pair of inputs, the two weights of each neuron side by side.
    hidden: [Vec<[i16x16; PARTS]>; 2],
    bias: [[i32x8; PARTS]; 2],
    output: [[i32x8; PARTS]; 2],
}

impl<const PARTS: usize, const FEATURES: usize> Net<PARTS, FEATURES> {
    /// The shape that its weights must have.
    pub const SHAPE: Shape = Shape { features: FEATURES, width: 16 * PARTS };

    fn built_in(file: &[u8]) -> Self {
        Weights::read(file).and_then(|weights| Self::new(&weights)).expect("the built-in weights fit")
    }

    /// The net with these weights, unless they have another shape.
    pub fn new(weights: &Weights) -> Result<Self, &'static str> {
        if weights.shape != Self::SHAPE {
            return Err("its shape is not this net's");
        }
        let (width, [win, margin]) = (Self::SHAPE.width, Self::SHAPE.outputs());
        let weight = |row: usize, neuron: usize| weights.values[row * width + neuron];
        // Adding 1.5 × 2²³ leaves the rounded number in a float's low bits.
        let whole = |weight: f32| (weight * ONE + 12_582_912.0).to_bits() as i16;
        let mut first = vec![[i16x16::ZERO; PARTS]; CAPACITY];
        let numbers: &mut [i16] = cast_slice_mut(first[..FEATURES].as_flattened_mut());
        numbers.iter_mut().zip(&weights.values).for_each(|(number, &weight)| *number = whole(weight));

        let neuron = |half: usize, part: usize, lane: usize| 8 * (half * PARTS + part) + lane;
        let pair = |half, pair: usize| {
            let paired = |part, at: usize| weight(FEATURES + 2 * pair + at % 2, neuron(half, part, at / 2));
            from_fn(|part| i16x16::from_array(from_fn(|at| whole(paired(part, at)))))
        };
        let layer = |of: &dyn Fn(usize) -> i32| {
            from_fn(|half| from_fn(|part| i32x8::from_array(from_fn(|lane| of(neuron(half, part, lane))))))
        };
        Ok(Self {
            first: first.try_into().map_err(|_| "it has too many rows")?,
            hidden: from_fn(|half| (0..width).map(|at| pair(half, at)).collect()),
            bias: layer(&|at| i32::from(whole(weight(Self::SHAPE.bias(), at))) * ONE as i32),
            output: layer(&|at| whole(weight(win, at) + MARGIN_SHARE * weight(margin, at)).into()),
        })
    }

    /// A row of the first layer. [`tables::NO_ROW`] is all zeros.
    #[inline(always)]
    pub(super) fn row(&self, row: u16) -> &[i16x16; PARTS] {
        &self.first[usize::from(row) % CAPACITY]
    }

    /// How good a position is for the next splitter.
    pub fn value(&self, inputs: &Inputs) -> f32 {
        let sum = |start: [i16x16; PARTS], part: usize| {
            inputs.part(part).iter().fold(start, |sum, &row| from_fn(|at| sum[at] + self.row(row)[at]))
        };
        let zero = [i16x16::ZERO; PARTS];
        self.finish(&from_fn(|region| sum(zero, region)), &sum(zero, 6), &sum(zero, 7))
    }

    /// The value, given the sums of the rows for each region, for all regions alike and for the whole game.
    #[inline(always)]
    pub(super) fn finish(
        &self,
        regions: &[[i16x16; PARTS]; 6],
        shared: &[i16x16; PARTS],
        overall: &[i16x16; PARTS],
    ) -> f32 {
        let mut inputs = [[i16x16::ZERO; PARTS]; 2];
        for part in 0..PARTS {
            for region in regions {
                inputs[0][part] += (region[part] + shared[part]).max(i16x16::ZERO);
            }
            inputs[1][part] = overall[part].max(i16x16::ZERO);
        }
        let pairs: &[i32] = cast_slice(inputs.as_flattened());
        let mut sum = i32x8::ZERO;
        // Half of the neurons at a time, so that their sums stay in registers.
        for half in 0..2 {
            let mut hidden = self.bias[half];
            for (&pair, weights) in pairs.iter().zip(&self.hidden[half][..16 * PARTS]) {
                let pair: i16x16 = cast(i32x8::splat(pair));
                for part in 0..PARTS {
                    hidden[part] += pair.dot(weights[part]);
                }
            }
            for (hidden, output) in hidden.into_iter().zip(self.output[half]) {
                sum += (hidden.max(i32x8::ZERO) >> 6) * output;
            }
        }
        sum.reduce_add() as f32 * (64.0 / (ONE * ONE * ONE))
    }
}

/// The logistic curve, from plain arithmetic: `exp` differs between platforms.
pub fn logistic(log_odds: f32) -> f32 {
    let x = log_odds.clamp(-16.0, 16.0) / -64.0;
    let mut power = 1.0 + x * (1.0 + x * (0.5 + x * (1.0 / 6.0 + x / 24.0)));
    for _ in 0..6 {
        power *= power;
    }
    1.0 / (1.0 + power)
}
