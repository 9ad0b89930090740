//! The answers to one homework that are kept in local storage. Students who share a browser each
//! keep their own.

use super::submission::{Submission, student_id};
use super::task::Homework;
use crate::saved::parameters::Parameters;

const STUDENT: &str = "student";
const WORK: &str = "work";

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Coursework {
    /// Who is answering.
    student: Option<String>,
    sheets: Vec<Submission>,
}

impl Coursework {
    pub fn key(homework: &Homework) -> String {
        format!("lockstep.homework.{}", homework.fingerprint)
    }

    pub fn read(stored: &str) -> Coursework {
        let parameters = Parameters::from_stored(stored);
        let work = parameters.iter().filter(|(name, _)| *name == WORK);
        Coursework {
            student: parameters.get(STUDENT).map(String::from),
            sheets: work
                .filter_map(|(_, text)| Submission::read(text))
                .collect(),
        }
    }

    pub fn stored(&self) -> String {
        let work = self.sheets.iter().map(|sheet| (WORK, sheet.text()));
        Parameters::from_iter(work)
            .with(STUDENT, self.student.as_ref())
            .to_stored()
    }

    /// None until somebody has given their id.
    pub fn sheet(&self) -> Option<&Submission> {
        let student = self.student.as_ref()?;
        self.sheets.iter().find(|sheet| sheet.student == *student)
    }

    pub fn sheet_of(&mut self, student: &str) -> Option<&mut Submission> {
        self.sheets
            .iter_mut()
            .find(|sheet| sheet.student == student)
    }

    /// A blank id is nobody's.
    pub fn sit(&mut self, homework: &Homework, typed: &str) {
        self.student = Some(student_id(typed)).filter(|student| !student.is_empty());
        if self.student.is_some() && self.sheet().is_none() {
            self.sheets.push(Submission::blank(homework, typed));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_student_comes_back_to_their_own_answers() {
        let homework = Homework::of("Week 1".into(), Vec::new());
        let mut work = Coursework::default();
        work.sit(&homework, " A17 ");
        work.sheet_of("a17").unwrap().set_answer(0, "P3".into());
        work.sit(&homework, "b2");
        assert_eq!(work.sheet().unwrap().answer(0), None);

        let mut reloaded = Coursework::read(&work.stored());
        assert_eq!(reloaded, work);
        reloaded.sit(&homework, "a17");
        assert_eq!(reloaded.sheet().unwrap().answer(0), Some("P3"));
    }
}
