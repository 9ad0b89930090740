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
pub(crate) use pram::write_priority;
pub use pram::{Pram, PramProcessor};
pub use processor::Processor;
pub use setup::Setup;
pub(crate) use setup::random_place;
pub use single::{Single, Turn};
