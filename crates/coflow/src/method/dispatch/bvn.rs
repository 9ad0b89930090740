//! `bvn`: one coflow at a time, as a series of matchings, with the whole core stopped for δ before
//! each.

use super::birkhoff::{Decomposition, Matching, MatrixEntry};
use super::core_queue::{Batch, Core, Rank};
use crate::network::end_of;
use crate::refusal::{Cause, Limit};
use crate::trace::Flow;

/// A coflow's volume is about this many whole units.
const UNITS: f64 = (1u64 << 56) as f64;
/// Stuffing makes no circuits but takes as long to match, so it needs a limit of its own.
const MATCHED_PAIRS_PER_CIRCUIT: usize = 20;
/// Up to this share of a flow is what rounding left over. It goes at once, and not in a matching of
/// its own.
const ROUNDING_SHARE: f64 = 1e-9;

pub(super) fn run(core: &mut Core) -> Result<(), Cause> {
    let mut matched_pairs = 0;
    core.serve_in_turn(|core, batch| serve(core, batch, &mut matched_pairs))
}

/// Returns when the batch is done.
fn serve(core: &mut Core, batch: Batch, matched_pairs: &mut usize) -> Result<f64, Cause> {
    let flows: Vec<Flow> = batch.ranks.clone().map(|rank| core.flow(rank)).collect();
    let unit = unit_for(&flows);
    let mut decomposition = decompose(&flows, unit);

    let mut unsent: Vec<f64> = flows.iter().map(|flow| flow.size).collect();
    let mut unfinished = flows.len();
    let mut now = batch.release;

    while unfinished > 0 {
        let matching = decomposition.next_matching();
        let Matching { amount, entries } = matching.ok_or(Cause::InvalidSchedule)?;
        *matched_pairs += entries.len();
        Limit::MatchedPairs.check(
            *matched_pairs,
            MATCHED_PAIRS_PER_CIRCUIT * core.limits.circuits,
        )?;

        let start = now;
        let portion = amount as f64 * unit;
        for &entry in entries {
            // Stuffing is either past the flows, or on top of a flow that is already sent.
            let Some(unsent) = unsent.get_mut(entry).filter(|unsent| **unsent > 0.0) else {
                continue;
            };
            let is_last = *unsent <= portion + ROUNDING_SHARE * flows[entry].size;
            let size = if is_last { *unsent } else { portion };
            *unsent -= size;

            let end = end_of(start, core.held(size));
            core.emit(batch.ranks.start + entry as Rank, start, end, size)?;
            now = now.max(end);

            let finished = usize::from(is_last);
            core.observer.advance(finished);
            unfinished -= finished;
        }
    }
    Ok(now)
}

/// In MB. A power of two, so that round sizes stay round.
fn unit_for(flows: &[Flow]) -> f64 {
    let volume: f64 = flows.iter().map(|flow| flow.size).sum();
    libm::scalbn(1.0, libm::ilogb(volume / UNITS))
}

/// Of the matrix with an entry for each flow, over only the ports that the flows use.
fn decompose(flows: &[Flow], unit: f64) -> Decomposition {
    let rows = distinct(flows.iter().map(|flow| flow.ingress));
    let columns = distinct(flows.iter().map(|flow| flow.egress));
    let place = |ports: &[u16], port: u16| ports.partition_point(|&other| other < port);

    let entries = flows.iter().map(|flow| MatrixEntry {
        row: place(&rows, flow.ingress),
        column: place(&columns, flow.egress),
        amount: (flow.size / unit).ceil() as u64,
    });
    Decomposition::new(rows.len().max(columns.len()), entries.collect())
}

fn distinct(ports: impl Iterator<Item = u16>) -> Vec<u16> {
    let mut ports: Vec<u16> = ports.collect();
    ports.sort_unstable();
    ports.dedup();
    ports
}
