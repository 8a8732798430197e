//! Remembers recent results by a hash of what they were worked out from.

/// Each key has one place, which holds the last result that was stored there.
pub(super) struct Cache<T>(Vec<(u64, T)>);

impl<T: Clone + Default> Cache<T> {
    /// A cache with 2 to the power of `bits` places.
    pub fn new(bits: u32) -> Self {
        Self(vec![Default::default(); 1 << bits])
    }

    /// The result for this key, from `work` unless it is remembered.
    #[inline(always)]
    pub fn get(&mut self, key: u64, work: impl FnOnce() -> T) -> &T {
        let mask = self.0.len() - 1;
        let place = &mut self.0[key as usize & mask];
        if place.0 != key {
            *place = (key, work());
        }
        &place.1
    }
}
