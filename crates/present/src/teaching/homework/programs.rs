//! Marks a program that a student has mended or made quicker. It has to pass Check, whole, on the
//! terms that it was set.

use lockstep_sorting::language::Source;
use lockstep_sorting::language::check::{Finding, check};
use lockstep_sorting::mistake::Mistake;
use lockstep_sorting::sorter::Sorter;

use super::task::{Ask, Slip, Spec};
use super::words;
use crate::catalogue::{ALL_TERMS, statements, terms_of};
use crate::teaching::recipe::Recipe;
use crate::text::Phrase;
use crate::text::sorting::programs::verdict_words;

/// A bug may be in how the keys are dealt or ordered, but not in what is asked of the program.
const TERMS_OF_A_FIX: &[&str] = &["machine", "goal", "needs", "budget"];

/// What can be said of an answer without running it.
pub enum Review {
    Unreadable(Mistake),
    /// With the lines that it has to have, and no others of their kind.
    OtherTerms(Vec<String>),
    ReadyToCheck(Source),
}

impl Spec {
    /// The one that the student starts from.
    pub fn program(&self) -> Option<&Source> {
        match &self.recipe {
            Recipe::Sort(request) if matches!(self.ask, Ask::Fix | Ask::Budget) => {
                match &request.sorter {
                    Sorter::Written(source) => Some(source),
                    Sorter::BuiltIn(_) => None,
                }
            }
            _ => None,
        }
    }
}

pub fn review(ask: Ask, set: &Source, answer: &str) -> Review {
    let source = match Source::read(answer) {
        Ok(source) => source,
        Err(mistake) => return Review::Unreadable(mistake),
    };
    let fixed = if ask == Ask::Fix {
        TERMS_OF_A_FIX
    } else {
        ALL_TERMS
    };
    let terms = terms_of(set.text(), fixed);
    match terms_of(source.text(), fixed) == terms {
        true => Review::ReadyToCheck(source),
        false => Review::OtherTerms(terms),
    }
}

/// None if it is right.
pub(super) fn slip_in_program(ask: Ask, set: &Source, answer: &str) -> Option<Slip> {
    let slip = |phrase: Phrase| Some(Slip::new(|lang| phrase.of(lang).into()));
    let source = match review(ask, set, answer) {
        Review::Unreadable(_) => return slip(words::DOES_NOT_PARSE),
        Review::OtherTerms(_) => return slip(words::CHANGED_THE_HEADER),
        Review::ReadyToCheck(source) => source,
    };

    match check(&source, &mut |_| {}) {
        Ok(finding) if finding.is_a_whole_pass() => None,
        Ok(_) if statements(answer).eq(statements(set.text())) => slip(words::LEFT_AS_IT_WAS),
        Ok(Finding::Failed { run, .. }) => {
            let verdict = run.verdict().expect("a failed run has one");
            Some(Slip::new(|lang| {
                words::fails_check(verdict_words(verdict, &run, lang).title, lang)
            }))
        }
        Ok(_) | Err(_) => slip(words::TOO_SLOW),
    }
}
