//! The language in which users write their own algorithms.
//!
//!     text ──▶ `reading` ──▶ outline ──▶ `compiling` ──▶ code ──▶ `running` ──▶ run
//!
//! [`check`] runs a program on many inputs, and [`real`] on real workers.

pub mod check;
mod code;
mod compiling;
mod header;
mod reading;
mod running;
mod sizing;
mod source;
#[cfg(test)]
mod tests;

pub use header::Header;
pub use reading::{Class, cannot_follow, classes_in, opens_block, tidied};
pub use running::{Budget, real};
pub use source::Source;
