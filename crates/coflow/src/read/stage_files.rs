//! Reads a researcher's own order of the coflows, and their own core for each flow.

use std::collections::HashMap;
use std::iter;

use super::columns::Schema;
use super::decode;
use super::sheet::Sheet;
use crate::given::{core_of, order_of};
use crate::limits;
use crate::refusal::{Cause, Field, OwnFault, Refusal};
use crate::settings::Setting;
use crate::trace::{Flow, Trace};

const FIELDS: [Field; 4] = [Field::Coflow, Field::Ingress, Field::Egress, Field::Core];
const SCHEMA: Schema = Schema {
    telling: &FIELDS,
    required: &FIELDS,
    optional: &[],
};

/// The stage that a file which begins so is for. None for circuits, a trace or anything else.
pub fn stage_of(opening: &[u8]) -> Option<Setting> {
    const TIMES: [Field; 2] = [Field::Start, Field::End];
    const LINES_LOOKED_AT: usize = 50;

    let stage = |text: &str, _note| {
        let schema = Schema {
            optional: &TIMES,
            ..SCHEMA
        };
        let has_no_times = |sheet: Sheet| !TIMES.into_iter().any(|time| sheet.has(time));
        let lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
        let is_one_word = |line: &str| !line.contains([',', ';', '\t', ' ', '|']);

        Ok(if Sheet::open(text, schema).is_ok_and(has_no_times) {
            Some(Setting::Assign)
        } else {
            lines
                .take(LINES_LOOKED_AT)
                .all(is_one_word)
                .then_some(Setting::Order)
        })
    };
    decode::read_as_text(opening, limits::TEXT_BYTES, stage).ok()?
}

/// Whether it could not be a trace as well, as one number or a table with sizes could.
pub fn is_plainly_one(opening: &[u8]) -> bool {
    let is_no_trace = |text: &str, _note| {
        let schema = Schema {
            optional: &[Field::Size],
            ..SCHEMA
        };
        let has_sizes = Sheet::open(text, schema).is_ok_and(|sheet| sheet.has(Field::Size));
        Ok(!has_sizes && text.trim().contains('\n'))
    };
    stage_of(opening).is_some()
        && decode::read_as_text(opening, limits::TEXT_BYTES, is_no_trace) == Ok(true)
}

/// A coflow's label on each line.
pub fn order(bytes: &[u8], trace: &Trace) -> Result<Vec<u32>, Refusal> {
    let order = decode::read_as_text(bytes, limits::TEXT_BYTES, |text, _note| {
        let lines = (1..).map(Some).zip(text.lines().map(str::trim));
        order_of(lines.filter(|(_, label)| !label.is_empty()), trace)
    });
    unless_empty(order)?.map_or_else(|| order_of(iter::empty(), trace), Ok)
}

/// An empty file leaves everything out, and would otherwise get advice on traces.
fn unless_empty<T>(read: Result<T, Refusal>) -> Result<Option<T>, Refusal> {
    match read {
        Err(refusal) if refusal.cause == Cause::EmptyFile => Ok(None),
        read => read.map(Some),
    }
}

/// By flow, from a table with a row for each.
pub fn cores(bytes: &[u8], trace: &Trace, cores: usize) -> Result<Vec<u8>, Refusal> {
    let labels = trace.flows.iter().map(|&flow| labels_of(flow, trace));
    let flows: HashMap<_, usize> = labels.zip(0..).collect();
    let mut chosen = vec![None; trace.flows.len()];

    let read = decode::read_as_text(bytes, limits::TEXT_BYTES, |text, _note| {
        Sheet::open(text, SCHEMA)?.for_each_row(|cells| {
            let [coflow, ingress, egress, core] = FIELDS.map(|field| cells.label(field));
            let labels = [&*coflow?, &*ingress?, &*egress?];
            let refuse = |fault| Refusal::at(cells.line, &name_of(labels), Cause::Own(fault));
            let &flow = flows
                .get(&labels)
                .ok_or_else(|| refuse(OwnFault::NotInTheWorkload))?;

            let text = core?;
            let core = core_of(text.parse().unwrap_or_default(), cores);
            let core = core.map_err(|cause| Refusal::at(cells.line, &text, cause))?;
            match chosen[flow].replace(core) {
                Some(_) => Err(refuse(OwnFault::Repeated)),
                None => Ok(()),
            }
        })
    });
    unless_empty(read)?;

    let count = chosen.iter().filter(|core| core.is_none()).count() as u64;
    let left_out = |flow| OwnFault::LeftOut { count }.quoting(&name_of(labels_of(flow, trace)));
    let by_flow = chosen.into_iter().zip(&trace.flows);
    by_flow
        .map(|(core, &flow)| core.ok_or_else(|| left_out(flow)))
        .collect()
}

fn labels_of(flow: Flow, trace: &Trace) -> [&str; 3] {
    [
        &trace.coflows[flow.coflow as usize].label,
        &trace.ingress[usize::from(flow.ingress)],
        &trace.egress[usize::from(flow.egress)],
    ]
}

fn name_of([coflow, ingress, egress]: [&str; 3]) -> String {
    format!("{coflow} {ingress}→{egress}")
}
