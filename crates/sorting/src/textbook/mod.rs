//! The textbook's Tp for an algorithm, term by term, in symbols and as a number.

mod amount;
mod formula;

pub use amount::{Amount, number};
pub use formula::{Formula, Symbols};
