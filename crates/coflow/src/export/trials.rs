//! An experiment's runs as a tidy table.

use std::io::{self, Write};

use super::table::io_error;
use crate::study::{Run, titles};

/// A run's cells as text, in the order of [`titles`].
pub type TrialRow = Vec<String>;

pub fn write_runs<'a>(mut out: impl Write, runs: impl Iterator<Item = &'a Run>) -> io::Result<()> {
    write_trial_rows(&mut out, [titles()])?;
    write_trial_rows(out, runs.map(Run::row))
}

pub fn write_trial_rows<Cell: AsRef<[u8]>>(
    out: impl Write,
    rows: impl IntoIterator<Item = impl IntoIterator<Item = Cell>>,
) -> io::Result<()> {
    let mut table = csv::Writer::from_writer(out);
    for row in rows {
        table.write_record(row).map_err(io_error)?;
    }
    table.flush()
}

/// The rows below the titles, down to the first that is not whole.
pub fn read_trial_rows(table: &[u8]) -> Vec<TrialRow> {
    let whole_lines = table.iter().rposition(|&byte| byte == b'\n').unwrap_or(0);
    let reader = csv::Reader::from_reader(&table[..whole_lines]);
    let records = reader.into_records().map_while(Result::ok);
    records
        .map(|record| record.iter().map(String::from).collect())
        .collect()
}
