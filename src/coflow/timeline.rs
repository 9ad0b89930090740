//! When one port of one core is free, for the rules that book ahead.

use super::network::end_of;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Gap {
    pub start: f64,
    pub end: f64,
}

/// The free gaps in order of time. The last never ends.
#[derive(Clone, Debug)]
pub(crate) struct Timeline {
    gaps: Vec<Gap>,
}

impl Default for Timeline {
    fn default() -> Self {
        Self { gaps: vec![Gap { start: 0.0, end: f64::INFINITY }] }
    }
}

impl Timeline {
    /// The gaps that end after `time`; never none.
    pub(crate) fn after(&self, time: f64) -> &[Gap] {
        if self.gaps[0].end > time {
            return &self.gaps;
        }
        &self.gaps[self.gaps.partition_point(|gap| gap.end <= time)..]
    }

    /// The earliest start, from `release` and before `too_late`, at which both ports are free for `held`.
    pub(crate) fn earliest_with(&self, other: &Timeline, release: f64, held: f64, too_late: f64) -> Option<f64> {
        let (mine, theirs) = (self.after(release), other.after(release));
        let (mut i, mut j) = (0, 0);
        loop {
            let (a, b) = (mine[i], theirs[j]);
            let start = later(later(a.start, b.start), release);
            if start >= too_late {
                return None;
            }
            let end = end_of(start, held);
            if end <= a.end && end <= b.end {
                return Some(start);
            }
            i += usize::from(a.end < end);
            j += usize::from(b.end < end);
        }
    }

    /// Takes a free span. What is left on either side is forgotten if it cannot hold `shortest`.
    pub(crate) fn book(&mut self, start: f64, end: f64, shortest: f64) {
        let index = self.gaps.len() - self.after(start).len();
        let gap = self.gaps[index];
        let (before, after) = (Gap { start: gap.start, end: start }, Gap { start: end, end: gap.end });
        let is_useful = |gap: Gap| end_of(gap.start, shortest) <= gap.end;
        match (is_useful(before), is_useful(after)) {
            (true, true) => {
                self.gaps[index] = after;
                self.gaps.insert(index, before);
            }
            (true, false) => self.gaps[index] = before,
            (false, true) => self.gaps[index] = after,
            (false, false) => drop(self.gaps.remove(index)),
        }
    }
}

/// `f64::max` without its care for NaN, which inner loops cannot afford.
pub(crate) fn later(a: f64, b: f64) -> f64 {
    if a > b { a } else { b }
}
