//! The jobs that a workbench asks for, and what each way of ending does to it.

use std::rc::Rc;

use lockstep_coflow::job::decisions::Decisions;
use lockstep_coflow::job::explored::Explored;
use lockstep_coflow::job::verify::Refused;
use lockstep_coflow::refusal::{Cause, Limit};
use lockstep_coflow::trace::Note;
use lockstep_common::Named;

use super::{Answered, JobState, SavedResult, ScheduleRole, Workbench};
use crate::coflows::files::{FileContent, HeldFile, Slot};
use crate::coflows::inputs::Inputs;
use crate::coflows::notice::CoflowNotice;
use crate::jobs::{Explore, NotExplored, OpenedSession, Update, WithFiles};
use crate::shared::Shared;

impl<File: FileContent> Workbench<File> {
    pub fn due(&self) -> Option<WithFiles<Explore, File>> {
        if self.job_state == JobState::Halted {
            return None;
        }
        let (_, mut due) = self.next_job()?;
        due.job.solved = self.solved.clone();
        Some(due)
    }

    /// The rival waits for the schedule, whose LP it may share.
    pub(super) fn next_job(&self) -> Option<(ScheduleRole, WithFiles<Explore, File>)> {
        let wanted = [
            (
                ScheduleRole::Schedule,
                self.inputs.schedule_job(self.narrates),
                &self.schedule,
            ),
            (ScheduleRole::Rival, self.inputs.rival_job(), &self.rival),
        ];
        wanted.into_iter().find_map(|(role, job, answered)| {
            let job = job?;
            let is_answered = answered
                .as_ref()
                .is_some_and(|answered| answered.job == job);
            (!is_answered).then_some((role, job))
        })
    }

    /// News of a job that is no longer due is dropped.
    pub fn receive(
        &mut self,
        job: &WithFiles<Explore, File>,
        update: Update<Result<Explored, NotExplored>>,
    ) {
        let is_due = self.due().as_ref() == Some(job);
        let Some((role, job)) = self.next_job().filter(|_| is_due) else {
            return;
        };

        self.job_state = JobState::Running(None);
        match update {
            Update::Progress(progress) => self.job_state = JobState::Running(Some(progress)),
            Update::Done(Ok(explored)) => {
                let explored = Shared::new(explored);
                self.accept(role, Answered { job, explored });
            }
            Update::Done(Err(NotExplored::Refused(refused))) => self.refuse(role, refused),
            Update::Done(Err(NotExplored::Session(Ok(session)))) => self.adopt(session),
            Update::Done(Err(NotExplored::Session(Err(fault)))) => {
                self.go_back(CoflowNotice::Session(fault))
            }
            Update::Failed(failure) => self.halt(CoflowNotice::Failed(failure)),
        }
    }

    fn accept(&mut self, role: ScheduleRole, answered: Answered<File>) {
        let explored = &answered.explored;
        if self.narrates && Decisions::of(explored.0.clone()).is_none() {
            return self.go_back(CoflowNotice::TooLargeToTell);
        }

        if self.has_new_trace() && explored.inspection.notes.contains(&Note::MatrixMayBeAList) {
            self.open_import();
        }

        match self.expected.take() {
            Some(saved) => self.compare_with_saved(saved, explored),
            None if self.schedule.is_some() && self.has_new_trace() => self.view_number += 1,
            None => {}
        }

        self.solved = Some(Rc::new(explored.solved.clone()));
        // A method may be its own rival, and then one answer does for both.
        if self.inputs.rival_job().as_ref() == Some(&answered.job) {
            self.rival = Some(answered.clone());
        }
        if role == ScheduleRole::Schedule {
            self.schedule = Some(answered);
        }

        // A rival that is still to come may yet be refused.
        self.accepted = self.inputs.clone();
        if self.next_job().is_some() {
            self.accepted.state.versus = None;
        }
    }

    fn compare_with_saved(&mut self, saved: SavedResult, explored: &Explored) {
        let now = explored
            .report()
            .map_or(0.0, |report| report.weighted_completion);
        if let Some(objective) = saved.objective.filter(|&objective| objective != now) {
            self.notice = Some(CoflowNotice::ResultDiffers {
                version: saved.version,
                saved: objective,
                now,
            });
        }
    }

    pub(crate) fn has_new_trace(&self) -> bool {
        self.inputs.state.trace != self.accepted.state.trace || self.has_new_file(Slot::Trace)
    }

    pub(super) fn has_new_file(&self, slot: Slot) -> bool {
        self.inputs.file(slot) != self.accepted.file(slot)
    }

    fn refuse(&mut self, role: ScheduleRole, refused: Refused) {
        let (slot, refusal) = match refused {
            Refused::Trace(refusal) => (Slot::Trace, refusal),
            Refused::Circuits(refusal) => (Slot::Circuits, refusal),
        };
        if slot == Slot::Trace && refusal.cause.is_about_reading() {
            self.open_import();
        }

        // With a file that was accepted before, the fault is in the settings.
        let Some(file) = self.inputs.file(slot).filter(|_| self.has_new_file(slot)) else {
            return self.go_back(CoflowNotice::Refused(refusal));
        };

        let may_suit_another_method = matches!(
            refusal.cause,
            Cause::PastLimit(Limit::LpCoflows | Limit::Circuits | Limit::MatchedPairs, _)
        );
        let name = file.name.clone();
        let notice = CoflowNotice::FileRefused { name, refusal };
        if role == ScheduleRole::Schedule && may_suit_another_method {
            self.halt(notice);
        } else {
            self.go_back(notice);
        }
    }

    /// Keeps the inputs, for the user to change or to run again.
    fn halt(&mut self, notice: CoflowNotice) {
        self.job_state = JobState::Halted;
        self.notice = Some(notice);
    }

    fn go_back(&mut self, notice: CoflowNotice) {
        // With nothing to go back to, the same job would be refused for ever.
        if self.inputs == self.accepted {
            self.job_state = JobState::Halted;
        }
        self.inputs = self.accepted.clone();
        self.expected = None;
        self.notice = Some(notice);
    }

    fn adopt(&mut self, OpenedSession { session, file_ids }: OpenedSession) {
        self.inputs = Inputs::new(session.state());
        let mut contents = session.files.iter().zip(file_ids);
        for &slot in Slot::ALL {
            if let Some(name) = self.inputs.name_in(slot)
                && let Some((bytes, id)) = contents.next()
            {
                let name = name.to_owned();
                let content = File::from_bytes(bytes);
                self.inputs.put_file(slot, HeldFile { name, id, content });
            }
        }

        // It is scheduled afresh, so that its result can be compared with the one that was saved.
        self.schedule = None;
        self.rival = None;
        self.solved = None;
        self.view_number += 1;
        self.expected = Some(SavedResult {
            version: session.version,
            objective: session.objective,
        });
    }
}
