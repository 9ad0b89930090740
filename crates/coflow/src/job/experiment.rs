//! Runs one point of a sweep.

use lockstep_common::Named;

use super::bound::bound_and_solutions;
use super::outside;
use super::schedule::{Outcome, ScheduleRequest, schedule_loaded};
use super::source::Loaded;
use crate::account::Account;
use crate::bounds::Bound;
use crate::class::Class;
use crate::instance::Solved;
use crate::limits::Limits;
use crate::lp::recovery::give_up_on_minilp;
use crate::observer::Progress;
use crate::refusal::{OwnFault, Refusal};
use crate::settings::Settings;
use crate::sweep::{ClassMeans, Entrant, Measured, SweepPoint, Trial};

/// Gives an instance to the outside method of that name, and returns what it prints.
pub type Ask<'a> = dyn Fn(&str, &[u8]) -> Result<Vec<u8>, Refusal> + 'a;

/// One trial for each of the point's methods. One that is refused does not stop the others.
pub fn run_point(
    loaded: &Loaded,
    point: &SweepPoint,
    limits: Limits,
    on_progress: &mut dyn FnMut(Progress),
) -> Vec<Trial> {
    let entrants = Vec::from_iter(point.methods.iter().copied().map(Entrant::Method));
    let nobody = |name: &str, _: &[u8]| Err(OwnFault::NotStarted.quoting(name));
    run_entrants(loaded, point, &entrants, &nobody, limits, on_progress)
}

/// The same for these, in place of the point's methods.
pub fn run_entrants(
    loaded: &Loaded,
    point: &SweepPoint,
    entrants: &[Entrant],
    ask: &Ask,
    limits: Limits,
    on_progress: &mut dyn FnMut(Progress),
) -> Vec<Trial> {
    let mut trials: Vec<Trial> = Vec::new();
    let mut shared = SharedWork::default();

    for entrant in entrants {
        let mut settings = entrant.settings_at(&point.settings);
        let request = ScheduleRequest {
            solved: shared.solved.clone(),
            ..ScheduleRequest::new(settings.clone(), limits)
        };

        let outcome = match entrant {
            Entrant::Outside(name) => {
                outside::schedule(loaded, request, |instance| ask(name, instance), on_progress)
            }
            _ => schedule_loaded(loaded.clone(), request, on_progress),
        };
        let result = outcome.and_then(|outcome| {
            let bound = shared.bound_for(&outcome, &point.settings, on_progress)?;
            settings = outcome.settings.clone();
            Ok(measure(&outcome, bound, trials.first()))
        });

        // A browser runs the whole point again when minilp fails, and the rows must be the same.
        if shared.has_minilp_failed {
            let mut point = point.clone();
            give_up_on_minilp(&mut point.settings);
            return run_entrants(loaded, &point, entrants, ask, limits, on_progress);
        }
        trials.push(Trial {
            point: point.index,
            settings,
            name: entrant.name(),
            command: None,
            trace_sha256: loaded.inspection.sha256.clone(),
            result,
        });
    }
    trials
}

/// What the methods of one point need find only once.
#[derive(Default)]
struct SharedWork {
    solved: Option<Solved>,
    bound: Option<Bound>,
    has_minilp_failed: bool,
}

impl SharedWork {
    /// Also keeps what the outcome has solved.
    fn bound_for(
        &mut self,
        outcome: &Outcome,
        asked: &Settings,
        on_progress: &mut dyn FnMut(Progress),
    ) -> Result<Bound, Refusal> {
        self.has_minilp_failed = outcome.solved.solver() != asked.lp_solver;
        let solved = self.solved.insert(outcome.solved.clone());

        let bound = match self.bound.take() {
            Some(bound) => bound,
            None => {
                let earlier = Some(solved.clone());
                let (bound, solutions) =
                    bound_and_solutions(&outcome.workload, asked, earlier, on_progress)?;
                self.has_minilp_failed |= solutions.has_minilp_failed;
                *solved = solutions.solved;
                bound
            }
        };
        let bound = self.bound.insert(bound);
        bound.check(&outcome.score.report)?;
        Ok(bound.clone())
    }
}

/// `first` is the point's first trial, unless that is this one.
fn measure(outcome: &Outcome, bound: Bound, first: Option<&Trial>) -> Measured {
    let report = &outcome.score.report;
    let baseline = match first {
        Some(trial) => trial.result.as_ref().ok().map(|first| &first.report),
        None => Some(report),
    };

    let whole = &outcome.inspection.summary;
    let racks_in_trace = whole.ingress_ports.max(whole.egress_ports);
    let workload = &outcome.settings.workload;
    let racks_asked = [workload.ports, workload.fold].into_iter().flatten();

    let accounts = &outcome.score.accounts;
    let means_in_class = |&class: &Class| {
        let members = (0..accounts.len()).filter(|&own| Class::of(&outcome.workload, own) == class);
        means_of(&Vec::from_iter(members.map(|coflow| accounts[coflow])))
    };

    Measured {
        flows: outcome.workload.flows.len() as u32,
        ports: racks_asked.fold(racks_in_trace, u32::min),
        normalised: baseline.map(|first| report.weighted_completion / first.weighted_completion),
        report: report.clone(),
        bound,
        ccts: accounts.iter().map(|account| account.cct).collect(),
        mean_slowdown: means_of(accounts).map_or(1.0, |means| means.slowdown),
        by_class: Class::ALL.iter().map(means_in_class).collect(),
    }
}

/// None if there are no accounts.
fn means_of(accounts: &[Account]) -> Option<ClassMeans> {
    let mean = |figure: fn(&Account) -> f64| {
        accounts.iter().map(figure).sum::<f64>() / accounts.len() as f64
    };
    (!accounts.is_empty()).then(|| ClassMeans {
        cct: mean(|account| account.cct),
        slowdown: mean(|account| account.slowdown()),
    })
}
