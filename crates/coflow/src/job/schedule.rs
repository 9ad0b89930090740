//! From a trace and settings to a verified schedule and its figures.

use super::bound::bound_of_workload;
use super::origin::Origin;
pub use super::outcome::{Outcome, Score};
use super::source::{Loaded, Source};
use crate::account::Account;
use crate::bounds::Bound;
use crate::circuits::Circuits;
use crate::given::Given;
use crate::instance::{Instance, Solved};
use crate::limits::Limits;
use crate::lp::Solution;
use crate::method::{self, Priorities, Proposal};
use crate::metrics::Report;
use crate::observer::{MOST_NARRATED_FLOWS, Observer, Progress};
use crate::refusal::{Cause, Limit, Refusal};
use crate::settings::Settings;
use crate::verify::{Violations, verify};

#[derive(Clone, Debug, PartialEq)]
pub struct ScheduleRequest {
    pub settings: Settings,
    pub limits: Limits,
    /// From an earlier outcome. It is used if it is for the same instance, and ignored if not.
    pub solved: Option<Solved>,
    /// Whether to record each decision, which is done only for a classroom-size workload.
    pub narrate: bool,
    pub given: Given,
}

impl ScheduleRequest {
    pub fn new(settings: Settings, limits: Limits) -> Self {
        Self {
            settings,
            limits,
            solved: None,
            narrate: false,
            given: Given::default(),
        }
    }
}

/// Reads the trace, and schedules it.
pub fn schedule(
    source: &Source,
    request: ScheduleRequest,
    on_progress: &mut dyn FnMut(Progress),
) -> Result<Outcome, Refusal> {
    let workload = workload_for(&request.settings, source, on_progress)?;
    schedule_shaped(workload, request, on_progress)
}

/// Stages that do not go together are refused before the time is spent on reading.
pub(super) fn workload_for(
    settings: &Settings,
    source: &Source,
    on_progress: &mut dyn FnMut(Progress),
) -> Result<Loaded, Refusal> {
    settings.stages()?;
    source
        .load(&settings.reading, on_progress)?
        .shaped(settings)
}

pub fn schedule_loaded(
    loaded: Loaded,
    request: ScheduleRequest,
    on_progress: &mut dyn FnMut(Progress),
) -> Result<Outcome, Refusal> {
    request.settings.stages()?;
    schedule_shaped(loaded.shaped(&request.settings)?, request, on_progress)
}

/// For a workload that has been shaped as the request asks.
pub(super) fn schedule_shaped(
    Loaded {
        mut trace,
        inspection,
    }: Loaded,
    request: ScheduleRequest,
    on_progress: &mut dyn FnMut(Progress),
) -> Result<Outcome, Refusal> {
    let ScheduleRequest {
        mut settings,
        limits,
        solved,
        narrate,
        given,
    } = request;
    let given_stages = given.stages();
    let scheduler = method::chosen_by(&settings, given)?;
    let origin = Origin::of(&trace, &settings.network());
    if let Some(origin) = &origin {
        origin.move_to_zero(&mut trace);
    }

    // Every flow needs a circuit, so this is known before any LP is solved.
    Limit::Circuits.check(trace.flows.len(), limits.circuits)?;

    let observer = &mut Observer::new(on_progress);
    if narrate && trace.flows.len() <= MOST_NARRATED_FLOWS {
        observer.start_recording();
    }
    let mut instance = Instance::new(&trace, &settings, solved);
    let Proposal {
        circuits,
        priorities,
    } = scheduler.schedule(&mut instance, limits, observer)?;
    settings.lp_solver = instance.solver_used();

    let mut violations = Violations::default();
    let network = &instance.network;
    verify(
        &trace,
        network,
        &circuits,
        scheduler.may_cut(),
        &mut violations,
        observer,
    );
    if violations.count > 0 {
        return Err(Cause::InvalidSchedule.into());
    }

    let score = Score::new(&instance, &settings, priorities, &circuits, observer);
    let mut outcome = Outcome {
        solved: instance.into_solved(),
        settings,
        given_stages,
        inspection,
        workload: trace,
        circuits,
        score,
        events: observer.stop_recording(),
    };
    if let Some(origin) = origin {
        origin.move_back(&mut outcome);
    }
    Ok(outcome)
}

impl Outcome {
    pub fn bound(&self, on_progress: &mut dyn FnMut(Progress)) -> Result<Bound, Refusal> {
        let solved = Some(self.solved.clone());
        let bound = bound_of_workload(&self.workload, &self.settings, solved, on_progress)?;
        bound.check(&self.score.report)?;
        Ok(bound)
    }
}

impl Score {
    /// If the order or the bound needed it.
    pub fn tightened_lp<'a>(&'a self, bound: Option<&'a Bound>) -> Option<&'a Solution> {
        let of_bound = bound.and_then(|bound| bound.lp.as_ref());
        self.lps.tightened.as_ref().or(of_bound)
    }

    pub(super) fn new(
        instance: &Instance,
        settings: &Settings,
        priorities: Priorities,
        circuits: &Circuits,
        observer: &mut Observer,
    ) -> Self {
        let Instance { trace, network, .. } = instance;
        let order = &priorities.order;
        let lps = instance.lps_in_use().clone();
        let accounts = Account::of_each(trace, network, circuits, order, observer);
        let report = Report::new(trace, settings, order, &lps, &accounts, circuits);
        Self {
            priorities,
            lps,
            accounts,
            report,
        }
    }
}
