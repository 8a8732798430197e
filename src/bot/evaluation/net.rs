//! The learned evaluation: a small net over the features of a position.
//!
//! One layer, shared by the six regions, sums the rows that each region's features pick. Another
//! does so for the features of the whole game. A hidden layer joins the two. It all runs on
//! integers, which are quick with SIMD and give the same bits on every platform.

use super::second::Second;
use super::tables::{BIAS, FINAL_MARGIN, FROM_REGIONS, ROWS, WIDTH, WIN};
use bytemuck::{cast, cast_mut, cast_ref};
use wide::{i16x16, i32x8};

/// The integer that stands for 1.
const ONE: f32 = 256.0;
/// Stored weights are whole multiples of this.
pub const STEP: f32 = 1.0 / 64.0;
/// The share of the expected margin in a value. It keeps play sensible in a decided game.
pub(crate) const MARGIN_SHARE: f32 = 0.5;
/// A power of two, so that a mask replaces the bounds check on every row fetched.
const CAPACITY: usize = (FROM_REGIONS.start + 1).next_power_of_two();
/// A row that no feature picks.
pub(crate) const NO_ROW: u16 = CAPACITY as u16 - 1;
pub(crate) const PARTS: usize = WIDTH / 16;

pub(crate) type Row = [i16x16; PARTS];

pub(crate) static TRAINED: &[u8] = include_bytes!("weights.bin");

/// Reads a weights file: neuron by neuron, a byte for each row, which holds the change from the
/// row before in [`STEP`]s. Neighbouring rows are alike, so that compresses well.
pub(crate) fn read(bytes: &[u8]) -> Vec<[f32; WIDTH]> {
    let mut rows = vec![[0.0; WIDTH]; ROWS];
    for (lane, changes) in bytes.chunks(ROWS).take(WIDTH).enumerate() {
        let mut steps = 0i8;
        for (row, &change) in rows.iter_mut().zip(changes) {
            steps = steps.wrapping_add(change as i8);
            row[lane] = f32::from(steps) * STEP;
        }
    }
    rows
}

/// The net, ready to run.
pub struct Net {
    /// Gives a closer opinion of the positions between rounds.
    pub second: Option<Second>,
    first: Box<[Row; CAPACITY]>,
    /// For each pair of inputs, their two weights for each neuron side by side.
    hidden: [[i16x16; 2 * PARTS]; WIDTH],
    bias: [i32x8; 2 * PARTS],
    output: [i32x8; 2 * PARTS],
}

impl Net {
    /// The net that ships with the game.
    pub fn trained() -> &'static Self {
        static NET: std::sync::OnceLock<Box<Net>> = std::sync::OnceLock::new();
        NET.get_or_init(|| Box::new(Self::from_bytes(TRAINED)))
    }

    /// The master's: the same, with a second net.
    pub fn master() -> &'static Self {
        static NET: std::sync::OnceLock<Box<Net>> = std::sync::OnceLock::new();
        let second = || Some(Second::from_bytes(include_bytes!("second.bin")));
        NET.get_or_init(|| Box::new(Self { second: second(), ..Self::from_bytes(TRAINED) }))
    }

    /// The net in a weights file.
    pub fn from_bytes(bytes: &[u8]) -> Self {
        let rows = read(bytes);
        Self::new(&|row| &rows[row])
    }

    /// The net with these weights, as laid out in [`super::tables`].
    pub fn new<'a>(rows: &dyn Fn(usize) -> &'a [f32; WIDTH]) -> Self {
        let Ok(first) = vec![[i16x16::ZERO; PARTS]; CAPACITY].try_into() else {
            unreachable!("the vector has the array's length")
        };
        let (hidden, bias) = ([[i16x16::ZERO; 2 * PARTS]; WIDTH], [i32x8::ZERO; 2 * PARTS]);
        let mut net = Self { second: None, first, hidden, bias, output: bias };
        // Adding 1.5 × 2²³ leaves the rounded number in a float's low bits.
        let whole = |weight: f32| (weight * ONE + 12_582_912.0).to_bits() as i16;
        for (row, weights) in net.first.iter_mut().enumerate().take(FROM_REGIONS.start) {
            *weights = cast(rows(row).map(whole));
        }
        for input in 0..2 * WIDTH {
            let pairs: &mut [[i16; 2]; WIDTH] = cast_mut(&mut net.hidden[input / 2]);
            for (pair, &weight) in pairs.iter_mut().zip(rows(FROM_REGIONS.start + input)) {
                pair[input % 2] = whole(weight);
            }
        }
        for lane in 0..WIDTH {
            let weight = |row: usize| rows(row)[lane];
            cast_mut::<_, [i32; WIDTH]>(&mut net.bias)[lane] =
                i32::from(whole(weight(BIAS.start))) * ONE as i32;
            cast_mut::<_, [i32; WIDTH]>(&mut net.output)[lane] =
                whole(weight(WIN.start) + MARGIN_SHARE * weight(FINAL_MARGIN.start)).into();
        }
        net
    }

    /// A row of the first layer. [`NO_ROW`] is all zeros.
    #[inline(always)]
    pub(crate) fn row(&self, row: u16) -> &Row {
        &self.first[usize::from(row) % CAPACITY]
    }

    /// How good a position is for the next splitter, given the first layer's two outputs; see
    /// [`super::judge::chance`].
    pub(crate) fn value(&self, inputs: &[Row; 2]) -> f32 {
        let pairs: &[i32; WIDTH] = cast_ref(inputs);
        let mut sum = i32x8::ZERO;
        // Half of the neurons at a time, so that their sums stay in registers.
        for half in [0, PARTS] {
            let mut hidden = [i32x8::ZERO; PARTS];
            for (&pair, weights) in pairs.iter().zip(&self.hidden) {
                let pair: i16x16 = cast(i32x8::splat(pair));
                for part in 0..PARTS {
                    hidden[part] += pair.dot(weights[half + part]);
                }
            }
            for (part, hidden) in (half..).zip(hidden) {
                sum += ((hidden + self.bias[part]).max(i32x8::ZERO) >> 6) * self.output[part];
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
