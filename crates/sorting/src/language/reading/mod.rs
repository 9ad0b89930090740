//! From a program's text to its outline. Each line is parsed by itself, and indentation then nests
//! the lines.

mod diagnosis;
mod grammar;
mod outline;
pub(super) mod syntax;
pub(super) mod token;

pub(super) use diagnosis::nearest;
pub(super) use outline::outline;
pub use outline::{cannot_follow, opens_block, tidied};
pub use token::{Class, classes_in};
