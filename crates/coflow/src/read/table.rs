//! Reads a table with one row for each flow.

use super::builder::Builder;
use super::cell;
use super::reader::{Certainty, Opening, Reader};
use super::sheet::{Cells, Columns, Sheet};
use crate::observer::Observer;
use crate::refusal::{Cause, Field, Refusal};
use crate::trace::Note;

const COLUMNS: Columns = Columns {
    fields: &[
        Field::Coflow,
        Field::Ingress,
        Field::Egress,
        Field::Size,
        Field::Weight,
        Field::Release,
    ],
    required: 4,
};
const NUMERIC: [Field; 3] = [Field::Size, Field::Weight, Field::Release];
const PER_COFLOW: [Field; 2] = [Field::Weight, Field::Release];

/// A coflow's weight or release, and the line that first gave it. The other rows may leave it blank.
type Stated = Option<(f64, u32)>;

pub(super) struct Table;

impl Reader for Table {
    fn recognise(&self, opening: &Opening) -> Option<Certainty> {
        match Sheet::open(opening.text, COLUMNS) {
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
        let mut sheet = Sheet::open(text, COLUMNS)?;
        sheet.learn_marks(&NUMERIC)?;
        let mut stated: Vec<[Stated; 2]> = Vec::new();
        let mut comma_note = None;
        let notes = sheet.for_each_row(|cells| {
            observer.reach(cells.line as usize);
            let label = &cells.label(Field::Coflow)?;
            let (ingress, egress) = (&cells.label(Field::Ingress)?, &cells.label(Field::Egress)?);
            let coflow = match builder.find_coflow(label) {
                Some(coflow) => coflow,
                None => {
                    stated.push([None; 2]);
                    builder
                        .add_coflow(label, 1.0, 0.0, cells.line)
                        .map_err(|cause| cells.refuse(cause))?
                }
            };
            builder
                .add_flow(coflow, ingress, egress, cells.amount(Field::Size)?)
                .map_err(|cause| cells.refuse(cause))?;
            for (field, stated) in PER_COFLOW.into_iter().zip(&mut stated[coflow as usize]) {
                if sheet.has(field) && cells.cell(field) != Some("") {
                    agree(cells, field, stated)?;
                }
            }
            comma_note = comma_note.take().or_else(|| note_on_comma(cells));
            Ok(())
        })?;
        builder.notes.extend(notes.into_iter().chain(comma_note));
        for (coflow, [weight, release]) in builder.trace.coflows.iter_mut().zip(&stated) {
            coflow.weight = weight.map_or(coflow.weight, |(value, _)| value);
            coflow.release = release.map_or(coflow.release, |(value, _)| value);
        }
        for (place, field) in PER_COFLOW.into_iter().enumerate() {
            let coflows = stated
                .iter()
                .filter(|values| values[place].is_none())
                .count() as u64;
            builder.notes.extend(
                (sheet.has(field) && coflows > 0).then_some(Note::DefaultUsed { field, coflows }),
            );
        }
        Ok(())
    }
}

fn agree(cells: &Cells, field: Field, stated: &mut Stated) -> Result<(), Refusal> {
    let value = cells.amount(field)?;
    let &mut (first, first_line) = stated.get_or_insert((value, cells.line));
    if value == first {
        Ok(())
    } else {
        Err(cells.refuse(Cause::Disagrees { field, first_line }))
    }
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
