//! A lab on real workers: which trials to run, and what their times say about the cost model.

mod lab;
mod remarks;
mod results;
#[cfg(test)]
mod tests;

pub use lab::{Lab, LabSetting, MOST_KEYS, MOST_WORKERS, Turn};
pub use remarks::Remark;
pub use results::{Point, Readings, Results, Spread};
