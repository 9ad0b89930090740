//! Simulated machines. Each checks its model's rules, and does all the recording and counting.

mod alu;
pub mod collectives;
mod network;
mod pram;
mod processor;
mod recorder;
mod setup;
mod single;

pub use alu::Alu;
pub use network::Network;
pub use pram::{Pram, PramProcessor, write_priority};
pub use processor::Processor;
pub use setup::{Setup, random_place};
pub use single::{Single, Turn};
