//! Reads Sincronia's format, where each row lists a coflow's flows.

use super::builder::Builder;
use super::rows::{Row, rows};
use crate::coflow::choice::Format;
use crate::coflow::observer::Observer;
use crate::coflow::refusal::{Cause, Field, Refusal};

pub(super) fn read(text: &str, builder: &mut Builder, observer: &mut Observer) -> Result<(), Refusal> {
    let header = rows(text).next().and_then(Row::as_header);
    for mut row in rows(text).skip(header.iter().len()) {
        observer.reach(row.line as usize);
        let label = row.word(Field::Coflow)?;
        let release = row.amount(Field::Release)?;
        let coflow = builder.add_coflow(label, 1.0, release, row.line).map_err(row.blame(label))?;
        let flows = row.count(Field::Flows)?;
        // Real files often get these two counts wrong, so they are not compared with anything.
        row.count(Field::Mappers)?;
        row.count(Field::Reducers)?;
        for _ in 0..flows {
            let (ingress, egress, size) =
                (row.word(Field::Ingress)?, row.word(Field::Egress)?, row.amount(Field::Size)?);
            builder.add_flow(coflow, ingress, egress, size).map_err(|cause| row.refuse(cause))?;
        }
        row.finish(Cause::LeftOver(Format::Sincronia))?;
    }
    if let Some((ports, coflows)) = header {
        builder.compare_with_header(Some(ports), coflows);
    }
    Ok(())
}
