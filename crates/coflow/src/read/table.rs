//! Reads a table with one row for each flow.

use super::builder::Builder;
use super::cell;
use super::columns::{HeaderRow, Schema};
use super::delimited::is_comment;
use super::flow_list::{FlowList, ListedFlow};
use super::header::TitleUnit;
use super::reader::{Certainty, Opening, Reader};
use super::sheet::{Cells, Sheet};
use crate::observer::Observer;
use crate::reading::{Reading, Units};
use crate::refusal::{Cause, Field, Refusal};
use crate::trace::Note;

pub(super) const SCHEMA: Schema = Schema {
    telling: &[Field::Coflow, Field::Ingress, Field::Egress, Field::Size],
    required: &[Field::Ingress, Field::Egress, Field::Size],
    optional: &[Field::Coflow, Field::Weight, Field::Release],
};
const NUMERIC: [Field; 4] = [Field::Size, Field::Weight, Field::Release, Field::Start];
const PER_COFLOW: [Field; 2] = [Field::Weight, Field::Release];

/// A coflow's weight or release. One of its rows is enough, and the others may leave it blank.
#[derive(Clone, Copy)]
struct Stated {
    value: f64,
    first_line: u32,
}

/// What a coflow's rows have stated of each field in [`PER_COFLOW`].
type StatedFields = [Option<Stated>; PER_COFLOW.len()];

pub(super) struct Table;

impl Reader for Table {
    fn recognise(&self, opening: &Opening) -> Option<Certainty> {
        let header = HeaderRow::find(opening.text, SCHEMA)?;
        let names_the_coflow = matches!(header.column(Field::Coflow), Ok(Some(_)));
        // A comment may only describe the rows of another format, and a title may have three of
        // the words by chance.
        let is_sure = header.columns(SCHEMA).is_ok()
            && !is_comment(header.text)
            && (names_the_coflow || header.fits_first_row());

        match is_sure {
            true => Some(Certainty::NamedColumns),
            false => Some(Certainty::Resemblance),
        }
    }

    fn read(
        &self,
        text: &str,
        reading: &Reading,
        builder: &mut Builder,
        observer: &mut Observer,
    ) -> Result<(), Refusal> {
        let mut sheet = open(text, reading, &mut builder.notes)?;
        sheet.learn_marks(&NUMERIC)?;

        let mut list = FlowList::new(reading);
        let mut stated: Vec<StatedFields> = Vec::new();
        let mut comma_note = None;
        let notes = sheet.for_each_row(|cells| {
            observer.reach(cells.line as usize);
            let coflow = read_flow(cells, &sheet, &mut list, builder)? as usize;
            if coflow == stated.len() {
                stated.push(StatedFields::default());
            }

            for (field, stated) in PER_COFLOW.into_iter().zip(&mut stated[coflow]) {
                if sheet.has(field) && cells.cell(field) != Some("") {
                    agree(cells, field, stated)?;
                }
            }
            if comma_note.is_none() {
                comma_note = note_on_comma(cells);
            }
            Ok(())
        })?;

        for (coflow, [weight, release]) in builder.trace.coflows.iter_mut().zip(&stated) {
            coflow.weight = weight.map_or(coflow.weight, |stated| stated.value);
            coflow.release = release.map_or(coflow.release, |stated| stated.value);
        }

        list.finish(builder);
        builder.notes.extend(notes);
        builder.notes.extend(comma_note);
        builder.notes.extend(notes_on_defaults(&sheet, &stated));
        Ok(())
    }
}

/// Whether a line names some of a table's columns, and the row below has a cell for each title.
pub(super) fn has_a_fitting_header(text: &str) -> bool {
    HeaderRow::find(text, SCHEMA).is_some_and(|header| header.fits_first_row())
}

/// The sheet with the columns and units that are to be read, noting what is assumed of them.
pub(super) fn open<'a>(
    text: &'a str,
    reading: &Reading,
    notes: &mut Vec<Note>,
) -> Result<Sheet<'a>, Refusal> {
    let mut sheet = match &reading.columns {
        Some(columns) => {
            let (sheet, note) = Sheet::by_place(text, columns)?;
            notes.extend(note);
            sheet
        }
        None => Sheet::open(text, SCHEMA)?,
    };

    // In a table with cores, the starts are those of circuits.
    let has_cores = matches!(sheet.header.column(Field::Core), Ok(Some(_)));
    if reading.columns.is_none() && !sheet.has(Field::Release) && !has_cores {
        let title = sheet.adopt(Field::Start);
        notes.extend(title.map(|title| Note::StartsAreReleases(title.into())));
    }
    if reading.group.is_some() {
        sheet.ignore(Field::Coflow);
    }
    // With no coflow to belong to, a release is the flow's own.
    if !sheet.has(Field::Coflow) {
        sheet.rename(Field::Release, Field::Start);
    }
    sheet.settle_units(reading)?;

    // The units of our own table go without saying.
    let is_our_own = reading.columns.is_none() && sheet.has(Field::Coflow);
    let lacks_unit = |field| {
        let column = sheet.column(field);
        column.is_some_and(|column| column.unit == TitleUnit::Unstated)
    };
    if lacks_unit(Field::Size) && !is_our_own {
        notes.push(Note::SizesTakenAs(Units::OURS.size));
    }
    if lacks_unit(Field::Start) || (lacks_unit(Field::Release) && !is_our_own) {
        notes.push(Note::TimesTakenAs(Units::OURS.time));
    }
    Ok(sheet)
}

/// Adds the row's flow, and its coflow if that is new. Returns the coflow's index.
fn read_flow(
    cells: &Cells,
    sheet: &Sheet,
    list: &mut FlowList,
    builder: &mut Builder,
) -> Result<u32, Refusal> {
    let has_coflows = sheet.has(Field::Coflow);
    let coflow = has_coflows
        .then(|| cells.label(Field::Coflow))
        .transpose()?;
    let ingress = cells.label(Field::Ingress)?;
    let egress = cells.label(Field::Egress)?;
    let size = cells.amount(Field::Size)?;

    let leaves_start_to_coflow = has_coflows && cells.cell(Field::Start) == Some("");
    let has_start = sheet.has(Field::Start) && !leaves_start_to_coflow;
    let flow = ListedFlow {
        line: cells.line,
        coflow: coflow.as_deref(),
        ingress: &ingress,
        egress: &egress,
        size,
        start: has_start.then(|| cells.amount(Field::Start)).transpose()?,
    };
    list.add(flow, builder).map_err(|cause| cells.refuse(cause))
}

/// Takes the row's value if it is the first, and refuses one that differs from the first.
fn agree(cells: &Cells, field: Field, stated: &mut Option<Stated>) -> Result<(), Refusal> {
    let value = cells.amount(field)?;
    let first = stated.get_or_insert(Stated {
        value,
        first_line: cells.line,
    });
    if value == first.value {
        return Ok(());
    }

    let first_line = first.first_line;
    Err(cells.refuse(Cause::Disagrees { field, first_line }))
}

/// For each column that the table has, and that some coflows leave blank.
fn notes_on_defaults(sheet: &Sheet, stated: &[StatedFields]) -> Vec<Note> {
    let mut notes = Vec::new();
    for (place, field) in PER_COFLOW.into_iter().enumerate() {
        let left_blank = stated.iter().filter(|fields| fields[place].is_none());
        let coflows = left_blank.count() as u64;
        if sheet.has(field) && coflows > 0 {
            notes.push(Note::DefaultUsed { field, coflows });
        }
    }
    notes
}

/// Says how a `1,234` was read, when the rest of the file settled it.
fn note_on_comma(cells: &Cells) -> Option<Note> {
    NUMERIC.into_iter().find_map(|field| {
        let text = cells
            .cell(field)
            .filter(|text| text.contains(',') && cell::reads_two_ways(text))?;
        Some(Note::CommaReadAs {
            line: cells.line,
            text: text.into(),
            value: cells.amount(field).ok()?,
        })
    })
}
