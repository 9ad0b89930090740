//! What Check's finding comes to, for a program that may be one of the gallery's exercises.

use lockstep_sorting::language::Source;
use lockstep_sorting::language::check::Finding;

use super::gallery::{Example, Shelf};
use crate::text::page::write as words;
use crate::text::sorting::programs::{finding_text, finding_title};
use crate::text::spans::Marked;
use crate::text::{Lang, Phrase};

/// The lines of the header that set a challenge.
const TERMS: [&str; 6] = ["machine", "order", "deal", "goal", "needs", "budget"];

pub struct Marking<'a> {
    pub finding: &'a Finding,
    pub source: &'a Source,
}

fn terms_of(text: &str) -> Vec<&str> {
    let code = text
        .lines()
        .map(|line| line.split('#').next().unwrap_or_default().trim_end());
    code.filter(|line| {
        line.split_once(' ')
            .is_some_and(|(first, _)| TERMS.contains(&first))
    })
    .collect()
}

impl Marking<'_> {
    pub fn is_good(&self) -> bool {
        !matches!(self.finding, Finding::Failed { .. }) && self.dodged_challenge().is_none()
    }

    pub fn solved(&self) -> Option<&'static Example> {
        Example::exercise_in(self.source.text()).filter(|_| self.is_good())
    }

    pub fn title(&self) -> Phrase {
        match self.dodged_challenge() {
            Some(_) => words::HEADER_CHANGED,
            None => finding_title(self.finding, self.source),
        }
    }

    /// `tells_verdict` is false where the counterexample's run stands beside it, with its own.
    pub fn text(&self, tells_verdict: bool, lang: Lang) -> Marked {
        match self.dodged_challenge() {
            Some(challenge) => Marked(words::put_back(
                &terms_of(challenge.file).join("`, `"),
                lang,
            )),
            None => finding_text(self.finding, self.source, tells_verdict, lang),
        }
    }

    /// The challenge that it passes only on other terms.
    fn dodged_challenge(&self) -> Option<&'static Example> {
        let text = self.source.text();
        let exercise = Example::exercise_in(text)?;
        let has_passed = !matches!(self.finding, Finding::Failed { .. });
        let is_dodged =
            exercise.shelf == Shelf::Challenges && terms_of(text) != terms_of(exercise.file);
        (has_passed && is_dodged).then_some(exercise)
    }
}
