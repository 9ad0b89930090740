//! Writes schedules and experiments for other tools.

mod perfetto;
mod table;
mod trials;

pub use perfetto::write_perfetto;
pub use table::write_circuits;
pub use trials::write_trials;
