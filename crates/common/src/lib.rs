//! What both engines need: seeded draws, and the reading of settings.
//!
//! This crate knows neither sorting nor coflows, and has no words.

mod compact_sort;
mod named;
mod random;
pub mod setting;

pub use compact_sort::CompactSort;
pub use named::Named;
pub use random::Random;
