//! Reads the benchmark and Sunflow formats, where each row is a shuffle from mappers to reducers.

use super::builder::Builder;
use super::reader::{Certainty, Opening, OpeningRow, Reader};
use super::rows::{Row, read_coflow_rows};
use crate::choice::Format;
use crate::limits;
use crate::observer::Observer;
use crate::reading::Reading;
use crate::refusal::{Cause, Field, Limit, Refusal};

/// The counts in a row follow its id and its arrival.
const FIRST_COUNT: usize = 2;

/// `id arrival nMappers mapper… nReducers reducer:MB…`
pub(super) struct Benchmark;

impl Reader for Benchmark {
    fn recognise(&self, opening: &Opening) -> Option<Certainty> {
        let fits = |row: &OpeningRow| {
            row.has_counts(FIRST_COUNT..FIRST_COUNT + 1) && row.text.contains(':')
        };
        if opening.rows.iter().any(fits) {
            Some(Certainty::RowShape)
        } else if opening.has_counts_header() {
            Some(Certainty::SharedHeader)
        } else {
            None
        }
    }

    fn read(
        &self,
        text: &str,
        reading: &Reading,
        builder: &mut Builder,
        observer: &mut Observer,
    ) -> Result<(), Refusal> {
        read_coflow_rows(text, reading, builder, observer, read_benchmark_row)
    }
}

/// `id arrival nMappers nReducers mapper,mapper#reducer:MB,reducer:MB`
pub(super) struct Sunflow;

impl Reader for Sunflow {
    fn recognise(&self, opening: &Opening) -> Option<Certainty> {
        let fits = |row: &OpeningRow| {
            let Some((mappers, reducers)) = row.text.split_once('#') else {
                return false;
            };
            let has_counts = row.has_counts(FIRST_COUNT..FIRST_COUNT + 2);
            has_counts && !mappers.contains(':') && reducers.contains(':')
        };
        let has_such_a_row = opening.rows.iter().any(fits);
        has_such_a_row.then_some(Certainty::MarkedRow)
    }

    fn read(
        &self,
        text: &str,
        reading: &Reading,
        builder: &mut Builder,
        observer: &mut Observer,
    ) -> Result<(), Refusal> {
        read_coflow_rows(text, reading, builder, observer, read_sunflow_row)
    }
}

fn read_benchmark_row(mut row: Row, coflow: u32, builder: &mut Builder) -> Result<(), Refusal> {
    let mapper_count = row.count(Field::Mappers)?;
    let mappers = read_mappers(&mut row, mapper_count, &[], builder)?;
    let reducer_count = row.count(Field::Reducers)?;
    let reducers = read_reducers(&mut row, reducer_count, &[], builder)?;
    row.finish(Cause::LeftOver(Format::Benchmark))?;

    builder
        .add_shuffle(coflow, mappers, reducers)
        .map_err(|cause| row.refuse(cause))
}

fn read_sunflow_row(mut row: Row, coflow: u32, builder: &mut Builder) -> Result<(), Refusal> {
    const LEFT_OVER: Cause = Cause::LeftOver(Format::Sunflow);

    let mapper_count = row.count(Field::Mappers)?;
    let reducer_count = row.count(Field::Reducers)?;
    let mappers = read_mappers(&mut row, mapper_count, &[',', '#'], builder)?;
    if !row.skip('#') {
        row.finish(LEFT_OVER)?;
    }
    let reducers = read_reducers(&mut row, reducer_count, &[','], builder)?;
    row.finish(LEFT_OVER)?;

    builder
        .add_shuffle(coflow, mappers, reducers)
        .map_err(|cause| row.refuse(cause))
}

fn read_mappers(
    row: &mut Row,
    count: usize,
    separators: &[char],
    builder: &mut Builder,
) -> Result<Vec<u16>, Refusal> {
    check_count(row, count)?;

    let mut mappers = Vec::new();
    for _ in 0..count {
        let word = row.word_until(separators, Field::Ingress)?;
        // Only a reducer has a colon, so the mappers have run out.
        if word.contains(':') {
            return Err(row.refuse(Cause::CutShort(Field::Ingress)));
        }
        mappers.push(builder.ingress(word).map_err(row.blame(word))?);
    }
    Ok(mappers)
}

/// Each egress port, with its megabytes.
fn read_reducers(
    row: &mut Row,
    count: usize,
    separators: &[char],
    builder: &mut Builder,
) -> Result<Vec<(u16, f64)>, Refusal> {
    check_count(row, count)?;

    let mut reducers = Vec::new();
    for _ in 0..count {
        let word = row.word_until(separators, Field::Egress)?;
        let parts = word
            .rsplit_once(':')
            .filter(|(port, size)| !port.is_empty() && !size.is_empty());
        let (port, size) = parts.ok_or(Cause::NotAReducer).map_err(row.blame(word))?;

        let egress = builder.egress(port).map_err(row.blame(word))?;
        let size = row.amount_in(size, Field::Size)?;
        reducers.push((egress, size));
    }
    Ok(reducers)
}

fn check_count(row: &Row, count: usize) -> Result<(), Refusal> {
    Limit::Flows
        .check(count, limits::FLOWS)
        .map_err(|cause| row.refuse(cause))
}
