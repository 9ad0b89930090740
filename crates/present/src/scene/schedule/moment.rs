//! The point in the scheduler's decisions that a figure shows.

use lockstep_coflow::job::decisions::Decisions;
use lockstep_coflow::observer::Event;

/// Whether the step's own decision is shown yet.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Known {
    Before,
    After,
}

/// Just before or just after one step's decision.
#[derive(Clone, Copy)]
pub(super) struct DecisionMoment<'a> {
    pub decisions: &'a Decisions,
    pub step: usize,
    pub known: Known,
}

impl<'a> DecisionMoment<'a> {
    pub(super) fn event(self) -> Option<&'a Event> {
        self.decisions.event(self.step)
    }

    pub(super) fn last_known_step(self) -> usize {
        match self.known {
            Known::Before => self.step - 1,
            Known::After => self.step,
        }
    }

    pub(super) fn dispatch_time(self) -> Option<f64> {
        match self.event() {
            Some(Event::Dispatched { time, .. }) => Some(*time),
            _ => None,
        }
    }
}
