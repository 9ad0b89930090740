//! The page's end of one job: it types the reply, and gives the job its second try.

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

use gloo_timers::callback::Timeout;
use js_sys::Array;
use lockstep_coflow::lp::recovery::patience_in;
use lockstep_coflow::observer::Stage;
use lockstep_state::jobs::{Update, WithFiles, WorkerFailure};
use wasm_bindgen::UnwrapThrowExt;
use wasm_bindgen_futures::spawn_local;

use super::file::BrowserFile;
use super::pool::{self, Ticket};
use super::reply::{Reply, encode};
use super::task::{Received, Task, WorkerJob};

type OnUpdate<J> = Box<dyn Fn(&WithFiles<J, BrowserFile>, Update<Received<J>>)>;

/// Dropping it cancels the job, and nothing is reported after that.
pub(crate) struct Running<J: WorkerJob> {
    /// As it was asked for, even during a second try.
    pub asked: WithFiles<J, BrowserFile>,
    report: OnUpdate<J>,
    ticket: Cell<Option<Ticket>>,
    /// What to run if the worker stalls or dies. None once it has been used.
    second_try: RefCell<Option<J>>,
    /// Set while the worker is in a stage that is known to stall.
    deadline: Cell<Option<Timeout>>,
}

impl<J: WorkerJob> Running<J> {
    pub(crate) fn start(asked: WithFiles<J, BrowserFile>, report: OnUpdate<J>) -> Rc<Self> {
        let running = Rc::new(Self {
            report,
            ticket: Cell::new(None),
            second_try: RefCell::new(asked.job.second_try()),
            deadline: Cell::new(None),
            asked,
        });
        running.submit(running.asked.job.clone().into());
        running
    }

    fn submit(self: &Rc<Self>, task: Task) {
        let request = Array::of1(&encode(&task).unwrap_throw());
        for BrowserFile(blob) in &self.asked.files {
            request.push(blob);
        }

        let this = Rc::downgrade(self);
        let ticket = pool::submit(request, move |update| {
            if let Some(this) = this.upgrade() {
                this.receive(update);
            }
        });
        // This drops the first try's ticket, which ends its worker.
        self.ticket.set(Some(ticket));
    }

    fn receive(self: &Rc<Self>, update: Update<Array>) {
        // Any news means that the stage is over.
        let was_in_a_risky_stage = self.deadline.take().is_some();

        match update {
            Update::Progress(progress) => {
                self.deadline.set(self.deadline_for(progress.stage));
                (self.report)(&self.asked, Update::Progress(progress));
            }
            Update::Done(parts) => spawn_local(Self::deliver(Rc::downgrade(self), parts)),
            Update::Failed(_) if was_in_a_risky_stage => self.try_again(),
            Update::Failed(failure) => (self.report)(&self.asked, Update::Failed(failure)),
        }
    }

    fn deadline_for(self: &Rc<Self>, stage: Stage) -> Option<Timeout> {
        let patience = patience_in(stage).filter(|_| self.second_try.borrow().is_some())?;

        let this = Rc::downgrade(self);
        Some(Timeout::new(patience.as_millis() as u32, move || {
            if let Some(this) = this.upgrade() {
                this.try_again();
            }
        }))
    }

    fn try_again(self: &Rc<Self>) {
        self.deadline.take();
        if let Some(job) = self.second_try.take() {
            self.submit(job.into());
        }
    }

    async fn deliver(this: Weak<Self>, parts: Array) {
        let update = match J::Output::unpack(parts).await {
            Ok(output) => Update::Done(output),
            Err(_) => Update::Failed(WorkerFailure::Died),
        };
        // A large reply takes several tasks to unpack, and may be cancelled meanwhile.
        if let Some(this) = this.upgrade() {
            (this.report)(&this.asked, update);
        }
    }
}
