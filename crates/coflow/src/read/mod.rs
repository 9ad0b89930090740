//! Readers of traces and of circuits files.

pub(crate) mod builder;
mod cell;
pub mod circuits_file;
mod coflowlib;
mod columns;
mod decode;
mod delimited;
mod file_kind;
pub mod first_rows;
mod flow_list;
mod grid;
mod header;
mod hpcc;
mod htsim;
pub mod join;
mod matrix;
mod matrix_layout;
mod reader;
mod rows;
mod sheet;
mod shuffle;
mod sincronia;
pub mod stage_files;
pub mod sweep_tables;
mod table;

use lockstep_common::Named;

use crate::choice::Format;
use crate::limits;
use crate::observer::{Observer, Stage};
use crate::reading::Reading;
use crate::refusal::{Cause, Refusal};
use crate::settings::Setting;
use crate::trace::{Note, Trace};
use builder::Builder;
use reader::{Certainty, Opening, Reader};

fn reader_of(format: Format) -> &'static dyn Reader {
    match format {
        Format::Benchmark => &shuffle::Benchmark,
        Format::Sunflow => &shuffle::Sunflow,
        Format::Sincronia => &sincronia::Sincronia,
        Format::CoflowLib => &coflowlib::CoflowLib,
        Format::Table => &table::Table,
        Format::Matrix => &matrix::Matrices,
        Format::Hpcc => &hpcc::Hpcc,
        Format::Htsim => &htsim::Htsim,
    }
}

/// Reads a trace as `reading` says, and otherwise as its content shows.
pub(crate) fn trace(
    bytes: &[u8],
    reading: &Reading,
    observer: &mut Observer,
) -> Result<(Trace, Format, Vec<Note>), Refusal> {
    observer.begin(Stage::Reading, 1);

    decode::read_as_text(bytes, limits::TEXT_BYTES, |text, note| {
        let format = format_for(text, reading)?;
        observer.begin(Stage::Reading, rows::line_count(text));

        let mut builder = Builder::default();
        builder.notes.extend(note);
        builder.notes.extend(note_on_unused(reading, format));
        reader_of(format).read(text, reading, &mut builder, observer)?;
        let (trace, notes) = builder.finish()?;
        Ok((trace, format, notes))
    })
}

fn format_for(text: &str, reading: &Reading) -> Result<Format, Refusal> {
    match (reading.format, &reading.columns) {
        (Some(format), _) => Ok(format),
        (None, Some(_)) => Ok(Format::Table),
        (None, None) => format_of(text),
    }
}

fn note_on_unused(reading: &Reading, format: Format) -> Option<Note> {
    let mut unused = Vec::new();
    if reading.columns.is_some() && format != Format::Table {
        unused.push(Setting::Columns.id().into());
    }
    if reading.group.is_some() && !format.lists_flows() {
        unused.push(Setting::Group.id().into());
    }
    (!unused.is_empty()).then_some(Note::SettingsUnused(unused))
}

/// The format whose reader is surest. Of two that are as sure, the first in [`Format`].
fn format_of(text: &str) -> Result<Format, Refusal> {
    let opening = Opening::of(text);
    let claims = Format::ALL
        .iter()
        .filter_map(|&format| Some((format, reader_of(format).recognise(&opening)?)));
    let surest = claims.min_by_key(|&(_, certainty): &(_, Certainty)| std::cmp::Reverse(certainty));

    match (surest, rows::rows(text).next()) {
        (Some((format, _)), _) => Ok(format),
        (None, Some(first_row)) => Err(first_row.refuse(Cause::UnknownFormat)),
        (None, None) => Err(Cause::EmptyFile.into()),
    }
}
