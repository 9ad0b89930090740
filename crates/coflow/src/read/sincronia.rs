//! Reads Sincronia's format, where each row lists a coflow's flows.

use super::builder::Builder;
use super::reader::{Certainty, Opening, OpeningRow, Reader};
use super::rows::{Row, rows};
use crate::choice::Format;
use crate::observer::Observer;
use crate::refusal::{Cause, Field, Refusal};

/// The id, the release, and the numbers of flows, senders and receivers.
const LEADING_WORDS: usize = 5;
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
                && row.has_counts(2..LEADING_WORDS)
                && (has_header || row.words[2] == flows.to_string())
        };
        opening.rows.iter().any(fits).then_some(Certainty::RowShape)
    }

    fn read(
        &self,
        text: &str,
        builder: &mut Builder,
        observer: &mut Observer,
    ) -> Result<(), Refusal> {
        let header = rows(text).next().and_then(Row::as_header);
        for mut row in rows(text).skip(header.iter().len()) {
            observer.reach(row.line as usize);
            let label = row.word(Field::Coflow)?;
            let release = row.amount(Field::Release)?;
            let coflow = builder
                .add_coflow(label, 1.0, release, row.line)
                .map_err(row.blame(label))?;
            let flows = row.count(Field::Flows)?;
            // Real files often get these two counts wrong, so they are not compared with anything.
            row.count(Field::Mappers)?;
            row.count(Field::Reducers)?;
            for _ in 0..flows {
                let (ingress, egress, size) = (
                    row.word(Field::Ingress)?,
                    row.word(Field::Egress)?,
                    row.amount(Field::Size)?,
                );
                builder
                    .add_flow(coflow, ingress, egress, size)
                    .map_err(|cause| row.refuse(cause))?;
            }
            row.finish(Cause::LeftOver(Format::Sincronia))?;
        }
        if let Some((ports, coflows)) = header {
            builder.compare_with_header(Some(ports), coflows);
        }
        Ok(())
    }
}
