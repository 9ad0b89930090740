//! What a run tells whoever watches it: progress always, and each decision when asked.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Stage {
    Reading,
    Ordering,
    /// Reported once on entry; the next report of any stage means that minilp has returned.
    Minilp,
    Saddle,
    Assigning,
    Dispatching,
    Searching,
    Verifying,
    Bounding,
    Accounting,
    /// The schedule is final, and is being made ready to draw.
    Indexing,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    pub stage: Stage,
    /// Of this stage, from 0 to 1. A stage can come more than once in a run.
    pub fraction: f32,
}

/// One decision. Coflows and flows are indices into the shaped trace.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Event {
    /// What a coflow asks of each port that it uses.
    Loads { coflow: u32, ports: Vec<PortLoad> },
    /// The order, and by coflow the value that it was sorted on.
    Ordered { order: Vec<u32>, values: Vec<f64> },
    /// A flow chose `core`, whose bound with the flow added was the least.
    Assigned {
        flow: u32,
        core: u8,
        bounds_before: Vec<f64>,
        bounds_with_flow: Vec<f64>,
    },
    /// One instant on one core, under a rule that moves through time.
    Dispatched {
        core: u8,
        time: f64,
        ended: Vec<u32>,
        started: Vec<u32>,
        blocked: Vec<Blocked>,
    },
    /// A circuit booked ahead. `after` are the flows whose circuits end on its ports as it starts.
    Booked {
        flow: u32,
        core: u8,
        start: f64,
        end: f64,
        after: Vec<u32>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct PortLoad {
    /// Ingress ports first, then egress ports.
    pub port: u16,
    pub volume: f64,
    pub flows: u32,
}

/// A released flow that waits, and the flows that hold its ports.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Blocked {
    pub flow: u32,
    pub ingress_held_by: Option<u32>,
    pub egress_held_by: Option<u32>,
}

/// Decisions are recorded only up to this many flows: each lists everything that waits.
pub const MOST_NARRATED_FLOWS: usize = 400;
const REPORTS_PER_STAGE: usize = 100;

pub struct Observer<'a> {
    on_progress: &'a mut dyn FnMut(Progress),
    stage: Stage,
    /// This and the next two count steps, in whatever unit the stage chose.
    total: usize,
    done: usize,
    next_report: usize,
    /// None unless recording.
    events: Option<Vec<Event>>,
}

impl<'a> Observer<'a> {
    pub fn new(on_progress: &'a mut dyn FnMut(Progress)) -> Self {
        Self {
            on_progress,
            stage: Stage::Reading,
            total: 1,
            done: 0,
            next_report: 0,
            events: None,
        }
    }

    pub(crate) fn begin(&mut self, stage: Stage, total: usize) {
        self.stage = stage;
        self.total = total.max(1);
        self.next_report = 0;
        self.reach(0);
    }

    pub(crate) fn advance(&mut self, steps: usize) {
        self.reach(self.done + steps);
    }

    pub fn reach(&mut self, done: usize) {
        self.done = done;
        if done >= self.next_report {
            self.next_report = done + self.total.div_ceil(REPORTS_PER_STAGE);
            (self.on_progress)(Progress {
                stage: self.stage,
                fraction: (done as f32 / self.total as f32).min(1.0),
            });
        }
    }

    pub(crate) fn start_recording(&mut self) {
        self.events = Some(Vec::new());
    }

    pub fn is_recording(&self) -> bool {
        self.events.is_some()
    }

    /// `event` runs only while recording.
    pub fn record(&mut self, event: impl FnOnce() -> Event) {
        if let Some(events) = &mut self.events {
            events.push(event());
        }
    }

    pub(crate) fn without_recording<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let events = self.events.take();
        let result = work(self);
        self.events = events;
        result
    }

    pub(crate) fn stop_recording(&mut self) -> Vec<Event> {
        self.events.take().unwrap_or_default()
    }
}
