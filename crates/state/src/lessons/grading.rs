//! The files that a lecturer has dropped, and their gradebook.

use lockstep_present::teaching::homework::{Gradebook, Handed, Homework, MOST_FILES};
use lockstep_present::teaching::lesson::{Cause, Lesson, Mistake};
use lockstep_present::teaching::recipe::Unfit;

use crate::jobs::{Grade, Update, WorkerFailure};

pub struct Grading {
    homework: Option<Homework>,
    files: Vec<Handed>,
    status: GradingStatus,
}

#[derive(Clone, Debug, PartialEq)]
pub enum GradingStatus {
    /// These two are final.
    NoQuestions,
    BrokenQuestion(Mistake),
    NoFiles,
    TooManyFiles,
    Marking {
        share: f32,
    },
    Failed(WorkerFailure),
    Marked(Gradebook),
}

impl Grading {
    pub fn open(lesson: &Lesson) -> Grading {
        let status = match lesson.mistake_in_a_question() {
            Some(mistake) => GradingStatus::BrokenQuestion(mistake.clone()),
            None if lesson.tasks.is_empty() => GradingStatus::NoQuestions,
            None => GradingStatus::NoFiles,
        };
        Grading {
            homework: lesson
                .homework()
                .filter(|_| status == GradingStatus::NoFiles),
            files: Vec::new(),
            status,
        }
    }

    pub fn status(&self) -> &GradingStatus {
        &self.status
    }

    pub fn takes_files(&self) -> bool {
        self.homework.is_some()
    }

    /// They join those that came before, since a late submission is part of the same class.
    pub fn add(&mut self, files: Vec<Handed>) {
        if !self.takes_files() {
            return;
        }
        self.files.extend(files);
        self.status = GradingStatus::Marking { share: 0.0 };
        if self.files.len() > MOST_FILES {
            self.files.clear();
            self.status = GradingStatus::TooManyFiles;
        }
    }

    pub fn clear(&mut self) {
        self.files.clear();
        self.status = GradingStatus::NoFiles;
    }

    pub fn due(&self) -> Option<Grade> {
        let homework = self.homework.as_ref()?;
        matches!(self.status, GradingStatus::Marking { .. }).then(|| Grade {
            homework: homework.clone(),
            files: self.files.clone(),
        })
    }

    pub fn receive(&mut self, update: Update<Result<Gradebook, (usize, Unfit)>>) {
        self.status = match update {
            Update::Progress(progress) => GradingStatus::Marking {
                share: progress.fraction,
            },
            Update::Done(Ok(gradebook)) => GradingStatus::Marked(gradebook),
            Update::Done(Err((line, unfit))) => {
                GradingStatus::BrokenQuestion(Cause::from(unfit).at(line))
            }
            Update::Failed(failure) => GradingStatus::Failed(failure),
        };
    }
}
