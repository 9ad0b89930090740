//! A small trace as it is edited by hand, cell by cell.

use std::collections::BTreeMap;

use lockstep_common::setting::{Domain, Number};

use crate::label::guarded;
use crate::limits::{LARGEST_VALUE, SMALLEST_VALUE};
use crate::refusal::{Cause, Refusal};
use crate::trace::Trace;

const HEADER: &[u8] = b"coflow,src,dst,size,weight,release\n";
const POSITIVE: Number = Number(SMALLEST_VALUE..=LARGEST_VALUE);
const NOT_NEGATIVE: Number = Number(0.0..=LARGEST_VALUE);
/// In MB, of the one flow that a new coflow has.
const FIRST_SIZE: f64 = 60.0;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Draft {
    /// Ingress labels, and egress labels.
    pub ports: [Vec<String>; 2],
    pub coflows: Vec<DraftCoflow>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct DraftCoflow {
    pub label: String,
    pub weight: f64,
    pub release: f64,
    /// MB by (ingress, egress).
    pub sizes: BTreeMap<(usize, usize), f64>,
}

impl DraftCoflow {
    fn of(trace: &Trace, index: usize) -> Self {
        let mut sizes = BTreeMap::new();
        for flow in trace.flows_of(index) {
            sizes.insert((flow.ingress.into(), flow.egress.into()), flow.size);
        }

        let coflow = &trace.coflows[index];
        Self {
            label: coflow.label.clone(),
            weight: coflow.weight,
            release: coflow.release,
            sizes,
        }
    }
}

impl Draft {
    pub fn of(trace: &Trace) -> Draft {
        let coflows = (0..trace.coflows.len()).map(|index| DraftCoflow::of(trace, index));
        Draft {
            ports: [trace.ingress.clone(), trace.egress.clone()],
            coflows: coflows.collect(),
        }
    }

    pub fn describes(&self, trace: &Trace) -> bool {
        self.table() == Draft::of(trace).table()
    }

    /// In the table format.
    pub fn table(&self) -> String {
        let [ingress_labels, egress_labels] = &self.ports;
        let mut table = csv::Writer::from_writer(HEADER.to_vec());

        for coflow in &self.coflows {
            for (&(ingress, egress), size) in &coflow.sizes {
                let row = [
                    guarded(&coflow.label).into_owned(),
                    guarded(&ingress_labels[ingress]).into_owned(),
                    guarded(&egress_labels[egress]).into_owned(),
                    size.to_string(),
                    coflow.weight.to_string(),
                    coflow.release.to_string(),
                ];
                // Writing to memory cannot fail.
                let _ = table.write_record(row);
            }
        }

        let bytes = table.into_inner().unwrap_or_default();
        String::from_utf8_lossy(&bytes).into_owned()
    }

    /// Makes the change, unless it is refused or leaves no flow.
    pub fn edit(
        &mut self,
        change: impl FnOnce(&mut Draft) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        let mut edited = self.clone();
        change(&mut edited)?;
        if edited.coflows.iter().all(|coflow| coflow.sizes.is_empty()) {
            return Err(Cause::LastFlow.into());
        }
        *self = edited;
        Ok(())
    }

    /// An empty text or zero removes the flow.
    pub fn set_size(
        &mut self,
        coflow: usize,
        pair: (usize, usize),
        value: &str,
    ) -> Result<(), Refusal> {
        let sizes = &mut self.coflows[coflow].sizes;
        match value.trim() {
            "" | "0" => sizes.remove(&pair),
            size => sizes.insert(pair, POSITIVE.read("size", size)?),
        };
        Ok(())
    }

    pub fn set_weight(&mut self, coflow: usize, value: &str) -> Result<(), Refusal> {
        self.coflows[coflow].weight = POSITIVE.read("weight", value)?;
        Ok(())
    }

    pub fn set_release(&mut self, coflow: usize, value: &str) -> Result<(), Refusal> {
        self.coflows[coflow].release = NOT_NEGATIVE.read("release", value)?;
        Ok(())
    }

    pub fn add_coflow(&mut self) {
        let is_free = |label: &String| self.coflows.iter().all(|coflow| coflow.label != *label);
        let label = ('A'..='Z').map(String::from).find(is_free);

        self.coflows.push(DraftCoflow {
            label: label.unwrap_or_default(),
            weight: 1.0,
            release: 0.0,
            sizes: BTreeMap::from([((0, 0), FIRST_SIZE)]),
        });
    }

    /// One on each side.
    pub fn add_port(&mut self) {
        for labels in &mut self.ports {
            let mut numbers = (labels.len() + 1..).map(|number| number.to_string());
            let free = numbers.find(|label| !labels.contains(label));
            labels.extend(free);
        }
    }
}
