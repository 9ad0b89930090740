//! The sorts and schedules that a teaching page needs, and which of them have come.

use std::rc::Rc;

use lockstep_coflow::job::decisions::Decisions;
use lockstep_coflow::job::explored::Explored;
use lockstep_coflow::refusal::Refusal as CoflowRefusal;
use lockstep_present::catalogue::Entry;
use lockstep_present::saved::explain_link::ExplainLink;
use lockstep_present::saved::parameters::Parameters;
use lockstep_present::saved::route::Topic;
use lockstep_present::saved::sort_link::SortLink;
use lockstep_present::teaching::walkthrough::Walkthrough;
use lockstep_present::text::{Lang, Worded};
use lockstep_sorting::refusal::Refusal as SortRefusal;
use lockstep_sorting::run::Run;

use crate::coflows::CoflowNotice;
use crate::jobs::{Narrate, Problem, RecordSort, Update, distinct};
use crate::shared::Shared;
use crate::sorting::SortNotice;

#[derive(Clone, Default)]
pub struct Loader {
    /// In the order in which they were asked for.
    wanted: Vec<Wanted>,
    has_failed: bool,
    notice: Option<LoaderNotice>,
}

#[derive(Clone)]
enum Wanted {
    Sort(RecordSort),
    Schedule(Narrate),
    Arrived(Shared<Walkthrough>),
}

pub enum LoaderStatus {
    Loading,
    /// It waits to be tried again.
    Failed,
    Loaded(Vec<Shared<Walkthrough>>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum LoaderNotice {
    Sort(SortNotice),
    Schedule(CoflowNotice),
}

impl Worded for LoaderNotice {
    fn words(&self, lang: Lang) -> String {
        match self {
            Self::Sort(notice) => notice.words(lang),
            Self::Schedule(notice) => notice.words(lang),
        }
    }
}

impl Loader {
    pub fn open<'a>(links: impl IntoIterator<Item = (&'a Topic, &'a Parameters)>) -> Loader {
        let mut loader = Loader::default();
        for (topic, parameters) in links {
            loader.add(topic, parameters);
        }
        loader
    }

    fn add(&mut self, topic: &Topic, parameters: &Parameters) {
        match topic {
            Topic::Sort(path) => {
                let (link, ignored) = SortLink::read(path, parameters);
                self.wanted.push(Wanted::Sort(RecordSort(link.request)));
                if !ignored.is_empty() {
                    self.notice = Some(LoaderNotice::Sort(SortNotice::Ignored(ignored)));
                }
            }
            Topic::Scheduler => {
                let ExplainLink { state, ignored, .. } = ExplainLink::read(parameters);
                let problem = Problem {
                    trace: state.trace,
                    settings: state.settings,
                };
                self.wanted.push(Wanted::Schedule(Narrate(problem)));
                if !ignored.is_empty() {
                    self.notice = Some(LoaderNotice::Schedule(CoflowNotice::Ignored(ignored)));
                }
            }
        }
    }

    pub fn status(&self) -> LoaderStatus {
        let arrived = self.wanted.iter().map(|wanted| match wanted {
            Wanted::Arrived(walkthrough) => Some(walkthrough.clone()),
            Wanted::Sort(_) | Wanted::Schedule(_) => None,
        });
        match arrived.collect() {
            Some(walkthroughs) => LoaderStatus::Loaded(walkthroughs),
            None if self.has_failed => LoaderStatus::Failed,
            None => LoaderStatus::Loading,
        }
    }

    pub fn notice(&self) -> Option<&LoaderNotice> {
        self.notice.as_ref()
    }

    pub fn due_sorts(&self) -> Vec<RecordSort> {
        distinct(self.wanted.iter().filter_map(|wanted| match wanted {
            Wanted::Sort(job) if !self.has_failed => Some(job.clone()),
            _ => None,
        }))
    }

    pub fn due_schedules(&self) -> Vec<Narrate> {
        distinct(self.wanted.iter().filter_map(|wanted| match wanted {
            Wanted::Schedule(job) if !self.has_failed => Some(job.clone()),
            _ => None,
        }))
    }

    pub fn receive_sort(&mut self, job: &RecordSort, update: Update<Result<Run, SortRefusal>>) {
        let notice = match update {
            Update::Progress(_) => return,
            Update::Done(Ok(run)) => {
                let entry = Box::new(Entry::of_sorter(&job.0.sorter));
                let walkthrough = Walkthrough::Sort(entry, Rc::new(run));
                return self.arrive(
                    walkthrough,
                    |wanted| matches!(wanted, Wanted::Sort(own) if own == job),
                );
            }
            Update::Done(Err(refusal)) => SortNotice::Refused(refusal),
            Update::Failed(failure) => SortNotice::Failed(failure),
        };
        self.fail(LoaderNotice::Sort(notice));
    }

    pub fn receive_schedule(
        &mut self,
        job: &Narrate,
        update: Update<Result<Explored, CoflowRefusal>>,
    ) {
        let notice = match update {
            Update::Progress(_) => return,
            Update::Done(Ok(explored)) => match Decisions::of(Rc::new(explored)) {
                Some(decisions) => {
                    let walkthrough = Walkthrough::Schedule(Rc::new(decisions));
                    return self.arrive(
                        walkthrough,
                        |wanted| matches!(wanted, Wanted::Schedule(own) if own == job),
                    );
                }
                None => CoflowNotice::TooLargeToTell,
            },
            Update::Done(Err(refusal)) => CoflowNotice::Refused(refusal),
            Update::Failed(failure) => CoflowNotice::Failed(failure),
        };
        self.fail(LoaderNotice::Schedule(notice));
    }

    /// Several slides may show one run.
    fn arrive(&mut self, walkthrough: Walkthrough, is_its_place: impl Fn(&Wanted) -> bool) {
        for wanted in self.wanted.iter_mut().filter(|wanted| is_its_place(wanted)) {
            // Each has an address of its own, so that a figure never animates from slide to slide.
            *wanted = Wanted::Arrived(Shared::new(walkthrough.clone()));
        }
    }

    fn fail(&mut self, notice: LoaderNotice) {
        self.has_failed = true;
        self.notice = Some(notice);
    }

    pub fn try_again(&mut self) {
        self.has_failed = false;
        self.notice = None;
    }

    pub fn dismiss_notice(&mut self) {
        self.notice = None;
    }
}

#[cfg(test)]
pub(super) mod tests {
    use lockstep_present::saved::route::AlgorithmPath;

    use super::*;
    use crate::jobs::{Job, WorkerFailure};

    pub(in crate::teaching) fn loaded(loader: &mut Loader) -> Vec<Shared<Walkthrough>> {
        for job in loader.due_sorts() {
            loader.receive_sort(
                &job,
                Update::Done(job.clone().perform(Vec::new(), &mut |_| {})),
            );
        }
        for job in loader.due_schedules() {
            loader.receive_schedule(
                &job,
                Update::Done(job.clone().perform(Vec::new(), &mut |_| {})),
            );
        }
        let LoaderStatus::Loaded(walkthroughs) = loader.status() else {
            panic!("{:?}", loader.notice());
        };
        walkthroughs
    }

    #[test]
    fn a_run_is_made_once_and_a_failure_waits_to_be_tried_again() {
        let sort = Topic::Sort(AlgorithmPath::Absent);
        let bare = Parameters::default();
        let mut loader = Loader::open([(&sort, &bare), (&Topic::Scheduler, &bare), (&sort, &bare)]);
        let [job] = &loader.due_sorts()[..] else {
            panic!("the sort is asked for twice");
        };

        loader.receive_sort(job, Update::Failed(WorkerFailure::NeverStarted));
        assert!(matches!(loader.status(), LoaderStatus::Failed));
        assert!(loader.due_sorts().is_empty() && loader.due_schedules().is_empty());

        loader.try_again();
        let are_sorts: Vec<_> = loaded(&mut loader)
            .iter()
            .map(|run| matches!(**run, Walkthrough::Sort(..)))
            .collect();
        assert_eq!(are_sorts, [true, false, true]);
    }
}
