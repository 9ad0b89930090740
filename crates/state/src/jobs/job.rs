//! What all jobs have in common.

use lockstep_coflow::observer::Progress;
use lockstep_present::text::page::shell::{WORKER_DIED, WORKER_MISSING};
use lockstep_present::text::{Lang, Worded};

/// Equal jobs give equal results.
pub trait Job: Clone + PartialEq + 'static {
    type Output;

    /// `files` came beside the job, so that the page never has to copy them.
    fn perform(self, files: Vec<Vec<u8>>, on_progress: &mut dyn FnMut(Progress)) -> Self::Output;

    /// What to run in its place if its worker stalls or dies in a stage that is known for it.
    fn second_try(&self) -> Option<Self> {
        None
    }
}

/// A job and the files that it reads. In the browser a file is a Blob.
#[derive(Clone, Debug, PartialEq)]
pub struct WithFiles<J, File> {
    pub job: J,
    pub files: Vec<File>,
}

impl<J: Job, File> From<J> for WithFiles<J, File> {
    fn from(job: J) -> Self {
        let files = Vec::new();
        Self { job, files }
    }
}

/// News of a job. Nothing follows `Done` or `Failed`.
pub enum Update<Output> {
    Progress(Progress),
    Done(Output),
    Failed(WorkerFailure),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WorkerFailure {
    NeverStarted,
    /// It panicked, or ran out of memory.
    Died,
}

impl Worded for WorkerFailure {
    fn words(&self, lang: Lang) -> String {
        let phrase = match self {
            Self::NeverStarted => WORKER_MISSING,
            Self::Died => WORKER_DIED,
        };
        phrase.of(lang).into()
    }
}

/// The first of each set of equal jobs, in order.
pub(crate) fn distinct<J: PartialEq>(jobs: impl IntoIterator<Item = J>) -> Vec<J> {
    let mut kept = Vec::new();
    for job in jobs {
        if !kept.contains(&job) {
            kept.push(job);
        }
    }
    kept
}
