//! The file that a student hands in. It has their answers, and no marks.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::task::Homework;

const KIND: &str = "submission";
pub(super) const VERSION: u32 = 1;
/// Room for the longest program in every question.
pub const LARGEST_SUBMISSION: usize = 1_000_000;
/// Of a student's id, and of their name, in characters.
pub const LONGEST_NAME: usize = 80;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Submission {
    pub(super) lockstep: String,
    pub(super) version: u32,
    /// Its fingerprint.
    pub homework: String,
    #[serde(default)]
    pub title: String,
    pub student: String,
    #[serde(default)]
    pub name: String,
    /// By the student's own clock, in ISO 8601.
    #[serde(default)]
    pub saved: String,
    /// By the question's number, from 1.
    pub answers: BTreeMap<usize, String>,
}

impl Submission {
    pub fn blank(homework: &Homework, student: &str) -> Submission {
        Submission {
            lockstep: KIND.into(),
            version: VERSION,
            homework: homework.fingerprint.clone(),
            title: homework.title.clone(),
            student: student_id(student),
            name: String::new(),
            saved: String::new(),
            answers: BTreeMap::new(),
        }
    }

    /// None unless it is whole, and in a version that is known.
    pub fn read(text: &str) -> Option<Submission> {
        let mut submission: Submission = serde_json::from_str(text).ok()?;
        submission.student = student_id(&submission.student);
        submission.name = one_line(&submission.name);
        let is_ours = submission.lockstep == KIND && submission.version == VERSION;
        (is_ours && !submission.student.is_empty()).then_some(submission)
    }

    pub fn text(&self) -> String {
        serde_json::to_string_pretty(self).expect("it is all text and numbers") + "\n"
    }

    /// For the task at that place.
    pub fn answer(&self, task: usize) -> Option<&str> {
        self.answers.get(&(task + 1)).map(String::as_str)
    }

    /// Blank text takes the answer back.
    pub fn set_answer(&mut self, task: usize, answer: String) {
        match answer.trim().is_empty() {
            true => self.answers.remove(&(task + 1)),
            false => self.answers.insert(task + 1, answer),
        };
    }
}

/// With single spaces, no control characters, and no more than a name's length.
pub fn one_line(text: &str) -> String {
    let words = text.split(|letter: char| letter.is_whitespace() || letter.is_control());
    let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    let shortened: String = words.join(" ").chars().take(LONGEST_NAME).collect();
    shortened.trim_end().into()
}

/// Capitals and spacing do not make another student.
pub fn student_id(typed: &str) -> String {
    one_line(&typed.to_lowercase())
}
