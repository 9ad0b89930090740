//! Experiments: a plan expands into points, each of which can run alone, anywhere and in any order.

use serde::{Deserialize, Serialize};

use super::choice::Method;
use super::given::Given;
use super::metrics::Report;
use super::refusal::{Cause, Limit, Refusal};
use super::settings::Settings;

const MOST_RUNS: usize = 100_000;

/// The methods that the paper compares, both readings of its own, and ours.
const USUAL_METHODS: [Method; 7] = [
    Method::Paper,
    Method::PaperReserve,
    Method::WsptOrder,
    Method::LoadOnly,
    Method::SunflowS,
    Method::BvnS,
    Method::EarliestFinish,
];

/// A setting, by its flag's name, and the values that it takes. `cores` varies K, with rates from the base's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Axis {
    pub name: String,
    pub values: Vec<String>,
}

/// Every method at every combination of the axes' values, for `seeds` seeds counted from the base's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Plan {
    pub base: Settings,
    /// The first is the one that the others are normalised by.
    pub methods: Vec<Method>,
    pub axes: Vec<Axis>,
    pub seeds: u32,
}

/// One workload on one network. Its methods run together, because most of them share an LP.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Point {
    pub index: u32,
    /// For each axis, the index of this point's value.
    pub position: Vec<u32>,
    pub settings: Settings,
    pub methods: Vec<Method>,
}

/// One method at one point.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Run {
    pub point: u32,
    pub settings: Settings,
    pub result: Result<Measured, Refusal>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Measured {
    pub flows: u32,
    /// The racks that were kept, which are fewer than asked for when the trace has fewer.
    pub ports: u32,
    /// The objective over that of the plan's first method at the same point.
    pub normalised: Option<f64>,
    pub report: Report,
}

impl Plan {
    pub(crate) fn new(base: Settings) -> Self {
        let fits = |&method: &Method| Settings { method, ..base.clone() }.stages().is_ok();
        Self { methods: USUAL_METHODS.into_iter().filter(fits).collect(), axes: Vec::new(), seeds: 5, base }
    }

    pub(crate) fn points(&self) -> Result<Vec<Point>, Refusal> {
        let combinations = self.axes.iter().fold(1_usize, |count, axis| count.saturating_mul(axis.values.len()));
        let count = combinations.saturating_mul(self.seeds as usize);
        Limit::SweepPoints.check(count.saturating_mul(self.methods.len().max(1)), MOST_RUNS)?;
        (0..count).map(|index| self.point(index)).collect()
    }

    /// Seeds change fastest, then the last axis.
    fn point(&self, index: usize) -> Result<Point, Refusal> {
        let (mut settings, mut position) = (self.base.clone(), vec![0; self.axes.len()]);
        let mut rest = index / self.seeds as usize;
        for (axis, place) in self.axes.iter().zip(&mut position).rev() {
            (*place, rest) = ((rest % axis.values.len()) as u32, rest / axis.values.len());
        }
        for (axis, &place) in self.axes.iter().zip(&position) {
            let value = &axis.values[place as usize];
            match axis.name.as_str() {
                "cores" => {
                    settings.rates =
                        rates_for(Given { name: "cores", value }.count(super::limits::CORES)?, &self.base.rates)
                }
                // The methods have a list of their own, and the trace is read once.
                name @ ("method" | "format") => return Err(Refusal::quoting(name, Cause::NotAnAxis)),
                name => settings.set(name, value)?,
            }
        }
        settings.workload.seed = settings.workload.seed.wrapping_add((index % self.seeds as usize) as u64);
        for &method in &self.methods {
            Settings { method, ..settings.clone() }.stages()?;
        }
        Ok(Point { index: index as u32, position, settings, methods: self.methods.clone() })
    }
}

/// Rates evenly spaced from the base's first to its last, so equal rates stay equal.
fn rates_for(cores: u32, base: &[f64]) -> Vec<f64> {
    let (first, last) = (base.first().copied().unwrap_or_default(), base.last().copied().unwrap_or_default());
    let share = |core: u32| if cores == 1 { 0.5 } else { f64::from(core) / f64::from(cores - 1) };
    (0..cores).map(|core| first + (last - first) * share(core)).collect()
}
