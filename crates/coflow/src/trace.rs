//! A workload of coflows.

use std::cmp::Reverse;
use std::mem;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::label;
use crate::reading::{SizeUnit, TimeUnit};
use crate::refusal::Field;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Flow {
    pub coflow: u32,
    pub ingress: u16,
    pub egress: u16,
    pub size: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Coflow {
    pub label: String,
    pub weight: f64,
    pub release: f64,
    /// Where its flows are in [`Trace::flows`]. Never empty.
    pub flows: Range<usize>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Trace {
    /// In the order in which the file names them.
    pub coflows: Vec<Coflow>,
    /// Coflow by coflow, each by descending size, then ingress, then egress: the order of priority.
    pub flows: Vec<Flow>,
    /// The labels of the ports in use, in natural order.
    pub ingress: Vec<String>,
    pub egress: Vec<String>,
    /// An egress port's number less its rack's, where the file numbers them after the ingress
    /// ports.
    pub egress_offset: u32,
}

/// Something odd that reading or shaping got past.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Note {
    /// Some bytes were no characters in the file's encoding.
    BytesReplaced {
        encoding: String,
    },
    PairsMerged(u64),
    EmptyFlowsDropped(u64),
    EmptyCoflowsDropped(u64),
    CoflowCountDiffers {
        stated: u64,
        found: u64,
    },
    PortCountDiffers {
        stated: u64,
        found: u64,
    },
    FlowCountDiffers {
        stated: u64,
        found: u64,
    },
    DeadlinesAndCapacitiesUnused,
    /// The file has no units, and its ports send one unit of size in one of time.
    CapacitiesAreOne,
    SizesTakenAs(SizeUnit),
    TimesTakenAs(TimeUnit),
    /// Sizes such as `4M` are bytes, in powers of 1,024.
    SuffixesAreBytes,
    GroupedByStart,
    /// The title of the column of starts that gave the releases.
    StartsAreReleases(String),
    /// So many coflows have flows that start at different times.
    ReleasedAtFirstStart(u64),
    Matrices {
        count: u64,
        /// The first row and column are numbers, and were taken for labels.
        has_numbers_for_labels: bool,
    },
    /// The square of numbers could as well be a list with a row for each flow.
    MatrixMayBeAList,
    TitlesSkipped(u64),
    /// The line from which the rest of the file is remarks.
    RemarksSkipped(u32),
    /// The names of settings that do not bear on the file's format.
    SettingsUnused(Vec<String>),
    ColumnsIgnored(Vec<String>),
    RowsCommentedOut(u64),
    DefaultUsed {
        field: Field,
        coflows: u64,
    },
    CommaReadAs {
        line: u32,
        text: String,
        value: f64,
    },
    FewerRacks {
        asked: u64,
        found: u64,
    },
    FewerCoflows {
        asked: u64,
        found: u64,
    },
}

/// The counts of a trace, after merging and dropping.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub coflows: u32,
    pub flows: u32,
    pub volume: f64,
    pub total_weight: f64,
    pub last_release: f64,
    pub ingress_ports: u32,
    pub egress_ports: u32,
}

impl Trace {
    pub(crate) fn flows_of(&self, coflow: usize) -> &[Flow] {
        &self.flows[self.coflows[coflow].flows.clone()]
    }

    /// The index of every flow, with the coflows in `order`.
    pub(crate) fn flows_by_priority(&self, order: &[u32]) -> impl Iterator<Item = usize> {
        order
            .iter()
            .flat_map(|&coflow| self.coflows[coflow as usize].flows.clone())
    }

    pub(crate) fn largest_size_of(&self, coflow: usize) -> f64 {
        self.flows_of(coflow)[0].size
    }

    pub(crate) fn volume_of(&self, coflow: usize) -> f64 {
        self.flows_of(coflow).iter().map(|flow| flow.size).sum()
    }

    pub(crate) fn has_releases(&self) -> bool {
        self.coflows.iter().any(|coflow| coflow.release > 0.0)
    }

    pub fn release_of(&self, flow: Flow) -> f64 {
        self.coflows[flow.coflow as usize].release
    }

    /// The number of ports on both sides together.
    pub fn ports(&self) -> usize {
        self.ingress.len() + self.egress.len()
    }

    /// A flow's two ports, in one numbering with the ingress ports first.
    pub(crate) fn ports_of(&self, flow: Flow) -> [usize; 2] {
        [
            usize::from(flow.ingress),
            self.ingress.len() + usize::from(flow.egress),
        ]
    }

    /// Σ w·time, with `times` by coflow.
    pub(crate) fn weighted_sum(&self, times: &[f64]) -> f64 {
        self.coflows
            .iter()
            .zip(times)
            .map(|(coflow, time)| coflow.weight * time)
            .sum()
    }

    pub fn summary(&self) -> Summary {
        let volume_of = |coflow| self.volume_of(coflow);
        Summary {
            coflows: self.coflows.len() as u32,
            flows: self.flows.len() as u32,
            volume: (0..self.coflows.len()).map(volume_of).sum(),
            total_weight: self.coflows.iter().map(|coflow| coflow.weight).sum(),
            last_release: self
                .coflows
                .iter()
                .map(|coflow| coflow.release)
                .fold(0.0, f64::max),
            ingress_ports: self.ingress.len() as u32,
            egress_ports: self.egress.len() as u32,
        }
    }

    /// Restores what the fields promise, given flows that are grouped by coflow: drops coflows and
    /// ports that have no flow, and sorts the rest.
    pub(crate) fn tidy(&mut self) {
        let flows = self.flows.iter();
        let new_ingress = keep_used(&mut self.ingress, flows.clone().map(|flow| flow.ingress));
        let new_egress = keep_used(&mut self.egress, flows.map(|flow| flow.egress));

        let mut coflows: Vec<Coflow> = Vec::new();
        for flows in self.flows.chunk_by_mut(|a, b| a.coflow == b.coflow) {
            let first = coflows.last().map_or(0, |coflow| coflow.flows.end);
            let coflow = Coflow {
                flows: first..first + flows.len(),
                ..self.coflows[flows[0].coflow as usize].clone()
            };

            for flow in flows.iter_mut() {
                flow.coflow = coflows.len() as u32;
                flow.ingress = new_ingress[usize::from(flow.ingress)];
                flow.egress = new_egress[usize::from(flow.egress)];
            }
            // Sizes are positive, so their bits sort as they do.
            flows.sort_unstable_by_key(|flow| {
                (Reverse(flow.size.to_bits()), flow.ingress, flow.egress)
            });
            coflows.push(coflow);
        }

        self.coflows = coflows;
        self.flows.shrink_to_fit();
    }
}

/// Leaves the used labels in natural order, and returns the new index of each old one.
fn keep_used(labels: &mut Vec<String>, uses: impl Iterator<Item = u16>) -> Vec<u16> {
    let mut is_used = vec![false; labels.len()];
    for port in uses {
        is_used[usize::from(port)] = true;
    }

    let mut kept: Vec<usize> = (0..labels.len()).filter(|&port| is_used[port]).collect();
    kept.sort_by(|&a, &b| label::natural_order(&labels[a], &labels[b]));

    let mut old_labels = mem::replace(labels, Vec::with_capacity(kept.len()));
    let mut new_index = vec![0; old_labels.len()];
    for old in kept {
        new_index[old] = labels.len() as u16;
        labels.push(mem::take(&mut old_labels[old]));
    }
    new_index
}
