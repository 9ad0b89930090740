//! The page's end of a crew: workers with a channel between every two, which run trials together.
//! Their blocks never pass through the page.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo_events::EventListener;
use js_sys::{Array, Date};
use lockstep_sorting::language::real::{Collector, Trial};
use lockstep_state::jobs::WorkerFailure;
use lockstep_state::sorting::CrewNews;
use wasm_bindgen::prelude::*;
use web_sys::{MessageChannel, MessageEvent, Worker};

use super::message::Message;
use super::reply::{decode, encode};
use super::spawn::spawn;

/// Dropping it ends every worker at once.
pub(crate) struct Crew {
    workers: Vec<Worker>,
    listeners: Vec<EventListener>,
    desk: Rc<Desk>,
}

/// Where the workers' messages arrive.
struct Desk {
    report: Box<dyn Fn(CrewNews)>,
    hired_at: f64,
    still_starting: Cell<usize>,
    collector: RefCell<Option<Collector>>,
}

impl Crew {
    pub(crate) fn start(size: usize, report: impl Fn(CrewNews) + 'static) -> Crew {
        let mut crew = Crew {
            workers: Vec::new(),
            listeners: Vec::new(),
            desk: Rc::new(Desk {
                report: Box::new(report),
                hired_at: Date::now(),
                still_starting: Cell::new(size),
                collector: RefCell::new(None),
            }),
        };
        if crew.hire(size).is_err() {
            crew.desk.lose_a_worker();
        }
        crew
    }

    /// On the first of its workers. The trial before it has to be over.
    pub(crate) fn run(&self, trial: &Trial) {
        self.desk
            .collector
            .replace(Some(Collector::new(trial.clone())));
        let request = encode(trial).unwrap_throw();
        for worker in self.workers.iter().take(trial.workers) {
            worker.post_message(&request).unwrap_throw();
        }
    }

    fn hire(&mut self, size: usize) -> Result<(), JsValue> {
        for (label, ports) in ports_between(size)?.iter().enumerate() {
            let worker = self.workers.push_mut(spawn()?);
            worker.post_message_with_transfer(&label.into(), ports)?;

            let desk = self.desk.clone();
            let on_message = EventListener::new(worker, "message", move |event| {
                desk.receive(label, &event.unchecked_ref::<MessageEvent>().data());
            });
            let desk = self.desk.clone();
            let on_error = EventListener::new(worker, "error", move |_| desk.lose_a_worker());
            self.listeners.extend([on_message, on_error]);
        }
        Ok(())
    }
}

/// For each worker, a port to each of the others, in the order of their labels.
fn ports_between(workers: usize) -> Result<Vec<Array>, JsValue> {
    let ports: Vec<_> = (0..workers).map(|_| Array::new()).collect();
    for (high, own) in ports.iter().enumerate() {
        for lower in &ports[..high] {
            let channel = MessageChannel::new()?;
            lower.push(&channel.port1());
            own.push(&channel.port2());
        }
    }
    Ok(ports)
}

impl Drop for Crew {
    fn drop(&mut self) {
        self.workers.iter().for_each(Worker::terminate);
    }
}

impl Desk {
    fn receive(&self, label: usize, object: &JsValue) {
        match Message::from_object(object) {
            Some(Message::Ready) => self.count_in(),
            Some(Message::Reply(parts)) => self.hear(label, &parts),
            _ => self.lose_a_worker(),
        }
    }

    fn count_in(&self) {
        self.still_starting.update(|count| count - 1);
        if self.still_starting.get() == 0 {
            (self.report)(CrewNews::Started(Date::now() - self.hired_at));
        }
    }

    fn hear(&self, label: usize, parts: &Array) {
        let news = decode(&parts.get(0)).unwrap_throw();
        let ending = (self.collector.borrow_mut().as_mut())
            .and_then(|collector| collector.hear(label, news));
        if let Some(ending) = ending {
            self.collector.take();
            (self.report)(CrewNews::Ended(ending));
        }
    }

    fn lose_a_worker(&self) {
        (self.report)(CrewNews::Lost(match self.still_starting.get() {
            0 => WorkerFailure::Died,
            _ => WorkerFailure::NeverStarted,
        }));
    }
}
