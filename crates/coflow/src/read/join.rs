//! Makes one table of several files of demand matrices, whatever way each was saved.

use std::collections::HashSet;

use csv::{QuoteStyle, Writer, WriterBuilder};

use crate::choice::Format;
use crate::label::{guarded, without_point};
use crate::limits;
use crate::observer::Observer;
use crate::reading::Reading;
use crate::refusal::{Cause, Limit, Refusal, quotation};
use crate::trace::{Flow, Trace};

const IN_MEMORY: &str = "writing to memory cannot fail";

/// Each matrix becomes a coflow, named after its file.
pub struct JoinedMatrices {
    table: Writer<Vec<u8>>,
    labels: HashSet<String>,
}

impl Default for JoinedMatrices {
    fn default() -> Self {
        // In quotes, a name that starts with # is no comment.
        let mut table = WriterBuilder::new()
            .quote_style(QuoteStyle::NonNumeric)
            .from_writer(Vec::new());
        let titles = ["coflow", "src", "dst", "size"];
        table.write_record(titles).expect(IN_MEMORY);
        Self {
            table,
            labels: HashSet::new(),
        }
    }
}

impl JoinedMatrices {
    pub fn add(&mut self, file_name: &str, bytes: &[u8]) -> Result<(), Refusal> {
        let mut unwatched = |_| {};
        let observer = &mut Observer::new(&mut unwatched);
        let (trace, format, _) = super::trace(bytes, &Reading::default(), observer)?;
        if format != Format::Matrix {
            return Err(Cause::NotAMatrix(format).into());
        }

        for coflow in &trace.coflows {
            let label = self.new_label(file_name);
            for flow in &trace.flows[coflow.flows.clone()] {
                self.write(&label, flow, &trace)?;
            }
        }
        Ok(())
    }

    fn new_label(&mut self, file_name: &str) -> String {
        let name = quotation(file_name);
        let mut label = without_point(&name).to_owned();
        while !self.labels.insert(label.clone()) {
            label = format!("{label} ({})", self.labels.len() + 1);
        }
        label
    }

    fn write(&mut self, label: &str, flow: &Flow, trace: &Trace) -> Result<(), Cause> {
        let row = (
            guarded(label),
            guarded(&trace.ingress[usize::from(flow.ingress)]),
            guarded(&trace.egress[usize::from(flow.egress)]),
            flow.size,
        );
        self.table.serialize(row).expect(IN_MEMORY);
        Limit::TextBytes.check(self.table.get_ref().len(), limits::TEXT_BYTES)
    }

    pub fn into_table(self) -> Vec<u8> {
        self.table.into_inner().expect(IN_MEMORY)
    }
}
