//! Checks any schedule against the model. It shares no logic with the schedulers.

use serde::{Deserialize, Serialize};

use crate::circuits::Circuits;
use crate::network::Network;
use crate::observer::{Observer, Stage};
use crate::refusal::Field;
use crate::scale::{usual_size, usual_time};
use crate::trace::{Coflow, Trace};

/// Faults past this many are only counted.
const MOST_LISTED: usize = 1000;
/// Times that differ by less are the same: enough for a file with six decimals, and for the last
/// digits of a large time.
const ABSOLUTE_SLACK: f64 = 2e-6;
const RELATIVE_SLACK: f64 = 1e-14;
/// By this share of its size, or of one MB if that is more, what a flow's circuits carry may be
/// off.
const VOLUME_TOLERANCE: f64 = 1e-6;
/// Where the instance's times or sizes are tiny, only this share of the usual one is forgiven.
const MOST_SLACK_SHARE: f64 = 1e-3;
/// The passes over the circuits that report progress: each side's ports, and the flows.
const REPORTING_PASSES: usize = 3;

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
        spot: Spot,
    },
}

/// Where a fault is, as far as that is known. Each is an index into the trace or the cores.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Spot {
    pub coflow: Option<usize>,
    /// By side.
    pub ports: [Option<usize>; 2],
    pub core: Option<usize>,
    /// The start of the circuit at fault, or the release of a flow that has none.
    pub time: f64,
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
    observer.begin(Stage::Verifying, REPORTING_PASSES * circuits.len());
    for side in [Side::Ingress, Side::Egress] {
        check_ports(trace, network, circuits, side, violations, observer);
    }
    check_circuits(trace, network, circuits, violations);
    check_flows(trace, network, circuits, allow_cuts, violations, observer);
}

/// By how much times and volumes may be off in one instance.
#[derive(Clone, Copy)]
struct Slack {
    time: f64,
    volume: f64,
}

impl Slack {
    fn of(trace: &Trace, network: &Network) -> Self {
        Self {
            time: ABSOLUTE_SLACK.min(MOST_SLACK_SHARE * usual_time(trace, network)),
            volume: VOLUME_TOLERANCE.min(MOST_SLACK_SHARE * usual_size(trace)),
        }
    }

    fn at(self, time: f64) -> f64 {
        self.time + RELATIVE_SLACK * time.abs()
    }

    fn of_size(self, size: f64) -> f64 {
        self.volume.max(VOLUME_TOLERANCE * size)
    }
}

/// When a circuit holds its ports.
#[derive(Clone, Copy)]
struct Tenure {
    start: f64,
    end: f64,
    circuit: u32,
}

/// No port of a core is in two circuits at once.
fn check_ports(
    trace: &Trace,
    network: &Network,
    circuits: &Circuits,
    side: Side,
    violations: &mut Violations,
    observer: &mut Observer,
) {
    let (port_of, ports) = match side {
        Side::Ingress => (&circuits.ingress, trace.ingress.len()),
        Side::Egress => (&circuits.egress, trace.egress.len()),
    };
    let lane_of = |circuit: usize| {
        usize::from(circuits.core[circuit]) * ports + usize::from(port_of[circuit])
    };
    let lanes = circuits.grouped_by(network.cores() * ports, lane_of);

    let slack = Slack::of(trace, network);
    let mut spans = Vec::new();
    for members in lanes.iter() {
        spans.clear();
        spans.extend(members.iter().map(|&circuit| Tenure {
            start: circuits.start[circuit as usize],
            end: circuits.end[circuit as usize],
            circuit,
        }));
        spans.sort_by(|a, b| a.start.total_cmp(&b.start));

        check_lane(&spans, side, slack, violations);
        observer.advance(members.len());
    }
}

/// `spans` are in order of their starts.
fn check_lane(spans: &[Tenure], side: Side, slack: Slack, violations: &mut Violations) {
    let mut busy_until = f64::MIN;
    let mut holder = 0;
    for &Tenure {
        start,
        end,
        circuit,
    } in spans
    {
        if start < busy_until - slack.at(start) {
            violations.add(|| Fault::Overlap {
                side,
                circuits: [holder, circuit],
            });
        }
        if end > busy_until {
            busy_until = end;
            holder = circuit;
        }
    }
}

/// Each circuit waits for its release, and lasts as long as its data needs.
fn check_circuits(
    trace: &Trace,
    network: &Network,
    circuits: &Circuits,
    violations: &mut Violations,
) {
    let slack = Slack::of(trace, network);
    for index in 0..circuits.len() {
        let circuit = index as u32;
        let start = circuits.start[index];
        let end = circuits.end[index];
        let size = circuits.size[index];
        let release = trace.coflows[circuits.coflow[index] as usize].release;
        let expected = network.delta + size / network.rates[usize::from(circuits.core[index])];

        // Stated as what must hold, so that a NaN fails.
        let is_released = start >= release - slack.at(release);
        let lasts_as_expected = (end - start - expected).abs() <= slack.at(end);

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

/// What the circuits of one flow add up to.
#[derive(Clone, Copy, Default)]
struct Delivery {
    first_circuit: Option<u32>,
    carried: f64,
}

/// Each circuit belongs to a flow, and each flow is carried in full, on one core.
fn check_flows(
    trace: &Trace,
    network: &Network,
    circuits: &Circuits,
    allow_cuts: bool,
    violations: &mut Violations,
    observer: &mut Observer,
) {
    let coflow_of = |circuit: usize| circuits.coflow[circuit] as usize;
    let by_coflow = circuits.grouped_by(trace.coflows.len(), coflow_of);
    let mut finder = FlowFinder::new(trace);
    let slack = Slack::of(trace, network);

    for (coflow, members) in trace.coflows.iter().zip(by_coflow.iter()) {
        finder.move_on_to(coflow);
        let mut deliveries = vec![Delivery::default(); coflow.flows.len()];

        for &circuit in members {
            let index = circuit as usize;
            let Some(place) = finder.place_of(circuits.ingress[index], circuits.egress[index])
            else {
                violations.add(|| Fault::NoSuchFlow { circuit });
                continue;
            };

            let delivery = &mut deliveries[place];
            delivery.carried += circuits.size[index];
            let Some(first) = delivery.first_circuit else {
                delivery.first_circuit = Some(circuit);
                continue;
            };

            let both = [first, circuit];
            if circuits.core[first as usize] != circuits.core[index] {
                violations.add(|| Fault::TwoCores { circuits: both });
            } else if !allow_cuts {
                violations.add(|| Fault::Cut { circuits: both });
            }
        }

        check_volumes(trace, coflow, &deliveries, slack, violations);
        observer.advance(members.len());
    }
}

fn check_volumes(
    trace: &Trace,
    coflow: &Coflow,
    deliveries: &[Delivery],
    slack: Slack,
    violations: &mut Violations,
) {
    for (flow, delivery) in coflow.flows.clone().zip(deliveries) {
        let size = trace.flows[flow].size;
        let adds_up = (delivery.carried - size).abs() <= slack.of_size(size);
        if delivery.first_circuit.is_none() || !adds_up {
            violations.add(|| Fault::WrongVolume {
                flow: flow as u32,
                circuit: delivery.first_circuit,
                carried: delivery.carried,
            });
        }
    }
}

/// Finds a coflow's flow between two ports. It takes the coflows in the trace's order, so what an
/// earlier one left is below `first_flow` and need not be cleared.
struct FlowFinder<'a> {
    trace: &'a Trace,
    /// One more than the index of the flow between each pair, for the latest coflow that has one.
    flow_at: Vec<u32>,
    first_flow: usize,
}

impl<'a> FlowFinder<'a> {
    fn new(trace: &'a Trace) -> Self {
        Self {
            trace,
            flow_at: vec![0; trace.ingress.len() * trace.egress.len()],
            first_flow: 0,
        }
    }

    fn pair(&self, ingress: u16, egress: u16) -> usize {
        usize::from(ingress) * self.trace.egress.len() + usize::from(egress)
    }

    fn move_on_to(&mut self, coflow: &Coflow) {
        self.first_flow = coflow.flows.start;
        for index in coflow.flows.clone() {
            let flow = self.trace.flows[index];
            let pair = self.pair(flow.ingress, flow.egress);
            self.flow_at[pair] = index as u32 + 1;
        }
    }

    /// Among the coflow's own flows.
    fn place_of(&self, ingress: u16, egress: u16) -> Option<usize> {
        let one_more = self.flow_at[self.pair(ingress, egress)] as usize;
        one_more.checked_sub(self.first_flow + 1)
    }
}
