//! A file's first rows, and the columns that they seem to have.

use serde::{Deserialize, Serialize};

use super::columns::HeaderRow;
use super::delimited::{cells_in, is_comment, is_rule};
use super::grid::Grid;
use super::{decode, format_for, table};
use crate::choice::Format;
use crate::limits;
use crate::reading::{Column, Reading};
use crate::refusal::{Field, quotation};

const ROWS_SHOWN: usize = 8;
/// A wider table is cut short, and cannot have its columns named here.
pub(crate) const CELLS_SHOWN: usize = 128;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PreviewRow {
    pub line: u32,
    pub cells: Vec<String>,
}

#[derive(Default)]
pub(crate) struct FirstRows {
    pub rows: Vec<PreviewRow>,
    pub columns: Vec<Column>,
}

impl FirstRows {
    /// With the format that was asked for, or else the one that the content shows.
    pub(crate) fn read(bytes: &[u8], reading: &Reading) -> (Option<Format>, Self) {
        let opening = decode::read_as_text(bytes, limits::TEXT_BYTES, |text, _| {
            let format = format_for(text, reading).ok();
            Ok((format, Self::of(text, format, reading)))
        });
        opening.unwrap_or_default()
    }

    fn of(text: &str, format: Option<Format>, reading: &Reading) -> Self {
        let header = HeaderRow::find(text, table::SCHEMA)
            .filter(|header| format == Some(Format::Table) && header.fits_first_row());
        let mut first = match header {
            Some(header) => Self::from_header(&header, text),
            None => Self::without_header(text),
        };

        // Those from a link may be for a table of another width.
        let fits = |stated: &&Vec<Column>| stated.len() == first.columns.len();
        if let Some(stated) = reading.columns.as_ref().filter(fits) {
            first.columns = stated.clone();
        }
        first
    }

    fn from_header(header: &HeaderRow, text: &str) -> Self {
        let below = lines_of(header.body, header.line, header.separator);
        let titles = (header.line, header.titles.clone());

        let mut columns = vec![Column::Skipped; header.titles.len()];
        for (index, column) in named_columns(header, text) {
            columns[index] = column;
        }
        Self {
            rows: shown([titles].into_iter().chain(below)),
            columns,
        }
    }

    fn without_header(text: &str) -> Self {
        let grid = Grid::of(text);
        let separator = grid.as_ref().map_or(b' ', |grid| grid.separator);
        Self {
            rows: shown(lines_of(text, 0, separator)),
            columns: vec![Column::Skipped; grid.map_or(0, |grid| grid.usual_width())],
        }
    }
}

/// The place of each column that the titles name.
fn named_columns(header: &HeaderRow, text: &str) -> Vec<(usize, Column)> {
    let sheet = table::open(text, &Reading::default(), &mut Vec::new()).ok();
    let starts = sheet.and_then(|sheet| sheet.column(Field::Start));

    let place_of = |column: Column| {
        let titled = header.column(column.field()?).ok()?;
        let found = titled.or(starts.filter(|_| column == Column::Release))?;
        Some((found.index, column))
    };
    Column::USED.into_iter().filter_map(place_of).collect()
}

/// The number and the cells of each line that holds something.
fn lines_of(
    text: &str,
    lines_before: u32,
    separator: u8,
) -> impl Iterator<Item = (u32, Vec<String>)> {
    let lines = (lines_before + 1..).zip(text.lines());
    let filled = lines.filter(|(_, row)| !is_rule(row) && !is_comment(row));
    filled.map(move |(line, row)| {
        let row = &row[..row.floor_char_boundary(limits::ROW_BYTES)];
        (line, cells_in(row, separator))
    })
}

fn shown(lines: impl Iterator<Item = (u32, Vec<String>)>) -> Vec<PreviewRow> {
    let row = |(line, cells): (u32, Vec<String>)| {
        let cells = cells.iter().take(CELLS_SHOWN);
        PreviewRow {
            line,
            cells: cells.map(|cell| quotation(cell)).collect(),
        }
    };
    lines.take(ROWS_SHOWN).map(row).collect()
}
