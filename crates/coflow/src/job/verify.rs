//! Checks someone else's circuits file against a trace, and scores it if it is legal.

use serde::{Deserialize, Serialize};

use super::bound::bound_of_workload;
use super::schedule::Score;
use super::source::{Inspection, Loaded, Source};
use crate::bounds::Bound;
use crate::choice::{BoundRule, Fabric, Order};
use crate::circuits::Circuits;
use crate::instance::{Instance, LpsWanted, Solved};
use crate::limits::{self, Limits};
use crate::method::prioritise;
use crate::observer::{Observer, Progress};
use crate::read::circuits_file;
use crate::refusal::Refusal;
use crate::settings::Settings;
use crate::trace::Trace;
use crate::verify::{self, Fault, Side, Spot, Violations};

#[derive(Clone, Debug, PartialEq)]
pub struct VerifyRequest {
    /// The method and its stages play no part.
    pub settings: Settings,
    pub limits: Limits,
    /// Whether a flow may have several circuits on its core. On packet switches it always may.
    pub allow_cuts: bool,
    /// From an earlier outcome. It is used if it is for the same instance, and ignored if not.
    pub solved: Option<Solved>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Verdict {
    /// As asked, but for a solver that had to be replaced.
    pub settings: Settings,
    pub inspection: Inspection,
    pub workload: Trace,
    pub circuits: Circuits,
    /// The first thousand of `violation_count`.
    pub violations: Vec<Violation>,
    pub violation_count: u64,
    /// Only a legal schedule has one.
    pub score: Option<Score>,
    pub solved: Solved,
}

/// Which of the two files was at fault.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Refused {
    Trace(Refusal),
    Circuits(Refusal),
}

/// A fault with everything needed to word it or to go to it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Violation {
    pub fault: Fault,
    /// Where the circuits at fault are in the file.
    pub lines: Vec<u32>,
    /// The coflow, ingress port and egress port of the last circuit, or of the flow that has none.
    pub labels: Option<[String; 3]>,
    /// From 0.
    pub core: Option<u8>,
    pub time: Option<f64>,
    /// The duration or the volume that the fault is measured against.
    pub other_value: Option<f64>,
    pub spot: Spot,
}

/// Reads the trace, and checks the circuits against it.
pub fn verify(
    source: &Source,
    circuits_file: &[u8],
    request: VerifyRequest,
    on_progress: &mut dyn FnMut(Progress),
) -> Result<Verdict, Refused> {
    let loaded = source
        .load(&request.settings.reading, on_progress)
        .map_err(Refused::Trace)?;
    verify_loaded(loaded, circuits_file, request, on_progress)
}

pub fn verify_loaded(
    loaded: Loaded,
    circuits_file: &[u8],
    request: VerifyRequest,
    on_progress: &mut dyn FnMut(Progress),
) -> Result<Verdict, Refused> {
    let mut settings = request.settings;
    let Loaded { trace, inspection } = loaded.shaped(&settings).map_err(Refused::Trace)?;
    let network = settings.network();
    let observer = &mut Observer::new(on_progress);

    let mut found = Violations::default();
    let cores = network.cores();
    let (circuits, lines) = circuits_file::read(
        circuits_file,
        &trace,
        cores,
        request.limits,
        &mut found,
        observer,
    )
    .map_err(Refused::Circuits)?;
    let may_cut = request.allow_cuts || settings.fabric == Fabric::Eps;
    verify::verify(&trace, &network, &circuits, may_cut, &mut found, observer);

    let mut instance = Instance::new(&trace, &settings, request.solved);
    let mut score = None;
    if found.count == 0 {
        // A file states no order, so it is shown in the one that comes with the best bounds.
        let fits_the_lp = trace.coflows.len() <= limits::LP_COFLOWS;
        let wants_lp = fits_the_lp && settings.bound != BoundRule::Quick;
        let rule = if wants_lp { Order::Lp } else { Order::Bssi };
        let priorities = prioritise(&mut instance, rule, LpsWanted::PaperAndTightened, observer)
            .map_err(|cause| Refused::Trace(cause.into()))?;
        settings.lp_solver = instance.solver_used();
        score = Some(Score::new(
            &instance, &settings, priorities, &circuits, observer,
        ));
    }

    let violations = found
        .listed
        .into_iter()
        .map(|fault| Violation::new(fault, &trace, &circuits, &lines))
        .collect();
    Ok(Verdict {
        solved: instance.into_solved(),
        settings,
        inspection,
        workload: trace,
        circuits,
        violations,
        violation_count: found.count,
        score,
    })
}

impl Verdict {
    /// None unless the schedule is legal.
    pub fn bound(&self, on_progress: &mut dyn FnMut(Progress)) -> Result<Option<Bound>, Refused> {
        let find = |_| {
            let solved = Some(self.solved.clone());
            bound_of_workload(&self.workload, &self.settings, solved, on_progress)
        };
        self.score
            .as_ref()
            .map(find)
            .transpose()
            .map_err(Refused::Trace)
    }
}

impl Violation {
    /// `line_of` has each circuit's line in the file.
    fn new(fault: Fault, trace: &Trace, circuits: &Circuits, line_of: &[u32]) -> Self {
        let at_fault = circuits_at_fault(&fault);
        let last = at_fault.last().copied();

        let mut lines: Vec<u32> = at_fault.iter().map(|&circuit| line_of[circuit]).collect();
        let mut labels = last.map(|last| {
            labels_of(
                trace,
                circuits.coflow[last],
                circuits.ingress[last],
                circuits.egress[last],
            )
        });
        let mut other_value = None;

        match fault {
            Fault::WrongDuration { .. } => {
                other_value = last.map(|last| circuits.end[last] - circuits.start[last]);
            }
            Fault::WrongVolume { flow, .. } => {
                let flow = trace.flows[flow as usize];
                labels = Some(labels_of(trace, flow.coflow, flow.ingress, flow.egress));
                other_value = Some(flow.size);
            }
            Fault::Unknown { line, .. } => lines.push(line),
            _ => {}
        }

        Self {
            spot: spot_of(&fault, last, trace, circuits),
            fault,
            lines,
            labels,
            core: last.map(|last| circuits.core[last]),
            time: last.map(|last| circuits.start[last]),
            other_value,
        }
    }

    /// Its name in JSON.
    pub fn kind(&self) -> &'static str {
        match self.fault {
            Fault::Overlap { .. } => "overlap",
            Fault::BeforeRelease { .. } => "before-release",
            Fault::WrongDuration { .. } => "wrong-duration",
            Fault::NoData { .. } => "no-data",
            Fault::NoSuchFlow { .. } => "no-such-flow",
            Fault::TwoCores { .. } => "two-cores",
            Fault::Cut { .. } => "cut",
            Fault::WrongVolume { .. } => "wrong-volume",
            Fault::Unknown { .. } => "unknown-label",
        }
    }

    /// The port that two circuits share, for an overlap.
    pub fn port(&self) -> Option<(Side, &str)> {
        let Fault::Overlap { side, .. } = self.fault else {
            return None;
        };
        let [_, ingress, egress] = self.labels.as_ref()?;
        match side {
            Side::Ingress => Some((side, ingress)),
            Side::Egress => Some((side, egress)),
        }
    }
}

fn circuits_at_fault(fault: &Fault) -> Vec<usize> {
    let circuits = match *fault {
        Fault::Overlap { circuits, .. }
        | Fault::TwoCores { circuits }
        | Fault::Cut { circuits } => circuits.to_vec(),
        Fault::BeforeRelease { circuit, .. }
        | Fault::WrongDuration { circuit, .. }
        | Fault::NoData { circuit }
        | Fault::NoSuchFlow { circuit } => vec![circuit],
        Fault::WrongVolume { circuit, .. } => circuit.into_iter().collect(),
        Fault::Unknown { .. } => Vec::new(),
    };
    circuits
        .into_iter()
        .map(|circuit| circuit as usize)
        .collect()
}

/// `circuit` is the last of those at fault. Every fault has one, but for the two that are matched.
fn spot_of(fault: &Fault, circuit: Option<usize>, trace: &Trace, circuits: &Circuits) -> Spot {
    match (fault, circuit) {
        (Fault::Unknown { spot, .. }, _) => *spot,
        (&Fault::WrongVolume { flow, .. }, None) => {
            let flow = trace.flows[flow as usize];
            Spot {
                coflow: Some(flow.coflow as usize),
                ports: [flow.ingress, flow.egress].map(|port| Some(port.into())),
                core: None,
                time: trace.release_of(flow),
            }
        }
        (_, circuit) => {
            let circuit = circuit.unwrap_or_default();
            let ports = [circuits.ingress[circuit], circuits.egress[circuit]];
            Spot {
                coflow: Some(circuits.coflow[circuit] as usize),
                ports: ports.map(|port| Some(port.into())),
                core: Some(circuits.core[circuit].into()),
                time: circuits.start[circuit],
            }
        }
    }
}

fn labels_of(trace: &Trace, coflow: u32, ingress: u16, egress: u16) -> [String; 3] {
    [
        trace.coflows[coflow as usize].label.clone(),
        trace.ingress[usize::from(ingress)].clone(),
        trace.egress[usize::from(egress)].clone(),
    ]
}
