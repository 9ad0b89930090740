//! Checks any schedule against the model. It shares no logic with the schedulers.

use serde::{Deserialize, Serialize};

use crate::circuits::Circuits;
use crate::network::Network;
use crate::observer::{Observer, Stage};
use crate::refusal::Field;
use crate::trace::Trace;

/// The rest are only counted.
const MOST_LISTED: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Side {
    Ingress,
    Egress,
}

/// Circuits are indices into the columns, and flows into the trace.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Fault {
    /// The second circuit starts while the first still holds their port on this side.
    Overlap {
        side: Side,
        circuits: [u32; 2],
    },
    BeforeRelease {
        circuit: u32,
        release: f64,
    },
    WrongDuration {
        circuit: u32,
        expected: f64,
    },
    NoData {
        circuit: u32,
    },
    NoSuchFlow {
        circuit: u32,
    },
    TwoCores {
        circuits: [u32; 2],
    },
    Cut {
        circuits: [u32; 2],
    },
    WrongVolume {
        flow: u32,
        circuit: Option<u32>,
        carried: f64,
    },
    /// A row of a circuits file names something that does not exist, and so is no circuit.
    Unknown {
        line: u32,
        field: Field,
        text: String,
    },
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Violations {
    pub listed: Vec<Fault>,
    pub count: u64,
}

impl Violations {
    pub fn add(&mut self, fault: impl FnOnce() -> Fault) {
        self.count += 1;
        if self.listed.len() < MOST_LISTED {
            self.listed.push(fault());
        }
    }
}

pub fn verify(
    trace: &Trace,
    network: &Network,
    circuits: &Circuits,
    allow_cuts: bool,
    violations: &mut Violations,
    observer: &mut Observer,
) {
    observer.begin(Stage::Verifying, 3 * circuits.len());
    check_ports(
        circuits,
        Side::Ingress,
        trace.ingress.len(),
        network.cores(),
        violations,
        observer,
    );
    check_ports(
        circuits,
        Side::Egress,
        trace.egress.len(),
        network.cores(),
        violations,
        observer,
    );
    check_circuits(trace, network, circuits, violations);
    check_flows(trace, circuits, allow_cuts, violations, observer);
}

/// Times that differ by less are the same: enough for a file with six decimals, and for the last digits of a large time.
fn slack(time: f64) -> f64 {
    2e-6 + 1e-14 * time.abs()
}

fn check_circuits(
    trace: &Trace,
    network: &Network,
    circuits: &Circuits,
    violations: &mut Violations,
) {
    for index in 0..circuits.len() {
        let (circuit, start, end, size) = (
            index as u32,
            circuits.start[index],
            circuits.end[index],
            circuits.size[index],
        );
        let release = trace.coflows[circuits.coflow[index] as usize].release;
        let expected = network.delta + size / network.rates[usize::from(circuits.core[index])];
        // Stated as what must hold, so that a NaN fails.
        let (is_released, lasts_as_expected) = (
            start >= release - slack(release),
            (end - start - expected).abs() <= slack(end),
        );
        if !is_released {
            violations.add(|| Fault::BeforeRelease { circuit, release });
        }
        if size <= 0.0 {
            violations.add(|| Fault::NoData { circuit });
        } else if !lasts_as_expected {
            violations.add(|| Fault::WrongDuration { circuit, expected });
        }
    }
}

fn check_ports(
    circuits: &Circuits,
    side: Side,
    ports: usize,
    cores: usize,
    violations: &mut Violations,
    observer: &mut Observer,
) {
    let port_of = if side == Side::Ingress {
        &circuits.ingress
    } else {
        &circuits.egress
    };
    let lane = |circuit: usize| {
        usize::from(circuits.core[circuit]) * ports + usize::from(port_of[circuit])
    };
    let mut spans = Vec::new();
    for members in circuits.grouped_by(cores * ports, lane).iter() {
        spans.clear();
        spans.extend(members.iter().map(|&circuit| {
            (
                circuits.start[circuit as usize],
                circuits.end[circuit as usize],
                circuit,
            )
        }));
        spans.sort_by(|a, b| a.0.total_cmp(&b.0));
        let (mut busy_until, mut holder) = (f64::MIN, 0);
        for &(start, end, circuit) in &spans {
            if start < busy_until - slack(start) {
                violations.add(|| Fault::Overlap {
                    side,
                    circuits: [holder, circuit],
                });
            }
            if end > busy_until {
                (busy_until, holder) = (end, circuit);
            }
        }
        observer.advance(members.len());
    }
}

fn check_flows(
    trace: &Trace,
    circuits: &Circuits,
    allow_cuts: bool,
    violations: &mut Violations,
    observer: &mut Observer,
) {
    let pair =
        |ingress: u16, egress: u16| usize::from(ingress) * trace.egress.len() + usize::from(egress);
    // One more than the index of the flow between each pair, for the latest coflow that has one.
    let mut flow_at = vec![0_u32; trace.ingress.len() * trace.egress.len()];
    let by_coflow = circuits.grouped_by(trace.coflows.len(), |circuit| {
        circuits.coflow[circuit] as usize
    });
    for (coflow, members) in trace.coflows.iter().zip(by_coflow.iter()) {
        for flow in coflow.flows.clone() {
            flow_at[pair(trace.flows[flow].ingress, trace.flows[flow].egress)] = flow as u32 + 1;
        }
        let mut carried: Vec<(Option<u32>, f64)> = vec![(None, 0.0); coflow.flows.len()];
        for &circuit in members {
            let index = circuit as usize;
            let place = (flow_at[pair(circuits.ingress[index], circuits.egress[index])] as usize)
                .checked_sub(coflow.flows.start + 1);
            let Some((first, volume)) = place.map(|place| &mut carried[place]) else {
                violations.add(|| Fault::NoSuchFlow { circuit });
                continue;
            };
            *volume += circuits.size[index];
            match *first {
                None => *first = Some(circuit),
                Some(first) if circuits.core[first as usize] != circuits.core[index] => {
                    violations.add(|| Fault::TwoCores {
                        circuits: [first, circuit],
                    });
                }
                Some(first) if !allow_cuts => violations.add(|| Fault::Cut {
                    circuits: [first, circuit],
                }),
                Some(_) => {}
            }
        }
        for (flow, (circuit, carried)) in coflow.flows.clone().zip(carried) {
            let size = trace.flows[flow].size;
            let is_delivered = circuit.is_some() && (carried - size).abs() <= 1e-6 * size.max(1.0);
            if !is_delivered {
                violations.add(|| Fault::WrongVolume {
                    flow: flow as u32,
                    circuit,
                    carried,
                });
            }
        }
        observer.advance(members.len());
    }
}
