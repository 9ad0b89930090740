//! Every sentence, in English and Spanish side by side.

#[macro_use]
mod macros;

pub mod choices;
pub mod coflow;
pub mod command_line;
mod lang;
mod noun;
pub mod number;
pub mod page;
mod phases;
pub(crate) mod questions;
pub mod sorting;
pub mod spans;
pub mod time;

pub use lang::{Lang, Phrase, Worded, capitalised};
pub use phases::{Phase, phases};
