//! A schedule indexed for looking at: any question about a stretch of a row costs a search, however
//! many circuits it has.

mod column;
pub mod findings;
mod lanes;
mod pixels;
pub mod selection;
#[cfg(test)]
mod tests;
mod timeline;

pub use crate::verify::Side;
pub use column::{Column, RawColumn};
pub use lanes::Lanes;
pub use pixels::{PixelUse, Pixels};
pub use timeline::{SIDES, Timeline};
