//! The runs and the variants that a page wants, and those that the workers have made.

use lockstep_present::teaching::homework::Variant;
use lockstep_present::teaching::recipe::{Material, Recipe, Unfit};
use lockstep_present::teaching::walkthrough::Walkthrough;

use crate::jobs::{Prepare, Prepared, Update, WorkerFailure, distinct};
use crate::shared::Shared;

/// More than there are workers, and few enough to look through whenever one ends.
const MOST_DUE: usize = 24;

#[derive(Clone, Default)]
pub struct Library {
    /// With None for what has not come.
    entries: Vec<(Prepare, Option<Result<Made, Unfit>>)>,
    halt: Option<Halt>,
}

#[derive(Clone)]
pub(super) enum Made {
    /// With its walkthrough, unless it is a schedule for a Gantt chart.
    Run(Material, Option<Shared<Walkthrough>>),
    Variant(Shared<Variant>),
}

#[derive(Clone, Copy)]
enum Halt {
    Cancelled,
    Failed(WorkerFailure),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LibraryStatus {
    Working {
        done: usize,
        total: usize,
    },
    /// These two wait to be tried again.
    Cancelled,
    Failed(WorkerFailure),
    Complete,
}

impl Library {
    /// What it has of these is kept, and anything else is let go.
    pub fn want(&mut self, jobs: impl IntoIterator<Item = Prepare>) {
        let entry = |job| {
            let made = self.get(&job).cloned();
            (job, made)
        };
        self.entries = distinct(jobs).into_iter().map(entry).collect();
    }

    pub(super) fn get(&self, job: &Prepare) -> Option<&Result<Made, Unfit>> {
        let (_, made) = self.entries.iter().find(|(wanted, _)| wanted == job)?;
        made.as_ref()
    }

    /// None until it has come.
    pub fn variant(&self, job: &Prepare) -> Option<Result<Shared<Variant>, Unfit>> {
        match self.get(job)? {
            Ok(Made::Variant(variant)) => Some(Ok(variant.clone())),
            Ok(Made::Run(..)) => None,
            Err(unfit) => Some(Err(unfit.clone())),
        }
    }

    fn missing(&self) -> impl Iterator<Item = &Prepare> {
        let missing = self.entries.iter().filter(|(_, made)| made.is_none());
        missing.map(|(job, _)| job)
    }

    pub fn status(&self) -> LibraryStatus {
        let total = self.entries.len();
        match (self.missing().count(), self.halt) {
            (0, _) => LibraryStatus::Complete,
            (_, Some(Halt::Cancelled)) => LibraryStatus::Cancelled,
            (_, Some(Halt::Failed(failure))) => LibraryStatus::Failed(failure),
            (missing, None) => LibraryStatus::Working {
                done: total - missing,
                total,
            },
        }
    }

    pub fn due(&self) -> Vec<Prepare> {
        let most = if self.halt.is_some() { 0 } else { MOST_DUE };
        self.missing().take(most).cloned().collect()
    }

    pub fn receive(&mut self, job: &Prepare, update: Update<Result<Prepared, Unfit>>) {
        match update {
            Update::Progress(_) => {}
            Update::Failed(failure) => self.halt = Some(Halt::Failed(failure)),
            Update::Done(prepared) => {
                if let Some((_, place)) = self.entries.iter_mut().find(|(wanted, _)| wanted == job)
                {
                    *place = Some(prepared.and_then(|prepared| made(job, prepared)));
                }
            }
        }
    }

    pub fn cancel(&mut self) {
        self.halt = Some(Halt::Cancelled);
    }

    pub fn try_again(&mut self) {
        self.halt = None;
    }
}

fn made(job: &Prepare, prepared: Prepared) -> Result<Made, Unfit> {
    Ok(match (job, prepared) {
        (Prepare::Run(Recipe::Schedule { is_told: false, .. }), Prepared::Run(material)) => {
            Made::Run(material, None)
        }
        (_, Prepared::Run(material)) => {
            let walkthrough = Shared::new(material.walkthrough()?);
            Made::Run(material, Some(walkthrough))
        }
        (Prepare::Variant(spec, _), Prepared::Variant(set)) => {
            Made::Variant(Shared::new(spec.variant(&set)?))
        }
        (Prepare::Run(_), Prepared::Variant(_)) => {
            unreachable!("a job's answer is of its own kind")
        }
    })
}
