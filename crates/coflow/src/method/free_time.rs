//! When one port of one core is free, for the rules that book ahead.

use crate::float::greater;
use crate::network::end_of;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Gap {
    pub start: f64,
    pub end: f64,
}

/// A span in which two ports are both free, with the gap of each that holds it.
#[derive(Clone, Copy)]
pub(super) struct FreeSlot {
    pub start: f64,
    pub end: f64,
    pub gaps: [Gap; 2],
}

/// The free gaps in order of time. The last never ends.
#[derive(Clone, Debug)]
pub(super) struct FreeTime {
    gaps: Vec<Gap>,
}

impl Default for FreeTime {
    fn default() -> Self {
        Self {
            gaps: vec![Gap {
                start: 0.0,
                end: f64::INFINITY,
            }],
        }
    }
}

impl FreeTime {
    /// For a port of which nothing is booked yet.
    pub(super) fn close_before(&mut self, time: f64) {
        self.gaps[0].start = time;
    }

    /// The index of the first gap that ends after `time`. Most searches are about the latest gaps,
    /// so this gallops back from the end.
    fn first_after(&self, time: f64) -> usize {
        if self.gaps[0].end > time {
            return 0;
        }

        let mut high = self.gaps.len() - 1;
        let mut stride = 1;
        while stride < high && self.gaps[high - stride].end > time {
            high -= stride;
            stride *= 2;
        }

        let low = high.saturating_sub(stride);
        low + self.gaps[low..high].partition_point(|gap| gap.end <= time)
    }

    /// The gaps that end after `time`; never none.
    pub(super) fn after(&self, time: f64) -> &[Gap] {
        &self.gaps[self.first_after(time)..]
    }

    /// The earliest slot of length `held` that starts from `release` and before `too_late`.
    pub(super) fn earliest_with(
        &self,
        other: &FreeTime,
        release: f64,
        held: f64,
        too_late: f64,
    ) -> Option<FreeSlot> {
        let my_gaps = self.after(release);
        let their_gaps = other.after(release);
        let mut my_index = 0;
        let mut their_index = 0;

        loop {
            let mine = my_gaps[my_index];
            let theirs = their_gaps[their_index];
            let start = greater(greater(mine.start, theirs.start), release);
            if start >= too_late {
                return None;
            }

            let end = end_of(start, held);
            if end <= mine.end && end <= theirs.end {
                return Some(FreeSlot {
                    start,
                    end,
                    gaps: [mine, theirs],
                });
            }

            // A gap that ends too soon for this start does so for every later one.
            my_index += usize::from(mine.end < end);
            their_index += usize::from(theirs.end < end);
        }
    }

    /// The latest slot of length `held` that ends by `deadline` and starts after `too_early`.
    pub(super) fn latest_with(
        &self,
        other: &FreeTime,
        deadline: f64,
        held: f64,
        too_early: f64,
    ) -> Option<FreeSlot> {
        let mut my_index = self.first_after(deadline);
        let mut their_index = other.first_after(deadline);

        loop {
            let mine = self.gaps[my_index];
            let theirs = other.gaps[their_index];
            let end = mine.end.min(theirs.end).min(deadline);
            // As in `end_of`, even the shortest circuit takes some time.
            let start = (end - held).min(end.next_down());
            if start <= too_early {
                return None;
            }

            if mine.start <= start && theirs.start <= start {
                return Some(FreeSlot {
                    start,
                    end,
                    gaps: [mine, theirs],
                });
            }

            my_index = my_index.checked_sub(usize::from(mine.start > start))?;
            their_index = their_index.checked_sub(usize::from(theirs.start > start))?;
        }
    }

    /// Takes a free span. What is left on either side is forgotten if it cannot hold `shortest`.
    pub(super) fn book(&mut self, start: f64, end: f64, shortest: f64) {
        let index = self.first_after(start);
        let gap = self.gaps[index];
        let before = Gap { end: start, ..gap };
        let after = Gap { start: end, ..gap };

        match (before.holds(shortest), after.holds(shortest)) {
            (true, true) => {
                self.gaps[index] = after;
                self.gaps.insert(index, before);
            }
            (true, false) => self.gaps[index] = before,
            (false, true) => self.gaps[index] = after,
            (false, false) => drop(self.gaps.remove(index)),
        }
    }

    /// Gives back a span that was booked with nothing forgotten, and returns the gap that it is now
    /// part of.
    pub(super) fn unbook(&mut self, start: f64, end: f64) -> Gap {
        let next = self.first_after(start);
        let joins_previous = next > 0 && self.gaps[next - 1].end == start;
        let joins_next = self.gaps[next].start == end;
        let index = next - usize::from(joins_previous);

        match (joins_previous, joins_next) {
            (true, true) => self.gaps[index].end = self.gaps.remove(next).end,
            (true, false) => self.gaps[index].end = end,
            (false, true) => self.gaps[index].start = start,
            (false, false) => self.gaps.insert(index, Gap { start, end }),
        }
        self.gaps[index]
    }
}

impl Gap {
    fn holds(self, held: f64) -> bool {
        self.end > self.start && self.start + held <= self.end
    }
}
