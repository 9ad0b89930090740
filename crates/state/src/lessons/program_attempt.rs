//! Check, on a program that answers a question. It applies the rules that the marking does.

use std::rc::Rc;

use lockstep_present::catalogue::Entry;
use lockstep_present::teaching::homework::{Ask, Review, review};
use lockstep_present::teaching::walkthrough::Walkthrough;
use lockstep_sorting::language::Source;
use lockstep_sorting::language::check::Finding;
use lockstep_sorting::refusal::Refusal;

use crate::jobs::{CheckProgram, Update};
use crate::shared::Shared;
use crate::sorting::SortNotice;

#[derive(Clone, Default)]
pub struct ProgramAttempt {
    pub state: CheckState,
    /// The run on the input that Check last found, which stays while the text is being mended.
    pub counterexample: Option<Shared<Walkthrough>>,
    pub step: usize,
    /// How often Check has been pressed on a text that cannot be read.
    pub refusals: usize,
}

#[derive(Clone, Default)]
pub enum CheckState {
    #[default]
    Unasked,
    /// With the lines that the header has to have.
    OtherTerms(Vec<String>),
    Checking(Source, f32),
    Found(Source, Shared<Finding>),
    Failed(SortNotice),
}

impl ProgramAttempt {
    pub fn check(&mut self, ask: Ask, set: &Source, text: &str) {
        self.state = match review(ask, set, text) {
            Review::Unreadable(_) => {
                self.refusals += 1;
                CheckState::Unasked
            }
            Review::OtherTerms(terms) => CheckState::OtherTerms(terms),
            Review::ReadyToCheck(source) => CheckState::Checking(source, 0.0),
        };
    }

    /// What was found no longer holds once the text changes.
    pub fn forget(&mut self) {
        self.state = CheckState::Unasked;
    }

    pub fn due(&self) -> Option<CheckProgram> {
        match &self.state {
            CheckState::Checking(source, _) => Some(CheckProgram(source.clone())),
            _ => None,
        }
    }

    pub fn receive(
        &mut self,
        CheckProgram(source): &CheckProgram,
        update: Update<Result<Finding, Refusal>>,
    ) {
        self.state = match update {
            Update::Progress(progress) => CheckState::Checking(source.clone(), progress.fraction),
            Update::Done(Ok(finding)) => {
                self.show(source, &finding);
                CheckState::Found(source.clone(), Shared::new(finding))
            }
            Update::Done(Err(refusal)) => CheckState::Failed(SortNotice::Refused(refusal)),
            Update::Failed(failure) => CheckState::Failed(SortNotice::Failed(failure)),
        };
    }

    fn show(&mut self, source: &Source, finding: &Finding) {
        self.counterexample = None;
        self.step = 0;
        if let Finding::Failed { run, .. } = finding {
            let entry = Box::new(Entry::of_sorter(&source.clone().into()));
            self.step = run.verdict().map_or(0, |verdict| verdict.step);
            self.counterexample =
                Some(Shared::new(Walkthrough::Sort(entry, Rc::new(*run.clone()))));
        }
    }
}
