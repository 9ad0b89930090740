//! What the page asks of a worker, and what comes back.

use serde::{Deserialize, Serialize};

use super::explore::CoflowTask;
use super::explored::Explored;
use super::schedule::Progress;
use super::verify::Refused;
use crate::catalogue;
use crate::coflow::explore::{Column, RawColumn};
use crate::coflow::refusal::SessionFault;
use crate::coflow::sweep;
use crate::saved::session::Session;
use crate::sorting::machine::cost::Totals;
use crate::sorting::program::Program;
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

impl Answer {
    /// What travels beside the answer, each in a buffer of its own.
    pub(crate) fn columns(&mut self) -> Vec<&mut dyn RawColumn> {
        match self {
            Answer::Explored(explored) => explored.timeline.columns().into(),
            _ => Vec::new(),
        }
    }
}

/// A recording of at most this many keys takes about as long as sending it back from a worker.
const MOST_QUICK_KEYS: usize = 32;

/// Apart from `Task::perform`, so that the page can call it without carrying the coflow engine.
pub(crate) fn record(request: &SortRequest) -> Answer {
    Answer::Recorded(request.record(program_of(request)).map(Box::new))
}

fn program_of(request: &SortRequest) -> &'static Program {
    &catalogue::known(&request.algorithm).program
}

impl Task {
    /// A classroom-size sort, which need not wait for a worker to load.
    pub(crate) fn small_sort(&self) -> Option<&SortRequest> {
        let Task::Record(request) = self else { return None };
        (request.key_count(program_of(request)) <= MOST_QUICK_KEYS).then_some(request)
    }

    /// `files` came beside the task, so that the page never copies them.
    pub(crate) fn perform(self, files: Vec<Vec<u8>>, on_progress: &mut dyn FnMut(Progress)) -> Answer {
        match self {
            Task::Record(request) => record(&request),
            Task::Count(request) => Answer::Counted(request.count(program_of(&request)).map(|run| run.totals)),
            Task::Coflows(task) => task.perform(files, on_progress),
            Task::WriteSession(session) => {
                let session = Session { files: files.into_iter().map(Column).collect(), ..session };
                Answer::File(Column(session.to_json().into_bytes()))
            }
        }
    }
}
