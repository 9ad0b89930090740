//! The flows that have arrived and not started, and the circuits that can no longer be changed.

use crate::circuits::Circuits;
use crate::limits::Limits;
use crate::refusal::Cause;
use crate::trace::{Coflow, Flow, Trace};

pub(super) struct Backlog<'a> {
    trace: &'a Trace,
    cores: usize,
    limits: Limits,
    /// By coflow, in order of arrival. None is empty.
    waiting: Vec<Vec<Flow>>,
    /// By port and then core, when its last circuit ends.
    busy_until: Vec<f64>,
    circuits: Circuits,
    /// By port, its number in the remainder that is being made, and otherwise `UNUSED`.
    numbers: Vec<u16>,
}

const UNUSED: u16 = u16::MAX;

/// The backlog as a workload of its own, with only its own ports and every release at zero.
pub(super) struct Remainder {
    pub trace: Trace,
    /// By port and then core.
    pub free_from: Vec<f64>,
    /// By port, its number in the whole workload.
    ports: Vec<usize>,
}

impl<'a> Backlog<'a> {
    pub(super) fn new(trace: &'a Trace, cores: usize, limits: Limits) -> Self {
        let mut circuits = Circuits::default();
        circuits.reserve(trace.flows.len().min(limits.circuits));
        Self {
            trace,
            cores,
            limits,
            waiting: Vec::new(),
            busy_until: vec![0.0; trace.ports() * cores],
            circuits,
            numbers: vec![UNUSED; trace.ports()],
        }
    }

    pub(super) fn admit(&mut self, coflows: &[u32]) {
        let flows_of = |&coflow: &u32| self.trace.flows_of(coflow as usize).to_vec();
        self.waiting.extend(coflows.iter().map(flows_of));
    }

    pub(super) fn remainder(&mut self, now: f64) -> Remainder {
        let ports = self.number_ports();
        let ingress_ports = ports.partition_point(|&port| port < self.trace.ingress.len());
        let mut trace = Trace {
            ingress: vec![String::new(); ingress_ports],
            egress: vec![String::new(); ports.len() - ingress_ports],
            ..Trace::default()
        };

        for (coflow, flows) in (0..).zip(&self.waiting) {
            let renumbered = |&flow: &Flow| {
                let [ingress, egress] = self.trace.ports_of(flow).map(|port| self.numbers[port]);
                let egress = egress - ingress_ports as u16;
                Flow {
                    coflow,
                    ingress,
                    egress,
                    ..flow
                }
            };
            let first = trace.flows.len();
            trace.flows.extend(flows.iter().map(renumbered));
            trace.coflows.push(Coflow {
                label: String::new(),
                weight: self.trace.coflows[flows[0].coflow as usize].weight,
                release: 0.0,
                flows: first..trace.flows.len(),
            });
        }

        let mut free_from = Vec::with_capacity(ports.len() * self.cores);
        for &port in &ports {
            let ends = &self.busy_until[port * self.cores..][..self.cores];
            free_from.extend(ends.iter().map(|end| end.max(now)));
            self.numbers[port] = UNUSED;
        }
        Remainder {
            trace,
            free_from,
            ports,
        }
    }

    /// Fills `numbers` for the ports that are wanted, and returns those in order.
    fn number_ports(&mut self) -> Vec<usize> {
        let mut ports = Vec::new();
        for &flow in self.waiting.iter().flatten() {
            for port in self.trace.ports_of(flow) {
                if self.numbers[port] == UNUSED {
                    self.numbers[port] = 0;
                    ports.push(port);
                }
            }
        }

        ports.sort_unstable();
        for (number, &port) in (0..).zip(&ports) {
            self.numbers[port] = number;
        }
        ports
    }

    /// `started` are circuits of the remainder.
    pub(super) fn start(&mut self, remainder: &Remainder, started: &Circuits) -> Result<(), Cause> {
        let mut gone = vec![Vec::new(); self.waiting.len()];
        for circuit in 0..started.len() {
            let place = started.coflow[circuit] as usize;
            let ingress = remainder.ports[usize::from(started.ingress[circuit])];
            let egress = remainder.ports
                [remainder.trace.ingress.len() + usize::from(started.egress[circuit])];
            let flow = Flow {
                coflow: self.waiting[place][0].coflow,
                ingress: ingress as u16,
                egress: (egress - self.trace.ingress.len()) as u16,
                size: started.size[circuit],
            };
            gone[place].push((flow.ingress, flow.egress));

            let core = usize::from(started.core[circuit]);
            let end = started.end[circuit];
            for port in [ingress, egress] {
                let busy_until = &mut self.busy_until[port * self.cores + core];
                *busy_until = busy_until.max(end);
            }
            self.circuits.push(
                flow,
                core,
                started.start[circuit],
                end,
                self.limits.circuits,
            )?;
        }

        let by_coflow = self.waiting.iter_mut().zip(gone);
        for (flows, mut gone) in by_coflow.filter(|(_, gone)| !gone.is_empty()) {
            gone.sort_unstable();
            flows.retain(|flow| gone.binary_search(&(flow.ingress, flow.egress)).is_err());
        }
        self.waiting.retain(|flows| !flows.is_empty());
        Ok(())
    }

    pub(super) fn into_circuits(self) -> Circuits {
        self.circuits
    }
}
