//! Runs a program for real: each processor is a worker with a clock, and knows the others only by
//! their letters.
//!
//!     trial ──▶ `take_part`, on every worker ──▶ news ──▶ `Collector` ──▶ timing
//!
//! The host supplies the [`Post`]. Times are in milliseconds.

mod collector;
mod input;
mod mailroom;
mod member;
mod post;
mod rehearsal;
mod replay;
#[cfg(test)]
mod tests;
mod timeline;

pub use collector::{Collector, Failure, News, Timing};
pub use input::{Input, PRESETS};
pub use member::{Report, Trial, take_part};
pub use post::{Letter, Note, Post, Stall};
pub use rehearsal::rehearse;
pub use replay::Deeds;
pub use timeline::{Doing, Flight, Span, Timeline};
