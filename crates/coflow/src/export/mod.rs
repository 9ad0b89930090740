//! Writes schedules and experiments for other tools.

mod coflows;
mod perfetto;
mod table;
mod trials;

pub use coflows::write_coflows;
pub use perfetto::write_perfetto;
pub use table::write_circuits;
pub use trials::write_trials;
