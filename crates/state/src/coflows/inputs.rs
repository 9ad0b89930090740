//! Everything that decides a coflow page's schedules, and the jobs that follow from it.

use lockstep_present::saved::coflow_link::{CoflowLink, TraceChoice, Versus};

use super::files::{HeldFile, Slot};
use crate::jobs::{Explore, Problem, Purpose, WithFiles};

#[derive(Clone, PartialEq)]
pub(super) struct Inputs<File> {
    pub state: CoflowLink,
    trace_file: Option<HeldFile<File>>,
    circuits_file: Option<HeldFile<File>>,
}

impl<File: Clone> Inputs<File> {
    /// With none of its files yet.
    pub(super) fn new(state: CoflowLink) -> Self {
        Self {
            state,
            trace_file: None,
            circuits_file: None,
        }
    }

    /// The last one given, even if the state no longer names it.
    pub(super) fn file(&self, slot: Slot) -> Option<&HeldFile<File>> {
        match slot {
            Slot::Trace => self.trace_file.as_ref(),
            Slot::Circuits => self.circuits_file.as_ref(),
        }
    }

    /// The state takes its id, so that a link names this very file.
    pub(super) fn put_file(&mut self, slot: Slot, file: HeldFile<File>) {
        let (held, id) = match slot {
            Slot::Trace => (&mut self.trace_file, &mut self.state.file_id),
            Slot::Circuits => (&mut self.circuits_file, &mut self.state.circuits_id),
        };
        *id = Some(file.id.clone());
        *held = Some(file);
    }

    /// The file that the state needs there, if it needs one and that has come.
    pub(super) fn file_in_use(&self, slot: Slot) -> Option<&HeldFile<File>> {
        self.name_in(slot).and(self.file(slot))
    }

    /// The name of the file that the state needs there, if it needs one.
    pub(super) fn name_in(&self, slot: Slot) -> Option<&str> {
        match (slot, &self.state.trace, &self.state.versus) {
            (Slot::Trace, TraceChoice::File(name), _) => Some(name),
            (Slot::Circuits, _, Some(Versus::File(name))) => Some(name),
            _ => None,
        }
    }

    /// The content of each of these slots that is in use. None while any is still being fetched.
    pub(super) fn contents(&self, slots: &[Slot]) -> Option<Vec<File>> {
        let in_use = slots.iter().filter(|&&slot| self.name_in(slot).is_some());
        in_use
            .map(|&slot| Some(self.file(slot)?.content.clone()))
            .collect()
    }

    pub(super) fn problem(&self) -> Problem {
        Problem {
            trace: self.state.trace.clone(),
            settings: self.state.settings.clone(),
        }
    }

    pub(super) fn schedule_job(&self, narrate: bool) -> Option<WithFiles<Explore, File>> {
        self.job(
            self.problem(),
            Purpose::Schedule { narrate },
            &[Slot::Trace],
        )
    }

    /// For what the schedule is compared with.
    pub(super) fn rival_job(&self) -> Option<WithFiles<Explore, File>> {
        let mut problem = self.problem();
        match self.state.versus.as_ref()? {
            Versus::Method(method) => {
                problem.settings = problem.settings.for_method(*method);
                self.job(
                    problem,
                    Purpose::Schedule { narrate: false },
                    &[Slot::Trace],
                )
            }
            Versus::File(_) => {
                let allow_cuts = self.state.allow_cuts;
                self.job(
                    problem,
                    Purpose::Verify { allow_cuts },
                    &[Slot::Trace, Slot::Circuits],
                )
            }
        }
    }

    /// It brings no earlier solutions, so that it can be compared with one that was answered.
    fn job(
        &self,
        problem: Problem,
        purpose: Purpose,
        slots: &[Slot],
    ) -> Option<WithFiles<Explore, File>> {
        Some(WithFiles {
            job: Explore {
                problem,
                purpose,
                solved: None,
            },
            files: self.contents(slots)?,
        })
    }
}
