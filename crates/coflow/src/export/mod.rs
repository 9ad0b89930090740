//! Writes schedules and experiments for other tools.

mod coflows;
mod perfetto;
mod table;
mod trials;
mod workload;

pub use coflows::write_coflows;
pub use perfetto::write_perfetto;
pub use table::write_circuits;
pub use trials::{TrialRow, read_trial_rows, write_runs, write_trial_rows};
pub use workload::write_workload;
