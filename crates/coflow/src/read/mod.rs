//! Readers of traces and of circuits files.

pub(crate) mod builder;
mod cell;
pub mod circuits_file;
mod coflowlib;
mod columns;
mod decode;
mod delimited;
mod file_kind;
mod header;
mod reader;
mod rows;
mod sheet;
mod shuffle;
mod sincronia;
mod table;

use lockstep_common::Named;

use crate::choice::Format;
use crate::limits;
use crate::observer::{Observer, Stage};
use crate::refusal::{Cause, Refusal};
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
    }
}

/// Reads a trace in `format`, or in the one that its content shows.
pub(crate) fn trace(
    bytes: &[u8],
    format: Option<Format>,
    observer: &mut Observer,
) -> Result<(Trace, Format, Vec<Note>), Refusal> {
    observer.begin(Stage::Reading, 1);

    decode::read_as_text(bytes, limits::TEXT_BYTES, |text, note| {
        let format = match format {
            Some(format) => format,
            None => format_of(text)?,
        };
        observer.begin(Stage::Reading, rows::line_count(text));

        let mut builder = Builder::default();
        builder.notes.extend(note);
        reader_of(format).read(text, &mut builder, observer)?;
        let (trace, notes) = builder.finish()?;
        Ok((trace, format, notes))
    })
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
