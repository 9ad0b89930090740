//! The words for coflow scheduling.

pub mod decisions;
pub mod files;
pub mod findings;
mod limits;
mod names;
mod note;
mod nouns;
mod own_methods;
mod refusal;
mod remedy;
pub mod report;
pub mod settings;
mod sweep_tables;
mod verbatim;
mod violation;

pub use nouns::CIRCUIT;
pub(crate) use nouns::{COFLOW, CORE, FLOW, PORT, VIOLATION};
pub(crate) use refusal::with_remedy;
pub(crate) use remedy::{WHAT_A_MATRIX_IS, WHAT_IS_READ, remedy};
pub(crate) use verbatim::quoted;
