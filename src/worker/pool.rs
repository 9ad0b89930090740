//! The pool of workers. It knows nothing of what a job is.
//!
//! A job runs while its ticket is held. Dropping the ticket cancels it, and ends its worker unless
//! that is nearly done.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::mem;
use std::rc::Rc;

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use js_sys::{Array, ArrayBuffer};
use lockstep_state::jobs::{Update, WorkerFailure};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::{Blob, MessageEvent, Worker};

use super::file::post_with_files;
use super::message::Message;
use super::spawn::{cores, spawn};

/// Wasm memory never shrinks, so a worker that sent more than this is replaced to give it back.
const LARGE_REPLY_BYTES: f64 = 8e6;

/// A worker whose job is cancelled gets this long to finish it. A small sort takes less time than
/// starting another worker would.
const GRACE_MS: u32 = 100;

/// A worker that has not started by then is ended. One more is tried before its jobs fail.
const START_PATIENCE_MS: u32 = 10_000;
/// Even on one core, a long job should not hold up a short one.
const FEWEST_WORKERS: usize = 2;
const MOST_WORKERS: usize = 8;

thread_local! {
    /// No report is called, and no ticket dropped, while this is borrowed: either may come back
    /// here.
    static POOL: RefCell<Pool> = RefCell::default();
}

#[derive(Default)]
struct Pool {
    workers: Vec<PooledWorker>,
    queue: VecDeque<Assignment>,
    /// Jobs and workers draw their ids from the same counter.
    last_id: u64,
    /// The workers up to this id were asked for before one was found to have stalled.
    first_try_until: Option<u64>,
}

struct PooledWorker {
    id: u64,
    worker: Worker,
    status: WorkerStatus,
    _listeners: [EventListener; 2],
}

enum WorkerStatus {
    Starting {
        _timer: Timeout,
    },
    Idle,
    Busy(Assignment),
    /// Its job has been cancelled. The timer ends it.
    Abandoned {
        _timer: Timeout,
    },
}

struct Assignment {
    id: u64,
    /// What is posted to the worker.
    request: Array,
    report: Rc<dyn Fn(Update<Array>)>,
}

#[must_use = "dropping the ticket cancels the job"]
pub(super) struct Ticket {
    id: u64,
}

/// `report` is never called before this returns.
pub(super) fn submit(request: Array, report: impl Fn(Update<Array>) + 'static) -> Ticket {
    POOL.with_borrow_mut(|pool| {
        let id = pool.next_id();
        let report = Rc::new(report);
        pool.queue.push_back(Assignment {
            id,
            request,
            report,
        });
        pool.deal();
        Ticket { id }
    })
}

impl Drop for Ticket {
    fn drop(&mut self) {
        let waiting = POOL.with_borrow_mut(|pool| pool.take_waiting(self.id));
        drop(waiting);

        let cancelled = POOL.with_borrow_mut(|pool| pool.abandon(self.id));
        drop(cancelled);
    }
}

impl Pool {
    fn next_id(&mut self) -> u64 {
        self.last_id += 1;
        self.last_id
    }

    fn worker(&mut self, id: u64) -> Option<&mut PooledWorker> {
        self.workers.iter_mut().find(|worker| worker.id == id)
    }

    fn take_worker(&mut self, id: u64) -> Option<PooledWorker> {
        let place = self.workers.iter().position(|worker| worker.id == id)?;
        Some(self.workers.remove(place))
    }

    /// Takes a job from the worker that is doing it, and returns what that worker's status was.
    fn abandon(&mut self, job_id: u64) -> Option<WorkerStatus> {
        let mut workers = self.workers.iter_mut();
        let worker = workers.find(|worker| worker.job().is_some_and(|job| job.id == job_id))?;

        let id = worker.id;
        let _timer = Timeout::new(GRACE_MS, move || lose_worker(id));
        Some(mem::replace(
            &mut worker.status,
            WorkerStatus::Abandoned { _timer },
        ))
    }

    fn take_waiting(&mut self, id: u64) -> Option<Assignment> {
        let place = self.queue.iter().position(|waiting| waiting.id == id)?;
        self.queue.remove(place)
    }

    /// Gives waiting jobs to idle workers, and starts more workers for the rest.
    fn deal(&mut self) {
        for worker in &mut self.workers {
            if matches!(worker.status, WorkerStatus::Idle)
                && let Some(assignment) = self.queue.pop_front()
            {
                post_with_files(&worker.worker, &assignment.request);
                worker.status = WorkerStatus::Busy(assignment);
            }
        }

        let is_starting =
            |worker: &&PooledWorker| matches!(worker.status, WorkerStatus::Starting { .. });
        let starting = self.workers.iter().filter(is_starting).count();
        let wanted = self.queue.len().saturating_sub(starting);
        let room = worker_limit().saturating_sub(self.workers.len());
        for _ in 0..wanted.min(room) {
            match PooledWorker::start(self.next_id()) {
                Ok(worker) => self.workers.push(worker),
                // Later, since the pool is borrowed now.
                Err(_) => return spawn_local(async { give_up_on_waiting_jobs() }),
            }
        }
    }
}

fn worker_limit() -> usize {
    cores().clamp(FEWEST_WORKERS, MOST_WORKERS)
}

impl PooledWorker {
    fn start(id: u64) -> Result<Self, JsValue> {
        let worker = spawn()?;
        let on_message = EventListener::new(&worker, "message", move |event| {
            let object = event.unchecked_ref::<MessageEvent>().data();
            match Message::from_object(&object) {
                Some(message) => receive(id, message),
                None => lose_worker(id),
            }
        });
        let on_error = EventListener::new(&worker, "error", move |_| lose_worker(id));

        Ok(Self {
            id,
            worker,
            status: WorkerStatus::Starting {
                _timer: Timeout::new(START_PATIENCE_MS, move || end_stalled_worker(id)),
            },
            _listeners: [on_message, on_error],
        })
    }

    fn job(&self) -> Option<&Assignment> {
        match &self.status {
            WorkerStatus::Busy(assignment) => Some(assignment),
            _ => None,
        }
    }
}

impl Drop for PooledWorker {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

fn receive(worker_id: u64, message: Message) {
    match message {
        Message::Ready => POOL.with_borrow_mut(|pool| {
            pool.first_try_until = None;
            if let Some(worker) = pool.worker(worker_id) {
                worker.status = WorkerStatus::Idle;
            }
            pool.deal();
        }),
        Message::Progress(progress) => {
            let report =
                POOL.with_borrow_mut(|pool| Some(pool.worker(worker_id)?.job()?.report.clone()));
            if let Some(report) = report {
                report(Update::Progress(progress));
            }
        }
        Message::Reply(parts) => finish(worker_id, parts),
    }
}

fn finish(worker_id: u64, parts: Array) {
    let is_large = parts.iter().map(bytes_in).sum::<f64>() > LARGE_REPLY_BYTES;

    let finished = POOL.with_borrow_mut(|pool| {
        let finished = mem::replace(&mut pool.worker(worker_id)?.status, WorkerStatus::Idle);
        if is_large {
            pool.take_worker(worker_id);
        }
        pool.deal();
        Some(finished)
    });
    if let Some(WorkerStatus::Busy(finished)) = finished {
        (finished.report)(Update::Done(parts));
    }
}

fn bytes_in(part: JsValue) -> f64 {
    match part.dyn_into::<Blob>() {
        Ok(blob) => blob.size(),
        Err(buffer) => buffer.unchecked_into::<ArrayBuffer>().byte_length().into(),
    }
}

/// Ends a worker that has failed, or has outlasted its grace.
fn lose_worker(id: u64) {
    let Some(lost) = POOL.with_borrow_mut(|pool| pool.take_worker(id)) else {
        return;
    };
    if matches!(lost.status, WorkerStatus::Starting { .. }) {
        return give_up_on_waiting_jobs();
    }

    POOL.with_borrow_mut(Pool::deal);
    if let Some(assignment) = lost.job() {
        (assignment.report)(Update::Failed(WorkerFailure::Died));
    }
}

fn end_stalled_worker(id: u64) {
    let was_a_first_try = POOL.with_borrow_mut(|pool| {
        pool.take_worker(id);
        let was_a_first_try = id <= *pool.first_try_until.get_or_insert(pool.last_id);
        if was_a_first_try {
            pool.deal();
        }
        was_a_first_try
    });
    if !was_a_first_try {
        give_up_on_waiting_jobs();
    }
}

/// For when a worker would not start. Starting another for them could go on for ever.
fn give_up_on_waiting_jobs() {
    let waiting = POOL.with_borrow_mut(|pool| {
        pool.first_try_until = None;
        mem::take(&mut pool.queue)
    });
    for assignment in waiting {
        (assignment.report)(Update::Failed(WorkerFailure::NeverStarted));
    }
}
