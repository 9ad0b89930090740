//! A table with a row for each coflow: what it asked for, and how it fared.

use std::io::{self, Write};

use lockstep_common::Named;

use super::table::{io_error, writer_for};
use crate::class::Class;
use crate::job::schedule::Score;
use crate::label::guarded;
use crate::ranking::places_in;
use crate::spent::Spent;
use crate::trace::Trace;

const TITLES: [&str; 11] = [
    "coflow",
    "release",
    "weight",
    "flows",
    "volume",
    "class",
    "place",
    "alone",
    "completion",
    "cct",
    "slowdown",
];

pub fn write_coflows(out: impl Write, trace: &Trace, score: &Score) -> io::Result<()> {
    let mut table = writer_for(trace, out);
    let parts = Spent::default().reported().map(|(name, _)| name);
    let titles = TITLES.into_iter().chain(parts);
    table.write_record(titles).map_err(io_error)?;

    let places = places_in(&score.priorities.order);
    for (index, coflow) in trace.coflows.iter().enumerate() {
        let account = score.accounts[index];
        let completion = score.report.completions[index];
        let demand = (
            guarded(&coflow.label),
            coflow.release,
            coflow.weight,
            coflow.flows.len(),
            trace.volume_of(index),
            Class::of(trace, index).id(),
        );
        let result = (
            places[index] + 1,
            account.alone,
            completion,
            account.cct,
            account.slowdown(),
        );
        let parts = account.spent.reported().map(|(_, time)| time);
        table.serialize((demand, result, parts)).map_err(io_error)?;
    }
    table.flush()
}
