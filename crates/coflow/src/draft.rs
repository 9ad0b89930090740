//! A small trace as it is edited by hand, cell by cell.

use lockstep_common::setting::{Domain, Number};
use std::collections::BTreeMap;

use crate::label::guarded;
use crate::limits::{LARGEST_VALUE, SMALLEST_VALUE};
use crate::refusal::Refusal;
use crate::trace::Trace;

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
    pub sizes: BTreeMap<(usize, usize), f64>,
}

impl Draft {
    pub fn of(trace: &Trace) -> Draft {
        let coflow = |(index, coflow): (usize, &crate::trace::Coflow)| DraftCoflow {
            label: coflow.label.clone(),
            weight: coflow.weight,
            release: coflow.release,
            sizes: trace
                .flows_of(index)
                .iter()
                .map(|flow| ((flow.ingress.into(), flow.egress.into()), flow.size))
                .collect(),
        };
        Draft {
            ports: [trace.ingress.clone(), trace.egress.clone()],
            coflows: trace.coflows.iter().enumerate().map(coflow).collect(),
        }
    }

    pub fn describes(&self, trace: &Trace) -> bool {
        self.table() == Draft::of(trace).table()
    }

    /// In the table format.
    pub fn table(&self) -> String {
        let mut table = csv::Writer::from_writer(b"coflow,src,dst,size,weight,release\n".to_vec());
        for coflow in &self.coflows {
            for (&(ingress, egress), size) in &coflow.sizes {
                let labels = [
                    &coflow.label,
                    &self.ports[0][ingress],
                    &self.ports[1][egress],
                ]
                .map(|label| guarded(label).into_owned());
                // Writing to memory cannot fail.
                let _ = table.write_record(
                    labels
                        .into_iter()
                        .chain([size, &coflow.weight, &coflow.release].map(f64::to_string)),
                );
            }
        }
        String::from_utf8_lossy(&table.into_inner().unwrap_or_default()).into_owned()
    }

    /// An empty text or zero removes the flow.
    pub fn set_size(
        &mut self,
        coflow: usize,
        pair: (usize, usize),
        value: &str,
    ) -> Result<(), Refusal> {
        let (sizes, value) = (&mut self.coflows[coflow].sizes, value.trim());
        match value {
            "" | "0" => sizes.remove(&pair),
            _ => sizes.insert(
                pair,
                Number(SMALLEST_VALUE..=LARGEST_VALUE)
                    .read("size", value)
                    .map_err(Refusal::from)?,
            ),
        };
        Ok(())
    }

    pub fn set_weight(&mut self, coflow: usize, value: &str) -> Result<(), Refusal> {
        Number(SMALLEST_VALUE..=LARGEST_VALUE)
            .read("weight", value)
            .map_err(Refusal::from)
            .map(|weight| self.coflows[coflow].weight = weight)
    }

    pub fn set_release(&mut self, coflow: usize, value: &str) -> Result<(), Refusal> {
        Number(0.0..=LARGEST_VALUE)
            .read("release", value)
            .map_err(Refusal::from)
            .map(|release| self.coflows[coflow].release = release)
    }

    pub fn add_coflow(&mut self) {
        let is_free = |label: &String| self.coflows.iter().all(|coflow| coflow.label != *label);
        let label = ('A'..='Z')
            .map(String::from)
            .find(is_free)
            .unwrap_or_default();
        self.coflows.push(DraftCoflow {
            label,
            weight: 1.0,
            release: 0.0,
            sizes: BTreeMap::from([((0, 0), 60.0)]),
        });
    }

    pub fn add_port(&mut self) {
        for ports in &mut self.ports {
            ports.extend(
                (ports.len() + 1..)
                    .map(|number| number.to_string())
                    .find(|label| !ports.contains(label)),
            );
        }
    }
}
