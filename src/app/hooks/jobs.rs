//! The one way in which a page has work done.

use std::rc::Rc;

use lockstep_state::jobs::{Update, WithFiles};
use yew::prelude::*;

use crate::worker::{BrowserFile, Received, Running, WorkerJob};

/// Keeps the workers on the jobs that are `due`, in that order, and tells `report` how each goes.
///
/// A job runs once for as long as it stays due. It is cancelled when it is no longer due, or when
/// the component goes.
#[hook]
pub(crate) fn use_jobs<J, Due, Report>(due: Due, report: Report)
where
    J: WorkerJob,
    Due: IntoIterator<Item: Into<WithFiles<J, BrowserFile>>>,
    Report: Fn(&WithFiles<J, BrowserFile>, Update<Received<J>>) + 'static,
{
    let due: Vec<WithFiles<J, BrowserFile>> = due.into_iter().map(Into::into).collect();
    let started = use_mut_ref(Vec::<Rc<Running<J>>>::new);

    let on_unmount = started.clone();
    use_effect_with((), move |()| move || drop(on_unmount.take()));

    use_effect_with(due, move |due| {
        // Cancelling comes first, so that the new jobs find the workers free.
        let mut started = started.borrow_mut();
        started.retain(|running| due.contains(&running.asked));

        let report = Rc::new(report);
        for job in due {
            if started.iter().all(|running| running.asked != *job) {
                let report = report.clone();
                let report = Box::new(move |job: &_, update| report(job, update));
                started.push(Running::start(job.clone(), report));
            }
        }
    });
}
