//! A walk along one row of a timeline, forwards in time.

use super::{Side, Timeline};
use crate::float::{greater, lesser};

const MOST_STEPS: usize = 16;

/// How long a row has spent in each state, from time zero.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Spent {
    pub reconfiguring: f64,
    pub sending: f64,
}

pub(crate) struct RowCursor<'a> {
    timeline: &'a Timeline,
    circuits: &'a [u32],
    held: &'a [f64],
    /// How many of the row's circuits had started by the time last asked about.
    started: usize,
}

impl Timeline {
    pub(crate) fn cursor(&self, side: Side, row: usize) -> RowCursor<'_> {
        let lanes = &self.lanes[side as usize];
        let held = &self.held[side as usize][lanes.places(row)];
        RowCursor { timeline: self, circuits: lanes.row(row), held, started: 0 }
    }
}

impl RowCursor<'_> {
    #[inline(always)]
    pub(crate) fn spent_by(&mut self, time: f64) -> Spent {
        let (start, end, delta) = (&self.timeline.start.0[..], &self.timeline.end.0[..], self.timeline.network.delta);
        // A few steps reach nearly every pixel's circuit, and cost less than a search.
        let mut steps = 0;
        while self.started < self.circuits.len() && start[self.circuits[self.started] as usize] < time {
            (self.started, steps) = (self.started + 1, steps + 1);
            if steps == MOST_STEPS {
                self.gallop_to(time);
            }
        }
        let Some(last) = self.latest() else { return Spent::default() };
        let reconfiguring = (self.started - 1) as f64 * delta + lesser(time - start[last], delta);
        Spent { reconfiguring, sending: self.held[self.started - 1] - greater(end[last] - time, 0.0) - reconfiguring }
    }

    fn gallop_to(&mut self, time: f64) {
        let ahead = &self.circuits[self.started..];
        let has_started = |&circuit: &u32| self.timeline.start[circuit as usize] < time;
        let mut reach = 0;
        while ahead.get(reach).is_some_and(has_started) {
            reach = 2 * reach + 1;
        }
        self.started += reach / 2 + ahead[reach / 2..reach.min(ahead.len())].partition_point(has_started);
    }

    /// The last circuit to start before the time last asked about.
    #[inline(always)]
    pub(crate) fn latest(&self) -> Option<usize> {
        self.started.checked_sub(1).map(|place| self.circuits[place] as usize)
    }

    /// When the row first does something other than at `time`, which is no later than the time last asked about.
    pub(crate) fn unchanged_until(&self, time: f64) -> f64 {
        let next = || self.circuits.get(self.started).map_or(f64::INFINITY, |&next| self.timeline.start[next as usize]);
        let changes =
            self.latest().map(|last| [self.timeline.start[last], self.timeline.ready(last), self.timeline.end[last]]);
        changes.into_iter().flatten().find(|&change| change > time).unwrap_or_else(next)
    }
}
