//! One coflow of a schedule: its circuits, its demand, and what its last flow waited for.

use std::collections::BTreeMap;
use std::ops::Range;

use lockstep_common::CompactSort;

use super::lanes::Lanes;
use super::timeline::{SIDES, Timeline};
use crate::verify::Side;

/// Sums of many spans leave rounding dust of up to this share of the time, which must not read as a
/// wait.
const DUST_SHARE: f64 = 1e-9;

pub struct Selection {
    pub coflow: usize,
    /// By side, in the rows of the timeline's own lanes.
    pub own: [Lanes; 2],
    /// The circuits that held the last flow's ports: those of more urgent coflows or of this one,
    /// and the others.
    pub ahead: [Lanes; 2],
    pub overtaking: [Lanes; 2],
    /// For each core, the stretches of time in which the coflow has a circuit there, in order.
    pub presence: Vec<Vec<Range<f64>>>,
    /// MB by (ingress, egress).
    pub demand: BTreeMap<(usize, usize), f64>,
    /// None if the coflow has no circuit, as in a faulty file.
    pub wait: Option<Wait>,
}

/// From the coflow's release to the start of its last circuit.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Wait {
    pub last: usize,
    pub ingress_busy: f64,
    pub only_egress_busy: f64,
    pub both_free: f64,
    /// Every circuit that held either port, in order of time.
    pub chain: Vec<u32>,
    /// Each coflow in the chain and how long its circuits held a port, the longest first.
    pub holders: Vec<(usize, f64)>,
}

impl Selection {
    pub fn of(timeline: &Timeline, coflow: usize) -> Selection {
        let circuits = timeline.by_coflow.row(coflow);
        let wait = Wait::of(timeline, coflow);

        let chain = wait.iter().flat_map(|wait| &wait.chain);
        let (overtaking, ahead): (Vec<u32>, Vec<u32>) =
            chain.partition(|&&circuit| timeline.is_less_urgent(circuit as usize, coflow));

        Selection {
            coflow,
            own: lanes_of(timeline, circuits),
            ahead: lanes_of(timeline, &ahead),
            overtaking: lanes_of(timeline, &overtaking),
            presence: presence_of(timeline, circuits),
            demand: demand_of(timeline, circuits),
            wait,
        }
    }
}

fn lanes_of(timeline: &Timeline, circuits: &[u32]) -> [Lanes; 2] {
    SIDES.map(|side| {
        let rows = timeline.lanes[side as usize].rows();
        let row_of = |circuit| timeline.row_of(side, circuit);
        Lanes::new(rows, circuits.iter().copied(), row_of, &timeline.start)
    })
}

/// `circuits` are in order of time.
fn presence_of(timeline: &Timeline, circuits: &[u32]) -> Vec<Vec<Range<f64>>> {
    let mut presence: Vec<Vec<Range<f64>>> = vec![Vec::new(); timeline.network.cores()];
    for &circuit in circuits {
        let circuit = circuit as usize;
        let stretches = &mut presence[usize::from(timeline.core[circuit])];
        let held = timeline.start[circuit]..timeline.end[circuit];
        match stretches.last_mut() {
            Some(last) if held.start <= last.end => last.end = last.end.max(held.end),
            _ => stretches.push(held),
        }
    }
    presence
}

fn demand_of(timeline: &Timeline, circuits: &[u32]) -> BTreeMap<(usize, usize), f64> {
    let mut demand = BTreeMap::new();
    for &circuit in circuits {
        let circuit = circuit as usize;
        let ingress = timeline.port_of(Side::Ingress, circuit);
        let egress = timeline.port_of(Side::Egress, circuit);
        *demand.entry((ingress, egress)).or_default() += timeline.size[circuit];
    }
    demand
}

impl Wait {
    /// None if the coflow has no circuit.
    pub(super) fn of(timeline: &Timeline, coflow: usize) -> Option<Wait> {
        let last = timeline.last_circuit_of(coflow)?;
        let to = timeline.start[last];
        let from = timeline.workload.coflows[coflow].release.min(to);
        let period = Period { timeline, from, to };

        let [at_ingress, at_egress] = SIDES.map(|side| {
            let row = timeline.lanes[side as usize].row(timeline.row_of(side, last));
            timeline.within(row, from, to)
        });
        let start_of = |circuit: u32| timeline.start[circuit as usize];
        let mut chain = [at_ingress, at_egress].concat();
        chain.order_by(|&a, &b| start_of(a).total_cmp(&start_of(b)).then(a.cmp(&b)));
        // A circuit between the same two ports is in both rows.
        chain.dedup();

        let ingress_busy = period.covered_by(at_ingress);
        let either_busy = period.covered_by(&chain);
        let beyond_dust = |time: f64| if time > DUST_SHARE * to { time } else { 0.0 };
        Some(Wait {
            last,
            ingress_busy,
            only_egress_busy: beyond_dust(either_busy - ingress_busy),
            both_free: beyond_dust(to - from - either_busy),
            holders: period.holders(&chain),
            chain,
        })
    }
}

/// The time of a wait.
struct Period<'a> {
    timeline: &'a Timeline,
    from: f64,
    to: f64,
}

impl Period<'_> {
    /// For how much of it any of `circuits` is under way. They are in order of time, and may
    /// overlap.
    fn covered_by(&self, circuits: &[u32]) -> f64 {
        let mut total = 0.0;
        let mut counted_until = self.from;
        for &circuit in circuits {
            let start = self.timeline.start[circuit as usize].max(counted_until);
            let end = self.timeline.end[circuit as usize].min(self.to);
            total += (end - start).max(0.0);
            counted_until = counted_until.max(end);
        }
        total
    }

    fn holders(&self, chain: &[u32]) -> Vec<(usize, f64)> {
        let mut by_coflow: BTreeMap<usize, Vec<u32>> = BTreeMap::new();
        for &circuit in chain {
            let coflow = self.timeline.coflow[circuit as usize] as usize;
            by_coflow.entry(coflow).or_default().push(circuit);
        }

        let mut holders: Vec<_> = by_coflow
            .iter()
            .map(|(&coflow, circuits)| (coflow, self.covered_by(circuits)))
            .collect();
        holders.order_by(|(_, a), (_, b)| b.total_cmp(a));
        holders
    }
}
