//! The circuits file: one CSV row for each circuit, with numbers at full precision.

use std::io::{self, Write};

use crate::circuits::Circuits;
use crate::label::guarded;
use crate::trace::Trace;

pub fn write_circuits(out: impl Write, trace: &Trace, circuits: &Circuits) -> io::Result<()> {
    let coflows: Vec<_> = trace
        .coflows
        .iter()
        .map(|coflow| guarded(&coflow.label))
        .collect();
    let [ingress, egress] = [&trace.ingress, &trace.egress]
        .map(|labels| Vec::from_iter(labels.iter().map(|label| guarded(label))));
    let mut table = csv::Writer::from_writer(out);
    table
        .write_record(["coflow", "src", "dst", "core", "start", "end", "size"])
        .map_err(io_error)?;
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

/// Keeps the error's kind, by which a caller tells a closed pipe from a failure.
pub(super) fn io_error(error: csv::Error) -> io::Error {
    match error.kind() {
        csv::ErrorKind::Io(cause) => io::Error::new(cause.kind(), error),
        _ => error.into(),
    }
}
