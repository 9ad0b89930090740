//! Runs one point of a sweep.

use super::schedule::{Outcome, ScheduleRequest, schedule_loaded};
use super::source::Loaded;
use crate::limits::Limits;
use crate::lp::recovery::give_up_on_minilp;
use crate::observer::Progress;
use crate::settings::Settings;
use crate::sweep::{Measured, SweepPoint, Trial};

/// One trial for each of the point's methods. One that is refused does not stop the others.
pub fn run_point(
    loaded: &Loaded,
    point: &SweepPoint,
    limits: Limits,
    on_progress: &mut dyn FnMut(Progress),
) -> Vec<Trial> {
    let mut trials: Vec<Trial> = Vec::new();
    let mut solved = None;

    for &method in &point.methods {
        let mut settings = Settings {
            method,
            ..point.settings.clone()
        };
        let request = ScheduleRequest {
            solved: solved.clone(),
            ..ScheduleRequest::new(settings.clone(), limits)
        };

        let result = match schedule_loaded(loaded.clone(), request, on_progress) {
            // A browser runs the whole point again when minilp fails, and the rows must be the
            // same.
            Ok(outcome) if outcome.solved.solver() != point.settings.lp_solver => {
                let mut point = point.clone();
                give_up_on_minilp(&mut point.settings);
                return run_point(loaded, &point, limits, on_progress);
            }
            Ok(outcome) => {
                let measured = measure(&outcome, trials.first());
                settings = outcome.settings;
                solved = Some(outcome.solved);
                Ok(measured)
            }
            Err(refusal) => Err(refusal),
        };
        trials.push(Trial {
            point: point.index,
            settings,
            result,
        });
    }
    trials
}

/// `first` is the point's first trial, unless that is this one.
fn measure(outcome: &Outcome, first: Option<&Trial>) -> Measured {
    let report = &outcome.score.report;
    let baseline = match first {
        Some(trial) => trial.result.as_ref().ok().map(|first| &first.report),
        None => Some(report),
    };

    let whole = &outcome.inspection.summary;
    let racks_in_trace = whole.ingress_ports.max(whole.egress_ports);
    let racks_asked = outcome.settings.workload.ports.unwrap_or(u32::MAX);

    Measured {
        flows: outcome.workload.flows.len() as u32,
        ports: racks_in_trace.min(racks_asked),
        normalised: baseline.map(|first| report.weighted_completion / first.weighted_completion),
        report: report.clone(),
    }
}
