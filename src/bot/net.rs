//! The learned evaluation: a small net over the features of a position.
//!
//! One layer, shared by the six regions, sums the rows that each region's features pick. Another
//! does so for the features of the whole game. A hidden layer joins the two.

use super::row::{Row, WIDTH};
use super::tables::{BIAS, FINAL_MARGIN, FROM_OVERALL, FROM_REGIONS, ROWS, WIN};

/// The features of one region.
pub const REGION_FEATURES: usize = 17;
/// The features that every region is told.
pub const SHARED_FEATURES: usize = 7;
/// Room for the features of the whole game, whose number varies.
pub const OVERALL_FEATURES: usize = 96;

/// A power of two, so that a mask replaces the bounds check on every row fetched.
const CAPACITY: usize = ROWS.next_power_of_two();
/// Stored weights are whole multiples of this.
const STEP: f32 = 1.0 / 64.0;
/// The share of the expected margin in a value. It keeps play sensible in a decided game.
const MARGIN_SHARE: f32 = 0.5;

/// The rows that a position picks.
#[derive(Clone, Debug, PartialEq)]
pub struct Features {
    /// For each region.
    pub regions: [[u16; REGION_FEATURES]; 6],
    /// Added to every region.
    pub shared: [u16; SHARED_FEATURES],
    overall: [u16; OVERALL_FEATURES],
    count: usize,
}

impl Features {
    pub(super) const EMPTY: Self = Self {
        regions: [[0; REGION_FEATURES]; 6],
        shared: [0; SHARED_FEATURES],
        overall: [0; OVERALL_FEATURES],
        count: 0,
    };

    /// The rows for the whole game.
    pub fn overall(&self) -> &[u16] {
        &self.overall[..self.count]
    }

    pub(super) fn clear(&mut self) {
        self.count = 0;
    }

    /// Adds a row for the whole game if `present`, without a branch to mispredict.
    #[inline(always)]
    pub(super) fn push_if(&mut self, present: bool, row: u16) {
        self.overall[self.count] = row;
        self.count += usize::from(present);
    }

    #[inline(always)]
    pub(super) fn push(&mut self, row: u16) {
        self.push_if(true, row);
    }
}

/// The net's weights.
#[derive(Clone)]
pub struct Net {
    rows: Box<[Row; CAPACITY]>,
}

impl Net {
    /// The net that ships with the game.
    pub fn trained() -> &'static Self {
        static NET: std::sync::OnceLock<Net> = std::sync::OnceLock::new();
        NET.get_or_init(|| Self::from_bytes(include_bytes!("weights.bin")))
    }

    /// Reads what [`Net::to_bytes`] wrote. Missing weights are 0.
    pub fn from_bytes(bytes: &[u8]) -> Self {
        let Ok(mut rows) = Box::<[Row; CAPACITY]>::try_from(vec![Row::ZERO; CAPACITY]) else {
            unreachable!("the vector has the array's length")
        };
        for (lane, changes) in bytes.chunks(ROWS).take(WIDTH).enumerate() {
            let mut steps = 0i8;
            for (row, &change) in rows.iter_mut().zip(changes) {
                steps = steps.wrapping_add(change as i8);
                row.lanes_mut()[lane] = f32::from(steps) * STEP;
            }
        }
        Self { rows }
    }

    /// One byte a weight, each as the change from the row before, which compresses well.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        for lane in 0..WIDTH {
            let mut last = 0i8;
            for row in self.rows() {
                let steps = (row.lanes()[lane] / STEP).round() as i8;
                bytes.push(steps.wrapping_sub(last) as u8);
                last = steps;
            }
        }
        bytes
    }

    /// The weights, as laid out in [`super::tables`].
    pub fn rows(&self) -> &[Row] {
        &self.rows[..ROWS]
    }

    /// The weights, for training.
    pub fn rows_mut(&mut self) -> &mut [Row] {
        &mut self.rows[..ROWS]
    }

    /// `start` plus the rows picked.
    #[inline(always)]
    pub fn sum(&self, start: Row, picked: &[u16]) -> Row {
        picked.iter().fold(start, |sum, &row| sum + self.rows[usize::from(row) % CAPACITY])
    }

    /// The two inputs of the hidden layer: the regions' sum, and the overall layer.
    #[inline(always)]
    pub fn first_layer(&self, features: &Features) -> [Row; 2] {
        let shared = self.sum(Row::ZERO, &features.shared);
        let mut regions = Row::ZERO;
        for region in &features.regions {
            regions += self.sum(shared, region).rectified();
        }
        [regions, self.sum(Row::ZERO, features.overall()).rectified()]
    }

    /// The hidden layer.
    #[inline(always)]
    pub fn hidden_layer(&self, [regions, overall]: &[Row; 2]) -> Row {
        let (mut left, mut right) = (self.rows[BIAS.start], Row::ZERO);
        for lane in 0..WIDTH {
            left += self.rows[FROM_REGIONS.start + lane] * regions.lanes()[lane];
            right += self.rows[FROM_OVERALL.start + lane] * overall.lanes()[lane];
        }
        (left + right).rectified()
    }

    /// How good a position is for the next splitter; see [`super::chance`].
    pub fn value(&self, features: &Features) -> f32 {
        let output = self.rows[WIN.start] + self.rows[FINAL_MARGIN.start] * MARGIN_SHARE;
        self.hidden_layer(&self.first_layer(features)).dot(output)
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
