//! Whole pieces of work, as the page, the command line and the Rust API ask for them.

pub mod bound;
pub mod decisions;
pub mod experiment;
pub mod explored;
mod origin;
mod outcome;
pub mod outside;
pub mod own_stages;
pub mod preview;
pub mod schedule;
pub mod source;
pub mod verify;
