//! What the page asks of a worker, and what comes back.

use serde::{Deserialize, Serialize};

use super::schedule::Progress;
use crate::catalogue;
use crate::sorting::machine::cost::Totals;
use crate::sorting::refusal::Refusal;
use crate::sorting::request::SortRequest;
use crate::sorting::run::Run;

/// A page talks only to a worker from the same source.
pub(crate) const BUILD: &str = env!("LOCKSTEP_BUILD");

#[derive(Clone, Serialize, Deserialize)]
pub(crate) enum Task {
    Record(SortRequest),
    Count(SortRequest),
}

#[derive(Serialize, Deserialize)]
pub(crate) enum Answer {
    Recorded(Result<Box<Run>, Refusal>),
    Counted(Result<Totals, Refusal>),
}

#[derive(Serialize, Deserialize)]
pub(crate) enum Reply {
    Progress(Progress),
    Done(Answer),
}

impl Task {
    /// `files` came beside the task, so that the page never copies them.
    pub(crate) fn perform(self, files: Vec<Vec<u8>>, on_progress: &mut dyn FnMut(Progress)) -> Answer {
        let program = |request: &SortRequest| &catalogue::known(&request.algorithm).program;
        match self {
            Task::Record(request) => Answer::Recorded(request.record(program(&request)).map(Box::new)),
            Task::Count(request) => Answer::Counted(request.count(program(&request)).map(|run| run.totals)),
        }
    }
}
