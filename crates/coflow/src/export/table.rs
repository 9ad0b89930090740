//! The circuits file: one CSV row for each circuit, with numbers at full precision.

use std::borrow::Cow;
use std::io::{self, Write};

use crate::circuits::Circuits;
use crate::label::guarded;
use crate::trace::Trace;

const TITLES: [&str; 7] = ["coflow", "src", "dst", "core", "start", "end", "size"];

pub fn write_circuits(out: impl Write, trace: &Trace, circuits: &Circuits) -> io::Result<()> {
    let coflows = all_guarded(trace.coflows.iter().map(|coflow| &coflow.label));
    let ingress = all_guarded(&trace.ingress);
    let egress = all_guarded(&trace.egress);

    let mut table = csv::Writer::from_writer(out);
    table.write_record(TITLES).map_err(io_error)?;
    for circuit in 0..circuits.len() {
        let row = (
            &coflows[circuits.coflow[circuit] as usize],
            &ingress[usize::from(circuits.ingress[circuit])],
            &egress[usize::from(circuits.egress[circuit])],
            circuits.core[circuit] + 1,
            circuits.start[circuit],
            circuits.end[circuit],
            circuits.size[circuit],
        );
        table.serialize(row).map_err(io_error)?;
    }
    table.flush()
}

fn all_guarded<'a>(labels: impl IntoIterator<Item = &'a String>) -> Vec<Cow<'a, str>> {
    labels.into_iter().map(|label| guarded(label)).collect()
}

/// Keeps the error's kind, by which a caller tells a closed pipe from a failure.
pub(super) fn io_error(error: csv::Error) -> io::Error {
    match error.kind() {
        csv::ErrorKind::Io(cause) => io::Error::new(cause.kind(), error),
        _ => error.into(),
    }
}
