//! The pool of workers. A job runs while its ticket is held: dropping the ticket cancels it, by ending its worker.

mod spawn;

use std::cell::RefCell;
use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::{Blob, MessageEvent, Worker};

use super::browser::window;
use crate::job::schedule::Progress;
use crate::job::task::{self, Answer, BUILD, Reply, Task};
use crate::text::Phrase;
use crate::text::page::shell::{WORKER_DIED, WORKER_MISSING, WORKER_STALE};

/// Wasm memory never shrinks, so a worker that sent more than this is replaced to give it back.
const LARGE_REPLY: f64 = 8e6;

pub(crate) enum Update {
    Progress(Progress),
    Done(Answer),
    File(Blob),
    Failed(Phrase),
}

struct Job {
    id: u64,
    message: Array,
    report: Rc<dyn Fn(Update)>,
}

struct Seat {
    id: u64,
    /// None while the worker's files load.
    worker: Option<(Worker, [EventListener; 2])>,
    is_ready: bool,
    job: Option<Job>,
}

impl Drop for Seat {
    fn drop(&mut self) {
        if let Some((worker, _)) = &self.worker {
            worker.terminate();
        }
    }
}

#[derive(Default)]
struct Pool {
    seats: Vec<Seat>,
    queue: VecDeque<Job>,
    /// By job, until its ticket is dropped.
    deliveries: BTreeMap<u64, Timeout>,
    last_id: u64,
}

thread_local! {
    static POOL: RefCell<Pool> = RefCell::default();
}

#[must_use = "dropping the ticket cancels the job"]
pub(crate) struct Ticket(u64);

impl Drop for Ticket {
    fn drop(&mut self) {
        // They are dropped once the pool is free again, since a job's callback may own other tickets.
        let _cancelled = POOL.with_borrow_mut(|pool| {
            let queued = pool.queue.iter().position(|job| job.id == self.0).and_then(|place| pool.queue.remove(place));
            let seat = pool.seats.iter().position(|seat| seat.job.as_ref().is_some_and(|job| job.id == self.0));
            let seat = seat.map(|place| pool.seats.remove(place));
            // Not at once: when a whole study is cancelled, its other jobs are about to go too.
            seat.iter().for_each(|_| spawn_local(async { POOL.with_borrow_mut(Pool::deal) }));
            (queued, seat, pool.deliveries.remove(&self.0))
        });
    }
}

pub(crate) fn submit(task: &Task, files: &[Blob], report: impl Fn(Update) + 'static) -> Ticket {
    let id = POOL.with_borrow_mut(Pool::next_id);
    if let Some(request) = task.small_sort().cloned() {
        later(id, move || report(Update::Done(task::record(&request))));
        return Ticket(id);
    }
    let header = Uint8Array::from(&postcard::to_stdvec(task).unwrap_or_default()[..]);
    let message = [header.into()].into_iter().chain(files.iter().map(JsValue::from)).collect();
    POOL.with_borrow_mut(|pool| {
        pool.queue.push_back(Job { id, message, report: Rc::new(report) });
        pool.deal();
        Ticket(id)
    })
}

impl Pool {
    fn next_id(&mut self) -> u64 {
        self.last_id += 1;
        self.last_id
    }

    /// Gives waiting jobs to idle workers, and starts more workers for the rest.
    fn deal(&mut self) {
        for seat in self.seats.iter_mut().filter(|seat| seat.is_ready && seat.job.is_none()) {
            seat.job = self.queue.pop_front();
            if let (Some(job), Some((worker, _))) = (&seat.job, &seat.worker) {
                worker.post_message(&job.message).unwrap_throw();
            }
        }
        let most = (window().navigator().hardware_concurrency() as usize).clamp(2, 8);
        while self.seats.len() < most && self.seats.iter().filter(|seat| !seat.is_ready).count() < self.queue.len() {
            let id = self.next_id();
            self.seats.push(Seat { id, worker: None, is_ready: false, job: None });
            spawn_local(start(id));
        }
    }

    fn seat(&mut self, id: u64) -> Option<&mut Seat> {
        self.seats.iter_mut().find(|seat| seat.id == id)
    }
}

async fn start(id: u64) {
    let Ok(worker) = spawn::spawn().await else { return retire(id, Some(WORKER_MISSING)) };
    let listeners = [
        EventListener::new(&worker, "message", move |event| receive(id, &event.unchecked_ref::<MessageEvent>().data())),
        EventListener::new(&worker, "error", move |_| retire(id, Some(WORKER_DIED))),
    ];
    POOL.with_borrow_mut(|pool| pool.seat(id).map(|seat| seat.worker = Some((worker, listeners))));
}

fn receive(id: u64, data: &JsValue) {
    if let Some(build) = data.as_string() {
        if build != BUILD {
            return retire(id, Some(WORKER_STALE));
        }
        return POOL.with_borrow_mut(|pool| {
            pool.seat(id).into_iter().for_each(|seat| seat.is_ready = true);
            pool.deal();
        });
    }
    if let Some(file) = data.dyn_ref::<Blob>() {
        return release(id, file.size()).into_iter().for_each(|job| (job.report)(Update::File(file.clone())));
    }
    let buffers = data.dyn_ref::<Array>().map_or_else(|| vec![data.clone()], Array::to_vec);
    let buffers: Vec<_> = buffers.iter().map(Uint8Array::new).collect();
    match postcard::from_bytes(&buffers[0].to_vec()) {
        Ok(Reply::Progress(progress)) => {
            let report = POOL.with_borrow_mut(|pool| Some(pool.seat(id)?.job.as_ref()?.report.clone()));
            report.into_iter().for_each(|report| report(Update::Progress(progress)));
        }
        Ok(Reply::Done(answer)) => {
            let size = buffers.iter().map(|buffer| f64::from(buffer.length())).sum();
            if let Some(job) = release(id, size) {
                deliver(job.id, job.report, answer, buffers[1..].to_vec());
            }
        }
        Err(_) => retire(id, Some(WORKER_DIED)),
    }
}

/// Copies the columns that are `left` into the answer, a few in each task, and then reports it in a task of its own.
fn deliver(job: u64, report: Rc<dyn Fn(Update)>, mut answer: Answer, mut left: Vec<Uint8Array>) {
    later(job, move || {
        if left.is_empty() {
            return report(Update::Done(answer));
        }
        let (mut columns, mut copied) = (answer.columns(), 0.0);
        while let Some(buffer) = left.pop_if(|_| copied < LARGE_REPLY) {
            buffer.copy_to(columns[left.len()].room_for(buffer.length() as usize));
            copied += f64::from(buffer.length());
        }
        deliver(job, report, answer, left);
    });
}

/// Runs `work` in a task of its own, unless the job is cancelled first.
fn later(job: u64, work: impl FnOnce() + 'static) {
    let _done = POOL.with_borrow_mut(|pool| pool.deliveries.insert(job, Timeout::new(0, work)));
}

/// Takes a finished job from its worker, which sent `size` bytes.
fn release(id: u64, size: f64) -> Option<Job> {
    let job = POOL.with_borrow_mut(|pool| pool.seat(id)?.job.take());
    if size > LARGE_REPLY {
        retire(id, None)
    } else {
        POOL.with_borrow_mut(Pool::deal)
    }
    job
}

/// Ends a worker. If it failed, so does its job, or every waiting job if it never started.
fn retire(id: u64, failure: Option<Phrase>) {
    let failed: Vec<Job> = POOL.with_borrow_mut(|pool| {
        let Some(mut seat) = pool.seats.extract_if(.., |seat| seat.id == id).next() else { return Vec::new() };
        let failed = if seat.is_ready { seat.job.take().into_iter().collect() } else { pool.queue.drain(..).collect() };
        pool.deal();
        failed
    });
    failed.iter().for_each(|job| (job.report)(Update::Failed(failure.unwrap_or(WORKER_DIED))));
}
