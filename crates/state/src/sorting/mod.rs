//! The sorting pages: stepping through one run, cost charts, two runs side by side, and real runs.

mod cost;
mod measuring;
mod notice;
mod race;
mod stepper;
#[cfg(test)]
mod tests;

pub use cost::{CostStatus, CostStudy, CostView};
pub use measuring::{CrewNews, Measuring, Outcome};
pub use notice::SortNotice;
pub(crate) use race::requests_of;
pub use race::{Race, Runners};
pub use stepper::{Recorded, Stepper, StepperStatus};
