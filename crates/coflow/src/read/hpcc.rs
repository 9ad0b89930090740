//! Reads the flow lists of the HPCC simulator: a count, then `src dst priority port bytes seconds`.

use super::builder::Builder;
use super::flow_list::{FlowList, ListedFlow};
use super::reader::{Certainty, Opening, OpeningRow, Reader};
use super::rows::{Row, rows};
use crate::choice::Format;
use crate::observer::Observer;
use crate::reading::{Reading, SizeUnit, TimeUnit, Units};
use crate::refusal::{Cause, Field, Refusal};
use crate::trace::Note;

const UNITS: Units = Units {
    size: SizeUnit::B,
    time: TimeUnit::S,
};
const WORDS_OF_A_FLOW: usize = 6;
const LEFT_OVER: Cause = Cause::LeftOver(Format::Hpcc);

pub(super) struct Hpcc;

impl Reader for Hpcc {
    fn recognise(&self, opening: &Opening) -> Option<Certainty> {
        let (count, flows) = opening.rows.split_first()?;
        let fits = |row: &OpeningRow| {
            row.words.len() == WORDS_OF_A_FLOW && row.has_counts(0..4) && !row.text.contains(':')
        };
        (count.is_lone_count() && flows.iter().any(fits)).then_some(Certainty::OwnOpening)
    }

    fn read(
        &self,
        text: &str,
        reading: &Reading,
        builder: &mut Builder,
        observer: &mut Observer,
    ) -> Result<(), Refusal> {
        let units = reading.units_or(UNITS);
        let mut rows = rows(text).map(|row| row.without_comment().in_units(units));
        let mut count_row = rows.next().ok_or(Cause::EmptyFile)?;
        let stated = count_row.count(Field::Flows)?;
        count_row.finish(LEFT_OVER)?;

        let mut list = FlowList::new(reading);
        for (flows_read, row) in rows.enumerate() {
            observer.reach(row.line as usize);
            // The simulator stops at the count, so people explain their files below it.
            if flows_read >= stated && row.text.starts_with(char::is_alphabetic) {
                builder.notes.push(Note::RemarksSkipped(row.line));
                break;
            }
            list.add(read_flow(row)?, builder)
                .map_err(|cause| row.refuse(cause))?;
        }

        builder.note_units(reading, UNITS);
        builder.compare_flows_with(stated);
        list.finish(builder);
        Ok(())
    }
}

fn read_flow(mut row: Row<'_>) -> Result<ListedFlow<'_>, Refusal> {
    let ingress = row.word(Field::Ingress)?;
    let egress = row.word(Field::Egress)?;
    let _priority = row.word(Field::Size)?;
    let _port = row.word(Field::Size)?;
    let size = row.amount(Field::Size)?;
    let start = row.amount(Field::Start)?;
    row.finish(LEFT_OVER)?;

    Ok(ListedFlow {
        line: row.line,
        coflow: None,
        ingress,
        egress,
        size,
        start: Some(start),
    })
}
