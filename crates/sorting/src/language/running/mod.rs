//! Runs compiled code. A [`process::Process`] is one processor's state, and knows of no other. The
//! two drivers run processes on a network or over shared arrays, and record what they do.
//! [`real`] runs each process on a worker of its own, and times it.

mod budget;
mod datum;
mod functions;
mod instructions;
mod judge;
mod network_driver;
mod operators;
mod process;
pub mod real;
mod rendezvous;
mod shared_driver;
mod stop;
mod variables;
mod whole_run;
mod world;

pub use budget::Budget;
pub(super) use whole_run::{Finished, is_met, run};
