//! Makes coflows of a list of flows, each with its own start.

use std::collections::{HashMap, HashSet};

use super::builder::{Builder, DEFAULT_WEIGHT};
use crate::reading::{Grouping, Reading};
use crate::refusal::Cause;
use crate::trace::Note;

pub(super) struct ListedFlow<'a> {
    pub line: u32,
    /// None where the grouping decides.
    pub coflow: Option<&'a str>,
    pub ingress: &'a str,
    pub egress: &'a str,
    pub size: f64,
    /// None where the row leaves it to the coflow's other rows.
    pub start: Option<f64>,
}

#[derive(Default)]
pub(super) struct FlowList {
    asked: Option<Grouping>,
    /// The coflow of the flows that start at a time, by that time's bits.
    by_start: HashMap<u64, u32>,
    /// By coflow.
    first_starts: Vec<Option<f64>>,
    /// The coflows whose flows do not all start together.
    staggered: HashSet<u32>,
}

impl FlowList {
    pub(super) fn new(reading: &Reading) -> Self {
        Self {
            asked: reading.group,
            ..Self::default()
        }
    }

    /// Adds the flow, and its coflow if that is new. Returns the coflow's index.
    pub(super) fn add(&mut self, flow: ListedFlow, builder: &mut Builder) -> Result<u32, Cause> {
        let coflow = self.coflow_of(&flow, builder)?;
        builder.add_flow(coflow, flow.ingress, flow.egress, flow.size)?;

        self.first_starts.resize(builder.trace.coflows.len(), None);
        if let Some(start) = flow.start {
            let first = self.first_starts[coflow as usize].get_or_insert(start);
            if start != *first {
                *first = first.min(start);
                self.staggered.insert(coflow);
            }
        }
        Ok(coflow)
    }

    fn coflow_of(&mut self, flow: &ListedFlow, builder: &mut Builder) -> Result<u32, Cause> {
        let next_number = builder.trace.coflows.len() + 1;
        let mut labelled = |label: &str| match builder.find_coflow(label) {
            Some(coflow) => Ok(coflow),
            None => builder.add_coflow(label, DEFAULT_WEIGHT, 0.0, flow.line),
        };

        match (flow.coflow, self.asked.unwrap_or(Grouping::Start)) {
            (Some(label), _) => labelled(label),
            (None, Grouping::All) => labelled("1"),
            (None, Grouping::Dst) => labelled(flow.egress),
            (None, Grouping::Flow) => labelled(&next_number.to_string()),
            (None, Grouping::Start) => {
                let start = flow.start.unwrap_or_default().to_bits();
                if let Some(&coflow) = self.by_start.get(&start) {
                    return Ok(coflow);
                }
                let coflow = labelled(&next_number.to_string())?;
                self.by_start.insert(start, coflow);
                Ok(coflow)
            }
        }
    }

    /// Releases each coflow when its first flow starts.
    pub(super) fn finish(self, builder: &mut Builder) {
        for (coflow, start) in builder.trace.coflows.iter_mut().zip(self.first_starts) {
            coflow.release = start.unwrap_or(coflow.release);
        }

        if self.asked.is_none() && !self.by_start.is_empty() {
            builder.notes.push(Note::GroupedByStart);
        }
        if !self.staggered.is_empty() {
            let coflows = self.staggered.len() as u64;
            builder.notes.push(Note::ReleasedAtFirstStart(coflows));
        }
    }
}
