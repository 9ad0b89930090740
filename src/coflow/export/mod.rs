//! Writes a schedule for other tools.

mod perfetto;
mod table;

pub(crate) use perfetto::write_perfetto;
pub(crate) use table::{io_error, write_circuits};
