//! Coflow work on the pool, with the one clock that decides anything: minilp's patience.

use std::cell::{Cell, RefCell};

use gloo_timers::callback::Timeout;
use web_sys::Blob;

use crate::app::browser::blob_of;
use crate::app::pool::{self, Ticket, Update};
use crate::app::prelude::*;
use crate::job::explore::{CoflowTask, Work};
use crate::job::schedule::{MINILP_PATIENCE_MS, Ordering, Settings, Stage};
use crate::job::task::Task;
use crate::saved::coflow_link::TraceChoice;

/// Equal jobs give equal answers.
#[derive(Clone, PartialEq)]
pub(crate) struct Job {
    pub trace: TraceChoice,
    /// The trace if it is a file, and then any circuits file.
    pub files: Vec<Blob>,
    pub settings: Settings,
    pub work: Work,
}

/// Cancels the job when it is dropped.
pub(crate) struct Running {
    task: CoflowTask,
    files: Vec<Blob>,
    report: Box<dyn Fn(Update)>,
    ticket: Cell<Option<Ticket>>,
    /// Set while minilp is at work.
    patience: RefCell<Option<Timeout>>,
}

impl Job {
    pub(crate) fn start(&self, ordering: Option<Ordering>, report: impl Fn(Update) + 'static) -> Rc<Running> {
        let (sample, text) = match &self.trace {
            TraceChoice::Sample(sample) => (Some(*sample), None),
            TraceChoice::Text(text) => (None, blob_of(&[text.into()], "").ok()),
            TraceChoice::File(_) => (None, None),
        };
        let task = CoflowTask { sample, settings: self.settings.clone(), ordering, work: self.work.clone() };
        let files = text.into_iter().chain(self.files.clone()).collect();
        let running = Rc::new(Running {
            task,
            files,
            report: Box::new(report),
            ticket: Cell::new(None),
            patience: RefCell::new(None),
        });
        running.submit(running.task.clone());
        running
    }
}

impl Running {
    fn submit(self: &Rc<Self>, task: CoflowTask) {
        let this = Rc::downgrade(self);
        let receive = move |update| {
            if let Some(this) = this.upgrade() {
                this.receive(update);
            }
        };
        self.ticket.set(Some(pool::submit(&Task::Coflows(Box::new(task)), &self.files, receive)));
    }

    /// minilp can stall, or panic and take its worker with it. Either way the job runs again with the other solver.
    fn receive(self: &Rc<Self>, update: Update) {
        let was_in_minilp = self.patience.take().is_some();
        let this = Rc::downgrade(self);
        let retry = move || {
            if let Some(this) = this.upgrade() {
                this.patience.take();
                this.submit(this.task.clone().with_saddle());
            }
        };
        match &update {
            Update::Failed(_) if was_in_minilp => return retry(),
            Update::Progress(progress) if progress.stage == Stage::Minilp => {
                self.patience.replace(Some(Timeout::new(MINILP_PATIENCE_MS, retry)));
            }
            _ => {}
        }
        (self.report)(update);
    }
}
