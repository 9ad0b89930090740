//! Where each time lies along a chart's axis. A position only says how far along, in no set unit.

use std::ops::Range;

use lockstep_coflow::explore::Timeline;

/// A seam is as long as this share of the busy time, unless all of them would exceed the next.
const SEAM_SHARE: f64 = 0.02;
const ALL_SEAMS_SHARE: f64 = 0.15;
/// An idle stretch is folded if it is this many times as long as its seam.
const LEAST_FOLDING: f64 = 2.0;
/// In a stretch that is a smaller share of the whole, pixels would be the same time.
const SHORTEST_SHARE: f64 = 1e-11;

#[derive(Clone, Debug, PartialEq)]
pub struct TimeScale {
    /// When the longest schedule ends.
    pub end: f64,
    shape: Shape,
}

#[derive(Clone, Debug, PartialEq)]
enum Shape {
    Linear,
    Folded {
        seams: Vec<Seam>,
        seam_length: f64,
    },
    /// Nearly linear up to the knee, so that it can start at zero.
    Logarithmic {
        knee: f64,
    },
}

/// An idle stretch that has been folded.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Seam {
    pub idle: Range<f64>,
    /// Of its start.
    position: f64,
}

/// The stretches of `0..end` in which no coflow of any schedule is under way or waiting.
pub(super) fn idle_stretches(timelines: &[&Timeline]) -> Vec<Range<f64>> {
    let mut lives = Vec::new();
    for timeline in timelines {
        lives.extend((0..timeline.order.len()).map(|coflow| timeline.life_of(coflow)));
    }
    lives.sort_by(|a, b| a.start.total_cmp(&b.start));

    let mut idle = Vec::new();
    let mut busy_until = 0.0;
    for life in lives {
        if life.start > busy_until {
            idle.push(busy_until..life.start);
        }
        busy_until = life.end.max(busy_until);
    }
    idle
}

pub(super) fn total_length(stretches: &[Range<f64>]) -> f64 {
    let lengths = stretches.iter().map(|stretch| stretch.end - stretch.start);
    lengths.sum()
}

impl Default for TimeScale {
    fn default() -> Self {
        Self::linear(1.0)
    }
}

impl TimeScale {
    pub fn linear(end: f64) -> Self {
        Self {
            end,
            shape: Shape::Linear,
        }
    }

    pub(super) fn logarithmic(knee: f64, end: f64) -> Self {
        let knee = knee.max(end * SHORTEST_SHARE);
        Self {
            end,
            shape: Shape::Logarithmic { knee },
        }
    }

    /// Linear if none of the `idle` stretches is worth folding.
    pub(super) fn folded(idle: Vec<Range<f64>>, end: f64) -> Self {
        let busy = (end - total_length(&idle)).max(end * SHORTEST_SHARE);
        let seam_length = busy * SEAM_SHARE.min(ALL_SEAMS_SHARE / idle.len() as f64);

        let mut seams: Vec<Seam> = Vec::new();
        for idle in idle {
            if idle.end - idle.start < LEAST_FOLDING * seam_length {
                continue;
            }
            let position = match seams.last() {
                Some(last) => last.position + seam_length + (idle.start - last.idle.end),
                None => idle.start,
            };
            seams.push(Seam { idle, position });
        }

        if seams.is_empty() {
            return Self::linear(end);
        }
        Self {
            end,
            shape: Shape::Folded { seams, seam_length },
        }
    }

    pub(super) fn is_logarithmic(&self) -> bool {
        matches!(self.shape, Shape::Logarithmic { .. })
    }

    /// Those that reach into `from..to`.
    pub(super) fn seams_in(&self, from: f64, to: f64) -> &[Seam] {
        let Shape::Folded { seams, .. } = &self.shape else {
            return &[];
        };
        let begun = seams.partition_point(|seam| seam.idle.start < to);
        let over = seams[..begun].partition_point(|seam| seam.idle.end <= from);
        &seams[over..begun]
    }

    pub(super) fn is_folded(&self) -> bool {
        matches!(self.shape, Shape::Folded { .. })
    }

    /// Whether equal times are equally long throughout `from..to`.
    pub(super) fn is_even_in(&self, from: f64, to: f64) -> bool {
        !self.is_logarithmic() && self.seams_in(from, to).is_empty()
    }

    /// The position of the end. Time zero is at position zero.
    pub fn length(&self) -> f64 {
        self.position(self.end)
    }

    /// The least length whose pixels are all different times.
    pub(super) fn shortest_length(&self) -> f64 {
        match self.shape {
            Shape::Logarithmic { .. } => SHORTEST_SHARE * self.length().max(1.0),
            Shape::Linear | Shape::Folded { .. } => SHORTEST_SHARE * self.end,
        }
    }

    pub fn position(&self, time: f64) -> f64 {
        match &self.shape {
            Shape::Linear => time,
            Shape::Logarithmic { knee } => libm::log1p(time.max(0.0) / knee),
            Shape::Folded { seams, seam_length } => {
                let begun = seams.partition_point(|seam| seam.idle.start <= time);
                let Some(Seam { idle, position }) = seams[..begun].last() else {
                    return time;
                };
                let share_of_seam = ((time - idle.start) / (idle.end - idle.start)).min(1.0);
                position + share_of_seam * seam_length + (time - idle.end).max(0.0)
            }
        }
    }

    pub fn time(&self, at: f64) -> f64 {
        match &self.shape {
            Shape::Linear => at,
            Shape::Logarithmic { knee } => knee * libm::expm1(at),
            Shape::Folded { seams, seam_length } => {
                let begun = seams.partition_point(|seam| seam.position <= at);
                let Some(Seam { idle, position }) = seams[..begun].last() else {
                    return at;
                };
                let past_start = at - position;
                if past_start < *seam_length {
                    idle.start + past_start / seam_length * (idle.end - idle.start)
                } else {
                    idle.end + (past_start - seam_length)
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fold_keeps_busy_time_whole_and_skips_short_pauses() {
        // 100 ms are busy, so a seam is 2 long, and the pause of 1 ms stays as it is.
        let scale = TimeScale::folded(vec![40.0..41.0, 51.0..9951.0], 10_001.0);

        let positions = [40.0, 51.0, 5001.0, 9951.0].map(|time| scale.position(time));
        assert_eq!(positions, [40.0, 51.0, 52.0, 53.0]);
        assert_eq!(scale.length(), 103.0);
        assert!(scale.is_even_in(0.0, 51.0) && !scale.is_even_in(0.0, 52.0));
    }

    #[test]
    fn every_scale_rises_and_gives_its_times_back() {
        let end = 10_000.0;
        let scales = [
            TimeScale::linear(end),
            TimeScale::logarithmic(8.0, end),
            TimeScale::folded(vec![0.0..500.0, 520.0..7000.0, 7100.0..9990.0], end),
        ];
        for scale in scales {
            let times: Vec<f64> = (0..=1000).map(|nth| f64::from(nth) * 10.0).collect();
            assert!(times.is_sorted_by(|&a, &b| scale.position(a) < scale.position(b)));
            for time in times {
                assert!((scale.time(scale.position(time)) - time).abs() < 1e-6);
            }
        }
    }
}
