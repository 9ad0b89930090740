//! Collects what any reader finds into a trace, and holds it to the limits.

use std::collections::HashMap;

use crate::label::without_point;
use crate::limits;
use crate::reading::{Reading, Units};
use crate::refusal::{Cause, Limit};
use crate::trace::{Coflow, Flow, Note, Trace};

/// For a coflow whose file gives it none.
pub(super) const DEFAULT_WEIGHT: f64 = 1.0;

/// The counts that a file gives of itself.
#[derive(Clone, Copy)]
pub(super) struct StatedCounts {
    pub ports: Option<usize>,
    pub coflows: usize,
}

#[derive(Clone, Copy)]
struct KnownCoflow {
    index: u32,
    first_line: u32,
}

/// Every mapper sends each reducer an even share of that reducer's megabytes.
struct PendingShuffle {
    coflow: u32,
    mappers: Vec<u16>,
    reducers: Vec<(u16, f64)>,
}

impl PendingShuffle {
    fn expand_into(self, flows: &mut Vec<Flow>) {
        for &ingress in &self.mappers {
            flows.extend(self.reducers.iter().map(|&(egress, size)| Flow {
                coflow: self.coflow,
                ingress,
                egress,
                size: size / self.mappers.len() as f64,
            }));
        }
    }
}

#[derive(Default)]
pub(crate) struct Builder {
    pub trace: Trace,
    pub notes: Vec<Note>,
    /// These three are by label.
    coflows: HashMap<String, KnownCoflow>,
    ingress: HashMap<String, u16>,
    egress: HashMap<String, u16>,
    /// Expanded only at the end, so that a file past the limit is refused before it takes memory.
    shuffles: Vec<PendingShuffle>,
    flow_count: usize,
}

impl Builder {
    pub(crate) fn find_coflow(&self, label: &str) -> Option<u32> {
        let known = self.coflows.get(without_point(label))?;
        Some(known.index)
    }

    pub(crate) fn add_coflow(
        &mut self,
        label: &str,
        weight: f64,
        release: f64,
        line: u32,
    ) -> Result<u32, Cause> {
        let label = without_point(label);
        if let Some(&KnownCoflow { first_line, .. }) = self.coflows.get(label) {
            return Err(Cause::RepeatedId { first_line });
        }
        Limit::Coflows.check(self.coflows.len() + 1, limits::COFLOWS)?;

        let index = self.coflows.len() as u32;
        let known = KnownCoflow {
            index,
            first_line: line,
        };
        self.coflows.insert(label.into(), known);
        self.trace.coflows.push(Coflow {
            label: label.into(),
            weight,
            release,
            flows: 0..0,
        });
        Ok(index)
    }

    pub(crate) fn ingress(&mut self, label: &str) -> Result<u16, Cause> {
        intern(&mut self.ingress, &mut self.trace.ingress, label)
    }

    pub(crate) fn egress(&mut self, label: &str) -> Result<u16, Cause> {
        intern(&mut self.egress, &mut self.trace.egress, label)
    }

    pub(crate) fn add_flow(
        &mut self,
        coflow: u32,
        ingress: &str,
        egress: &str,
        size: f64,
    ) -> Result<(), Cause> {
        self.count_flows(1)?;
        let flow = Flow {
            coflow,
            ingress: self.ingress(ingress)?,
            egress: self.egress(egress)?,
            size,
        };
        self.trace.flows.push(flow);
        Ok(())
    }

    pub(crate) fn add_shuffle(
        &mut self,
        coflow: u32,
        mappers: Vec<u16>,
        reducers: Vec<(u16, f64)>,
    ) -> Result<(), Cause> {
        if mappers.is_empty() && reducers.iter().any(|&(_, size)| size > 0.0) {
            return Err(Cause::NoMappers);
        }
        self.count_flows(mappers.len().saturating_mul(reducers.len()))?;

        if !mappers.is_empty() && !reducers.is_empty() {
            self.shuffles.push(PendingShuffle {
                coflow,
                mappers,
                reducers,
            });
        }
        Ok(())
    }

    fn count_flows(&mut self, more: usize) -> Result<(), Cause> {
        self.flow_count = self.flow_count.saturating_add(more);
        Limit::Flows.check(self.flow_count, limits::FLOWS)
    }

    /// Notes each of the format's `usual` units that the user did not replace.
    pub(super) fn note_units(&mut self, reading: &Reading, usual: Units) {
        if reading.size_unit.is_none() {
            self.notes.push(Note::SizesTakenAs(usual.size));
        }
        if reading.time_unit.is_none() {
            self.notes.push(Note::TimesTakenAs(usual.time));
        }
    }

    /// Notes where a header's count of flows is not that of the rows that were read.
    pub(super) fn compare_flows_with(&mut self, stated: usize) {
        if stated != self.flow_count {
            self.notes.push(Note::FlowCountDiffers {
                stated: stated as u64,
                found: self.flow_count as u64,
            });
        }
    }

    /// Notes where a header's counts do not fit the rows that were read.
    pub(super) fn compare_with_header(&mut self, stated: StatedCounts) {
        if stated.coflows != self.coflows.len() {
            self.notes.push(Note::CoflowCountDiffers {
                stated: stated.coflows as u64,
                found: self.coflows.len() as u64,
            });
        }

        let ports_found = self.ingress.len().max(self.egress.len());
        if let Some(ports) = stated.ports
            && ports < ports_found
        {
            self.notes.push(Note::PortCountDiffers {
                stated: ports as u64,
                found: ports_found as u64,
            });
        }
    }

    pub(crate) fn finish(self) -> Result<(Trace, Vec<Note>), Cause> {
        let Self {
            mut trace,
            mut notes,
            shuffles,
            flow_count,
            ..
        } = self;
        trace.flows.reserve_exact(flow_count - trace.flows.len());
        for shuffle in shuffles {
            shuffle.expand_into(&mut trace.flows);
        }

        trace.flows.retain(|flow| flow.size > 0.0);
        let flows_with_data = trace.flows.len();
        let coflows_named = trace.coflows.len();
        merge_repeated_pairs(&mut trace.flows);
        trace.tidy();
        if trace.flows.is_empty() {
            return Err(Cause::NoFlows);
        }

        let mut note_any = |count: usize, note: fn(u64) -> Note| {
            if count > 0 {
                notes.push(note(count as u64));
            }
        };
        note_any(flows_with_data - trace.flows.len(), Note::PairsMerged);
        note_any(flow_count - flows_with_data, Note::EmptyFlowsDropped);
        note_any(
            coflows_named - trace.coflows.len(),
            Note::EmptyCoflowsDropped,
        );
        Ok((trace, notes))
    }
}

/// The sorts are stable, so that sizes add up in the file's order.
fn merge_repeated_pairs(flows: &mut Vec<Flow>) {
    if !flows.is_sorted_by_key(|flow| flow.coflow) {
        flows.sort_by_key(|flow| flow.coflow);
    }
    for flows in flows.chunk_by_mut(|a, b| a.coflow == b.coflow) {
        flows.sort_by_key(|flow| (flow.ingress, flow.egress));
    }

    let key = |flow: &Flow| (flow.coflow, flow.ingress, flow.egress);
    flows.dedup_by(|flow, kept| {
        let is_repeat = key(flow) == key(kept);
        if is_repeat {
            kept.size += flow.size;
        }
        is_repeat
    });
}

/// The index of a port, which is added if its label is new.
fn intern(
    indices: &mut HashMap<String, u16>,
    labels: &mut Vec<String>,
    label: &str,
) -> Result<u16, Cause> {
    let label = without_point(label);
    if let Some(&index) = indices.get(label) {
        return Ok(index);
    }
    Limit::Ports.check(labels.len() + 1, limits::PORTS)?;

    let index = labels.len() as u16;
    indices.insert(label.into(), index);
    labels.push(label.into());
    Ok(index)
}
