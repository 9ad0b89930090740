//! Reads CoflowLib's format: a block of rows for each coflow, then the ports.

use super::builder::{Builder, StatedCounts};
use super::reader::{Certainty, Opening, Reader};
use super::rows::{Row, rows};
use crate::choice::Format;
use crate::observer::Observer;
use crate::reading::{Reading, Units};
use crate::refusal::{Cause, Field, Refusal};
use crate::trace::Note;

const LEFT_OVER: Cause = Cause::LeftOver(Format::CoflowLib);

pub(super) struct CoflowLib;

impl Reader for CoflowLib {
    fn recognise(&self, opening: &Opening) -> Option<Certainty> {
        let [offline_flag, coflow_count, ..] = &opening.rows[..] else {
            return None;
        };
        let is_flag = matches!(offline_flag.words[..], ["0" | "1"]);
        (is_flag && coflow_count.is_lone_count()).then_some(Certainty::OwnOpening)
    }

    fn read(
        &self,
        text: &str,
        reading: &Reading,
        builder: &mut Builder,
        observer: &mut Observer,
    ) -> Result<(), Refusal> {
        let units = reading.units_or(Units::OURS);
        let mut rows = rows(text).map(|row| row.without_comment().in_units(units));
        let offline_flag = rows.next().ok_or(Cause::EmptyFile)?;
        lone_count(offline_flag, Field::Coflows)?;

        let count_row = rows
            .next()
            .ok_or_else(|| offline_flag.refuse(Cause::CutShort(Field::Coflows)))?;
        let stated_coflows = lone_count(count_row, Field::Coflows)?;

        while let Some(row) = rows.next() {
            observer.reach(row.line as usize);
            if let Ok(ports) = lone_count(row, Field::Ports) {
                // The count is of both sides, with the egress ports numbered after the others.
                builder.trace.egress_offset = ports as u32 / 2;
                rows.try_for_each(read_capacity)?;
                break;
            }
            read_coflow(row, &mut rows, builder)?;
        }

        builder.compare_with_header(StatedCounts {
            ports: None,
            coflows: stated_coflows,
        });
        builder.notes.push(Note::DeadlinesAndCapacitiesUnused);
        if reading.size_unit.is_none() && reading.time_unit.is_none() {
            builder.notes.push(Note::CapacitiesAreOne);
        }
        Ok(())
    }
}

fn lone_count(mut row: Row, field: Field) -> Result<usize, Refusal> {
    let count = row.count(field)?;
    row.finish(LEFT_OVER)?;
    Ok(count)
}

fn read_coflow<'a>(
    mut head: Row,
    rows: &mut impl Iterator<Item = Row<'a>>,
    builder: &mut Builder,
) -> Result<(), Refusal> {
    let label = head.word(Field::Coflow)?;
    let weight = head.amount(Field::Weight)?;
    let release = head.amount(Field::Release)?;
    let _deadline = head.word(Field::Deadline)?;
    let flows = head.count(Field::Flows)?;
    head.finish(LEFT_OVER)?;

    let coflow = builder
        .add_coflow(label, weight, release, head.line)
        .map_err(head.blame(label))?;
    for _ in 0..flows {
        let row = rows
            .next()
            .ok_or_else(|| head.refuse(Cause::CutShort(Field::Size)))?;
        read_flow(row, coflow, builder)?;
    }
    Ok(())
}

fn read_flow(mut row: Row, coflow: u32, builder: &mut Builder) -> Result<(), Refusal> {
    let _id = row.word(Field::Flows)?;
    let size = row.amount(Field::Size)?;
    let port_count = row.word(Field::Ports)?;
    if port_count != "2" {
        return Err(row.refuse(Cause::NotTwoPorts));
    }
    let ingress = row.word(Field::Ingress)?;
    let egress = row.word(Field::Egress)?;
    row.finish(LEFT_OVER)?;

    builder
        .add_flow(coflow, ingress, egress, size)
        .map_err(|cause| row.refuse(cause))
}

/// Checks the row, and keeps nothing of it.
fn read_capacity(mut row: Row) -> Result<(), Refusal> {
    row.word(Field::Ports)?;
    row.amount(Field::Capacity)?;
    row.finish(LEFT_OVER)
}
