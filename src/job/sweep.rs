//! The job that runs one point of an experiment.

use super::schedule::{Request, schedule_workload};
use super::source::{Inspection, Source};
use crate::coflow::limits::Limits;
use crate::coflow::observer::{Observer, Progress};
use crate::coflow::order::Ordering;
use crate::coflow::refusal::Refusal;
use crate::coflow::settings::Settings;
use crate::coflow::shape::shape;
use crate::coflow::sweep::{Measured, Point, Run};
use crate::coflow::trace::Trace;

/// A trace that has been read once, for all the points that a thread or a worker runs.
pub(crate) struct Experiment {
    trace: Trace,
    inspection: Inspection,
}

impl Experiment {
    pub(crate) fn new(source: &Source, base: &Settings) -> Result<Self, Refusal> {
        let (trace, inspection) = source.read(base, &mut Observer::new(&mut |_| {}))?;
        Ok(Self { trace, inspection })
    }

    /// One run for each of the point's methods. A run that is refused does not stop the others.
    pub(crate) fn run(&self, point: &Point, limits: Limits, on_progress: &mut dyn FnMut(Progress)) -> Vec<Run> {
        let observer = &mut Observer::new(on_progress);
        let workload = self.workload(&point.settings);
        let mut orderings: Vec<Ordering> = Vec::new();
        let mut runs: Vec<Run> = Vec::new();
        for &method in &point.methods {
            let mut settings = Settings { method, ..point.settings.clone() };
            let ordering = orderings.iter().find(|ordering| ordering.is_valid_for(&settings)).cloned();
            let request = Request { ordering, ..Request::new(settings.clone(), limits) };
            let outcome =
                workload.clone().and_then(|trace| schedule_workload(trace, self.inspection.clone(), request, observer));
            let result = outcome.map(|outcome| {
                let first =
                    runs.first().map_or(Some(&outcome.report), |run| run.result.as_ref().ok().map(|run| &run.report));
                let normalised = first.map(|first| outcome.report.weighted_completion / first.weighted_completion);
                settings = outcome.settings;
                orderings.push(outcome.ordering);
                let whole = &self.inspection.summary;
                let ports =
                    whole.ingress_ports.max(whole.egress_ports).min(settings.workload.ports.unwrap_or(u32::MAX));
                Measured { ports, flows: outcome.workload.flows.len() as u32, normalised, report: outcome.report }
            });
            runs.push(Run { point: point.index, settings, result });
        }
        runs
    }

    fn workload(&self, settings: &Settings) -> Result<Trace, Refusal> {
        settings.validate()?;
        let mut trace = self.trace.clone();
        shape(&mut trace, &settings.workload, &mut Vec::new())?;
        Ok(trace)
    }
}
