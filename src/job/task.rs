//! What the page asks of a worker, and what comes back.

use serde::{Deserialize, Serialize};

use super::explore::{CoflowTask, Explored};
use super::schedule::Progress;
use super::verify::Refused;
use crate::catalogue;
use crate::coflow::explore::Column;
use crate::coflow::sweep;
use crate::saved::session::{Session, SessionFault};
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
    Coflows(Box<CoflowTask>),
    /// The session's files come beside the task.
    WriteSession(Session),
}

#[derive(Serialize, Deserialize)]
pub(crate) enum Answer {
    Recorded(Result<Box<Run>, Refusal>),
    Counted(Result<Totals, Refusal>),
    Explored(Box<Explored>),
    Measured(Vec<sweep::Run>),
    Refused(Refused),
    /// The file given as a trace was a session.
    Session(Result<Session, SessionFault>),
    File(Column<u8>),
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
            Task::Coflows(task) => task.perform(files, on_progress),
            Task::WriteSession(session) => {
                let session = Session { files: files.into_iter().map(Column).collect(), ..session };
                Answer::File(Column(session.to_json().into_bytes()))
            }
        }
    }
}
