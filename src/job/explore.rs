//! The coflow work that the page asks for.

use serde::{Deserialize, Serialize};

use super::explored::Explored;
use super::schedule::{self, Limits, Ordering, Progress, Settings, Source, Stage};
use super::sweep::Experiment;
use super::task::Answer;
use super::verify::{self, Refused};
use crate::coflow::choice::{LpSolver, Method};
use crate::coflow::explore::Column;
use crate::coflow::samples::Sample;
use crate::coflow::sweep::Point;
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
            Work::Schedule { narrate } => scheduled(narrate).map(|outcome| explored(outcome, on_progress)),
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
                    .map(|verdict| explored(verdict, on_progress))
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

fn explored(result: impl Into<Explored>, on_progress: &mut dyn FnMut(Progress)) -> Answer {
    on_progress(Progress { stage: Stage::Indexing, fraction: 0.0 });
    Answer::Explored(Box::new(result.into()))
}
