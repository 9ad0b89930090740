//! `bvn`: one coflow at a time, as a series of matchings, with the whole core stopped for δ before each.

use super::birkhoff::Decomposition;
use super::{Batch, Core};
use crate::network::end_of;
use crate::refusal::{Cause, Limit};
use crate::trace::Flow;

/// A coflow's volume is about this many whole units.
const UNITS: f64 = (1u64 << 56) as f64;
/// Stuffing makes no circuits but takes as long to match, so it needs a limit of its own.
const MATCHED_PAIRS_PER_CIRCUIT: usize = 20;

pub(super) fn run(core: &mut Core) -> Result<(), Cause> {
    let mut matched_pairs = 0;
    core.serve_in_turn(|core, batch| serve(core, batch, &mut matched_pairs))
}

fn serve(core: &mut Core, batch: Batch, matched_pairs: &mut usize) -> Result<f64, Cause> {
    let flows: Vec<Flow> = batch.ranks.clone().map(|rank| core.flow(rank)).collect();
    let [rows, columns] =
        [|flow: &Flow| flow.ingress, |flow: &Flow| flow.egress].map(|port: fn(&Flow) -> u16| {
            let mut ports: Vec<u16> = flows.iter().map(port).collect();
            ports.sort_unstable();
            ports.dedup();
            ports
        });
    let place = |ports: &[u16], port: u16| ports.partition_point(|&other| other < port);
    // A power of two, so that round sizes stay round.
    let unit = libm::scalbn(
        1.0,
        libm::ilogb(flows.iter().map(|flow| flow.size).sum::<f64>() / UNITS),
    );
    let entry = |flow: &Flow| {
        (
            place(&rows, flow.ingress),
            place(&columns, flow.egress),
            (flow.size / unit).ceil() as u64,
        )
    };
    let mut decomposition =
        Decomposition::new(rows.len().max(columns.len()), flows.iter().map(entry));

    let mut left: Vec<f64> = flows.iter().map(|flow| flow.size).collect();
    let (mut now, mut unfinished) = (batch.release, flows.len());
    while unfinished > 0 {
        let (amount, cells) = decomposition
            .next_matching()
            .ok_or(Cause::InvalidSchedule)?;
        *matched_pairs += cells.len();
        Limit::MatchedPairs.check(
            *matched_pairs,
            MATCHED_PAIRS_PER_CIRCUIT * core.limits.circuits,
        )?;
        let (start, slot) = (now, amount as f64 * unit);
        for &cell in cells {
            let Some(left) = left.get_mut(cell).filter(|left| **left > 0.0) else {
                continue;
            };
            // What rounding leaves over goes now, and not in a matching of its own.
            let is_last = *left <= slot + 1e-9 * flows[cell].size;
            let size = if is_last { *left } else { slot };
            *left -= size;
            let end = end_of(start, core.held(size));
            core.emit(batch.ranks.start + cell as u32, start, end, size)?;
            core.observer.advance(usize::from(is_last));
            (now, unfinished) = (now.max(end), unfinished - usize::from(is_last));
        }
    }
    Ok(now)
}
