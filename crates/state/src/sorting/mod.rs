//! The sorting pages: stepping through one run, cost charts, and two runs side by side.

mod cost;
mod notice;
mod race;
mod stepper;
#[cfg(test)]
mod tests;

pub use cost::{CostStatus, CostStudy};
pub use notice::SortNotice;
pub use race::{Race, Runners};
pub use stepper::{Recorded, Stepper, StepperStatus};
