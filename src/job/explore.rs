//! The coflow work that the page asks for, with schedules indexed and ready to draw.

use serde::{Deserialize, Serialize};

use super::schedule::{self, Limits, Ordering, Outcome, Progress, Settings, Source};
use super::source::Inspection;
use super::sweep::Experiment;
use super::task::Answer;
use super::verify::{self, Refused, Verdict, Violation};
use crate::coflow::choice::{LpSolver, Method};
use crate::coflow::explore::{Column, Timeline};
use crate::coflow::metrics::Report;
use crate::coflow::observer::{Event, MOST_NARRATED_FLOWS};
use crate::coflow::samples::Sample;
use crate::coflow::sweep::Point;
use crate::coflow::trace::{Summary, Trace};
use crate::saved::session::{self, Session};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct CoflowTask {
    /// Without one, the trace is the task's first file.
    pub sample: Option<Sample>,
    pub settings: Settings,
    /// From an earlier answer, to save solving the LP again.
    pub ordering: Option<Ordering>,
    pub work: Work,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Work {
    Schedule {
        narrate: bool,
    },
    /// The circuits are the task's last file.
    Verify {
        allow_cuts: bool,
    },
    WriteCircuits,
    WritePerfetto(crate::text::Lang),
    /// One point of an experiment.
    Measure {
        methods: Vec<Method>,
    },
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Explored {
    pub settings: Settings,
    pub inspection: Inspection,
    /// Of the workload as it was shaped.
    pub summary: Summary,
    pub timeline: Timeline,
    /// None for a file with violations.
    pub score: Option<(Ordering, Report)>,
    pub violations: Vec<Violation>,
    pub violation_count: u64,
    pub events: Vec<Event>,
}

fn without_bulk(mut workload: Trace) -> (Summary, Trace) {
    let summary = workload.summary();
    if workload.flows.len() > MOST_NARRATED_FLOWS {
        workload.flows = Vec::new();
    }
    (summary, workload)
}

impl From<Outcome> for Explored {
    fn from(Outcome { settings, inspection, workload, ordering, circuits, report, events }: Outcome) -> Self {
        let (summary, workload) = without_bulk(workload);
        let timeline = Timeline::new(workload, settings.network(), &circuits, Some(&ordering.order));
        Explored {
            settings,
            inspection,
            summary,
            timeline,
            score: Some((ordering, report)),
            violations: vec![],
            violation_count: 0,
            events,
        }
    }
}

impl From<Verdict> for Explored {
    fn from(
        Verdict { settings, inspection, workload, circuits, violations, violation_count, score, .. }: Verdict,
    ) -> Self {
        let (summary, workload) = without_bulk(workload);
        let timeline = Timeline::new(
            workload,
            settings.network(),
            &circuits,
            score.as_ref().map(|(ordering, _)| &ordering.order[..]),
        );
        Explored { settings, inspection, summary, timeline, score, violations, violation_count, events: vec![] }
    }
}

impl Explored {
    #[cfg(test)]
    pub(crate) fn of(source: &Source, settings: Settings) -> Result<Explored, schedule::Refusal> {
        let request = schedule::Request { narrate: true, ..schedule::Request::new(settings, Limits::BROWSER) };
        schedule::schedule(source, request, &mut |_| {}).map(Explored::from)
    }

    pub(crate) fn report(&self) -> Option<&Report> {
        self.score.as_ref().map(|(_, report)| report)
    }

    pub(crate) fn ordering(&self) -> Option<&Ordering> {
        self.score.as_ref().map(|(ordering, _)| ordering)
    }
}

impl CoflowTask {
    pub(crate) fn with_saddle(mut self) -> Self {
        self.settings.lp_solver = LpSolver::Saddle;
        self
    }

    pub(super) fn perform(self, mut files: Vec<Vec<u8>>, on_progress: &mut dyn FnMut(Progress)) -> Answer {
        let (CoflowTask { sample, settings, ordering, work }, limits) = (self, Limits::BROWSER);
        let circuits = if matches!(work, Work::Verify { .. }) { files.pop() } else { None }.unwrap_or_default();
        let source = match sample.map_or_else(|| Source::File(files.pop().unwrap_or_default()), Source::Sample) {
            Source::File(bytes) if session::is_session(&bytes) => return Answer::Session(Session::read(&bytes)),
            source => source,
        };
        let mut scheduled = |narrate| {
            let request = schedule::Request { settings: settings.clone(), limits, ordering: ordering.clone(), narrate };
            schedule::schedule(&source, request, on_progress).map_err(Refused::Trace)
        };
        let answer = match work {
            Work::Schedule { narrate } => scheduled(narrate).map(|outcome| Answer::Explored(Box::new(outcome.into()))),
            Work::WriteCircuits | Work::WritePerfetto(_) => scheduled(false).map(|outcome| {
                let mut file = Vec::new();
                // Writing to memory cannot fail.
                let _ = match work {
                    Work::WritePerfetto(lang) => outcome.write_perfetto(&mut file, lang),
                    _ => outcome.write_circuits(&mut file),
                };
                Answer::File(Column(file))
            }),
            Work::Verify { allow_cuts } => {
                verify::verify(&source, &circuits, verify::Request { settings, limits, allow_cuts }, on_progress)
                    .map(|verdict| Answer::Explored(Box::new(verdict.into())))
            }
            Work::Measure { methods } => {
                Experiment::new(&source, &settings).map_err(Refused::Trace).map(|experiment| {
                    Answer::Measured(experiment.run(
                        &Point { index: 0, position: vec![], settings, methods },
                        limits,
                        on_progress,
                    ))
                })
            }
        };
        answer.unwrap_or_else(Answer::Refused)
    }
}
