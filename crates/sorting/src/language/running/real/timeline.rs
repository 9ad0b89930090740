//! What each worker did when, as it was measured or as the model has it.

use serde::{Deserialize, Serialize};

/// It starts at 0.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Timeline {
    /// By label, and each in order. Between its spans, a worker waits.
    pub lanes: Vec<Vec<Span>>,
    pub flights: Vec<Flight>,
    pub duration: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Span {
    pub doing: Doing,
    pub start: f64,
    pub end: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Doing {
    Computing,
    /// Copying a message out, or in.
    Sending,
}

/// A message of the program's.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Flight {
    pub from: usize,
    pub to: usize,
    pub sent_at: f64,
    pub taken_at: f64,
}

impl Timeline {
    pub fn time_of(&self, label: usize, doing: Doing) -> f64 {
        let spans = self.lanes[label].iter().filter(|span| span.doing == doing);
        spans.fold(0.0, |sum, span| sum + (span.end - span.start))
    }

    /// Of the average worker.
    pub fn mean(&self, doing: Doing) -> f64 {
        let workers = self.lanes.len();
        let times = (0..workers).map(|label| self.time_of(label, doing));
        times.sum::<f64>() / workers as f64
    }

    pub fn mean_waiting(&self) -> f64 {
        let busy = self.mean(Doing::Computing) + self.mean(Doing::Sending);
        (self.duration - busy).max(0.0)
    }
}
