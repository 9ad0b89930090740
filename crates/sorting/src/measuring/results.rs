//! From the times of a lab's trials to its constants and its table.

use std::rc::Rc;

use lockstep_common::CompactSort;

use super::lab::{LONG_RALLIES, Lab, SHORT_RALLIES, baseline};
use crate::cost::{Costs, comparisons_to_sort};
use crate::language::real::{Timeline, Timing, Trial};

/// The timed repeats of each trial so far, the quickest first.
#[derive(Clone, Default)]
pub struct Readings(Vec<(Trial, Vec<Rc<Timing>>)>);

#[derive(Clone, Debug, PartialEq)]
pub struct Results {
    /// In milliseconds.
    pub costs: Costs,
    /// By n and then by p. Never empty.
    pub points: Vec<Point>,
    /// False for a program that is not meant to sort, whose output is not checked.
    pub sorts: bool,
}

/// The program at one n and one p.
#[derive(Clone, Debug, PartialEq)]
pub struct Point {
    pub n: usize,
    pub workers: usize,
    pub repeats: usize,
    pub time: Spread,
    pub baseline: Spread,
    /// The repeat whose time is the median.
    pub typical: Rc<Timing>,
    pub predicted: Timeline,
    pub predicted_baseline: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spread {
    pub least: f64,
    /// Of an even number of repeats, the quicker of the middle two.
    pub median: f64,
    pub most: f64,
}

impl Readings {
    pub fn add(&mut self, trial: &Trial, timing: Timing) {
        let timings = match self.0.iter_mut().find(|(known, _)| known == trial) {
            Some((_, timings)) => timings,
            None => &mut self.0.push_mut((trial.clone(), Vec::new())).1,
        };
        timings.push(Rc::new(timing));
        timings.order_by(|a, b| a.timeline.duration.total_cmp(&b.timeline.duration));
    }

    /// None until every trial has been timed once.
    pub fn results(&self, lab: &Lab) -> Option<Results> {
        let costs = self.fit(lab)?;
        let trials = lab.own_trials();
        let points = trials.iter().map(|trial| self.point(trial, costs));
        Some(Results {
            costs,
            points: points.collect::<Option<_>>()?,
            sorts: lab.source.header().sorts,
        })
    }

    fn timings(&self, trial: &Trial) -> Option<&[Rc<Timing>]> {
        let (_, timings) = self.0.iter().find(|(known, _)| known == trial)?;
        Some(timings)
    }

    fn spread(&self, trial: &Trial) -> Option<Spread> {
        let timings = self.timings(trial)?;
        Some(Spread {
            least: timings.first()?.timeline.duration,
            median: middle(timings).timeline.duration,
            most: timings.last()?.timeline.duration,
        })
    }

    fn fit(&self, lab: &Lab) -> Option<Costs> {
        let sort = lab.sort_to_fit();
        let tc = self.spread(&sort)?.median / comparisons_to_sort(sort.input.n as f64);

        let one_way = |rally, rallies| Some(self.spread(&rally)?.median / (2 * rallies) as f64);
        let ts = one_way(lab.short_rally(), SHORT_RALLIES)?;
        let long_message = one_way(lab.long_rally(), LONG_RALLIES)?;
        let tw = (long_message - ts).max(0.0) / lab.long_ball() as f64;

        Some(Costs {
            tc,
            ts,
            tw,
            th: 0.0,
            ..Costs::default()
        })
    }

    fn point(&self, trial: &Trial, costs: Costs) -> Option<Point> {
        let timings = self.timings(trial)?;
        let typical = middle(timings).clone();
        Some(Point {
            n: trial.input.n,
            workers: trial.workers,
            repeats: timings.len(),
            time: self.spread(trial)?,
            baseline: self.spread(&baseline(trial.input))?,
            predicted: typical.deeds.priced(costs),
            predicted_baseline: costs.sorting(trial.input.n as f64),
            typical,
        })
    }
}

fn middle<T>(sorted: &[T]) -> &T {
    &sorted[(sorted.len() - 1) / 2]
}

impl Results {
    /// Those with the most keys.
    pub fn against_workers(&self) -> impl Iterator<Item = &Point> {
        let n = self.points.last().map(|point| point.n);
        self.points.iter().filter(move |point| Some(point.n) == n)
    }

    pub fn against_keys(&self, workers: usize) -> impl Iterator<Item = &Point> {
        let all = self.points.iter();
        all.filter(move |point| point.workers == workers)
    }

    /// With the most keys, on as many workers as are `wanted` or else the nearest number below.
    pub fn point_on(&self, wanted: usize) -> &Point {
        let fewer = self
            .against_workers()
            .filter(|point| point.workers <= wanted);
        let nearest = fewer.last().or(self.against_workers().next());
        nearest.expect("a lab has at least one trial")
    }
}

impl Point {
    pub fn speed_up(&self) -> f64 {
        self.baseline.median / self.time.median
    }

    pub fn predicted_speed_up(&self) -> f64 {
        self.predicted_baseline / self.predicted.duration
    }
}
