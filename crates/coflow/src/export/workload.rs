//! A workload as a table that reads back as the very same one.

use std::io::{self, Write};

use super::table::{all_guarded, io_error, writer_for};
use crate::label::guarded;
use crate::trace::Trace;

const TITLES: [&str; 6] = ["coflow", "src", "dst", "size", "weight", "release"];

pub fn write_workload(out: impl Write, trace: &Trace) -> io::Result<()> {
    let ingress = all_guarded(&trace.ingress);
    let egress = all_guarded(&trace.egress);

    let mut table = writer_for(trace, out);
    table.write_record(TITLES).map_err(io_error)?;
    for flow in &trace.flows {
        let coflow = &trace.coflows[flow.coflow as usize];
        let row = (
            guarded(&coflow.label),
            &ingress[usize::from(flow.ingress)],
            &egress[usize::from(flow.egress)],
            flow.size,
            coflow.weight,
            coflow.release,
        );
        table.serialize(row).map_err(io_error)?;
    }
    table.flush()
}
