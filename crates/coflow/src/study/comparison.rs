//! Methods side by side at each value of one setting, with everything else the same.

use std::collections::BTreeMap;

use super::estimate::Estimate;
use super::figure::Figure;
use super::run::Run;
use crate::choice::Knowledge;
use crate::settings::Setting;
use crate::sweep::Varied;

#[derive(Clone, Debug, PartialEq)]
pub struct Comparison {
    /// None if nothing varies, and then there is one value.
    pub varied: Option<Varied>,
    /// Their labels. The others are set against the first.
    pub methods: Vec<String>,
    pub values: Vec<AtValue>,
    /// How many each method should have at each value.
    pub seeds: usize,
    /// The first, if it is known that whole points are missing.
    pub missing_point: Option<u32>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct AtValue {
    /// As it would be typed.
    pub value: String,
    /// By method, and then by seed.
    runs: Vec<BTreeMap<u64, Run>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Quantity {
    /// Σ w·(T − a) over that of the first method, on the same workload.
    CostOverFirst,
    /// A method that needs no LP is set against that of another method.
    RatioToLp,
    Of(Figure),
}

impl Quantity {
    /// No run can measure less.
    pub fn floor(self) -> f64 {
        match self {
            Self::RatioToLp
            | Self::Of(Figure::CctRatio | Figure::MeanSlowdown | Figure::SlowdownIn(_)) => 1.0,
            _ => 0.0,
        }
    }
}

impl Comparison {
    /// With no runs yet.
    pub fn new(varied: Option<Varied>, values: Vec<String>, seeds: usize) -> Self {
        let empty = |value| AtValue {
            value,
            runs: Vec::new(),
        };
        Self {
            varied,
            methods: Vec::new(),
            values: values.into_iter().map(empty).collect(),
            seeds,
            missing_point: None,
        }
    }

    /// `place` is that of its value.
    pub fn add(&mut self, place: usize, run: Run) {
        let label = run.label();
        let method = self.methods.iter().take_while(|own| **own != label).count();
        if method == self.methods.len() {
            self.methods.push(label);
            for at_value in &mut self.values {
                at_value.runs.push(BTreeMap::new());
            }
        }
        self.values[place].runs[method].insert(run.settings.workload.seed, run);
    }

    pub fn runs(&self) -> impl Iterator<Item = &Run> {
        self.values.iter().flat_map(AtValue::runs)
    }

    pub fn expected_runs(&self) -> usize {
        self.values.len() * self.methods.len() * self.seeds
    }

    pub fn is_partial(&self) -> bool {
        self.missing_point.is_some() || self.runs().count() < self.expected_runs()
    }

    /// The fewest and the most seeds that a method has at a value, where it has any.
    pub fn seeds_run(&self) -> [usize; 2] {
        let by_seed = self.values.iter().flat_map(|at_value| &at_value.runs);
        let counts = by_seed.map(BTreeMap::len).filter(|&count| count > 0);
        [counts.clone().min(), counts.max()].map(Option::unwrap_or_default)
    }

    pub fn knowledge_of(&self, method: usize) -> Option<Knowledge> {
        let mut runs = self
            .values
            .iter()
            .flat_map(|at_value| at_value.runs[method].values());
        runs.next().map(|run| run.settings.method.knowledge())
    }

    /// Whether any coflow is released after zero.
    pub fn has_arrivals(&self) -> bool {
        let differ =
            |run: &Run| run.figure(Figure::WeightedCompletion) != run.figure(Figure::WeightedCct);
        self.runs().any(differ)
    }

    /// The value as a number. A count is the mean of those that were really scheduled.
    pub fn number_at(&self, at_value: &AtValue) -> Option<f64> {
        let count = match self.varied? {
            Varied::Setting(Setting::Ports | Setting::Fold) => Figure::ScheduledPorts,
            Varied::Setting(Setting::Coflows) => Figure::ScheduledCoflows,
            _ => return at_value.value.parse().ok(),
        };
        let counts = Vec::from_iter(at_value.runs().filter_map(|run| run.figure(count)));
        let real = Estimate::of(&counts).map(|count| count.mean);
        real.or(at_value.value.parse().ok())
    }

    /// The methods that have the least mean cost at the most values, and at how many.
    pub fn cheapest(&self) -> Option<(Vec<&str>, usize)> {
        let mut wins = vec![0; self.methods.len()];
        for method in self.values.iter().flat_map(AtValue::cheapest) {
            wins[method] += 1;
        }
        let most = *wins.iter().max().filter(|&&most| most > 0)?;
        let leaders = self
            .methods
            .iter()
            .zip(wins)
            .filter(|&(_, won)| won == most);
        Some((leaders.map(|(label, _)| label.as_str()).collect(), most))
    }

    pub fn has_fewer_than_asked(&self) -> bool {
        self.values.iter().any(|at_value| {
            let asked = at_value.value.parse().ok();
            asked.is_some() && self.number_at(at_value) < asked
        })
    }
}

impl AtValue {
    pub fn runs(&self) -> impl Iterator<Item = &Run> {
        self.runs.iter().flat_map(BTreeMap::values)
    }

    /// A ratio is taken seed by seed, so that what the two sides share does not widen its interval.
    pub fn estimate(&self, method: usize, quantity: Quantity) -> Option<Estimate> {
        let read = |(&seed, run): (&u64, &Run)| match quantity {
            Quantity::CostOverFirst => {
                let first = self.runs[0].get(&seed)?;
                Some(run.figure(Figure::WeightedCct)? / first.figure(Figure::WeightedCct)?)
            }
            Quantity::RatioToLp => Some(run.figure(Figure::WeightedCompletion)? / self.lp(seed)?),
            Quantity::Of(figure) => run.figure(figure),
        };
        let values = self.runs[method].iter().filter_map(read);
        Estimate::of(&Vec::from_iter(values.filter(|value| value.is_finite())))
    }

    /// Those that tie for the least mean cost, as it is charted against the first method.
    fn cheapest(&self) -> Vec<usize> {
        let cost_of = |method| Some(self.estimate(method, Quantity::CostOverFirst)?.mean);
        let methods = 0..self.runs.len();
        let least = methods.clone().filter_map(cost_of).reduce(f64::min);
        Vec::from_iter(methods.filter(|&method| least.is_some() && cost_of(method) == least))
    }

    fn lp(&self, seed: u64) -> Option<f64> {
        self.runs.iter().find_map(|by_seed| {
            let run = by_seed.get(&seed)?;
            Some(run.figure(Figure::WeightedCompletion)? / run.figure(Figure::RatioToLp)?)
        })
    }
}
