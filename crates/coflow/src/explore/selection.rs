//! One coflow of a schedule: its circuits, its demand, and what its last flow waited for.

use std::collections::BTreeMap;

use super::{Lanes, SIDES, Side, Timeline, USAGE_BINS};

pub struct Selection {
    pub coflow: usize,
    /// By side, in the rows of the timeline's own lanes.
    pub own: [Lanes; 2],
    /// The circuits that held the last flow's ports: those of more urgent coflows or of this one, and the others.
    pub ahead: [Lanes; 2],
    pub overtaking: [Lanes; 2],
    /// For each core, whether the coflow has a circuit in each usage bin.
    pub presence: Vec<Vec<bool>>,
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
        let last = circuits
            .iter()
            .map(|&circuit| circuit as usize)
            .max_by(|&a, &b| timeline.end[a].total_cmp(&timeline.end[b]));
        let wait = last.map(|last| Wait::of(timeline, last));
        let lanes = |circuits: &[u32]| {
            let rows = |side: Side| timeline.lanes[side as usize].rows();
            SIDES.map(|side| {
                Lanes::new(
                    rows(side),
                    circuits.iter().copied(),
                    |circuit| timeline.row_of(side, circuit),
                    &timeline.start,
                )
            })
        };
        let chain = wait.iter().flat_map(|wait| &wait.chain);
        let (overtaking, ahead): (Vec<u32>, Vec<u32>) =
            chain.partition(|&&circuit| timeline.is_less_urgent(circuit as usize, coflow));
        let (mut presence, mut demand) = (
            vec![vec![false; USAGE_BINS]; timeline.network.cores()],
            BTreeMap::new(),
        );
        for circuit in circuits.iter().map(|&circuit| circuit as usize) {
            let bin = |time: f64| {
                ((time / timeline.makespan * USAGE_BINS as f64) as usize).min(USAGE_BINS - 1)
            };
            let (first, last) = (bin(timeline.start[circuit]), bin(timeline.end[circuit]));
            presence[usize::from(timeline.core[circuit])][first..=last.max(first)].fill(true);
            *demand
                .entry(SIDES.map(|side| timeline.port_of(side, circuit)).into())
                .or_default() += timeline.size[circuit];
        }
        Selection {
            coflow,
            own: lanes(circuits),
            ahead: lanes(&ahead),
            overtaking: lanes(&overtaking),
            presence,
            demand,
            wait,
        }
    }
}

impl Timeline {
    /// Whether the circuit's coflow comes after `coflow` in the order.
    pub fn is_less_urgent(&self, circuit: usize, coflow: usize) -> bool {
        self.rank[self.coflow[circuit] as usize] > self.rank[coflow]
    }
}

impl Wait {
    fn of(timeline: &Timeline, last: usize) -> Wait {
        let to = timeline.start[last];
        let from = timeline.workload.coflows[timeline.coflow[last] as usize]
            .release
            .min(to);
        let [ingress, egress] = SIDES.map(|side| {
            timeline.within(
                timeline.lanes[side as usize].row(timeline.row_of(side, last)),
                from,
                to,
            )
        });
        let mut chain: Vec<_> = ingress.iter().chain(egress).copied().collect();
        chain.sort_by(|&a, &b| {
            timeline.start[a as usize]
                .total_cmp(&timeline.start[b as usize])
                .then(a.cmp(&b))
        });
        chain.dedup();
        let span = |circuit: u32| {
            (
                timeline.start[circuit as usize].max(from),
                timeline.end[circuit as usize].min(to),
            )
        };
        let covered = |circuits: &[u32]| {
            let extend = |(total, reach): (f64, f64), (start, end): (f64, f64)| {
                (total + (end - start.max(reach)).max(0.0), reach.max(end))
            };
            circuits
                .iter()
                .map(|&circuit| span(circuit))
                .fold((0.0, from), extend)
                .0
        };
        let mut held: BTreeMap<usize, Vec<u32>> = BTreeMap::new();
        chain.iter().for_each(|&circuit| {
            held.entry(timeline.coflow[circuit as usize] as usize)
                .or_default()
                .push(circuit)
        });
        let mut holders: Vec<_> = held
            .iter()
            .map(|(&coflow, circuits)| (coflow, covered(circuits)))
            .collect();
        holders.sort_by(|a, b| b.1.total_cmp(&a.1));
        let (ingress_busy, either_busy) = (covered(ingress), covered(&chain));
        // Sums of many spans leave rounding dust, which must not read as a wait.
        let beyond_dust = |time: f64| if time > 1e-9 * to { time } else { 0.0 };
        Wait {
            last,
            ingress_busy,
            only_egress_busy: beyond_dust(either_busy - ingress_busy),
            both_free: beyond_dust(to - from - either_busy),
            chain,
            holders,
        }
    }
}
