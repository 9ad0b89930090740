//! The job that checks someone else's circuits file against a trace, and scores it if it is legal.

use serde::{Deserialize, Serialize};

use super::source::{Inspection, Source};
use crate::coflow::choice::{Fabric, Method, Order};
use crate::coflow::circuits::Circuits;
use crate::coflow::limits::{self, Limits};
use crate::coflow::metrics::Report;
use crate::coflow::observer::{Observer, Progress};
use crate::coflow::order::Ordering;
use crate::coflow::refusal::Refusal;
use crate::coflow::settings::Settings;
use crate::coflow::trace::{Trace, circuits_file};
use crate::coflow::verify::{self, Fault, Side, Violations};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Request {
    /// The method and its stages play no part.
    pub settings: Settings,
    pub limits: Limits,
    /// Whether a flow may have several circuits on its core. On packet switches it always may.
    pub allow_cuts: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Verdict {
    pub settings: Settings,
    pub inspection: Inspection,
    pub workload: Trace,
    pub circuits: Circuits,
    /// The first thousand of `violation_count`.
    pub violations: Vec<Violation>,
    pub violation_count: u64,
    /// The bounds and the figures, for a legal schedule.
    pub score: Option<(Ordering, Report)>,
}

/// A fault with everything needed to word it or to go to it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Violation {
    pub fault: Fault,
    /// Where the circuits at fault are in the file.
    pub lines: Vec<u32>,
    /// The labels of the coflow, ingress port and egress port of the last circuit, or of the flow that has none.
    pub labels: Option<[String; 3]>,
    /// From 0.
    pub core: Option<u8>,
    pub time: Option<f64>,
    /// The duration or the volume that the fault is measured against.
    pub other_value: Option<f64>,
}

pub(crate) fn verify(
    source: &Source,
    circuits_file: &[u8],
    request: Request,
    on_progress: &mut dyn FnMut(Progress),
) -> Result<Verdict, Refused> {
    let observer = &mut Observer::new(on_progress);
    let Request { settings, limits, allow_cuts } = request;
    let (workload, inspection) = source.workload(&settings, observer).map_err(Refused::Trace)?;
    let (network, mut found) = (settings.network(), Violations::default());
    let (circuits, lines) =
        circuits_file::read(circuits_file, &workload, network.cores(), limits, &mut found, observer)
            .map_err(Refused::Circuits)?;
    verify::verify(&workload, &network, &circuits, allow_cuts || settings.fabric == Fabric::Eps, &mut found, observer);
    let mut score = None;
    if found.count == 0 {
        // The order of `earliest-finish` comes with the best bounds that there are.
        let order = Some(if workload.coflows.len() <= limits::LP_COFLOWS { Order::Lp } else { Order::Bssi });
        let for_bounds = Settings { method: Method::EarliestFinish, order, ..settings.clone() };
        let ordering = Ordering::new(&workload, &for_bounds, observer).map_err(|cause| Refused::Trace(cause.into()))?;
        let report = Report::new(&workload, &settings, &ordering, &circuits);
        score = Some((ordering, report));
    }
    let violations =
        found.listed.into_iter().map(|fault| Violation::new(fault, &workload, &circuits, &lines)).collect();
    Ok(Verdict { settings, inspection, workload, circuits, violations, violation_count: found.count, score })
}

/// Which of the two files was at fault.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Refused {
    Trace(Refusal),
    Circuits(Refusal),
}

impl Violation {
    fn new(fault: Fault, trace: &Trace, columns: &Circuits, lines: &[u32]) -> Self {
        let circuits = match fault {
            Fault::Overlap { circuits, .. } | Fault::TwoCores { circuits } | Fault::Cut { circuits } => {
                circuits.to_vec()
            }
            Fault::BeforeRelease { circuit, .. }
            | Fault::WrongDuration { circuit, .. }
            | Fault::NoData { circuit }
            | Fault::NoSuchFlow { circuit } => vec![circuit],
            Fault::WrongVolume { circuit, .. } => circuit.into_iter().collect(),
            Fault::Unknown { .. } => Vec::new(),
        };
        let last = circuits.last().map(|&circuit| circuit as usize);
        let mut flow = last.map(|last| (columns.coflow[last], columns.ingress[last], columns.egress[last]));
        let mut lines: Vec<u32> = circuits.iter().map(|&circuit| lines[circuit as usize]).collect();
        let mut other_value = None;
        match fault {
            Fault::WrongDuration { .. } => other_value = last.map(|last| columns.end[last] - columns.start[last]),
            Fault::WrongVolume { flow: index, .. } => {
                let demand = trace.flows[index as usize];
                (flow, other_value) = (Some((demand.coflow, demand.ingress, demand.egress)), Some(demand.size));
            }
            Fault::Unknown { line, .. } => lines.push(line),
            _ => {}
        }
        let labels = flow.map(|(coflow, ingress, egress)| {
            [
                &trace.coflows[coflow as usize].label,
                &trace.ingress[usize::from(ingress)],
                &trace.egress[usize::from(egress)],
            ]
            .map(String::clone)
        });
        let (core, time) = (last.map(|last| columns.core[last]), last.map(|last| columns.start[last]));
        Self { fault, lines, labels, core, time, other_value }
    }

    /// The port that two circuits share, for an overlap.
    pub(crate) fn port(&self) -> Option<(Side, &str)> {
        let (Fault::Overlap { side, .. }, Some([_, ingress, egress])) = (&self.fault, &self.labels) else {
            return None;
        };
        Some((*side, if *side == Side::Ingress { ingress } else { egress }))
    }
}
