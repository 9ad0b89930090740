//! A schedule indexed for looking at: any question about a stretch of a row costs a search, however many circuits it has.

mod column;
mod lanes;
pub mod selection;
mod spent;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub use column::{Column, RawColumn};
pub use lanes::Lanes;

use crate::circuits::Circuits;
use crate::float::greater;
use crate::network::Network;
use crate::trace::Trace;
pub use crate::verify::Side;

pub const SIDES: [Side; 2] = [Side::Ingress, Side::Egress];
pub const USAGE_BINS: usize = 300;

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
        let (cores, coflows, all) = (
            network.cores(),
            workload.coflows.len(),
            0..circuits.len() as u32,
        );
        let completions = circuits.completions(coflows);
        let Circuits {
            coflow,
            ingress,
            egress,
            core,
            start,
            end,
            size,
        } = circuits;
        // Rows are sorted before the renumbering, while schedulers still have the circuits nearly in order of time.
        let lanes = [
            (&ingress, workload.ingress.len()),
            (&egress, workload.egress.len()),
        ]
        .map(|(port, ports)| {
            let row_of =
                |circuit: usize| usize::from(core[circuit]) * ports + usize::from(port[circuit]);
            Lanes::new(cores * ports, all.clone(), row_of, &start)
        });
        let by_coflow = Lanes::new(
            coflows,
            all.clone(),
            |circuit| coflow[circuit] as usize,
            &start,
        );
        let mut new_numbers = vec![0; all.len()];
        lanes[0]
            .circuits
            .iter()
            .zip(all)
            .for_each(|(&old, new)| new_numbers[old as usize] = new);
        let (lanes, by_coflow) = (
            lanes.map(|lanes| lanes.renumbered(&new_numbers)),
            by_coflow.renumbered(&new_numbers),
        );
        let [start, end, size] =
            [start, end, size].map(|column| Column::rearranged(column, &new_numbers));
        let port = [ingress, egress].map(|column| Column::rearranged(column, &new_numbers));
        let (coflow, core) = (
            Column::rearranged(coflow, &new_numbers),
            Column::rearranged(core, &new_numbers),
        );
        let held = lanes
            .each_ref()
            .map(|lanes| lanes.running(|held, circuit| held + end[circuit] - start[circuit]));
        let reach = by_coflow.running(|latest, circuit| greater(latest, end[circuit]));
        let (order, mut rank) = (
            order.map_or_else(|| (0..coflows as u32).collect(), <[_]>::to_vec),
            vec![0; coflows],
        );
        order
            .iter()
            .zip(0..)
            .for_each(|(&coflow, place)| rank[coflow as usize] = place);
        let (makespan, usage) = (
            completions
                .iter()
                .copied()
                .fold(f64::MIN_POSITIVE, f64::max),
            Vec::new(),
        );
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

    /// Every column that is as long as the schedule.
    pub fn columns(&mut self) -> [&mut dyn RawColumn; 13] {
        let Timeline {
            coflow,
            core,
            start,
            end,
            size,
            by_coflow,
            reach,
            ..
        } = self;
        let ([ingress, egress], [held_in, held_out], [rows_in, rows_out]) =
            (&mut self.port, &mut self.held, &mut self.lanes);
        let [rows_in, rows_out, by_coflow] =
            [rows_in, rows_out, by_coflow].map(|lanes| &mut lanes.circuits);
        [
            coflow, ingress, egress, core, start, end, size, rows_in, rows_out, held_in, held_out,
            by_coflow, reach,
        ]
    }

    fn usage_of(&self, core: usize) -> Vec<f32> {
        let (ports, bin) = (
            self.ports(Side::Ingress).len(),
            self.makespan / USAGE_BINS as f64,
        );
        let mut held = vec![0.0; USAGE_BINS];
        for row in core * ports..(core + 1) * ports {
            self.each_busy_step(
                (Side::Ingress, row),
                (0.0, bin, USAGE_BINS),
                |bins, spent| {
                    held[bins]
                        .iter_mut()
                        .for_each(|held| *held += spent.reconfiguring + spent.sending)
                },
            );
        }
        held.iter()
            .map(|held| (held / bin / ports as f64).clamp(0.0, 1.0) as f32)
            .collect()
    }

    pub fn len(&self) -> usize {
        self.start.len()
    }

    pub fn ports(&self, side: Side) -> &[String] {
        if side == Side::Ingress {
            &self.workload.ingress
        } else {
            &self.workload.egress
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
        let started = &row[..row.partition_point(|&circuit| self.start[circuit as usize] < to)];
        &started[started.partition_point(|&circuit| self.end[circuit as usize] <= from)..]
    }

    /// The circuits that are up or reconfiguring on a core.
    pub fn at(&self, core: usize, time: f64) -> impl Iterator<Item = usize> {
        let ports = self.ports(Side::Ingress).len();
        let in_row =
            move |port| self.within(self.lanes[0].row(core * ports + port), time, time.next_up());
        (0..ports).flat_map(in_row).map(|&circuit| circuit as usize)
    }
}
