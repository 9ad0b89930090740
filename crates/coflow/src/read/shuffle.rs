//! Reads the benchmark and Sunflow formats, where each row is a shuffle from mappers to reducers.

use super::builder::Builder;
use super::reader::{Certainty, Opening, OpeningRow, Reader};
use super::rows::{Row, rows};
use crate::choice::Format;
use crate::limits;
use crate::observer::Observer;
use crate::refusal::{Cause, Field, Limit, Refusal};

/// `id arrival nMappers mapper… nReducers reducer:MB…`
pub(super) struct Benchmark;

impl Reader for Benchmark {
    fn recognise(&self, opening: &Opening) -> Option<Certainty> {
        let fits = |row: &OpeningRow| row.has_counts(2..3) && row.text.contains(':');
        if opening.rows.iter().any(fits) {
            Some(Certainty::RowShape)
        } else {
            opening
                .has_counts_header()
                .then_some(Certainty::SharedHeader)
        }
    }

    fn read(
        &self,
        text: &str,
        builder: &mut Builder,
        observer: &mut Observer,
    ) -> Result<(), Refusal> {
        read_shuffles(text, Format::Benchmark, builder, observer)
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
            row.has_counts(2..4) && !mappers.contains(':') && reducers.contains(':')
        };
        opening
            .rows
            .iter()
            .any(fits)
            .then_some(Certainty::MarkedRow)
    }

    fn read(
        &self,
        text: &str,
        builder: &mut Builder,
        observer: &mut Observer,
    ) -> Result<(), Refusal> {
        read_shuffles(text, Format::Sunflow, builder, observer)
    }
}

fn read_shuffles(
    text: &str,
    format: Format,
    builder: &mut Builder,
    observer: &mut Observer,
) -> Result<(), Refusal> {
    let header = rows(text).next().and_then(Row::as_header);
    for row in rows(text).skip(header.iter().len()) {
        observer.reach(row.line as usize);
        read_row(row, format, builder)?;
    }
    if let Some((ports, coflows)) = header {
        builder.compare_with_header(Some(ports), coflows);
    }
    Ok(())
}

fn read_row(mut row: Row, format: Format, builder: &mut Builder) -> Result<(), Refusal> {
    let label = row.word(Field::Coflow)?;
    let release = row.amount(Field::Release)?;
    let coflow = builder
        .add_coflow(label, 1.0, release, row.line)
        .map_err(row.blame(label))?;
    let mapper_count = row.count(Field::Mappers)?;
    let (mappers, reducers) = if format == Format::Sunflow {
        let reducer_count = row.count(Field::Reducers)?;
        let mappers = read_mappers(&mut row, mapper_count, &[',', '#'], builder)?;
        if !row.skip('#') {
            row.finish(Cause::LeftOver(format))?;
        }
        (
            mappers,
            read_reducers(&mut row, reducer_count, &[','], builder)?,
        )
    } else {
        let mappers = read_mappers(&mut row, mapper_count, &[], builder)?;
        let reducer_count = row.count(Field::Reducers)?;
        (
            mappers,
            read_reducers(&mut row, reducer_count, &[], builder)?,
        )
    };
    row.finish(Cause::LeftOver(format))?;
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
    Limit::Flows
        .check(count, limits::FLOWS)
        .map_err(|cause| row.refuse(cause))?;
    let read_mapper = |_| {
        let word = row.word_until(separators, Field::Ingress)?;
        if word.contains(':') {
            return Err(row.refuse(Cause::CutShort(Field::Ingress)));
        }
        builder.ingress(word).map_err(row.blame(word))
    };
    (0..count).map(read_mapper).collect()
}

fn read_reducers(
    row: &mut Row,
    count: usize,
    separators: &[char],
    builder: &mut Builder,
) -> Result<Vec<(u16, f64)>, Refusal> {
    Limit::Flows
        .check(count, limits::FLOWS)
        .map_err(|cause| row.refuse(cause))?;
    let read_reducer = |_| {
        let word = row.word_until(separators, Field::Egress)?;
        let parts = word
            .rsplit_once(':')
            .filter(|(port, size)| !port.is_empty() && !size.is_empty());
        let (port, size) = parts.ok_or(Cause::NotAReducer).map_err(row.blame(word))?;
        Ok((
            builder.egress(port).map_err(row.blame(word))?,
            row.amount_in(size, Field::Size)?,
        ))
    };
    (0..count).map(read_reducer).collect()
}
