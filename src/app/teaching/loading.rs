//! Has the workers run the sorts and schedules that a teaching page shows.

use lockstep_coflow::refusal::Refusal;
use lockstep_present::teaching::walkthrough::Walkthrough;
use lockstep_state::coflows::CoflowNotice;
use lockstep_state::teaching::{Loader, LoaderStatus};

use crate::app::prelude::*;

pub(super) struct Loading {
    /// None until all have come.
    pub walkthroughs: Option<Vec<Shared<Walkthrough>>>,
    /// Whatever has to be said about them.
    pub status: Html,
}

impl Loading {
    /// For a page that asked for one.
    pub(super) fn only(&self) -> Option<Shared<Walkthrough>> {
        self.walkthroughs.as_ref()?.first().cloned()
    }
}

#[hook]
pub(super) fn use_loading<F: FnOnce() -> Loader>(open: F) -> Loading {
    let lang = use_shell().lang;
    let store = use_store(open);
    let loader = store.get();

    let receiver = store.clone();
    use_jobs(loader.due_sorts(), move |due, update| {
        receiver.update(|loader| loader.receive_sort(&due.job, update));
    });
    let receiver = store.clone();
    use_jobs(loader.due_schedules(), move |due, update| {
        receiver.update(|loader| loader.receive_schedule(&due.job, update));
    });

    let mut walkthroughs = None;
    let mut waiting = None;
    match loader.status() {
        LoaderStatus::Loaded(all) => walkthroughs = Some(all),
        LoaderStatus::Failed => waiting = Some(try_again(store.action(Loader::try_again), lang)),
        LoaderStatus::Loading if loader.notice().is_some() => {}
        LoaderStatus::Loading => {
            waiting =
                Some(html! { <p class="progress" role="status">{ common::WORKING.of(lang) }</p> });
        }
    }

    let notice = alert(loader.notice(), store.action(Loader::dismiss_notice), lang);
    Loading {
        walkthroughs,
        status: html! { <>{ optional(waiting) }{ notice }</> },
    }
}

/// Says which parts of a page's own link could not be read, until it is dismissed.
#[hook]
pub(super) fn use_ignored(ignored: Vec<Refusal>) -> Html {
    let lang = use_shell().lang;
    let notice = use_store(|| (!ignored.is_empty()).then_some(CoflowNotice::Ignored(ignored)));
    alert(
        notice.get().as_ref(),
        notice.action(|notice| *notice = None),
        lang,
    )
}
