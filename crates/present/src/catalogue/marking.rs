//! What Check's finding comes to, for a program that may be one of the gallery's exercises.

use lockstep_sorting::language::Source;
use lockstep_sorting::language::check::Finding;

use super::gallery::{Example, Shelf};
use crate::text::page::write as words;
use crate::text::sorting::programs::{finding_text, finding_title};
use crate::text::spans::Marked;
use crate::text::{Lang, Phrase};

/// The lines of the header that set a challenge.
pub(crate) const ALL_TERMS: &[&str] = &["machine", "order", "deal", "goal", "needs", "budget"];

pub struct Marking<'a> {
    pub finding: &'a Finding,
    pub source: &'a Source,
}

/// Each line's code, without comments and blank lines.
pub(crate) fn statements(text: &str) -> impl Iterator<Item = &str> {
    let code = text
        .lines()
        .map(|line| line.split('#').next().unwrap_or_default().trim_end());
    code.filter(|line| !line.is_empty())
}

/// The statements that start with one of these `words`, with single spaces.
pub(crate) fn terms_of(text: &str, words: &[&str]) -> Vec<String> {
    let is_a_term = |statement: &&str| {
        let mut own = statement
            .trim_start()
            .split(|letter: char| !letter.is_alphanumeric() && letter != '_');
        own.next().is_some_and(|first| words.contains(&first)) && !statement.contains(":=")
    };
    let all = statements(text).flat_map(|line| line.split(';'));
    let terms = all.filter(is_a_term);
    terms
        .map(|term| Vec::from_iter(term.split_whitespace()).join(" "))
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
                &terms_of(challenge.file, ALL_TERMS).join("`, `"),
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
        let is_dodged = exercise.shelf == Shelf::Challenges
            && terms_of(text, ALL_TERMS) != terms_of(exercise.file, ALL_TERMS);
        (has_passed && is_dodged).then_some(exercise)
    }
}
