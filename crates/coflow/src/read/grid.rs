//! The first lines of a text that has no header to say how its cells are parted.

use super::cell::is_number;
use super::delimited::{cells_in, is_comment, is_rule};
use crate::limits;

const LINES_LOOKED_AT: usize = 20;
/// Of two that fit as well, the first is taken: the later ones also turn up inside cells.
const SEPARATORS: [u8; 5] = *b"\t;|, ";

pub(super) struct Grid<'a> {
    pub separator: u8,
    pub rows: Vec<GridRow<'a>>,
}

pub(super) struct GridRow<'a> {
    pub line: u32,
    pub cells: Vec<String>,
    /// The file from this line on.
    pub onwards: &'a str,
}

impl<'a> Grid<'a> {
    /// With the separator that parts the lines most cleanly.
    pub(super) fn of(text: &'a str) -> Option<Self> {
        Self::best(text, |_| true)
    }

    /// The same, among the separators that give some row so many cells.
    pub(super) fn of_width(text: &'a str, width: usize) -> Option<Self> {
        Self::best(text, |row| row.has_width(width))
    }

    fn best(text: &'a str, is_wanted: impl Fn(&GridRow) -> bool) -> Option<Self> {
        let grids = SEPARATORS.map(|separator| Self::parted_by(text, separator));
        let fits = |grid: &Self| {
            let mut rows = grid.rows.iter();
            rows.any(|row| row.cells.len() > 1 && is_wanted(row))
        };
        grids.into_iter().filter(fits).min_by_key(Self::doubts)
    }

    fn parted_by(text: &'a str, separator: u8) -> Self {
        let mut rest = text;
        let lines = (1..).zip(text.split_inclusive('\n')).map(|(line, row)| {
            let onwards = rest;
            rest = &rest[row.len()..];
            (line, row, onwards)
        });
        let rows = lines
            .filter(|(_, row, _)| !is_rule(row) && !is_comment(row))
            .take(LINES_LOOKED_AT)
            .map(|(line, row, onwards)| GridRow {
                line,
                cells: cells_in(
                    &row[..row.floor_char_boundary(limits::ROW_BYTES)],
                    separator,
                ),
                onwards,
            });
        Self {
            separator,
            rows: rows.collect(),
        }
    }

    /// The number of cells that most rows have. Of two, the greater.
    pub(super) fn usual_width(&self) -> usize {
        let widths = || self.rows.iter().map(GridRow::filled_width);
        let rows_with = |width| widths().filter(|&other| other == width).count();
        let usual = widths().max_by_key(|&width| (rows_with(width), width));
        usual.unwrap_or(0)
    }

    /// How many rows still seem to hold several cells in one. Titles, with no number, do not count.
    fn doubts(&self) -> usize {
        let is_doubtful = |row: &&GridRow| row.cells.iter().any(|cell| seems_several(cell));
        self.rows.iter().filter(is_doubtful).count()
    }
}

impl GridRow<'_> {
    fn filled_width(&self) -> usize {
        let last_filled = self.cells.iter().rposition(|cell| !cell.is_empty());
        last_filled.map_or(0, |place| place + 1)
    }

    /// Empty cells at its end may or may not count.
    pub(super) fn has_width(&self, width: usize) -> bool {
        let beyond = self.cells.get(width..);
        beyond.is_some_and(|cells| cells.iter().all(String::is_empty))
    }
}

/// As `0 1 4` and `a,b,4` do, and `rack 1` and `2,5` do not.
fn seems_several(cell: &str) -> bool {
    let pieces = cell.split(SEPARATORS.map(char::from));
    let numbers = pieces.filter(|piece| is_number(piece)).take(2).count();
    let has_more_than_spaces = cell.contains(['\t', ';', '|', ',']);
    (numbers > 1 || (numbers == 1 && has_more_than_spaces)) && !is_number(cell)
}
