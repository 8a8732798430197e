//! The net's unit of arithmetic: a row of floats, handled with SIMD.
//!
//! Every operation works lane by lane, and the one sum across lanes has a fixed order, so each
//! platform computes the same bits whatever its vector width.

use std::ops::{Add, AddAssign, Mul};
use wide::f32x16;

const PARTS: usize = 2;

/// The neurons in each layer.
pub const WIDTH: usize = 16 * PARTS;

/// One weight or activation for each neuron of a layer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Row([f32x16; PARTS]);

impl Row {
    /// All lanes 0.
    pub const ZERO: Self = Self([f32x16::ZERO; PARTS]);

    /// The lanes as plain floats.
    #[inline(always)]
    pub fn lanes(&self) -> &[f32; WIDTH] {
        bytemuck::cast_ref(&self.0)
    }

    /// The lanes as plain floats, to change.
    #[inline(always)]
    pub fn lanes_mut(&mut self) -> &mut [f32; WIDTH] {
        bytemuck::cast_mut(&mut self.0)
    }

    /// Negative lanes become 0.
    #[inline(always)]
    #[must_use]
    pub fn rectified(self) -> Self {
        self.zip(Self::ZERO, f32x16::fast_max)
    }

    /// The sum of the lanes' products.
    #[inline(always)]
    pub fn dot(self, other: Self) -> f32 {
        let [low, high] = self.zip(other, Mul::mul).0;
        let [a, b, c, d]: [wide::f32x4; 4] = bytemuck::cast(low + high);
        let [a, b, c, d] = ((a + c) + (b + d)).to_array();
        (a + c) + (b + d)
    }

    #[inline(always)]
    fn zip(self, other: Self, join: impl Fn(f32x16, f32x16) -> f32x16) -> Self {
        Self([join(self.0[0], other.0[0]), join(self.0[1], other.0[1])])
    }
}

impl Add for Row {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        self.zip(other, Add::add)
    }
}

impl AddAssign for Row {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Mul<f32> for Row {
    type Output = Self;

    #[inline(always)]
    fn mul(self, factor: f32) -> Self {
        self.zip(Self([f32x16::splat(factor); PARTS]), Mul::mul)
    }
}
