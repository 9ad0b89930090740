//! The streams of a seed. A link holds only the seed, so these numbers never change.

pub(crate) const RACKS: u64 = 101;
pub(crate) const COFLOWS: u64 = 102;
pub(crate) const JITTER: u64 = 103;
pub(crate) const WEIGHTS: u64 = 104;
pub(crate) const SEARCH: u64 = 105;
pub(crate) const GENERATOR: u64 = 106;
pub(crate) const FOLD: u64 = 107;
