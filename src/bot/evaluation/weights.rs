//! A net's weights, and the file that holds them.
//!
//! The file opens with `MBNT` and three little-endian `u16`s: the feature rows, the width, and the
//! steps in a weight of 1. Then, neuron by neuron, each row has its change from the row before, as
//! a zigzag varint of steps. Neighbouring rows are alike, so that compresses well.

const MAGIC: &[u8] = b"MBNT";

/// The size of a net. Its rows are one for each feature, two for each neuron of the hidden layer,
/// that layer's bias, and the two outputs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    /// The rows that features pick from.
    pub features: usize,
    /// The neurons in each layer.
    pub width: usize,
}

impl Shape {
    /// The row of the hidden layer's bias.
    pub const fn bias(self) -> usize {
        self.features + 2 * self.width
    }

    /// The rows for the log-odds of winning, and for the final margin in tens of points.
    pub const fn outputs(self) -> [usize; 2] {
        [self.bias() + 1, self.bias() + 2]
    }

    /// All the rows.
    pub const fn rows(self) -> usize {
        self.bias() + 3
    }
}

/// The weights of a net of any shape.
#[derive(Clone, Debug, PartialEq)]
pub struct Weights {
    /// Its size.
    pub shape: Shape,
    /// Row by row.
    pub values: Vec<f32>,
}

impl Weights {
    /// Reads a file, or says what is wrong with it.
    pub fn read(file: &[u8]) -> Result<Self, &'static str> {
        let header = file.strip_prefix(MAGIC).and_then(<[u8]>::split_first_chunk::<6>);
        let (sizes, body) = header.ok_or("it is not a file of weights")?;
        let [features, width, steps] = [0, 2, 4].map(|at| u16::from_le_bytes([sizes[at], sizes[at + 1]]));
        let shape = Shape { features: features.into(), width: width.into() };
        let numbers = body.split_inclusive(|&byte| byte < 128);
        if numbers.clone().count() != shape.rows() * shape.width || body.last() >= Some(&128) {
            return Err("its length does not fit its shape");
        }
        let (mut values, mut weight) = (vec![0.0; shape.rows() * shape.width], 0i16);
        for (at, bytes) in numbers.enumerate() {
            let (neuron, row) = (at / shape.rows(), at % shape.rows());
            let zigzag = bytes.iter().rev().fold(0u16, |high, &byte| high << 7 | u16::from(byte & 127));
            let change = (zigzag >> 1) as i16 ^ -((zigzag & 1) as i16);
            weight = if row == 0 { change } else { weight.wrapping_add(change) };
            values[row * shape.width + neuron] = f32::from(weight) / f32::from(steps);
        }
        Ok(Self { shape, values })
    }

    /// The file, with each weight rounded to a whole number of `1 / steps`.
    pub fn write(&self, steps: u16) -> Vec<u8> {
        let sizes = [self.shape.features as u16, self.shape.width as u16, steps].map(u16::to_le_bytes);
        let mut file = [MAGIC, sizes.as_flattened()].concat();
        for neuron in 0..self.shape.width {
            let mut last = 0;
            for row in self.values.chunks(self.shape.width) {
                let weight = (row[neuron] * f32::from(steps)).round() as i32;
                let change = weight - std::mem::replace(&mut last, weight);
                let mut zigzag = (change << 1) ^ (change >> 31);
                while zigzag >= 128 {
                    file.push(zigzag as u8 | 128);
                    zigzag >>= 7;
                }
                file.push(zigzag as u8);
            }
        }
        file
    }
}
