//! Reads Sincronia's format, where each row lists a coflow's flows.

use super::builder::Builder;
use super::reader::{Certainty, Opening, OpeningRow, Reader};
use super::rows::{Row, read_coflow_rows};
use crate::choice::Format;
use crate::observer::Observer;
use crate::reading::Reading;
use crate::refusal::{Cause, Field, Refusal};

/// The id, the release, and the numbers of flows, senders and receivers.
const LEADING_WORDS: usize = 5;
const PLACE_OF_FLOW_COUNT: usize = 2;
const WORDS_OF_A_FLOW: usize = 3;

pub(super) struct Sincronia;

impl Reader for Sincronia {
    fn recognise(&self, opening: &Opening) -> Option<Certainty> {
        let has_header = opening.has_counts_header();
        let fits = |row: &OpeningRow| {
            let words = row.text.split_whitespace().count();
            let flows = words.saturating_sub(LEADING_WORDS) / WORDS_OF_A_FLOW;
            // Without a header, only a true count of flows tells it from any other row of numbers.
            flows > 0
                && row.has_counts(PLACE_OF_FLOW_COUNT..LEADING_WORDS)
                && (has_header || row.words[PLACE_OF_FLOW_COUNT] == flows.to_string())
        };
        opening.rows.iter().any(fits).then_some(Certainty::RowShape)
    }

    fn read(
        &self,
        text: &str,
        reading: &Reading,
        builder: &mut Builder,
        observer: &mut Observer,
    ) -> Result<(), Refusal> {
        read_coflow_rows(text, reading, builder, observer, read_flows)
    }
}

fn read_flows(mut row: Row, coflow: u32, builder: &mut Builder) -> Result<(), Refusal> {
    let flows = row.count(Field::Flows)?;
    // Real files often get these two counts wrong, so they are not compared with anything.
    row.count(Field::Mappers)?;
    row.count(Field::Reducers)?;

    for _ in 0..flows {
        let ingress = row.word(Field::Ingress)?;
        let egress = row.word(Field::Egress)?;
        let size = row.amount(Field::Size)?;
        builder
            .add_flow(coflow, ingress, egress, size)
            .map_err(|cause| row.refuse(cause))?;
    }
    row.finish(Cause::LeftOver(Format::Sincronia))
}
