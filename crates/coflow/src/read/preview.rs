//! A file's first rows, and what one way of reading makes of the whole file.

use serde::{Deserialize, Serialize};

use super::columns::HeaderRow;
use super::delimited::{cells_in, is_comment, is_rule};
use super::grid::Grid;
use super::{decode, format_for, table};
use crate::choice::Format;
use crate::job::source::{Inspection, Source};
use crate::limits;
use crate::reading::{Column, Reading, check_columns};
use crate::refusal::{Cause, Field, Refusal, quotation};
use crate::trace::Note;

const ROWS_SHOWN: usize = 8;
/// A wider table is cut short, and cannot have its columns named here.
const CELLS_SHOWN: usize = 128;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Preview {
    /// The one that was asked for, or else the one that the content shows.
    pub format: Option<Format>,
    pub rows: Vec<PreviewRow>,
    /// What each column is taken for. Empty where the file is no table, and could not be one.
    pub columns: Vec<Column>,
    pub outcome: Result<Inspection, Refusal>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PreviewRow {
    pub line: u32,
    pub cells: Vec<String>,
}

impl Preview {
    /// `reading` may still lack some of the columns that are needed.
    pub fn of(bytes: Vec<u8>, reading: &Reading) -> Self {
        let opening = decode::read_as_text(&bytes, limits::TEXT_BYTES, |text, _| {
            let format = format_for(text, reading).ok();
            Ok((format, FirstRows::of(text, format, reading)))
        });
        let (format, mut first) = opening.unwrap_or_default();
        let outcome = inspect(bytes, reading);

        // Any block of numbers resembles a matrix.
        let is_a_wrong_guess = |refusal: &Refusal| {
            reading.format.is_none() && matches!(refusal.cause, Cause::NotSquare { .. })
        };
        let format = format.filter(|_| !outcome.as_ref().is_err_and(is_a_wrong_guess));

        let is_in_doubt = match &outcome {
            Ok(inspection) => inspection.notes.contains(&Note::MatrixMayBeAList),
            Err(_) => reading.format.is_none(),
        };
        let may_be_a_table = (format == Some(Format::Table) || is_in_doubt)
            && (Column::NEEDED.len()..=CELLS_SHOWN).contains(&first.columns.len());
        if !may_be_a_table {
            first.columns.clear();
        }

        Self {
            format,
            rows: first.rows,
            columns: first.columns,
            outcome,
        }
    }
}

fn inspect(bytes: Vec<u8>, reading: &Reading) -> Result<Inspection, Refusal> {
    if let Some(columns) = &reading.columns {
        check_columns(columns)?;
    }
    let loaded = Source::File(bytes).load(reading, &mut |_| {})?;
    Ok(loaded.inspection)
}

#[derive(Default)]
struct FirstRows {
    rows: Vec<PreviewRow>,
    columns: Vec<Column>,
}

impl FirstRows {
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
