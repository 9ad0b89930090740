//! Where the measurements part from the model, and what in them says why.

use super::results::{Point, Results};
use crate::cost::Costs;
use crate::language::real::Doing;

/// In milliseconds. Browsers round their clocks to between 0.1 and 1.
const SHORTEST_TRUSTED_TIME: f64 = 2.0;
/// A ratio beyond this is worth a sentence.
const TELLING_RATIO: f64 = 1.2;
/// A part of the time that is smaller than this explains nothing.
const TELLING_SHARE: f64 = 0.05;
const NOISY_RATIO: f64 = 1.5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Remark<'a> {
    /// Nothing else is said then.
    TooQuickToTime,
    /// Of those on several workers.
    Best(&'a Point),
    MoreWorkersThanCores {
        point: &'a Point,
        cores: usize,
    },
    /// One worker ends with this many times its share of the keys.
    Uneven {
        point: &'a Point,
        fullest: usize,
        times: f64,
    },
    /// It took this many times what the model gives it.
    Mispriced {
        point: &'a Point,
        doing: Doing,
        times: f64,
    },
    /// The average worker waits this much longer than in the model.
    Waiting {
        point: &'a Point,
        extra: f64,
    },
    /// Starting messages is this share of the predicted time.
    StartUp {
        point: &'a Point,
        share: f64,
    },
    Noisy(&'a Point),
}

impl Results {
    /// Those about one run are about the `chosen`.
    pub fn remarks<'a>(&'a self, chosen: &'a Point, cores: usize) -> Vec<Remark<'a>> {
        if chosen.time.median < SHORTEST_TRUSTED_TIME {
            return vec![Remark::TooQuickToTime];
        }

        // Workers that take turns are slow at everything, which says nothing about the constants.
        let uncrowded = self.point_on(chosen.workers.min(cores));
        let uncrowded = Some(uncrowded).filter(|point| point.workers <= cores);
        let mispriced = |doing| mispriced(uncrowded?, doing);
        let is_noisy = chosen.time.most > NOISY_RATIO * chosen.time.least;
        let remarks = [
            self.best(),
            self.crowded(cores),
            uneven(chosen).filter(|_| self.sorts),
            mispriced(Doing::Computing),
            mispriced(Doing::Sending),
            uncrowded.and_then(waiting),
            self.start_up(chosen),
            is_noisy.then_some(Remark::Noisy(chosen)),
        ];
        remarks.into_iter().flatten().collect()
    }

    fn best(&self) -> Option<Remark<'_>> {
        let parallel = self.against_workers().filter(|point| point.workers > 1);
        let quickest = parallel.min_by(|a, b| a.time.median.total_cmp(&b.time.median));
        quickest.filter(|_| self.sorts).map(Remark::Best)
    }

    fn crowded(&self, cores: usize) -> Option<Remark<'_>> {
        let point = self.against_workers().last()?;
        let excess = |point: &Point| point.time.median / point.predicted.duration;
        let fewer = Some(self.point_on(cores)).filter(|point| point.workers <= cores);
        let is_slower = excess(point) > TELLING_RATIO * fewer.map_or(1.0, excess);
        (point.workers > cores && is_slower)
            .then_some(Remark::MoreWorkersThanCores { point, cores })
    }

    /// It matters most with the fewest keys.
    fn start_up(&self, chosen: &Point) -> Option<Remark<'_>> {
        let point = self.against_keys(chosen.workers).next()?;
        let starting_free = Costs {
            ts: 0.0,
            ..self.costs
        };
        let without = point.typical.deeds.priced(starting_free).duration;
        let share = 1.0 - without / point.predicted.duration;
        (share > 0.0).then_some(Remark::StartUp { point, share })
    }
}

fn uneven(point: &Point) -> Option<Remark<'_>> {
    let loads = point.typical.loads.iter().enumerate();
    let (fullest, &load) = loads.rev().max_by_key(|&(_, load)| load)?;
    let times = load as f64 / point.n.div_ceil(point.workers) as f64;
    (times > TELLING_RATIO).then_some(Remark::Uneven {
        point,
        fullest,
        times,
    })
}

fn mispriced(point: &Point, doing: Doing) -> Option<Remark<'_>> {
    let measured = point.typical.timeline.mean(doing);
    let predicted = point.predicted.mean(doing);
    let times = measured / predicted;

    // The model's ts is mostly spent on the way, where the measurement counts it as waiting.
    let is_off = times.is_finite() && (times > 1.0 || doing == Doing::Computing);
    let matters = (measured - predicted).abs() > TELLING_SHARE * point.time.median;
    (is_off && matters).then_some(Remark::Mispriced {
        point,
        doing,
        times,
    })
}

fn waiting(point: &Point) -> Option<Remark<'_>> {
    let extra = point.typical.timeline.mean_waiting() - point.predicted.mean_waiting();
    (extra > TELLING_SHARE * point.time.median).then_some(Remark::Waiting { point, extra })
}
