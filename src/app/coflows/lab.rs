//! An experiment's points, and running those that have no answer yet.

use super::Notice;
use super::jobs::Job;
use super::workbench::Workbench;
use crate::app::pool::Update;
use crate::app::prelude::*;
use crate::coflow::sweep::{Point, Run};
use crate::job::explore::Work;
use crate::job::task::Answer;
use crate::job::verify::Refused;
use crate::saved::experiment_link::Design;

#[derive(Clone, Default)]
pub(super) struct Lab {
    pub design: Design,
    /// The axes that are being run.
    pub running: Vec<usize>,
}

thread_local! {
    /// Kept across changes of settings and of page, so that going back to them costs nothing.
    static ANSWERED: std::cell::RefCell<Vec<(Job, Rc<Vec<Run>>)>> = const { std::cell::RefCell::new(Vec::new()) };
}

impl Lab {
    pub(super) fn points(&self, axis: usize, base: &Job) -> Vec<(Point, Job)> {
        let job = |point: &Point| Job {
            settings: point.settings.clone(),
            work: Work::Measure { methods: point.methods.clone() },
            ..base.clone()
        };
        self.design
            .plan(axis, &base.settings)
            .points()
            .into_iter()
            .flatten()
            .map(|point| (point.clone(), job(&point)))
            .collect()
    }

    pub(super) fn answer(&self, job: &Job) -> Option<Rc<Vec<Run>>> {
        ANSWERED
            .with_borrow(|answered| answered.iter().find(|(answered, _)| answered == job).map(|(_, runs)| runs.clone()))
    }

    /// One seed of every value comes before the next seed, so that whole curves appear early.
    pub(super) fn jobs(&self, base: &Job) -> Vec<Job> {
        let mut points: Vec<_> = self.running.iter().flat_map(|&axis| self.points(axis, base)).collect();
        points.sort_by_key(|(point, _)| point.index % self.design.seeds);
        points.into_iter().fold(Vec::new(), |mut jobs, (_, job)| {
            jobs.extend((!jobs.contains(&job)).then_some(job));
            jobs
        })
    }
}

#[hook]
pub(super) fn use_runs(store: &Store<Lab>, bench: &Store<Workbench>, jobs: Vec<Job>) {
    let (store, bench) = (store.clone(), bench.clone());
    use_effect_with(jobs, move |jobs| {
        let start = |job: &Job| {
            let (store, bench, asked) = (store.clone(), bench.clone(), job.clone());
            job.start(None, move |update| {
                let notice = match update {
                    Update::Done(Answer::Measured(runs)) => {
                        return store.update(|_| {
                            ANSWERED.with_borrow_mut(|answered| answered.push((asked.clone(), runs.into())))
                        });
                    }
                    Update::Done(Answer::Refused(Refused::Trace(refusal))) => Notice::Refused(None, refusal),
                    Update::Failed(why) => Notice::Failed(why),
                    _ => return,
                };
                store.update(|lab| lab.running.clear());
                bench.update(|bench| bench.notice = Some(notice));
            })
        };
        let running: Vec<_> =
            jobs.iter().filter(|job| store.read(|lab| lab.answer(job).is_none())).map(start).collect();
        move || drop(running)
    });
}
