//! A schedule indexed for looking at: any question about a stretch of a row costs a search, however
//! many circuits it has.

mod column;
mod lanes;
pub mod selection;
mod spent;
#[cfg(test)]
mod tests;
mod timeline;

pub use crate::verify::Side;
pub use column::{Column, RawColumn};
pub use lanes::Lanes;
pub use timeline::{SIDES, Timeline};
