//! A schedule's circuits as columns, with the rows and running totals that index them.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::column::{Column, RawColumn};
use super::lanes::Lanes;
use super::spent::{PortRow, Spent, Steps};
use crate::circuits::Circuits;
use crate::float::greater;
use crate::network::Network;
use crate::trace::Trace;
use crate::verify::Side;

pub const SIDES: [Side; 2] = [Side::Ingress, Side::Egress];
pub(crate) const USAGE_BINS: usize = 300;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Timeline {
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

impl Timeline {
    /// The circuits are renumbered so that each ingress row lies together in memory.
    pub fn new(
        workload: Trace,
        network: Network,
        circuits: Circuits,
        order: Option<&[u32]>,
    ) -> Timeline {
        let cores = network.cores();
        let coflows = workload.coflows.len();
        let completions = circuits.completions(coflows);
        let makespan = completions
            .iter()
            .copied()
            .fold(f64::MIN_POSITIVE, f64::max);
        let order = match order {
            Some(order) => order.to_vec(),
            None => (0..coflows as u32).collect(),
        };

        // Rows are sorted before the renumbering, while schedulers still have the circuits nearly
        // in order of time.
        let by_ingress = port_lanes(&circuits, &circuits.ingress, workload.ingress.len(), cores);
        let by_egress = port_lanes(&circuits, &circuits.egress, workload.egress.len(), cores);
        let by_coflow = coflow_lanes(&circuits, coflows);

        let new_numbers = places_in(&by_ingress.circuits);
        let lanes = [by_ingress, by_egress].map(|lanes| lanes.renumbered(&new_numbers));
        let by_coflow = by_coflow.renumbered(&new_numbers);

        let start = Column::rearranged(circuits.start, &new_numbers);
        let end = Column::rearranged(circuits.end, &new_numbers);
        let size = Column::rearranged(circuits.size, &new_numbers);
        let ingress = Column::rearranged(circuits.ingress, &new_numbers);
        let egress = Column::rearranged(circuits.egress, &new_numbers);
        let coflow = Column::rearranged(circuits.coflow, &new_numbers);
        let core = Column::rearranged(circuits.core, &new_numbers);

        let add_time_held = |held: f64, circuit: usize| held + end[circuit] - start[circuit];
        let held = lanes.each_ref().map(|lanes| lanes.running(add_time_held));
        let reach = by_coflow.running(|latest, circuit| greater(latest, end[circuit]));

        let mut timeline = Timeline {
            network,
            workload,
            coflow,
            port: [ingress, egress],
            core,
            start,
            end,
            size,
            lanes,
            held,
            by_coflow,
            reach,
            completions,
            rank: places_in(&order),
            order,
            makespan,
            usage: Vec::new(),
        };
        timeline.usage = (0..cores).map(|core| timeline.usage_of(core)).collect();
        timeline
    }

    /// Every column that is as long as the schedule.
    pub fn columns(&mut self) -> [&mut dyn RawColumn; 13] {
        let [ingress, egress] = &mut self.port;
        let [by_ingress, by_egress] = &mut self.lanes;
        let [ingress_held, egress_held] = &mut self.held;
        [
            &mut self.coflow,
            ingress,
            egress,
            &mut self.core,
            &mut self.start,
            &mut self.end,
            &mut self.size,
            &mut by_ingress.circuits,
            &mut by_egress.circuits,
            ingress_held,
            egress_held,
            &mut self.by_coflow.circuits,
            &mut self.reach,
        ]
    }

    fn usage_of(&self, core: usize) -> Vec<f32> {
        let ports = self.ports(Side::Ingress).len();
        let bin_length = self.makespan / USAGE_BINS as f64;

        let mut held = [0.0; USAGE_BINS];
        for row in core * ports..(core + 1) * ports {
            let add = |bins: Range<usize>, spent: Spent| {
                for held in &mut held[bins] {
                    *held += spent.reconfiguring + spent.sending;
                }
            };
            self.each_busy_step((Side::Ingress, row), (0.0, bin_length, USAGE_BINS), add);
        }

        let share = |held: &f64| (held / bin_length / ports as f64).clamp(0.0, 1.0) as f32;
        held.iter().map(share).collect()
    }

    /// Visits those of `count` steps from `from` in which the row is not idle, with equal steps
    /// taken together.
    #[inline(always)]
    pub fn each_busy_step(
        &self,
        (side, row): (Side, usize),
        (from, step, count): (f64, f64, usize),
        visit: impl FnMut(Range<usize>, Spent),
    ) {
        let lanes = &self.lanes[side as usize];
        let row = PortRow {
            circuits: lanes.row(row),
            held: &self.held[side as usize][lanes.places(row)],
            start: &self.start,
            end: &self.end,
            coflow: &self.coflow,
            delta: self.network.delta,
        };
        row.each_busy_step(
            Steps {
                from,
                length: step,
                count,
            },
            visit,
        );
    }

    pub fn len(&self) -> usize {
        self.start.len()
    }

    pub fn is_empty(&self) -> bool {
        self.start.is_empty()
    }

    pub fn ports(&self, side: Side) -> &[String] {
        match side {
            Side::Ingress => &self.workload.ingress,
            Side::Egress => &self.workload.egress,
        }
    }

    pub fn port_of(&self, side: Side, circuit: usize) -> usize {
        self.port[side as usize][circuit].into()
    }

    pub fn port_label(&self, side: Side, circuit: usize) -> &str {
        &self.ports(side)[self.port_of(side, circuit)]
    }

    pub fn label_of(&self, coflow: usize) -> &str {
        &self.workload.coflows[coflow].label
    }

    pub fn row_of(&self, side: Side, circuit: usize) -> usize {
        usize::from(self.core[circuit]) * self.ports(side).len() + self.port_of(side, circuit)
    }

    /// When its reconfiguration is over.
    pub fn ready(&self, circuit: usize) -> f64 {
        (self.start[circuit] + self.network.delta).min(self.end[circuit])
    }

    /// The part of a port's row that is under way at some time in `from..to`.
    pub fn within<'a>(&self, row: &'a [u32], from: f64, to: f64) -> &'a [u32] {
        let started = row.partition_point(|&circuit| self.start[circuit as usize] < to);
        let over = row[..started].partition_point(|&circuit| self.end[circuit as usize] <= from);
        &row[over..started]
    }

    /// The circuits that are up or reconfiguring on a core.
    pub fn at(&self, core: usize, time: f64) -> impl Iterator<Item = usize> {
        let ports = self.ports(Side::Ingress).len();
        let at_port = move |port| {
            let row = self.lanes[Side::Ingress as usize].row(core * ports + port);
            self.within(row, time, time.next_up())
        };
        (0..ports)
            .flat_map(at_port)
            .map(|&circuit| circuit as usize)
    }

    /// Whether the circuit's coflow comes after `coflow` in the order.
    pub fn is_less_urgent(&self, circuit: usize, coflow: usize) -> bool {
        self.rank[self.coflow[circuit] as usize] > self.rank[coflow]
    }
}

/// A row for each port of each core, on the side that has `ports` ports and the column `port`.
fn port_lanes(circuits: &Circuits, port: &[u16], ports: usize, cores: usize) -> Lanes {
    let row_of =
        |circuit: usize| usize::from(circuits.core[circuit]) * ports + usize::from(port[circuit]);
    Lanes::new(
        cores * ports,
        0..circuits.len() as u32,
        row_of,
        &circuits.start,
    )
}

fn coflow_lanes(circuits: &Circuits, coflows: usize) -> Lanes {
    let row_of = |circuit: usize| circuits.coflow[circuit] as usize;
    Lanes::new(coflows, 0..circuits.len() as u32, row_of, &circuits.start)
}

/// Where each number is in `permutation`.
fn places_in(permutation: &[u32]) -> Vec<u32> {
    let mut places = vec![0; permutation.len()];
    for (place, &number) in permutation.iter().enumerate() {
        places[number as usize] = place as u32;
    }
    places
}
