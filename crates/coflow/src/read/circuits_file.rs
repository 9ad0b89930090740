//! Reads someone's schedule for a trace: a table with one row for each circuit.

use std::collections::HashMap;

use super::sheet::{Cells, Columns, Sheet};
use super::{decode, rows};
use crate::circuits::Circuits;
use crate::limits::{self, Limits};
use crate::observer::{Observer, Stage};
use crate::refusal::{Field, Refusal, quotation};
use crate::trace::{Flow, Trace};
use crate::verify::{Fault, Violations};

const COLUMNS: Columns = Columns {
    fields: &[
        Field::Coflow,
        Field::Ingress,
        Field::Egress,
        Field::Core,
        Field::Start,
        Field::End,
        Field::Size,
    ],
    required: 7,
};

/// A circuits file may be longer than a trace, so that the schedule of the longest trace can be read back.
pub fn most_bytes(limits: Limits) -> usize {
    const BYTES_PER_CIRCUIT: usize = 64;
    limits::TEXT_BYTES.max(limits.circuits * BYTES_PER_CIRCUIT)
}

/// The circuits and the line of each. A row that names a coflow, port or core that does not exist is a violation.
pub fn read(
    bytes: &[u8],
    trace: &Trace,
    cores: usize,
    limits: Limits,
    violations: &mut Violations,
    observer: &mut Observer,
) -> Result<(Circuits, Vec<u32>), Refusal> {
    // A label with bytes that are no characters is reported as one that the trace does not have.
    decode::read_as_text(bytes, most_bytes(limits), |text, _note| {
        read_text(text, trace, cores, limits, violations, observer)
    })
}

fn read_text(
    text: &str,
    trace: &Trace,
    cores: usize,
    limits: Limits,
    violations: &mut Violations,
    observer: &mut Observer,
) -> Result<(Circuits, Vec<u32>), Refusal> {
    observer.begin(Stage::Reading, rows::line_count(text));
    let mut sheet = Sheet::open(text, COLUMNS)?;
    sheet.learn_marks(&[Field::Start, Field::End, Field::Size])?;
    let core_labels: Vec<String> = (1..=cores).map(|core| core.to_string()).collect();
    let known = [
        (
            Field::Coflow,
            index_of(trace.coflows.iter().map(|coflow| &coflow.label)),
        ),
        (Field::Ingress, index_of(&trace.ingress)),
        (Field::Egress, index_of(&trace.egress)),
        (Field::Core, index_of(&core_labels)),
    ];
    let (mut circuits, mut lines) = (Circuits::default(), Vec::new());
    sheet.for_each_row(|cells: &Cells| {
        observer.reach(cells.line as usize);
        let (start, end, size) = (
            cells.finite(Field::Start)?,
            cells.finite(Field::End)?,
            cells.finite(Field::Size)?,
        );
        let mut indices = [0; 4];
        for (index, (field, known)) in indices.iter_mut().zip(&known) {
            let label: &str = &cells.label(*field)?;
            let Some(&found) = known.get(label) else {
                let text = quotation(label);
                violations.add(|| Fault::Unknown {
                    line: cells.line,
                    field: *field,
                    text,
                });
                return Ok(());
            };
            *index = found;
        }
        let [coflow, ingress, egress, core] = indices;
        let part = Flow {
            coflow: coflow as u32,
            ingress: ingress as u16,
            egress: egress as u16,
            size,
        };
        lines.push(cells.line);
        circuits
            .push(part, core, start, end, limits.circuits)
            .map_err(|cause| cells.refuse(cause))
    })?;
    Ok((circuits, lines))
}

fn index_of<'a>(labels: impl IntoIterator<Item = &'a String>) -> HashMap<&'a str, usize> {
    labels.into_iter().map(String::as_str).zip(0..).collect()
}
