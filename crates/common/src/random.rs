//! Seeded draws. They are the same on every target and in every release, because a link holds
//! only the seed.

use rand_core::RngCore;
use rand_pcg::Pcg32;

/// 2⁶⁴ over the golden ratio. Multiplying by it sends neighbouring seeds far apart.
const SEED_SPREADER: u64 = 0x9E37_79B9_7F4A_7C15;

#[derive(Clone, Debug)]
pub struct Random(Pcg32);

impl Random {
    /// Each `stream` of a seed is independent, so one use of randomness never shifts another.
    pub fn new(seed: u64, stream: u64) -> Self {
        Self(Pcg32::new(seed.wrapping_mul(SEED_SPREADER), stream))
    }

    /// A number in `0..bound`.
    pub fn below(&mut self, bound: usize) -> usize {
        // Always 64 bits, since `usize` has only 32 on wasm.
        let scaled = u128::from(self.0.next_u64()) * bound as u128;
        (scaled >> u64::BITS) as usize
    }

    /// A number in [0, 1).
    pub fn unit(&mut self) -> f64 {
        let mantissa = self.0.next_u64() >> (u64::BITS - f64::MANTISSA_DIGITS);
        mantissa as f64 / (1_u64 << f64::MANTISSA_DIGITS) as f64
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
