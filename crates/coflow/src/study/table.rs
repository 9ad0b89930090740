//! The runs of one or more tables, and the sweep that they are found to be.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use lockstep_common::{CompactSort, Named};
use serde::{Deserialize, Serialize};

use super::comparison::Comparison;
use super::run::Run;
use crate::choice::Fabric;
use crate::label::natural_order;
use crate::settings::{Setting, Settings};
use crate::sweep::{Plan, SweepAxis, Varied, rates_for};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RunTable {
    /// By point. There is one at least.
    runs: Vec<Run>,
    /// What takes more than one value, but for the method's name and the seed. As in a sweep, the
    /// last changes fastest.
    axes: Vec<SweepAxis>,
    /// That of the first run on circuit switches.
    circuits_delta: Option<f64>,
}

/// A value for each of the axes that a chart does not show.
pub type Slice = Vec<(Varied, String)>;

impl RunTable {
    pub(crate) fn new(mut runs: Vec<Run>) -> Self {
        runs.order_by_key(|run| run.point);
        let on_circuits = runs.iter().find(|run| run.settings.fabric == Fabric::Ocs);
        let mut table = Self {
            circuits_delta: on_circuits.map(|run| run.settings.delta),
            runs,
            axes: Vec::new(),
        };

        let settings = Setting::ALL.iter().filter_map(|&setting| match setting {
            Setting::Method | Setting::Seed => None,
            Setting::Rates if table.has_rates_by_cores() => Some(Varied::Cores),
            _ => Some(Varied::Setting(setting)),
        });
        let axes = settings.map(|varied| table.axis(varied));
        let mut axes = Vec::from_iter(axes.filter(|axis| axis.values.len() > 1));
        axes.order_by_key(|axis| Reverse(table.runs_before_a_change(axis.varied)));
        table.axes = axes;
        table
    }

    pub fn runs(&self) -> &[Run] {
        &self.runs
    }

    /// Their labels, in the order of the rows.
    pub fn methods(&self) -> Vec<String> {
        let mut seen = BTreeSet::new();
        let labels = self.runs.iter().map(Run::label);
        labels.filter(|label| seen.insert(label.clone())).collect()
    }

    /// Those that a chart can run along. A stage that varies makes more methods instead.
    pub fn chart_axes(&self) -> impl Iterator<Item = Varied> {
        let all = self.axes.iter().map(|axis| axis.varied);
        all.filter(|&varied| !is_a_stage(varied))
    }

    /// Of those, the first with the most values.
    pub fn longest_axis(&self) -> Option<Varied> {
        let axes = self.axes.iter().filter(|axis| !is_a_stage(axis.varied));
        axes.min_by_key(|axis| Reverse(axis.values.len()))
            .map(|axis| axis.varied)
    }

    /// The one with the most runs is first.
    pub fn slices(&self, along: Option<Varied>) -> Vec<Slice> {
        let others = Vec::from_iter(self.chart_axes().filter(|&other| Some(other) != along));
        let mut sizes: BTreeMap<Vec<String>, (usize, u32)> = BTreeMap::new();
        for run in &self.runs {
            let values = others.iter().map(|&other| self.value_of(run, other));
            let (size, _) = sizes.entry(values.collect()).or_insert((0, run.point));
            *size += 1;
        }

        let mut slices = Vec::from_iter(sizes);
        slices.order_by_key(|&(_, (size, first_point))| (Reverse(size), first_point));
        let name = |(values, _)| others.iter().copied().zip(values).collect();
        slices.into_iter().map(name).collect()
    }

    /// Of those `methods` that the slice has, in that order.
    pub fn comparison(
        &self,
        along: Option<Varied>,
        slice: &Slice,
        methods: &[String],
    ) -> Comparison {
        let is_in_slice = |run: &&Run| {
            let mut fixed = slice.iter();
            fixed.all(|(varied, value)| self.value_of(run, *varied) == *value)
        };
        let runs = self.runs.iter().filter(is_in_slice);
        let value_of = |run: &Run| along.map_or(String::new(), |along| self.value_of(run, along));
        let values = in_order(runs.clone().map(value_of));
        let places: BTreeMap<String, usize> = values.iter().cloned().zip(0..).collect();

        let mut comparison = Comparison::new(along, values, self.seeds().len());
        comparison.missing_point = self.missing_point();
        let ranked = runs.filter_map(|run| {
            let label = run.label();
            Some((methods.iter().position(|method| *method == label)?, run))
        });
        let mut ranked = Vec::from_iter(ranked);
        ranked.order_by_key(|&(rank, _)| rank);
        for (_, run) in ranked {
            comparison.add(places[&value_of(run)], run.clone());
        }
        comparison
    }

    /// The least sweep that has all these runs, but for its methods.
    pub fn plan(&self) -> Plan {
        let plain = self.runs.iter().find(|run| run.name.is_none());
        let first = &self.runs[0].settings;
        let seeds = self.seeds();
        let least_seed = *seeds.first().unwrap_or(&0);
        let span = seeds.last().map_or(0, |greatest| greatest - least_seed);

        let mut base = plain.map_or(first.without_method(), |run| run.settings.clone());
        base.effort = first.effort;
        base.delta = self.circuits_delta.unwrap_or(base.delta);
        base.rates = self.base_rates();
        base.workload.seed = least_seed;
        Plan {
            base,
            methods: Vec::new(),
            axes: self.axes.clone(),
            seeds: u32::try_from(span).unwrap_or(u32::MAX).saturating_add(1),
        }
    }

    /// Where the cores vary only the ends matter, and any list with those ends will do.
    fn base_rates(&self) -> Vec<f64> {
        let most = self.most_rates();
        let varies_cores = self.axes.iter().any(|axis| axis.varied == Varied::Cores);
        let usual = Settings::default().rates;
        match most {
            [first, .., last] if varies_cores => {
                let ends = vec![*first, *last];
                if rates_for(2, &usual) == ends {
                    usual
                } else {
                    ends
                }
            }
            _ => most.to_vec(),
        }
    }

    fn runs_before_a_change(&self, varied: Varied) -> usize {
        let first = self.value_of(&self.runs[0], varied);
        let is_as_the_first =
            |run: &&Run| !follows(run, varied) || self.value_of(run, varied) == first;
        self.runs.iter().take_while(is_as_the_first).count()
    }

    fn axis(&self, varied: Varied) -> SweepAxis {
        let runs = self.runs.iter().filter(|run| follows(run, varied));
        let values = in_order(runs.map(|run| self.value_of(run, varied)));
        SweepAxis { varied, values }
    }

    /// A packet switch's row has a δ of zero, which is no value that was asked for.
    fn value_of(&self, run: &Run, varied: Varied) -> String {
        let is_unasked =
            varied == Varied::Setting(Setting::Delta) && run.settings.fabric == Fabric::Eps;
        match self.circuits_delta.filter(|_| is_unasked) {
            Some(delta) => delta.to_string(),
            None => varied.value_in(&run.settings),
        }
    }

    fn most_rates(&self) -> &[f64] {
        let rates = self.runs.iter().map(|run| &run.settings.rates[..]);
        rates.max_by_key(|rates| rates.len()).unwrap_or_default()
    }

    /// Whether they are as `--vary cores` makes them, to the digits that a spreadsheet keeps.
    fn has_rates_by_cores(&self) -> bool {
        const ROUNDING: f64 = 1e-9;

        let most = self.most_rates();
        self.runs.iter().all(|run| {
            let rates = &run.settings.rates;
            let mut pairs = rates.iter().zip(rates_for(rates.len(), most));
            pairs.all(|(own, spaced)| (own - spaced).abs() <= ROUNDING * own)
        })
    }

    fn seeds(&self) -> BTreeSet<u64> {
        let seeds = self.runs.iter().map(|run| run.settings.workload.seed);
        seeds.collect()
    }

    /// Points are numbered from zero, and a missing shard leaves its numbers out.
    fn missing_point(&self) -> Option<u32> {
        let points = BTreeSet::from_iter(self.runs.iter().map(|run| run.point));
        let mut expected = (0..).zip(points);
        expected
            .find(|(nth, point)| nth != point)
            .map(|(nth, _)| nth)
    }
}

/// A name such as bssi+prefix+reserve brings its own stages.
fn follows(run: &Run, varied: Varied) -> bool {
    run.name.is_none() || !is_a_stage(varied)
}

fn is_a_stage(varied: Varied) -> bool {
    matches!(
        varied,
        Varied::Setting(Setting::Order | Setting::Assign | Setting::Dispatch)
    )
}

/// Each once: numbers by size, and then anything else.
fn in_order(values: impl Iterator<Item = String>) -> Vec<String> {
    let number = |value: &str| value.parse().unwrap_or(f64::INFINITY);
    let mut values = Vec::from_iter(BTreeSet::from_iter(values));
    values.order_by(|a, b| {
        number(a)
            .total_cmp(&number(b))
            .then_with(|| natural_order(a, b))
    });
    values
}
