//! The Rust API. Its types wrap the engines' and show none of them, so that the engines can change.

mod error;
mod language;
mod schedule;
mod settings;
mod sort;
mod trace;
mod verification;

pub use error::{Error, Reason};
pub use language::Language;
pub use schedule::{Circuit, Figures, Schedule};
pub use settings::Settings;
pub use sort::{Counters, Sort, SortRun};
pub use trace::Trace;
pub use verification::{Verification, Violation};
