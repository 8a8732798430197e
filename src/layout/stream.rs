//! A tiny seeded random stream for the map generator and the bot.
//!
//! It is our own (SplitMix64) so that a seed gives the same map, and training the same weights,
//! on every platform and after every dependency update.

/// A stream of random numbers that depends only on its seed.
#[derive(Clone, Copy, Debug)]
pub struct Stream(u64);

impl Stream {
    /// The stream for a numeric seed.
    pub fn new(seed: u64) -> Self {
        Self(0).with(seed)
    }

    /// The stream for a seed that a person typed.
    pub fn from_text(seed: &str) -> Self {
        seed.bytes().fold(Self(0), |stream, byte| stream.with(byte.into()))
    }

    /// An unrelated stream that depends on this one and on `salt`.
    #[must_use]
    pub fn with(mut self, salt: u64) -> Self {
        Self(Self(self.bits() ^ salt).bits())
    }

    /// The next 64 random bits.
    pub fn bits(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let z = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let z = (z ^ (z >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        z ^ (z >> 31)
    }

    /// A whole number in `0..bound`.
    pub fn below(&mut self, bound: usize) -> usize {
        (((self.bits() >> 32) * bound as u64) >> 32) as usize
    }

    /// A number from -1 to 1, all equally likely.
    pub fn signed(&mut self) -> f32 {
        (self.bits() >> 40) as f32 / (1 << 23) as f32 - 1.0
    }

    /// A bell-shaped number with mean 0 and deviation 1, never beyond ±3.
    pub fn bell(&mut self) -> f32 {
        self.signed() + self.signed() + self.signed()
    }
}
