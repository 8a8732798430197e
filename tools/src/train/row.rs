//! A row of floats, one for each neuron of a layer.
//!
//! Every operation works lane by lane, and the one sum across lanes has a fixed order, so each
//! machine computes the same bits whatever its vector width.

use std::array::from_fn;
use std::ops::{Add, AddAssign, Mul};

#[derive(Clone, Copy)]
pub struct Row<const WIDTH: usize>(pub [f32; WIDTH]);

impl<const WIDTH: usize> Row<WIDTH> {
    pub const ZERO: Self = Self([0.0; WIDTH]);

    /// This row where `activation` is positive, and 0 elsewhere.
    pub fn gated(self, activation: Self) -> Self {
        Self(from_fn(|lane| if activation.0[lane] > 0.0 { self.0[lane] } else { 0.0 }))
    }

    pub fn rectified(self) -> Self {
        self.gated(self)
    }

    pub fn dot(self, other: Self) -> f32 {
        let mut sums = [0.0; 8];
        for part in 0..WIDTH / 8 {
            sums = from_fn(|lane| sums[lane] + self.0[8 * part + lane] * other.0[8 * part + lane]);
        }
        let [a, b, c, d] = from_fn(|lane| sums[lane] + sums[lane + 4]);
        (a + c) + (b + d)
    }
}

impl<const WIDTH: usize> Add for Row<WIDTH> {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(from_fn(|lane| self.0[lane] + other.0[lane]))
    }
}

impl<const WIDTH: usize> AddAssign for Row<WIDTH> {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl<const WIDTH: usize> Mul<f32> for Row<WIDTH> {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self(from_fn(|lane| self.0[lane] * factor))
    }
}
