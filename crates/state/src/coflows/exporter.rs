//! The file that the explorer is having written, if any.

use std::rc::Rc;

use lockstep_coflow::observer::Progress;
use lockstep_coflow::refusal::Refusal;
use lockstep_common::Named;
use lockstep_present::saved::coflow_link::CoflowLink;
use lockstep_present::saved::saved_view::SavedView;
use lockstep_present::saved::session::Session;
use lockstep_present::text::Lang;

use super::files::{FileContent, Slot};
use super::notice::CoflowNotice;
use super::workbench::Workbench;
use crate::jobs::{Export, Update, WithFiles};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ExportKind {
    Session,
    Circuits,
    Coflows,
    Perfetto,
}

#[derive(Clone)]
pub enum Exporter<File> {
    Idle,
    Writing {
        job: Box<WithFiles<Export, File>>,
        progress: Option<Progress>,
    },
}

impl<File: FileContent> Exporter<File> {
    /// Of the settings in the controls. A session can hold those whether or not they have been run.
    pub fn start(
        kind: ExportKind,
        bench: &Workbench<File>,
        view: SavedView,
        lang: Lang,
    ) -> Result<Self, CoflowNotice> {
        let job = job_for(kind, bench, view, lang).ok_or(CoflowNotice::NotRun)?;
        Ok(Self::Writing {
            job: Box::new(job),
            progress: None,
        })
    }

    pub fn due(&self) -> Option<WithFiles<Export, File>> {
        match self {
            Self::Idle => None,
            Self::Writing { job, .. } => Some((**job).clone()),
        }
    }

    /// Once the job has ended, returns the file to save or else what to tell the user.
    pub fn receive(
        &mut self,
        update: Update<Result<File, Refusal>>,
    ) -> Option<Result<File, CoflowNotice>> {
        let ending = match update {
            Update::Progress(made) => {
                if let Self::Writing { progress, .. } = self {
                    *progress = Some(made);
                }
                return None;
            }
            Update::Done(file) => file.map_err(CoflowNotice::Refused),
            Update::Failed(failure) => Err(CoflowNotice::Failed(failure)),
        };
        *self = Self::Idle;
        Some(ending)
    }
}

fn job_for<File: FileContent>(
    kind: ExportKind,
    bench: &Workbench<File>,
    view: SavedView,
    lang: Lang,
) -> Option<WithFiles<Export, File>> {
    let inputs = bench.inputs();
    let explored = bench.schedule().filter(|_| !bench.is_stale());

    // With the solver that was really used.
    let mut problem = inputs.problem();
    if let Some(explored) = explored {
        problem.settings = explored.settings.clone();
    }
    let solved = explored.map(|explored| Rc::new(explored.solved.clone()));

    let (job, slots): (_, &[Slot]) = match kind {
        ExportKind::Circuits => (Export::Circuits(problem, solved?), &[Slot::Trace]),
        ExportKind::Coflows => (Export::Coflows(problem, solved?), &[Slot::Trace]),
        ExportKind::Perfetto => (Export::Perfetto(problem, solved?, lang), &[Slot::Trace]),
        ExportKind::Session => {
            let mut state = CoflowLink {
                settings: problem.settings,
                ..inputs.state.clone()
            };
            if !bench.has_new_trace() {
                state.view = view;
            }
            let report = explored.and_then(|explored| explored.report());
            let objective = report.map(|report| report.weighted_completion);
            (Export::Session(Session::new(&state, objective)), Slot::ALL)
        }
    };
    let files = inputs.contents(slots)?;
    Some(WithFiles { job, files })
}
