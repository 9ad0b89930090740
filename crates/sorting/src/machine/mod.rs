//! Simulated machines. Each checks its model's rules, and does all the recording and counting.

mod alu;
mod arbiter;
pub mod collectives;
mod network;
mod pram;
mod processor;
mod recorder;
mod setup;
mod single;
mod traffic;

pub use alu::Alu;
pub(crate) use arbiter::{Arbiter, Clash, write_priority};
pub use network::Network;
pub use pram::{Pram, PramProcessor};
pub use processor::Processor;
pub(crate) use recorder::Recorder;
pub use setup::Setup;
pub(crate) use setup::random_place;
pub use single::{Single, Turn};
