//! Reads the connection matrices of the htsim simulator: counts, then
//! `src->dst id I start T size BYTES`.

use super::builder::Builder;
use super::flow_list::{FlowList, ListedFlow};
use super::reader::{Certainty, Opening, OpeningRow, Reader};
use super::rows::{Row, rows};
use crate::choice::Format;
use crate::observer::Observer;
use crate::reading::{Reading, SizeUnit, TimeUnit, Units};
use crate::refusal::{Cause, Field, Refusal};

const UNITS: Units = Units {
    size: SizeUnit::B,
    time: TimeUnit::Ps,
};
const ARROW: &str = "->";
const LEFT_OVER: Cause = Cause::LeftOver(Format::Htsim);

pub(super) struct Htsim;

impl Reader for Htsim {
    fn recognise(&self, opening: &Opening) -> Option<Certainty> {
        let is_header = |row: &OpeningRow| {
            matches!(row.words[..], ["Nodes" | "Connections", _]) && row.has_counts(1..2)
        };
        let is_flow = |row: &OpeningRow| {
            row.words.first().is_some_and(|pair| pair.contains(ARROW))
                && row.words.contains(&"size")
        };

        if opening.rows.iter().any(is_flow) {
            Some(Certainty::OwnOpening)
        } else {
            let has_header = opening.rows.iter().any(is_header);
            has_header.then_some(Certainty::SharedHeader)
        }
    }

    fn read(
        &self,
        text: &str,
        reading: &Reading,
        builder: &mut Builder,
        observer: &mut Observer,
    ) -> Result<(), Refusal> {
        let units = reading.units_or(UNITS);
        let mut list = FlowList::new(reading);
        let mut stated = None;

        for row in rows(text) {
            observer.reach(row.line as usize);
            let mut row = row.without_comment().in_units(units);
            let first_word = row.word(Field::Ingress)?;

            if let Some(ports) = first_word.split_once(ARROW) {
                list.add(read_flow(ports, row)?, builder)
                    .map_err(|cause| row.refuse(cause))?;
                continue;
            }
            match first_word.to_lowercase().as_str() {
                "connections" => stated = Some(row.count(Field::Flows)?),
                "nodes" | "triggers" | "failures" => {}
                "trigger" => return Err(row.refuse(Cause::Dependencies)),
                _ => return Err(row.refuse(LEFT_OVER)),
            }
        }

        builder.note_units(reading, UNITS);
        if let Some(stated) = stated {
            builder.compare_flows_with(stated);
        }
        list.finish(builder);
        Ok(())
    }
}

/// The rest of the row is names, each followed by its value, in any order.
fn read_flow<'a>(
    (ingress, egress): (&'a str, &'a str),
    mut row: Row,
) -> Result<ListedFlow<'a>, Refusal> {
    for (port, field) in [(ingress, Field::Ingress), (egress, Field::Egress)] {
        if port.is_empty() {
            return Err(row.refuse(Cause::Blank(field)));
        }
    }

    let mut size = None;
    let mut start = None;
    while !row.is_finished() {
        match row.word(Field::Size)? {
            "size" if size.is_none() => size = Some(row.amount(Field::Size)?),
            "start" if start.is_none() => start = Some(row.amount(Field::Start)?),
            "id" | "prio" => _ = row.word(Field::Size)?,
            name if name.ends_with("trigger") => return Err(row.refuse(Cause::Dependencies)),
            name => return Err(row.blame(name)(LEFT_OVER)),
        }
    }

    let missing = |field| row.refuse(Cause::CutShort(field));
    Ok(ListedFlow {
        line: row.line,
        coflow: None,
        ingress,
        egress,
        size: size.ok_or_else(|| missing(Field::Size))?,
        start: Some(start.ok_or_else(|| missing(Field::Start))?),
    })
}
