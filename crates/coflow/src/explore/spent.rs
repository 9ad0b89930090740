//! How a row spends each of a series of equal steps of time.

use std::ops::Range;

use crate::float::{lesser, positive_part};

/// With more circuits than this to a step, a search for each step is quicker than a pass over the
/// circuits.
const MOST_CIRCUITS_TO_A_STEP: usize = 12;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Spent {
    pub reconfiguring: f64,
    pub sending: f64,
    /// That of the last circuit to start before the step's end.
    pub coflow: u32,
}

/// Step k lies between edges k and k + 1.
#[derive(Clone, Copy)]
pub(super) struct Steps {
    pub from: f64,
    pub length: f64,
    pub count: usize,
}

impl Steps {
    #[inline(always)]
    fn time_of(self, edge: usize) -> f64 {
        self.from + f64::from(edge as u32) * self.length
    }
}

/// One port of one core.
pub(super) struct PortRow<'a> {
    /// In order of time.
    pub circuits: &'a [u32],
    /// Beside `circuits`: how long the row has been held by the end of each.
    pub held: &'a [f64],
    /// These three are the whole schedule's columns.
    pub start: &'a [f64],
    pub end: &'a [f64],
    pub coflow: &'a [u32],
    pub delta: f64,
}

/// The last circuit of a row to have started.
struct Latest {
    /// How many have started, with this one.
    started: u32,
    /// When its reconfiguration is over.
    ready: f64,
    end: f64,
    /// The totals from time zero that hold once it is over.
    totals: Spent,
}

impl Latest {
    #[inline(always)]
    fn none() -> Self {
        Self {
            started: 0,
            ready: f64::MIN,
            end: f64::MIN,
            totals: Spent::default(),
        }
    }

    /// The totals from time zero, less what of this circuit is still to come at `time`.
    #[inline(always)]
    fn totals_at(&self, time: f64) -> Spent {
        let to_ready = positive_part(self.ready - time);
        let to_end = positive_part(self.end - time);
        self.spending(
            self.totals.reconfiguring - to_ready,
            self.totals.sending - (to_end - to_ready),
        )
    }

    /// How a whole step of what the row is doing at `time` is spent, and until when that lasts if
    /// no other circuit starts.
    #[inline(always)]
    fn phase_at(&self, time: f64, step_length: f64) -> (Spent, f64) {
        if time < self.ready {
            (self.spending(step_length, 0.0), self.ready)
        } else if time < self.end {
            (self.spending(0.0, step_length), self.end)
        } else {
            (self.spending(0.0, 0.0), f64::MAX)
        }
    }

    #[inline(always)]
    fn spending(&self, reconfiguring: f64, sending: f64) -> Spent {
        Spent {
            reconfiguring,
            sending,
            coflow: self.totals.coflow,
        }
    }
}

impl PortRow<'_> {
    /// What a step holds is the difference between the row's totals at its two edges.
    #[inline(always)]
    pub(super) fn each_busy_step(&self, steps: Steps, mut visit: impl FnMut(Range<usize>, Spent)) {
        let started_by = started_by_each_edge(self.circuits, self.start, steps);
        let mut latest = Latest::none();
        let mut before = Spent::default();
        let mut edge = 0;

        while let Some(&started) = started_by.get(edge) {
            let is_new = started > latest.started;
            if is_new {
                latest = self.latest_of(started);
            }

            let time = steps.time_of(edge);
            let so_far = latest.totals_at(time);
            if edge > 0 && latest.started > 0 {
                let reconfiguring = so_far.reconfiguring - before.reconfiguring;
                let sending = so_far.sending - before.sending;
                visit(edge - 1..edge, latest.spending(reconfiguring, sending));
            }
            before = so_far;

            if !is_new {
                // The steps that follow are all the same, until the row does something else.
                let (each, until) = latest.phase_at(time, steps.length);
                let most = (((until - time) / steps.length) as usize).min(steps.count - edge);
                let same = started_by[edge + 1..][..most]
                    .iter()
                    .take_while(|&&by_then| by_then <= latest.started)
                    .count();
                if time < latest.end {
                    visit(edge..edge + same, each);
                }

                before.reconfiguring += same as f64 * each.reconfiguring;
                before.sending += same as f64 * each.sending;
                edge += same;
            }
            edge += 1;
        }
    }

    #[inline(always)]
    fn latest_of(&self, started: u32) -> Latest {
        let place = started as usize - 1;
        let circuit = self.circuits[place] as usize;
        let reconfiguring = f64::from(started) * self.delta;
        Latest {
            started,
            ready: lesser(self.start[circuit] + self.delta, self.end[circuit]),
            end: self.end[circuit],
            totals: Spent {
                reconfiguring,
                sending: self.held[place] - reconfiguring,
                coflow: self.coflow[circuit],
            },
        }
    }
}

/// For each edge of the steps, how many of `circuits` start before it, or 0 if that is as at the
/// edge before.
fn started_by_each_edge(circuits: &[u32], start: &[f64], steps: Steps) -> Vec<u32> {
    let started_before = |circuits: &[u32], edge: usize| {
        let time = steps.time_of(edge);
        circuits.partition_point(|&circuit| start[circuit as usize] < time)
    };
    let first = circuits.partition_point(|&circuit| start[circuit as usize] < steps.from);
    let end = started_before(circuits, steps.count);

    let mut started = vec![0; steps.count + 1];
    started[0] = first as u32;

    if end - first > MOST_CIRCUITS_TO_A_STEP * steps.count {
        let mut so_far = first;
        for (edge, started) in started.iter_mut().enumerate().skip(1) {
            so_far += started_before(&circuits[so_far..end], edge);
            *started = so_far as u32;
        }
    } else {
        let steps_per_ms = 1.0 / steps.length;
        let mut so_far = first as u32;
        for &circuit in &circuits[first..end] {
            let step = ((start[circuit as usize] - steps.from) * steps_per_ms) as i32 as usize;
            so_far += 1;
            started[(step + 1).min(steps.count)] = so_far;
        }
    }
    started
}
