//! Reads demand matrices. Each is a coflow, with a row for each sender.

use std::borrow::Cow;

use super::builder::{Builder, DEFAULT_WEIGHT};
use super::cell::{self, Marks, is_number};
use super::delimited::{Delimited, Record};
use super::grid::Grid;
use super::matrix_layout::{Layout, Layouts, is_demand, is_no_flow, split_suffix};
use super::reader::{Certainty, Opening, Reader};
use super::table;
use crate::observer::Observer;
use crate::reading::{Reading, SizeUnit, Units};
use crate::refusal::{Cause, Field, Refusal};
use crate::trace::Note;
use crate::{label, limits};

/// Enough for the largest matrix, with titles, and a blank line after each row.
const LINES_OF_ONE_MATRIX: usize = 2 * (limits::PORTS + limits::TITLE_LINES);
/// The widths that a list of flows usually has.
const WIDTHS_OF_A_LIST: std::ops::RangeInclusive<usize> = 3..=8;
const LABELS_OF_SUMS: [&str; 4] = ["total", "totals", "sum", "suma"];

pub(super) struct Matrices;

impl Reader for Matrices {
    fn recognise(&self, opening: &Opening) -> Option<Certainty> {
        let grid = Grid::of(opening.text)?;
        let is_row_of_sizes =
            |cells: &[String]| cells.len() > 1 && cells[1..].iter().all(|cell| is_demand(cell));
        let rows_of_sizes = grid.rows.iter().filter(|row| is_row_of_sizes(&row.cells));
        if rows_of_sizes.count() < 2 || table::has_a_fitting_header(opening.text) {
            return None;
        }

        let lines = opening.text.split_inclusive('\n');
        let length = lines.take(LINES_OF_ONE_MATRIX).map(str::len).sum();
        let certainty = certainty_of_first(&opening.text[..length], grid.separator);
        Some(certainty.unwrap_or(Certainty::Resemblance))
    }

    fn read(
        &self,
        text: &str,
        reading: &Reading,
        builder: &mut Builder,
        observer: &mut Observer,
    ) -> Result<(), Refusal> {
        let separator = Grid::of(text).map_or(b' ', |grid| grid.separator);
        let source = Delimited::new(text, separator, 0)?;
        let mut layouts = Layouts::of(&source)?;
        let mut found = Found::default();

        while let Some(layout) = layouts.next()? {
            let sizes = Sizes {
                unit: reading.units_or(Units::OURS).size,
                marks: marks_of(&layout, separator),
            };
            found.learn_from(&layout);
            read_matrix(&layout, sizes, builder, observer)?;
        }

        builder.notes.extend(found.notes(reading));
        Ok(())
    }
}

fn certainty_of_first(text: &str, separator: u8) -> Option<Certainty> {
    let source = Delimited::new(text, separator, 0).ok()?;
    let layout = Layouts::of(&source).ok()?.next().ok()??;

    let is_sound = |row: &&Record| layout.fits(row) && demands_in(&layout, row).all(is_demand);
    if 2 * layout.rows.iter().filter(is_sound).count() <= layout.rows.len() {
        return None;
    }
    // Other formats open with a count too.
    let is_count = |title: &Record| is_number(title.text.trim());
    match layout.titles.iter().any(is_count) {
        true => Some(Certainty::RowShape),
        false => Some(Certainty::Square),
    }
}

fn demands_in<'r>(layout: &Layout, row: &'r Record) -> impl Iterator<Item = &'r str> + use<'r> {
    let places = usize::from(layout.has_side)..layout.width();
    places.filter_map(|place| row.cell(place))
}

fn marks_of(layout: &Layout, separator: u8) -> Marks {
    let mut marks = Marks::default();
    marks.distrusts_point = separator == b';';
    for cell in layout.rows.iter().flat_map(|row| demands_in(layout, row)) {
        marks.learn_from(split_suffix(cell).0);
    }
    marks
}

/// How a matrix's numbers are read.
#[derive(Clone, Copy)]
struct Sizes {
    unit: SizeUnit,
    marks: Marks,
}

impl Sizes {
    fn read(self, cell: &str) -> Result<f64, Cause> {
        if is_no_flow(cell) {
            return Ok(0.0);
        }
        let (number, own_unit) = split_suffix(cell);
        let unit = own_unit.unwrap_or(self.unit).megabytes();
        cell::amount(number, Field::Size, unit, self.marks)
    }
}

fn read_matrix(
    layout: &Layout,
    sizes: Sizes,
    builder: &mut Builder,
    observer: &mut Observer,
) -> Result<(), Refusal> {
    let first_row = &layout.rows[0];
    let number = builder.trace.coflows.len() + 1;
    let coflow = builder
        .add_coflow(&number.to_string(), DEFAULT_WEIGHT, 0.0, first_row.line)
        .map_err(|cause| first_row.refuse(cause))?;

    let [mut senders, mut receivers] = labels_of(layout)?;
    let is_sum = |label: &mut Cow<str>| LABELS_OF_SUMS.contains(&label.to_lowercase().as_str());
    senders.pop_if(is_sum);
    if let Some(sums) = receivers.pop_if(is_sum) {
        let note = Note::ColumnsIgnored(vec![sums.into()]);
        if !builder.notes.contains(&note) {
            builder.notes.push(note);
        }
    }

    for (row, sender) in layout.rows.iter().zip(&senders) {
        observer.reach(row.line as usize);
        if row.cells.len() < layout.width() {
            return Err(row.refuse(Cause::CutShort(Field::Size)));
        } else if !layout.fits(row) {
            let columns = row.filled_width() as u32;
            return Err(row.refuse(Cause::NotSquare { columns }));
        }

        for (cell, receiver) in demands_in(layout, row).zip(&receivers) {
            let blame = |cause| Refusal::at(row.line, cell, cause);
            let size = sizes.read(cell).map_err(blame)?;
            if size > 0.0 {
                builder
                    .add_flow(coflow, sender, receiver, size)
                    .map_err(blame)?;
            }
        }
    }
    Ok(())
}

/// Of the senders and of the receivers. One side's serve both, and with none ports count from 0.
fn labels_of<'l>(layout: &'l Layout) -> Result<[Vec<Cow<'l, str>>; 2], Refusal> {
    let size = layout.rows.len();
    let label_in = |row: &'l Record, place: usize, field: Field| match row.cell(place) {
        None | Some("") => Err(row.refuse(Cause::Blank(field))),
        Some(cell) => {
            label::from_cell(cell).ok_or_else(|| row.refuse(Cause::ControlCharacter(field)))
        }
    };
    let along_the_top = |top: &'l Record| -> Result<Vec<_>, Refusal> {
        let end = top.filled_width();
        (end - size..end)
            .map(|place| label_in(top, place, Field::Egress))
            .collect()
    };
    let down_the_side = || -> Result<Vec<_>, Refusal> {
        let rows = layout.rows.iter();
        rows.map(|row| label_in(row, 0, Field::Ingress)).collect()
    };

    let top = layout.top.as_ref().map(along_the_top).transpose()?;
    let side = layout.has_side.then(down_the_side).transpose()?;
    let numbered = || (0..size).map(|port| port.to_string().into()).collect();
    let senders = side.or_else(|| top.clone()).unwrap_or_else(numbered);
    let receivers = top.unwrap_or_else(|| senders.clone());
    Ok([senders, receivers])
}

/// What there is to say about the file's matrices.
#[derive(Default)]
struct Found {
    count: u64,
    titles: u64,
    has_numbers_for_labels: bool,
    has_suffixes: bool,
    has_bare_sizes: bool,
    may_be_a_list: bool,
}

impl Found {
    fn learn_from(&mut self, layout: &Layout) {
        self.count += 1;
        self.titles += layout.titles.len() as u64;
        self.has_numbers_for_labels |=
            layout.has_side && layout.rows[0].cell(0).is_some_and(is_number);

        let cells = layout.rows.iter().flat_map(|row| demands_in(layout, row));
        for cell in cells.filter(|cell| !is_no_flow(cell)) {
            let has_suffix = split_suffix(cell).1.is_some();
            self.has_suffixes |= has_suffix;
            self.has_bare_sizes |= !has_suffix;
        }

        // Few matrices have a port sending to itself, and few lists have zeros just there.
        let sends_to_itself = |(port, row): (usize, &Record)| {
            let size = row.cell(port).unwrap_or_default();
            !is_no_flow(label::without_point(size))
        };
        self.may_be_a_list = self.count == 1
            && !layout.has_side
            && WIDTHS_OF_A_LIST.contains(&layout.rows.len())
            && layout.rows.iter().enumerate().any(sends_to_itself);
    }

    fn notes(self, reading: &Reading) -> Vec<Note> {
        let matrices = Note::Matrices {
            count: self.count,
            has_numbers_for_labels: self.has_numbers_for_labels,
        };
        let assumes_unit = self.has_bare_sizes && reading.size_unit.is_none();
        let is_in_doubt = self.may_be_a_list && reading.format.is_none();

        let mut notes = vec![matrices];
        notes.extend(is_in_doubt.then_some(Note::MatrixMayBeAList));
        notes.extend((self.titles > 0).then_some(Note::TitlesSkipped(self.titles)));
        notes.extend(self.has_suffixes.then_some(Note::SuffixesAreBytes));
        notes.extend(assumes_unit.then_some(Note::SizesTakenAs(Units::OURS.size)));
        notes
    }
}
