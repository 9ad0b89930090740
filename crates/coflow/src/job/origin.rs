//! Releases such as 1.7e12 ms, read off a clock, leave too few digits for short circuits. Such a
//! workload is scheduled from its first release, and the results are moved back.

use super::outcome::Outcome;
use crate::bounds::Bound;
use crate::choice::Order;
use crate::lp::Solution;
use crate::metrics::Report;
use crate::network::{Network, end_of};
use crate::observer::Event;
use crate::scale::usual_time;
use crate::trace::Trace;

/// Up to so many usual times from zero, rounding takes under a millionth of one.
const FARTHEST_USUAL_TIMES: f64 = 1e9;

pub(super) struct Origin {
    first_release: f64,
    total_weight: f64,
    /// By coflow, as they were. Adding the first back might not give them exactly.
    releases: Vec<f64>,
}

impl Origin {
    /// None if the workload can be scheduled where it is.
    pub(super) fn of(trace: &Trace, network: &Network) -> Option<Self> {
        let releases: Vec<f64> = trace.coflows.iter().map(|coflow| coflow.release).collect();
        let first_release = releases.iter().copied().fold(f64::MAX, f64::min);
        let is_far = first_release > FARTHEST_USUAL_TIMES * usual_time(trace, network);

        is_far.then(|| Self {
            first_release,
            total_weight: trace.coflows.iter().map(|coflow| coflow.weight).sum(),
            releases,
        })
    }

    pub(super) fn move_to_zero(&self, trace: &mut Trace) {
        for coflow in &mut trace.coflows {
            coflow.release -= self.first_release;
        }
    }

    /// The accounts stay as they are: they hold only lengths of time, with all their digits.
    pub(super) fn move_back(&self, outcome: &mut Outcome) {
        for (coflow, &release) in outcome.workload.coflows.iter_mut().zip(&self.releases) {
            coflow.release = release;
        }
        let circuits = &mut outcome.circuits;
        for (start, end) in circuits.start.iter_mut().zip(&mut circuits.end) {
            self.move_span(start, end);
        }

        let order = outcome.settings.stages().map(|stages| stages.order);
        let is_ordered_by_times = matches!(order, Ok(Order::Lp | Order::Fifo));
        let score = &mut outcome.score;
        if is_ordered_by_times {
            self.move_times(&mut score.priorities.values);
        }
        for event in &mut outcome.events {
            match event {
                Event::Ordered { values, .. } if is_ordered_by_times => self.move_times(values),
                Event::Dispatched { time, .. } => *time += self.first_release,
                Event::Booked { start, end, .. } => self.move_span(start, end),
                Event::Ordered { .. } | Event::Loads { .. } | Event::Assigned { .. } => {}
            }
        }

        self.move_lp(&mut score.lps.paper);
        self.move_lp(&mut score.lps.tightened);
        score.report = Report::new(
            &outcome.workload,
            &outcome.settings,
            &score.priorities.order,
            &score.lps,
            &score.accounts,
            &outcome.circuits,
        );
    }

    pub(super) fn move_bound_back(&self, bound: &mut Bound) {
        for objective in [
            &mut bound.objective,
            &mut bound.primal_dual,
            &mut bound.isolation,
        ] {
            *objective += self.first_release * self.total_weight;
        }
        self.move_lp(&mut bound.lp);
    }

    fn move_lp(&self, lp: &mut Option<Solution>) {
        if let Some(solution) = lp {
            solution.lower += self.first_release * self.total_weight;
            solution.upper += self.first_release * self.total_weight;
            self.move_times(&mut solution.completions);
        }
    }

    fn move_times(&self, times: &mut [f64]) {
        for time in times {
            *time += self.first_release;
        }
    }

    fn move_span(&self, start: &mut f64, end: &mut f64) {
        *start += self.first_release;
        *end = end_of(*start, *end + self.first_release - *start);
    }
}
