//! Coflow scheduling on K optical cores. Sizes are MB, times ms and rates MB/ms throughout.
//!
//! [`job`] is the way in. It reads a trace, shapes it, has a method schedule it, verifies the
//! circuits, and sets them against the lower bounds.
//!
//! This crate knows no words, no pictures and no sorting.

pub mod account;
mod alone;
pub mod bounds;
pub mod choice;
pub mod circuits;
pub mod class;
pub mod draft;
pub mod explore;
pub mod export;
pub mod float;
pub mod generate;
pub mod given;
mod groups;
mod guarantees;
pub mod instance;
pub mod job;
pub mod label;
pub mod limits;
mod loads;
pub mod lp;
pub mod method;
pub mod metrics;
pub mod network;
pub mod observer;
mod primal_dual;
mod ranking;
pub mod read;
pub mod reading;
pub mod refusal;
pub mod samples;
mod scale;
pub mod settings;
mod shape;
pub mod spent;
mod stream;
pub mod study;
pub mod sweep;
#[cfg(test)]
mod tests;
pub mod trace;
pub mod verify;

/// What made a result.
pub const VERSION: &str = env!("CARGO_PKG_VERSION");
