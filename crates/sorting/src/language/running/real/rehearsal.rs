//! A trial with all its workers on one thread, for tests here and in the crates above.
//!
//! Who runs next, and which letter arrives next, is drawn by lot. The clock ticks once a reading.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::future::poll_fn;
use std::task::{Context, Poll, Waker};

use lockstep_common::Random;

use super::collector::{Collector, Failure, News, Timing};
use super::member::{Trial, take_part};
use super::post::{Letter, Post, Stall};

#[derive(Default)]
struct Wires {
    clock: Cell<f64>,
    /// As (from, to, letter), the oldest first.
    in_the_post: RefCell<Vec<(usize, usize, Letter<'static>)>>,
    /// By label.
    arrived: Vec<RefCell<VecDeque<(usize, Letter<'static>)>>>,
    news: RefCell<VecDeque<(usize, News)>>,
}

struct Desk<'a> {
    label: usize,
    wires: &'a Wires,
}

/// `luck` decides the order of events.
pub fn rehearse(trial: &Trial, luck: u64) -> Result<Timing, Failure> {
    let wires = &Wires {
        arrived: (0..trial.workers).map(|_| RefCell::default()).collect(),
        ..Wires::default()
    };
    let work = |label| async move {
        let report = take_part(trial, label, &mut Desk { label, wires }).await;
        wires.tell(label, News::Finished(report));
    };

    let mut workers: Vec<_> = (0..trial.workers).map(work).map(Box::pin).collect();
    let mut context = Context::from_waker(Waker::noop());
    let mut collector = Collector::new(trial.clone());
    let mut random = Random::new(luck, 0);
    loop {
        let next = random.below(workers.len());
        if workers[next].as_mut().poll(&mut context).is_ready() {
            drop(workers.swap_remove(next));
        }
        wires.deliver_one(&mut random);

        for (label, news) in wires.news.take() {
            if let Some(ending) = collector.hear(label, news) {
                return ending;
            }
        }
    }
}

impl Wires {
    fn tell(&self, label: usize, news: News) {
        self.news.borrow_mut().push_back((label, news));
    }

    /// Any, but for one that would overtake another between the same two workers.
    fn deliver_one(&self, random: &mut Random) {
        let mut in_the_post = self.in_the_post.borrow_mut();
        let Some(&(from, to, _)) = in_the_post.get(random.below(in_the_post.len())) else {
            return;
        };
        let mut between_them = in_the_post.extract_if(.., |sent| (sent.0, sent.1) == (from, to));
        let oldest = between_them.next().map(|(.., letter)| (from, letter));
        self.arrived[to].borrow_mut().extend(oldest);
    }
}

impl Post for Desk<'_> {
    fn now(&self) -> f64 {
        self.wires.clock.update(|time| time + 1.0);
        self.wires.clock.get()
    }

    fn send(&mut self, to: usize, Letter { note, keys }: Letter<'_>) {
        let keys = keys.into_owned().into();
        let sent = (self.label, to, Letter { note, keys });
        self.wires.in_the_post.borrow_mut().push(sent);
    }

    fn take(&mut self) -> Option<(usize, Letter<'static>)> {
        self.wires.arrived[self.label].borrow_mut().pop_front()
    }

    /// Every stall is told at once, which gives the collector the most chances to be wrong.
    fn wait(&mut self, stall: Stall) -> impl Future<Output = ()> {
        self.wires.tell(self.label, News::Stalled(stall));
        poll_fn(|_| match self.wires.arrived[self.label].borrow().front() {
            Some(_) => Poll::Ready(()),
            None => Poll::Pending,
        })
    }
}
