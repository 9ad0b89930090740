//! Finds where each matrix of a file begins and ends, and whether it has labels.

use super::cell::is_number;
use super::delimited::{Delimited, Record, Records, clean, is_comment, is_rule};
use crate::label::without_point;
use crate::limits;
use crate::reading::SizeUnit;
use crate::refusal::{Cause, Limit, Refusal};

/// A lone number is no matrix.
const FEWEST_ROWS: usize = 2;

pub(super) struct Layout<'a> {
    /// The receivers' labels, after a corner cell if there is one.
    pub top: Option<Record<'a>>,
    /// Whether each row opens with its sender's label.
    pub has_side: bool,
    pub rows: Vec<Record<'a>>,
    /// The lines of text above it.
    pub titles: Vec<Record<'a>>,
}

/// The matrices of a file, one after another.
pub(super) struct Layouts<'a> {
    records: Records<'a>,
    has_borders: bool,
    upcoming: Option<Record<'a>>,
}

/// A cell's number, and the unit that a letter after it gives.
pub(super) fn split_suffix(cell: &str) -> (&str, Option<SizeUnit>) {
    let unit = match cell.chars().last() {
        Some('K' | 'k') => SizeUnit::Kib,
        Some('M' | 'm') => SizeUnit::Mib,
        Some('G' | 'g') => SizeUnit::Gib,
        _ => return (cell, None),
    };
    (cell[..cell.len() - 1].trim_end(), Some(unit))
}

pub(super) fn is_no_flow(cell: &str) -> bool {
    matches!(cell, "" | "0" | "-" | "–" | "—")
}

pub(super) fn is_demand(cell: &str) -> bool {
    is_no_flow(cell) || is_number(split_suffix(cell).0)
}

impl<'a> Layouts<'a> {
    pub(super) fn of(source: &'a Delimited<'a>) -> Result<Self, Refusal> {
        let mut layouts = Self {
            records: source.records(),
            has_borders: source.separator == b'|',
            upcoming: None,
        };
        layouts.advance()?;
        Ok(layouts)
    }

    /// Hands out the upcoming row, and finds the next that is no comment and no rule.
    fn advance(&mut self) -> Result<Option<Record<'a>>, Refusal> {
        let passed = self.upcoming.take();
        let mut record = Record::default();
        while self.records.read_into(&mut record)? {
            if is_comment(record.text) || is_ruled(&record) {
                continue;
            }
            if self.has_borders && record.text.trim_start().starts_with('|') {
                record.cells = record.cells.iter().skip(1).collect();
            }
            self.upcoming = Some(record);
            break;
        }
        Ok(passed)
    }

    pub(super) fn next(&mut self) -> Result<Option<Layout<'a>>, Refusal> {
        let mut titles = Vec::new();
        let first = loop {
            let Some(record) = self.advance()? else {
                // Text below the last matrix could be a matrix that went wrong.
                let stray: Option<&Record> = titles.first();
                return stray.map_or(Ok(None), |record| Err(not_square(record)));
            };
            if record.filled_width() == 0 {
                continue;
            }
            if !is_text(&record) && record.cells.len() > 1 && !self.is_lone_title(&record) {
                break record;
            }
            if titles.len() == limits::TITLE_LINES {
                return Err(not_square(&record));
            }
            titles.push(record);
        };

        let mut rows = self.rows_from(first)?;
        let top = if heads_the_rest(&rows) {
            Some(rows.remove(0))
        } else {
            titles.pop_if(|title| labels_columns(title, rows.len()))
        };
        let mut layout = Layout {
            has_side: false,
            top,
            rows,
            titles,
        };
        layout.has_side = layout.rows_open_with_labels();
        layout.checked().map(Some)
    }

    /// A spreadsheet pads a title with empty cells, which makes it look like a sender with no flow.
    /// It is one only if more such rows follow.
    fn is_lone_title(&self, record: &Record) -> bool {
        let opens_with_word = |row: &Record| !is_demand(row.cell(0).unwrap_or_default());
        let is_labelled_row = |row: &Record| opens_with_word(row) && !is_text(row);
        let is_lone_word = record.filled_width() == 1 && opens_with_word(record);
        is_lone_word && !self.upcoming.as_ref().is_some_and(is_labelled_row)
    }

    /// The rows down to the gap that ends the matrix.
    fn rows_from(&mut self, first: Record<'a>) -> Result<Vec<Record<'a>>, Refusal> {
        let most_rows = first.cells.len() + 1;
        let mut filled_width = first.filled_width();
        let has_side = !is_demand(first.cell(0).unwrap_or_default());
        let mut rows = vec![first];
        // Some files have a blank line after every row.
        let mut usual_step = 1;

        while let (Some(last), Some(next)) = (rows.last(), &self.upcoming) {
            Limit::Ports
                .check(filled_width.max(rows.len()) - 1, limits::PORTS)
                .map_err(|cause| last.refuse(cause))?;

            let step = next.line - last.line;
            if rows.len() == 1 {
                usual_step = step;
            }
            let is_set_apart = step > usual_step || next.filled_width() == 0 || is_text(next);
            let could_be_whole = rows.len() + usize::from(has_side) >= filled_width;
            if is_set_apart && could_be_whole && rows.len() >= FEWEST_ROWS {
                break;
            }
            // Labels along the top may be numbers, and then the rows are one more.
            if rows.len() == most_rows {
                return Err(not_square(&rows[0]));
            }
            filled_width = filled_width.max(next.filled_width()).min(most_rows);
            rows.extend(self.advance()?);
        }
        Ok(rows)
    }
}

impl Layout<'_> {
    fn rows_open_with_labels(&self) -> bool {
        let is_label = |row: &Record| !is_demand(row.cell(0).unwrap_or_default());
        let has_one_more = |row: &Record| row.filled_width() > self.rows.len();
        let top_has_corner = self.top.as_ref().is_some_and(has_one_more);
        let all_have_one_more = self.top.is_some() && self.rows.iter().all(has_one_more);

        self.rows.iter().all(is_label) || top_has_corner || all_have_one_more
    }

    /// The number of cells that each row should have.
    pub(super) fn width(&self) -> usize {
        self.rows.len() + usize::from(self.has_side)
    }

    pub(super) fn fits(&self, row: &Record) -> bool {
        (row.filled_width()..=row.cells.len()).contains(&self.width())
    }

    /// One row that does not fit is that row's fault, and is left for the reader to name.
    fn checked(self) -> Result<Self, Refusal> {
        let fitting = self.rows.iter().filter(|row| self.fits(row)).count();
        if self.rows.len() < FEWEST_ROWS || 2 * fitting <= self.rows.len() {
            return Err(not_square(&self.rows[0]));
        }
        Ok(self)
    }
}

fn not_square(row: &Record) -> Refusal {
    let columns = row.filled_width() as u32;
    row.refuse(Cause::NotSquare { columns })
}

/// A line with nothing on it, or a rule or a fence from Markdown. A row of empty cells is not one.
fn is_ruled(record: &Record) -> bool {
    let is_blank = record.cells.len() == 1 && record.text.trim().is_empty();
    let is_long = |cell: &str| cell.trim().len() > 1;
    is_blank
        || (record.cells.iter().all(is_rule)
            && record.cells.iter().any(is_long)
            && record.filled_width() > 0)
}

/// A title, or labels: it has words, and no more sizes than words after its first cell.
fn is_text(record: &Record) -> bool {
    let rest = record.cells.iter().skip(1).map(clean);
    let filled = rest.filter(|cell| !cell.is_empty());
    let (sizes, words) = filled.fold((0, 0), |(sizes, words), cell| match is_demand(cell) {
        true => (sizes + 1, words),
        false => (sizes, words + 1),
    });
    words > sizes
}

/// Whether a line of text has a label for each of `size` columns, with or without a corner.
fn labels_columns(title: &Record, size: usize) -> bool {
    (size..=size + 1).contains(&title.filled_width())
}

/// Whether the first row is labels that are numbers, as pandas and R write them. They are then
/// those of the rows below, in rising order, after a corner that is no size or none at all.
fn heads_the_rest(rows: &[Record]) -> bool {
    let Some((top, rest @ [_, _, ..])) = rows.split_first() else {
        return false;
    };
    let Some(corners @ 0..=1) = top.filled_width().checked_sub(rest.len()) else {
        return false;
    };
    let has_room = rest.iter().all(|row| row.cells.len() > rest.len());
    let corner_is_size = corners == 1 && top.cell(0).is_some_and(is_number);

    let whole = |cell: Option<&str>| without_point(cell?).parse::<u64>().ok();
    let along: Option<Vec<_>> = (corners..top.filled_width())
        .map(|place| whole(top.cell(place)))
        .collect();
    let down: Option<Vec<_>> = rest.iter().map(|row| whole(row.cell(0))).collect();
    let labels_agree =
        along == down && along.is_some_and(|labels| labels.is_sorted_by(|a, b| a < b));

    has_room && !corner_is_size && labels_agree
}
