//! The lower bound of the instance on screen. It is looked for after the schedules have come, and
//! kept while only the method changes.

use lockstep_coflow::bounds::Bound;
use lockstep_coflow::observer::Progress;
use lockstep_coflow::refusal::Refusal;

use super::files::FileContent;
use super::notice::CoflowNotice;
use super::workbench::{BenchStatus, Workbench};
use crate::jobs::{FindBound, Update, WithFiles};
use crate::shared::Shared;

#[derive(Clone)]
pub struct BoundSearch<File> {
    job: Option<WithFiles<FindBound, File>>,
    status: BoundStatus,
    /// While a schedule is being made, which needs the workers more.
    is_paused: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum BoundStatus {
    /// With None until the worker first reports.
    Searching(Option<Progress>),
    Found(Shared<Bound>),
    /// It was cancelled or has failed, and waits for the user.
    Halted,
}

impl BoundStatus {
    pub fn bound(&self) -> Option<&Bound> {
        match self {
            Self::Found(bound) => Some(bound),
            Self::Searching(_) | Self::Halted => None,
        }
    }
}

impl<File> Default for BoundSearch<File> {
    fn default() -> Self {
        Self {
            job: None,
            status: BoundStatus::Searching(None),
            is_paused: true,
        }
    }
}

impl<File: FileContent> BoundSearch<File> {
    /// Starts again if the workbench has moved to another instance.
    pub fn follow(&mut self, bench: &Workbench<File>) {
        self.is_paused = matches!(bench.status(), BenchStatus::Working(_));

        let wanted = bench.bound_job();
        let instance_of =
            |due: &WithFiles<FindBound, File>| (due.job.problem.clone(), due.files.clone());
        if wanted.as_ref().map(instance_of) != self.job.as_ref().map(instance_of) {
            self.job = wanted;
            self.status = BoundStatus::Searching(None);
        }
    }

    pub fn status(&self) -> &BoundStatus {
        &self.status
    }

    pub fn due(&self) -> Option<WithFiles<FindBound, File>> {
        let is_searching = matches!(self.status, BoundStatus::Searching(_));
        self.job.clone().filter(|_| is_searching && !self.is_paused)
    }

    /// Returns what to tell the user. News of a job that is no longer due is dropped.
    pub fn receive(
        &mut self,
        job: &WithFiles<FindBound, File>,
        update: Update<Result<Bound, Refusal>>,
    ) -> Option<CoflowNotice> {
        if self.due().as_ref() != Some(job) {
            return None;
        }
        let (status, notice) = match update {
            Update::Progress(made) => (BoundStatus::Searching(Some(made)), None),
            Update::Done(Ok(bound)) => (BoundStatus::Found(Shared::new(bound)), None),
            Update::Done(Err(refusal)) => {
                (BoundStatus::Halted, Some(CoflowNotice::Refused(refusal)))
            }
            Update::Failed(failure) => (BoundStatus::Halted, Some(CoflowNotice::Failed(failure))),
        };
        self.status = status;
        notice
    }

    pub fn cancel(&mut self) {
        self.status = BoundStatus::Halted;
    }

    pub fn run_again(&mut self) {
        self.status = BoundStatus::Searching(None);
    }
}
