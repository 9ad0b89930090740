//! The words for coflow scheduling.

pub mod decisions;
pub mod files;
mod limits;
mod names;
mod note;
mod nouns;
mod refusal;
mod remedy;
pub mod report;
pub mod settings;
mod verbatim;
mod violation;

pub use nouns::CIRCUIT;
pub(crate) use nouns::{COFLOW, CORE, FLOW};
