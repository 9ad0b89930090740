//! A schedule's circuits as columns, with the rows and running totals that index them.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::column::{Column, RawColumn};
use super::lanes::Lanes;
use super::pixels::{PixelUse, Pixels, PortRow};
use crate::account::Account;
use crate::circuits::Circuits;
use crate::float::greater;
use crate::network::Network;
use crate::ranking::{ascending, places_in};
use crate::spent::Lateness;
use crate::trace::Trace;
use crate::verify::Side;

pub const SIDES: [Side; 2] = [Side::Ingress, Side::Egress];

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
    /// By coflow.
    pub accounts: Vec<Account>,
}

impl Timeline {
    /// The circuits are renumbered so that each ingress row lies together in memory.
    pub fn new(
        workload: Trace,
        network: Network,
        circuits: Circuits,
        order: Vec<u32>,
        accounts: Vec<Account>,
    ) -> Timeline {
        let cores = network.cores();
        let coflows = workload.coflows.len();
        let completions = circuits.completions(coflows);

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
            makespan: 0.0,
            accounts,
        };
        let ends = (0..coflows).map(|coflow| timeline.life_of(coflow).end);
        timeline.makespan = ends.fold(f64::MIN_POSITIVE, f64::max);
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

    /// For each pixel, the share of the core's ingress ports in use, or None if it has no circuit.
    pub fn usage(&self, core: usize, pixels: &Pixels) -> Vec<Option<f64>> {
        let ports = self.ports(Side::Ingress).len();
        let mut usage = vec![None; pixels.count()];

        for row in core * ports..(core + 1) * ports {
            self.each_busy_pixel((Side::Ingress, row), pixels, |busy, used| {
                for share in &mut usage[busy] {
                    *share.get_or_insert(0.0) += (used.reconfiguring + used.sending) / ports as f64;
                }
            });
        }
        usage
    }

    /// Visits the pixels in which the row has any circuit, with equal neighbours taken together.
    #[inline(always)]
    pub fn each_busy_pixel(
        &self,
        (side, row): (Side, usize),
        pixels: &Pixels,
        visit: impl FnMut(Range<usize>, PixelUse),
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
        row.each_busy_pixel(pixels, visit);
    }

    /// From a coflow's release to its completion. In a faulty file it also covers circuits that
    /// start too early, and a coflow that has none lasts as long as it would alone.
    pub fn life_of(&self, coflow: usize) -> Range<f64> {
        let release = self.workload.coflows[coflow].release;
        match self.by_coflow.row(coflow).first() {
            Some(&first) => {
                let from = release.min(self.start[first as usize]);
                from..self.completions[coflow].max(from)
            }
            None => release..release + self.accounts[coflow].alone,
        }
    }

    /// The coflows by descending slowdown.
    pub fn slowest_first(&self) -> Vec<u32> {
        let accounts = &self.accounts;
        ascending(accounts.len(), |coflow| -accounts[coflow].slowdown())
    }

    /// The one that its wait is told from.
    pub fn last_circuit_of(&self, coflow: usize) -> Option<usize> {
        let lateness = |circuit: usize| -> Lateness {
            let [ingress, egress] = self.port.each_ref().map(|ports| ports[circuit]);
            let core = self.core[circuit];
            (
                self.end[circuit],
                self.start[circuit],
                core,
                ingress,
                egress,
            )
        };
        let later = |a: usize, b: usize| if lateness(b) > lateness(a) { b } else { a };

        let circuits = self.by_coflow.row(coflow).iter();
        circuits.map(|&circuit| circuit as usize).reduce(later)
    }

    pub fn len(&self) -> usize {
        self.start.len()
    }

    pub fn circuits_by_core(&self) -> Vec<usize> {
        let lanes = &self.lanes[Side::Ingress as usize];
        let ports = self.ports(Side::Ingress).len();
        let count = |core: usize| {
            lanes.places((core + 1) * ports - 1).end - lanes.places(core * ports).start
        };
        (0..self.network.cores()).map(count).collect()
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

    pub fn coflow_labelled(&self, label: &str) -> Option<usize> {
        let mut coflows = self.workload.coflows.iter();
        coflows.position(|coflow| coflow.label == label)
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
