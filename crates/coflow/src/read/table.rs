//! Reads a table with one row for each flow.

use super::builder::{Builder, DEFAULT_WEIGHT};
use super::cell;
use super::columns::Schema;
use super::reader::{Certainty, Opening, Reader};
use super::sheet::{Cells, Sheet};
use crate::observer::Observer;
use crate::refusal::{Cause, Field, Refusal};
use crate::trace::Note;

const SCHEMA: Schema = Schema {
    required: &[Field::Coflow, Field::Ingress, Field::Egress, Field::Size],
    optional: &PER_COFLOW,
};
const NUMERIC: [Field; 3] = [Field::Size, Field::Weight, Field::Release];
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
        match Sheet::open(opening.text, SCHEMA) {
            Ok(sheet) if !sheet.header_is_comment => Some(Certainty::NamedColumns),
            // A comment may only describe the rows of another format.
            Ok(_) => Some(Certainty::Resemblance),
            Err(refusal) => refusal.line.map(|_| Certainty::Resemblance),
        }
    }

    fn read(
        &self,
        text: &str,
        builder: &mut Builder,
        observer: &mut Observer,
    ) -> Result<(), Refusal> {
        let mut sheet = Sheet::open(text, SCHEMA)?;
        sheet.learn_marks(&NUMERIC)?;

        let mut stated: Vec<StatedFields> = Vec::new();
        let mut comma_note = None;
        let notes = sheet.for_each_row(|cells| {
            observer.reach(cells.line as usize);
            let coflow = read_flow(cells, builder)? as usize;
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

        builder.notes.extend(notes);
        builder.notes.extend(comma_note);
        builder.notes.extend(notes_on_defaults(&sheet, &stated));
        Ok(())
    }
}

/// Adds the row's flow, and its coflow if that is new. Returns the coflow's index.
fn read_flow(cells: &Cells, builder: &mut Builder) -> Result<u32, Refusal> {
    let label = cells.label(Field::Coflow)?;
    let ingress = cells.label(Field::Ingress)?;
    let egress = cells.label(Field::Egress)?;
    let coflow = match builder.find_coflow(&label) {
        Some(coflow) => coflow,
        None => builder
            .add_coflow(&label, DEFAULT_WEIGHT, 0.0, cells.line)
            .map_err(|cause| cells.refuse(cause))?,
    };

    let size = cells.amount(Field::Size)?;
    builder
        .add_flow(coflow, &ingress, &egress, size)
        .map_err(|cause| cells.refuse(cause))?;
    Ok(coflow)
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
