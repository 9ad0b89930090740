//! A schedule indexed for looking at: any question about a stretch of a row costs a search, however many circuits it has.

mod column;
mod lanes;
pub(crate) mod selection;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub(crate) use column::Column;
pub(crate) use lanes::Lanes;

use super::circuits::Circuits;
use super::network::Network;
use super::trace::Trace;
pub(crate) use super::verify::Side;

pub(crate) const SIDES: [Side; 2] = [Side::Ingress, Side::Egress];
pub(crate) const USAGE_BINS: usize = 300;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Timeline {
    pub network: Network,
    /// For its labels, weights and releases. A large one comes without its flows.
    pub workload: Trace,
    pub coflow: Column<u32>,
    /// By side.
    pub port: [Column<u16>; 2],
    pub core: Column<u8>,
    pub start: Column<f64>,
    pub end: Column<f64>,
    pub size: Column<f64>,
    /// By side, a row for each port of each core.
    pub lanes: [Lanes; 2],
    /// Beside `lanes`: how long the row has been held by the end of each circuit.
    held: [Column<f64>; 2],
    pub by_coflow: Lanes,
    /// Beside `by_coflow`: the latest end so far.
    pub reach: Column<f64>,
    pub completions: Vec<f64>,
    /// The coflows, most urgent first, and each one's place in that.
    pub order: Vec<u32>,
    pub rank: Vec<u32>,
    pub makespan: f64,
    /// For each core, the share of its ingress ports in use, over the whole schedule.
    pub usage: Vec<Vec<f32>>,
}

/// How long a row has spent in each state, from time zero.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Spent {
    pub reconfiguring: f64,
    pub sending: f64,
}

impl Timeline {
    /// The circuits are renumbered so that each ingress row lies together in memory.
    pub(crate) fn new(workload: Trace, network: Network, circuits: &Circuits, order: Option<&[u32]>) -> Timeline {
        let (cores, coflows, all) = (network.cores(), workload.coflows.len(), 0..circuits.len() as u32);
        let ports = [workload.ingress.len(), workload.egress.len()];
        let ingress_row =
            |circuit: usize| usize::from(circuits.core[circuit]) * ports[0] + usize::from(circuits.ingress[circuit]);
        let sequence = Lanes::new(cores * ports[0], all.clone(), ingress_row, &circuits.start).circuits;
        fn arranged<T: Copy>(sequence: &[u32], column: &[T]) -> Column<T> {
            sequence.iter().map(|&circuit| column[circuit as usize]).collect()
        }
        let [start, end, size] =
            [&circuits.start, &circuits.end, &circuits.size].map(|column| arranged(&sequence, column));
        let port = [&circuits.ingress, &circuits.egress].map(|column| arranged(&sequence, column));
        let (coflow, core) = (arranged(&sequence, &circuits.coflow), arranged(&sequence, &circuits.core));
        let lanes = [0, 1].map(|side| {
            let row_of = |circuit: usize| usize::from(core[circuit]) * ports[side] + usize::from(port[side][circuit]);
            Lanes::new(cores * ports[side], all.clone(), row_of, &start)
        });
        let held = lanes.each_ref().map(|lanes| lanes.running(|held, circuit| held + end[circuit] - start[circuit]));
        let by_coflow = Lanes::new(coflows, all, |circuit| coflow[circuit] as usize, &start);
        let reach = by_coflow.running(|latest, circuit| latest.max(end[circuit]));
        let (order, mut rank) = (order.map_or_else(|| (0..coflows as u32).collect(), <[_]>::to_vec), vec![0; coflows]);
        order.iter().zip(0..).for_each(|(&coflow, place)| rank[coflow as usize] = place);
        let completions = circuits.completions(coflows);
        let (makespan, usage) = (completions.iter().copied().fold(f64::MIN_POSITIVE, f64::max), Vec::new());
        let mut timeline = Timeline {
            network,
            workload,
            coflow,
            port,
            core,
            start,
            end,
            size,
            lanes,
            held,
            by_coflow,
            reach,
            completions,
            order,
            rank,
            makespan,
            usage,
        };
        timeline.usage = (0..cores).map(|core| timeline.usage_of(core)).collect();
        timeline
    }

    fn usage_of(&self, core: usize) -> Vec<f32> {
        let (ports, bin) = (self.ports(Side::Ingress).len(), self.makespan / USAGE_BINS as f64);
        let held_by = |edge: usize| {
            let rows =
                (0..ports).map(|port| self.sweep(Side::Ingress, core * ports + port).spent_by(edge as f64 * bin));
            rows.map(|spent| spent.reconfiguring + spent.sending).sum()
        };
        let edges: Vec<f64> = (0..=USAGE_BINS).map(held_by).collect();
        edges.windows(2).map(|ends| ((ends[1] - ends[0]) / bin / ports as f64).clamp(0.0, 1.0) as f32).collect()
    }

    pub(crate) fn len(&self) -> usize {
        self.start.len()
    }

    pub(crate) fn ports(&self, side: Side) -> &[String] {
        if side == Side::Ingress { &self.workload.ingress } else { &self.workload.egress }
    }

    pub(crate) fn port_of(&self, side: Side, circuit: usize) -> usize {
        self.port[side as usize][circuit].into()
    }

    pub(crate) fn port_label(&self, side: Side, circuit: usize) -> &str {
        &self.ports(side)[self.port_of(side, circuit)]
    }

    pub(crate) fn label_of(&self, coflow: usize) -> &str {
        &self.workload.coflows[coflow].label
    }

    pub(crate) fn row_of(&self, side: Side, circuit: usize) -> usize {
        usize::from(self.core[circuit]) * self.ports(side).len() + self.port_of(side, circuit)
    }

    /// When its reconfiguration is over.
    pub(crate) fn ready(&self, circuit: usize) -> f64 {
        (self.start[circuit] + self.network.delta).min(self.end[circuit])
    }

    /// The part of a port's row that is under way at some time in `from..to`.
    pub(crate) fn within<'a>(&self, row: &'a [u32], from: f64, to: f64) -> &'a [u32] {
        let started = &row[..row.partition_point(|&circuit| self.start[circuit as usize] < to)];
        &started[started.partition_point(|&circuit| self.end[circuit as usize] <= from)..]
    }

    /// The circuits that are up or reconfiguring on a core.
    pub(crate) fn at(&self, core: usize, time: f64) -> impl Iterator<Item = usize> {
        let ports = self.ports(Side::Ingress).len();
        let in_row = move |port| self.within(self.lanes[0].row(core * ports + port), time, time.next_up());
        (0..ports).flat_map(in_row).map(|&circuit| circuit as usize)
    }

    pub(crate) fn sweep(&self, side: Side, row: usize) -> Sweep<'_> {
        let lanes = &self.lanes[side as usize];
        Sweep {
            timeline: self,
            circuits: lanes.row(row),
            held: &self.held[side as usize][lanes.places(row)],
            started: 0,
        }
    }
}

/// A walk along one row, forwards in time.
pub(crate) struct Sweep<'a> {
    timeline: &'a Timeline,
    circuits: &'a [u32],
    held: &'a [f64],
    started: usize,
}

impl Sweep<'_> {
    pub(crate) fn spent_by(&mut self, time: f64) -> Spent {
        let Timeline { start, end, network, .. } = self.timeline;
        let (ahead, has_started) = (&self.circuits[self.started..], |&circuit: &u32| start[circuit as usize] < time);
        // Galloping, since the next circuit is usually near.
        let mut reach = 0;
        while ahead.get(reach).is_some_and(has_started) {
            reach = 2 * reach + 1;
        }
        self.started += reach / 2 + ahead[reach / 2..reach.min(ahead.len())].partition_point(has_started);
        let Some(last) = self.latest() else { return Spent::default() };
        let reconfiguring = (self.started - 1) as f64 * network.delta + (time - start[last]).min(network.delta);
        Spent { reconfiguring, sending: self.held[self.started - 1] - (end[last] - time).max(0.0) - reconfiguring }
    }

    /// The last circuit to start before the time last asked about.
    pub(crate) fn latest(&self) -> Option<usize> {
        self.started.checked_sub(1).map(|place| self.circuits[place] as usize)
    }

    /// When the row first does something other than at `time`, which is no later than the time last asked about.
    pub(crate) fn unchanged_until(&self, time: f64) -> f64 {
        let next = || self.circuits.get(self.started).map_or(f64::INFINITY, |&next| self.timeline.start[next as usize]);
        let changes =
            self.latest().map(|last| [self.timeline.start[last], self.timeline.ready(last), self.timeline.end[last]]);
        changes.into_iter().flatten().find(|&change| change > time).unwrap_or_else(next)
    }
}
