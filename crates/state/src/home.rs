//! `#/`: the home page, which waits for its pictures.

use lockstep_present::text::page::shell::no_such_page;
use lockstep_present::text::{Lang, Worded};

use crate::jobs::{RunShowcase, Showcase, Update, WorkerFailure};
use crate::shared::Shared;

#[derive(Clone)]
pub struct Home {
    status: HomeStatus,
    notice: Option<HomeNotice>,
}

#[derive(Clone)]
enum HomeStatus {
    Waiting,
    Ready(Shared<Showcase>),
    /// Its links work without their pictures, so it is not tried again until the next visit.
    Failed,
}

#[derive(Clone, Debug, PartialEq)]
pub enum HomeNotice {
    NoSuchPage(String),
    Failed(WorkerFailure),
}

impl Worded for HomeNotice {
    fn words(&self, lang: Lang) -> String {
        match self {
            Self::NoSuchPage(path) => no_such_page(path, lang),
            Self::Failed(failure) => failure.words(lang),
        }
    }
}

impl Home {
    /// `unknown_path` is the one that led here by naming no page.
    pub fn open(unknown_path: Option<String>) -> Self {
        Self {
            status: HomeStatus::Waiting,
            notice: unknown_path.map(HomeNotice::NoSuchPage),
        }
    }

    pub fn showcase(&self) -> Option<&Shared<Showcase>> {
        match &self.status {
            HomeStatus::Ready(showcase) => Some(showcase),
            HomeStatus::Waiting | HomeStatus::Failed => None,
        }
    }

    pub fn notice(&self) -> Option<&HomeNotice> {
        self.notice.as_ref()
    }

    pub fn dismiss_notice(&mut self) {
        self.notice = None;
    }

    pub fn due(&self) -> Option<RunShowcase> {
        matches!(self.status, HomeStatus::Waiting).then_some(RunShowcase)
    }

    pub fn receive(&mut self, update: Update<Showcase>) {
        match update {
            Update::Progress(_) => {}
            Update::Done(showcase) => self.status = HomeStatus::Ready(Shared::new(showcase)),
            Update::Failed(failure) => {
                self.status = HomeStatus::Failed;
                self.notice = Some(HomeNotice::Failed(failure));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failure_is_reported_and_not_tried_again() {
        let mut home = Home::open(None);
        assert_eq!(home.due(), Some(RunShowcase));

        home.receive(Update::Failed(WorkerFailure::NeverStarted));
        assert_eq!(
            home.notice(),
            Some(&HomeNotice::Failed(WorkerFailure::NeverStarted))
        );
        assert_eq!(home.due(), None);
    }
}
