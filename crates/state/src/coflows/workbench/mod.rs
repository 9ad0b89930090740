//! The trace and settings that a coflow page works on, and the schedules that have come for them.

mod answers;
mod changes;
mod importing;
mod keeping;
mod uploads;

use std::rc::Rc;

use lockstep_coflow::instance::Solved;
use lockstep_coflow::job::explored::Explored;
use lockstep_coflow::observer::Progress;
use lockstep_coflow::refusal::Refusal;
use lockstep_present::saved::coflow_link::CoflowLink;
use lockstep_present::saved::explain_link::ExplainLink;
use lockstep_present::saved::parameters::Parameters;

use super::files::{FileContent, HeldFile, Slot, Upload, WantedFile};
use super::import::Import;
use super::inputs::Inputs;
use super::notice::CoflowNotice;
use crate::jobs::{Explore, FindBound, Problem, WithFiles};
use crate::shared::Shared;

#[derive(Clone)]
pub struct Workbench<File> {
    /// What the controls show.
    inputs: Inputs<File>,
    /// The last inputs that were scheduled, to which a refusal goes back.
    accepted: Inputs<File>,
    schedule: Option<Answered<File>>,
    rival: Option<Answered<File>>,
    /// From the latest answer, for the next job.
    solved: Option<Rc<Solved>>,
    /// Of the job that is due, if one is.
    job_state: JobState,
    notice: Option<CoflowNotice>,
    narrates: bool,
    view_number: usize,
    /// Reading a file takes time, and only the one chosen last counts.
    upload_number: usize,
    /// The file that the link named and the browser lacks. The link's view is kept for it.
    awaited: Option<WantedFile>,
    /// What a worker is taking in.
    incoming: Option<Upload<File>>,
    import: Option<Import<File>>,
    /// A file that the browser's storage would not take.
    unkept: Option<HeldFile<File>>,
    /// What a session that is being opened says its result was.
    expected: Option<SavedResult>,
}

#[derive(Clone)]
struct Answered<File> {
    job: WithFiles<Explore, File>,
    explored: Shared<Explored>,
}

#[derive(Clone, Copy, PartialEq)]
enum ScheduleRole {
    Schedule,
    Rival,
}

#[derive(Clone, Copy, PartialEq)]
enum JobState {
    Running(Option<Progress>),
    Halted,
}

#[derive(Clone)]
struct SavedResult {
    version: String,
    objective: Option<f64>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BenchStatus {
    /// No job is due.
    Settled,
    /// With None until the worker first reports.
    Working(Option<Progress>),
    /// The job that is due was cancelled or has failed, and waits for the user.
    Halted,
}

impl<File: FileContent> Workbench<File> {
    /// Applies a link's parameters to `start`, which is also what a refusal goes back to. `ignored`
    /// has what was wrong with the parts that the page has read itself.
    pub fn open(start: CoflowLink, parameters: &Parameters, mut ignored: Vec<Refusal>) -> Self {
        let mut state = start.clone();
        ignored.extend(state.apply(parameters));
        Self::new(start, state, ignored)
    }

    /// For the step-by-step view, which takes only what is small enough to tell.
    pub fn open_to_explain(link: ExplainLink) -> Self {
        Self {
            narrates: true,
            ..Self::new(link.start, link.state, link.ignored)
        }
    }

    fn new(start: CoflowLink, state: CoflowLink, ignored: Vec<Refusal>) -> Self {
        Self {
            inputs: Inputs::new(state),
            accepted: Inputs::new(start),
            schedule: None,
            rival: None,
            solved: None,
            job_state: JobState::Running(None),
            notice: (!ignored.is_empty()).then_some(CoflowNotice::Ignored(ignored)),
            narrates: false,
            view_number: 0,
            upload_number: 0,
            awaited: None,
            incoming: None,
            import: None,
            unkept: None,
            expected: None,
        }
    }

    /// What the controls show.
    pub fn state(&self) -> &CoflowLink {
        &self.inputs.state
    }

    /// What the schedules on screen are of.
    pub fn accepted_state(&self) -> &CoflowLink {
        &self.accepted.state
    }

    pub(super) fn inputs(&self) -> &Inputs<File> {
        &self.inputs
    }

    /// For the instance of the schedule on screen, whatever its method.
    pub(super) fn bound_job(&self) -> Option<WithFiles<FindBound, File>> {
        let WithFiles { job, files } = self.accepted_problem()?;
        let problem = Problem {
            settings: job.settings.without_method(),
            ..job
        };
        let solved = self.solved.clone();
        Some(WithFiles {
            job: FindBound { problem, solved },
            files,
        })
    }

    /// The problem of the schedule on screen, which is thereby known to be sound.
    pub fn accepted_problem(&self) -> Option<WithFiles<Problem, File>> {
        self.schedule.as_ref()?;
        Some(WithFiles {
            job: self.accepted.problem(),
            files: self.accepted.contents(&[Slot::Trace])?,
        })
    }

    pub fn schedule(&self) -> Option<&Shared<Explored>> {
        Some(&self.schedule.as_ref()?.explored)
    }

    /// Only while it is of the same workload and network as the schedule on screen.
    pub fn rival(&self) -> Option<&Shared<Explored>> {
        let rival = self.rival.as_ref()?;
        (self.accepted.rival_job()? == rival.job).then_some(&rival.explored)
    }

    pub fn notice(&self) -> Option<&CoflowNotice> {
        self.notice.as_ref()
    }

    pub fn status(&self) -> BenchStatus {
        match (self.next_job(), self.job_state) {
            _ if self.incoming.is_some() => BenchStatus::Working(None),
            (None, _) => BenchStatus::Settled,
            (Some(_), JobState::Running(progress)) => BenchStatus::Working(progress),
            (Some(_), JobState::Halted) => BenchStatus::Halted,
        }
    }

    /// Whether the schedule on screen is not for the settings in the controls.
    pub fn is_stale(&self) -> bool {
        matches!(self.next_job(), Some((ScheduleRole::Schedule, _)))
    }

    /// Goes up when the state brings a view of its own, as a session does, or needs a new one.
    pub fn view_number(&self) -> usize {
        self.view_number
    }
}
