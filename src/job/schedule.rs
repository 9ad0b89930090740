//! The scheduling job: from a trace and settings to a verified schedule and its figures.

use std::io::{self, Write};

use super::source::Inspection;
pub(crate) use super::source::Source;
use crate::coflow::choice::LpSolver;
use crate::coflow::circuits::Circuits;
pub(crate) use crate::coflow::limits::Limits;
use crate::coflow::metrics::Report;
use crate::coflow::observer::{Event, MOST_NARRATED_FLOWS, Observer};
pub(crate) use crate::coflow::observer::{Progress, Stage};
pub(crate) use crate::coflow::order::Ordering;
pub(crate) use crate::coflow::refusal::Refusal;
use crate::coflow::refusal::{Cause, Limit};
pub(crate) use crate::coflow::settings::Settings;
use crate::coflow::trace::Trace;
use crate::coflow::verify::{Violations, verify};
use crate::coflow::{export, scheduler};
use crate::text::Lang;
use crate::text::coflow::files::perfetto_names;

/// How long [`Stage::Minilp`] may last before the caller gives up on it and sets `lp-solver` to `saddle`.
pub(crate) const MINILP_PATIENCE_MS: u32 = 2000;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Request {
    pub settings: Settings,
    pub limits: Limits,
    /// From an earlier outcome. It is used if it still fits the trace and the settings, and ignored if not.
    pub ordering: Option<Ordering>,
    /// Whether to record each decision, which is done only for a classroom-size workload.
    pub narrate: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Outcome {
    /// As asked, but for a solver that had to be replaced.
    pub settings: Settings,
    pub inspection: Inspection,
    /// The shaped trace. Every index in the other fields is into this.
    pub workload: Trace,
    pub ordering: Ordering,
    pub circuits: Circuits,
    pub report: Report,
    pub events: Vec<Event>,
}

impl Request {
    pub(crate) fn new(settings: Settings, limits: Limits) -> Self {
        Self { settings, limits, ordering: None, narrate: false }
    }
}

pub(crate) fn schedule(
    source: &Source,
    request: Request,
    on_progress: &mut dyn FnMut(Progress),
) -> Result<Outcome, Refusal> {
    let observer = &mut Observer::new(on_progress);
    request.settings.stages()?;
    let (workload, inspection) = source.workload(&request.settings, observer)?;
    schedule_workload(workload, inspection, request, observer)
}

pub(super) fn schedule_workload(
    workload: Trace,
    inspection: Inspection,
    request: Request,
    observer: &mut Observer,
) -> Result<Outcome, Refusal> {
    let Request { mut settings, limits, ordering, narrate } = request;
    // Every flow needs a circuit, so this is known before the LP is solved.
    Limit::Circuits.check(workload.flows.len(), limits.circuits)?;
    let ordering =
        match ordering.filter(|ordering| ordering.is_valid_for(&settings) && ordering.was_made_from(&workload)) {
            Some(ordering) => ordering,
            None => Ordering::new(&workload, &settings, observer)?,
        };
    if narrate && workload.flows.len() <= MOST_NARRATED_FLOWS {
        observer.start_recording();
    }
    let circuits = scheduler::place(&workload, &settings, &ordering, limits, observer)?;
    let mut violations = Violations::default();
    verify(&workload, &settings.network(), &circuits, settings.stages()?.1.may_cut(), &mut violations, observer);
    if violations.count > 0 {
        return Err(Cause::InvalidSchedule.into());
    }
    if settings.lp_solver == LpSolver::Minilp && ordering.lp.as_ref().is_some_and(|lp| lp.solver == LpSolver::Saddle) {
        settings.lp_solver = LpSolver::Saddle;
    }
    let report = Report::new(&workload, &settings, &ordering, &circuits);
    Ok(Outcome { settings, inspection, workload, ordering, circuits, report, events: observer.stop_recording() })
}

impl Outcome {
    pub(crate) fn write_circuits(&self, out: impl Write) -> io::Result<()> {
        export::write_circuits(out, &self.workload, &self.circuits)
    }

    pub(crate) fn write_perfetto(&self, out: impl Write, lang: Lang) -> io::Result<()> {
        export::write_perfetto(out, &self.workload, &self.settings.network(), &self.circuits, perfetto_names(lang))
    }
}
