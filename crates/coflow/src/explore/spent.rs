//! How a row spends each of a series of equal steps of time.

use std::ops::Range;

use super::{Side, Timeline};
use crate::float::{lesser, positive_part};

/// With more circuits than this to a step, a search for each step is quicker than a pass over the circuits.
const MOST_CIRCUITS_TO_A_STEP: usize = 12;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Spent {
    pub reconfiguring: f64,
    pub sending: f64,
    /// That of the last circuit to start before the step's end.
    pub coflow: u32,
}

impl Timeline {
    /// Visits those of `count` steps from `from` in which the row is not idle, with equal steps taken together.
    #[inline(always)]
    pub fn each_busy_step(
        &self,
        (side, row): (Side, usize),
        (from, step, count): (f64, f64, usize),
        mut visit: impl FnMut(Range<usize>, Spent),
    ) {
        let (lanes, delta) = (&self.lanes[side as usize], self.network.delta);
        let (circuits, held) = (lanes.row(row), &self.held[side as usize][lanes.places(row)]);
        let (start, end, coflow) = (&self.start.0[..], &self.end.0[..], &self.coflow.0[..]);
        // The last circuit to have started, and the totals from time zero that hold once it is over.
        let (mut started, mut ready, mut over, mut totals) =
            (0, f64::MIN, f64::MIN, Spent::default());
        let (started_by, mut edge, mut before) = (
            self.started_by_each_edge(circuits, from, step, count),
            0,
            totals,
        );
        while let Some(&by_now) = started_by.get(edge) {
            let is_new = by_now > started;
            if is_new {
                let last = circuits[by_now as usize - 1] as usize;
                let reconfiguring = f64::from(by_now) * delta;
                totals = Spent {
                    reconfiguring,
                    sending: held[by_now as usize - 1] - reconfiguring,
                    coflow: coflow[last],
                };
                (started, ready, over) =
                    (by_now, lesser(start[last] + delta, end[last]), end[last]);
            }
            let time = from + f64::from(edge as u32) * step;
            let (to_ready, to_end) = (positive_part(ready - time), positive_part(over - time));
            let (reconfiguring, sending) = (
                totals.reconfiguring - to_ready,
                totals.sending - (to_end - to_ready),
            );
            if edge > 0 && started > 0 {
                let (reconfiguring, sending) = (
                    reconfiguring - before.reconfiguring,
                    sending - before.sending,
                );
                visit(
                    edge - 1..edge,
                    Spent {
                        reconfiguring,
                        sending,
                        ..totals
                    },
                );
            }
            before = Spent {
                reconfiguring,
                sending,
                ..totals
            };
            if !is_new {
                // The steps that follow are all the same, until the row does something else.
                let (until, reconfiguring, sending) = if time < ready {
                    (ready, step, 0.0)
                } else if time < over {
                    (over, 0.0, step)
                } else {
                    (f64::MAX, 0.0, 0.0)
                };
                let most = (((until - time) / step) as usize).min(count - edge);
                let same = started_by[edge + 1..][..most]
                    .iter()
                    .take_while(|&&by_then| by_then <= started)
                    .count();
                if time < over {
                    visit(
                        edge..edge + same,
                        Spent {
                            reconfiguring,
                            sending,
                            ..totals
                        },
                    );
                }
                before.reconfiguring += same as f64 * reconfiguring;
                before.sending += same as f64 * sending;
                edge += same;
            }
            edge += 1;
        }
    }

    /// For each edge of the steps, how many of `circuits` start before it, or 0 if that is as at the edge before.
    fn started_by_each_edge(
        &self,
        circuits: &[u32],
        from: f64,
        step: f64,
        count: usize,
    ) -> Vec<u32> {
        let start = &self.start.0[..];
        let before = |circuits: &[u32], time: f64| {
            circuits.partition_point(|&circuit| start[circuit as usize] < time)
        };
        let (first, end) = (
            before(circuits, from),
            before(circuits, from + count as f64 * step),
        );
        let mut started = vec![0; count + 1];
        started[0] = first as u32;
        if end - first > MOST_CIRCUITS_TO_A_STEP * count {
            let mut known = first;
            for (edge, started) in started.iter_mut().enumerate().skip(1) {
                known += before(&circuits[known..end], from + edge as f64 * step);
                *started = known as u32;
            }
        } else {
            let (per_step, mut so_far) = (1.0 / step, first as u32);
            for &circuit in &circuits[first..end] {
                so_far += 1;
                started[(((start[circuit as usize] - from) * per_step) as i32 as usize + 1)
                    .min(count)] = so_far;
            }
        }
        started
    }
}
