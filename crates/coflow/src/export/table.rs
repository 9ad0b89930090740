//! The circuits file: one CSV row for each circuit, with numbers at full precision.

use std::borrow::Cow;
use std::io::{self, Write};

use csv::QuoteStyle;

use crate::circuits::Circuits;
use crate::label::guarded;
use crate::trace::Trace;

const TITLES: [&str; 7] = ["coflow", "src", "dst", "core", "start", "end", "size"];

pub fn write_circuits(out: impl Write, trace: &Trace, circuits: &Circuits) -> io::Result<()> {
    let coflows = all_guarded(trace.coflows.iter().map(|coflow| &coflow.label));
    let ingress = all_guarded(&trace.ingress);
    let egress = all_guarded(&trace.egress);

    let mut table = writer_for(trace, out);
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

/// It puts all text in quotes if a label has a semicolon, at which a spreadsheet might split it.
pub(super) fn writer_for<W: Write>(trace: &Trace, out: W) -> csv::Writer<W> {
    let coflows = trace.coflows.iter().map(|coflow| &coflow.label);
    let mut labels = coflows.chain(&trace.ingress).chain(&trace.egress);
    let style = match labels.any(|label| label.contains(';')) {
        true => QuoteStyle::NonNumeric,
        false => QuoteStyle::Necessary,
    };
    csv::WriterBuilder::new()
        .quote_style(style)
        .from_writer(out)
}

pub(super) fn all_guarded<'a>(labels: impl IntoIterator<Item = &'a String>) -> Vec<Cow<'a, str>> {
    labels.into_iter().map(|label| guarded(label)).collect()
}

/// Keeps the error's kind, by which a caller tells a closed pipe from a failure.
pub(super) fn io_error(error: csv::Error) -> io::Error {
    match error.kind() {
        csv::ErrorKind::Io(cause) => io::Error::new(cause.kind(), error),
        _ => error.into(),
    }
}
