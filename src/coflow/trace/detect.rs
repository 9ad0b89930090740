//! Tells a trace's format from its content.

use super::rows::rows;
use super::sheet::Sheet;
use super::table;
use crate::coflow::choice::Format;
use crate::coflow::refusal::{Cause, Refusal};

const ROWS_LOOKED_AT: usize = 20;

pub(super) fn format_of(text: &str) -> Result<Format, Refusal> {
    let opening: Vec<&str> = rows(text).take(ROWS_LOOKED_AT).map(|row| row.text).collect();
    let by_rows = row_format(&opening);
    let unknown = || match rows(text).next() {
        Some(row) => row.refuse(Cause::UnknownFormat),
        None => Cause::EmptyFile.into(),
    };
    match Sheet::open(text, table::COLUMNS) {
        Ok(sheet) if !sheet.header_is_comment => Ok(Format::Table),
        Ok(_) => Ok(by_rows.unwrap_or(Format::Table)),
        Err(refusal) if refusal.line.is_some() => by_rows.ok_or(refusal),
        Err(_) => by_rows.ok_or_else(unknown),
    }
}

/// One row of the right shape is enough, so that a fault in another is reported as a fault in that format.
fn row_format(opening: &[&str]) -> Option<Format> {
    let rows: Vec<Vec<&str>> = opening.iter().map(|row| row.split_whitespace().take(8).collect()).collect();
    let is_count = |word: &&str| word.parse::<u64>().is_ok();
    let has_counts = |words: &[&str], last: usize| words.get(2..=last).is_some_and(|words| words.iter().all(is_count));
    let has_header = rows.first().is_some_and(|words| words.len() == 2 && words.iter().all(is_count));
    let any = |fits: &dyn Fn(&str, &[&str]) -> bool| opening.iter().zip(&rows).any(|(row, words)| fits(row, words));
    if let [first, second, ..] = &rows[..]
        && matches!(first[..], ["0" | "1"])
        && matches!(&second[..], [count] if is_count(count))
    {
        Some(Format::CoflowLib)
    } else if any(&|row, words| {
        has_counts(words, 3) && row.split_once('#').is_some_and(|(a, b)| !a.contains(':') && b.contains(':'))
    }) {
        Some(Format::Sunflow)
    } else if any(&|row, words| has_counts(words, 2) && row.contains(':')) {
        Some(Format::Benchmark)
    } else if any(&|row, words| {
        let triples = (row.split_whitespace().count().saturating_sub(5) / 3).to_string();
        has_counts(words, 4) && words.len() == 8 && (has_header || words[2] == triples)
    }) {
        Some(Format::Sincronia)
    } else {
        has_header.then_some(Format::Benchmark)
    }
}
