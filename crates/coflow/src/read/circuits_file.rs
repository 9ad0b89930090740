//! Reads someone's schedule for a trace: a table with one row for each circuit.

use std::collections::HashMap;

use super::columns::Schema;
use super::sheet::{Cells, Sheet};
use super::{decode, rows};
use crate::circuits::Circuits;
use crate::limits::{self, Limits};
use crate::observer::{Observer, Stage};
use crate::reading::Reading;
use crate::refusal::{Cause, Field, Refusal, quotation};
use crate::trace::{Flow, Trace};
use crate::verify::{Fault, Spot, Violations};

const FIELDS: [Field; 7] = [
    Field::Coflow,
    Field::Ingress,
    Field::Egress,
    Field::Core,
    Field::Start,
    Field::End,
    Field::Size,
];
const SCHEMA: Schema = Schema {
    telling: &FIELDS,
    required: &FIELDS,
    optional: &[],
};

/// A circuits file may be longer than a trace, so that the schedule of the longest trace can be
/// read back.
pub fn most_bytes(limits: Limits) -> usize {
    const BYTES_PER_CIRCUIT: usize = 64;
    limits::TEXT_BYTES.max(limits.circuits * BYTES_PER_CIRCUIT)
}

/// Whether a file that begins so has the columns of a circuits file.
pub fn begins_like_one(opening: &[u8]) -> bool {
    let has_the_columns = |text: &str, _note| Sheet::open(text, SCHEMA).map(|_| ());
    decode::read_as_text(opening, limits::ROW_BYTES, has_the_columns).is_ok()
}

/// The circuits and the line of each. A row that names a coflow, port or core that does not exist
/// is a violation.
pub fn read(
    bytes: &[u8],
    trace: &Trace,
    cores: usize,
    limits: Limits,
    violations: &mut Violations,
    observer: &mut Observer,
) -> Result<(Circuits, Vec<u32>), Refusal> {
    // A label with bytes that are no characters is reported as one that the trace does not have.
    let read = decode::read_as_text(bytes, most_bytes(limits), |text, _note| {
        read_text(text, trace, cores, limits, violations, observer)
    });

    // These would otherwise come with advice on traces.
    read.map_err(|refusal| match refusal.cause {
        Cause::EmptyFile | Cause::NotATrace(_) | Cause::MissingColumn(..) => Refusal {
            cause: Cause::NotCircuits(refusal.cause.into()),
            ..refusal
        },
        _ => refusal,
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
    let mut sheet = Sheet::open(text, SCHEMA)?;
    // The units that the user states are the trace's.
    sheet.settle_units(&Reading::default())?;
    sheet.learn_marks(&[Field::Start, Field::End, Field::Size])?;

    let core_labels: Vec<String> = (1..=cores).map(|core| core.to_string()).collect();
    let coflow_labels = trace.coflows.iter().map(|coflow| &coflow.label);
    let known = [
        KnownLabels::new(Field::Coflow, coflow_labels),
        KnownLabels::new(Field::Ingress, &trace.ingress),
        KnownLabels::new(Field::Egress, &trace.egress),
        KnownLabels::new(Field::Core, &core_labels),
    ];

    let mut circuits = Circuits::default();
    let mut lines = Vec::new();
    sheet.for_each_row(|cells| {
        observer.reach(cells.line as usize);
        let start = cells.finite(Field::Start)?;
        let end = cells.finite(Field::End)?;
        let size = cells.finite(Field::Size)?;
        let Some([coflow, ingress, egress, core]) = look_up(cells, &known, start, violations)?
        else {
            return Ok(());
        };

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

/// What one column may name.
struct KnownLabels<'a> {
    field: Field,
    indices: HashMap<&'a str, usize>,
}

impl<'a> KnownLabels<'a> {
    fn new(field: Field, labels: impl IntoIterator<Item = &'a String>) -> Self {
        let indices = labels.into_iter().map(String::as_str).zip(0..).collect();
        Self { field, indices }
    }
}

/// The indices of the row's coflow, ports and core. If any is unknown, the first such is added to
/// the violations instead.
fn look_up(
    cells: &Cells,
    known: &[KnownLabels; 4],
    start: f64,
    violations: &mut Violations,
) -> Result<Option<[usize; 4]>, Refusal> {
    let mut indices = [None; 4];
    for (index, known) in indices.iter_mut().zip(known) {
        *index = known
            .indices
            .get(cells.label(known.field)?.as_ref())
            .copied();
    }

    let Some(unknown) = indices.iter().position(Option::is_none) else {
        return Ok(Some(indices.map(Option::unwrap_or_default)));
    };
    let field = known[unknown].field;
    let label = cells.label(field)?;
    let [coflow, ingress, egress, core] = indices;
    violations.add(|| Fault::Unknown {
        line: cells.line,
        field,
        text: quotation(&label),
        spot: Spot {
            coflow,
            ports: [ingress, egress],
            core,
            time: start,
        },
    });
    Ok(None)
}
