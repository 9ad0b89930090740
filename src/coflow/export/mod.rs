//! Writes schedules and experiments for other tools.

mod perfetto;
mod runs;
mod table;

pub(crate) use perfetto::write_perfetto;
pub(crate) use runs::write_runs;
pub(crate) use table::write_circuits;
