//! Parallel sorting algorithms on simulated machines, and coflow scheduling on optical cores.
//!
//! What this crate exports is Lockstep's whole Rust API, and keeps working in later releases. The
//! crates that it is built from promise nothing.
//!
//! Algorithms and settings go by the names that they have on the command line and in links.
//!
//! # Run a sort
//!
//! ```
//! use lockstep::Sort;
//!
//! let run = Sort::new("bitonic-hypercube")?.keys(&[10, 20, 5, 9])?.record()?;
//!
//! assert_eq!(run.output(), [5, 9, 10, 20]);
//! assert_eq!(run.counters().rounds, 3);
//! # Ok::<(), lockstep::Error>(())
//! ```
//!
//! # Read, schedule and verify a trace
//!
//! ```
//! use lockstep::{Settings, Trace};
//!
//! let trace = Trace::read("coflow,src,dst,size\nshuffle,0,1,60\n")?;
//! let settings = Settings::default().set("rates", "10,30")?.set("delta", "8")?;
//!
//! // 8 ms to set the circuit up, and 60 MB at 30 MB/ms.
//! let schedule = trace.schedule(&settings)?;
//! assert_eq!(schedule.figures().weighted_completion, 10.0);
//!
//! let mut csv = Vec::new();
//! schedule.write_csv(&mut csv)?;
//! assert!(trace.verify(&csv, &settings)?.is_legal());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![deny(missing_docs)]

mod api;
#[cfg(feature = "web")]
mod app;
#[cfg(not(target_arch = "wasm32"))]
mod cli;
#[cfg(feature = "web")]
mod worker;

pub use api::{
    Circuit, Counters, Error, Figures, Language, Reason, Schedule, Settings, Sort, SortRun, Trace,
    Verification, Violation,
};
#[cfg(feature = "web")]
pub use app::run_app;
#[cfg(not(target_arch = "wasm32"))]
pub use cli::run_command_line;
#[cfg(feature = "web")]
pub use worker::run_worker;

/// The same as [`run_app`].
#[cfg(feature = "web")]
#[deprecated = "there is one build of the page: call `run_app`"]
pub fn run_first_pages() {
    run_app();
}
