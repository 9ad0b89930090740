//! Charts of an experiment over many schedules.

use lockstep_coflow::choice::Method;
use lockstep_coflow::settings::Setting;
use lockstep_coflow::sweep::{Measured, Trial, Varied};
use lockstep_common::Named;

use super::charts::{distribution_of, prefix};
use crate::scene::chart::{Chart, Scale, Series, least_and_greatest};
use crate::text::Lang;
use crate::text::page::experiments as words;

/// The runs at one value of the setting that varies, over all seeds so far.
pub struct TrialsAtValue<'a> {
    pub x: f64,
    pub runs: Vec<&'a Trial>,
}

impl TrialsAtValue<'_> {
    /// Moves it to the mean number of ports or coflows that its runs really had.
    pub fn at_real_count(mut self, varied: Varied) -> Self {
        let count = |run: &Measured| match varied {
            Varied::Setting(Setting::Ports) => Some(f64::from(run.ports)),
            Varied::Setting(Setting::Coflows) => Some(run.report.completions.len() as f64),
            _ => None,
        };
        let counts: Vec<_> = self.finished().filter_map(|(_, run)| count(run)).collect();
        if !counts.is_empty() {
            self.x = mean(&counts);
        }
        self
    }

    /// The runs that were not refused, each with what it measured.
    fn finished(&self) -> impl Iterator<Item = (&Trial, &Measured)> {
        self.runs
            .iter()
            .filter_map(|&trial| Some((trial, trial.result.as_ref().ok()?)))
    }

    fn of(&self, method: Method) -> impl Iterator<Item = &Measured> {
        self.finished()
            .filter(move |(trial, _)| trial.settings.method == method)
            .map(|(_, run)| run)
    }

    /// A method that needs no LP is set against that of another method on the same workload.
    fn ratio_to_lp(&self, run: &Measured) -> Option<f64> {
        let (own_trial, _) = self
            .finished()
            .find(|&(_, other)| std::ptr::eq(other, run))?;
        let seed = own_trial.settings.workload.seed;

        self.finished()
            .filter(|(trial, _)| trial.settings.workload.seed == seed)
            .find_map(|(_, other)| {
                let scaled = other.report.ratio_to_lp? * run.report.weighted_completion;
                Some(scaled / other.report.weighted_completion)
            })
    }
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

/// Reads off a run the number that one chart shows.
type Reading = fn(&TrialsAtValue, &Measured) -> Option<f64>;

/// Four figures against the setting, and then the distribution and the prefix bound at
/// `columns[detailed]`.
pub fn charts(
    methods: &[Method],
    columns: &[TrialsAtValue],
    detailed: usize,
    x_label: &str,
    lang: Lang,
) -> Vec<Chart> {
    let seeds = seeds_so_far(methods, columns);
    let against_setting = |title: &str, reading: Reading| Chart {
        title: title.into(),
        x_label: words::over_seeds(x_label, seeds, lang),
        x_scale: Scale::Fitted,
        y_scale: Scale::Linear,
        series: methods
            .iter()
            .map(|&method| mean_and_spread(method, columns, reading))
            .filter(|series| !series.points.is_empty())
            .collect(),
        lang,
    };

    let baseline = methods.first().map_or("", |method| method.id());
    let normalised = words::normalised_by(baseline, lang);
    let mut charts = vec![
        against_setting(&normalised, |_, run| run.normalised),
        against_setting(words::P95.of(lang), |_, run| Some(run.report.p95)),
        against_setting(words::P99.of(lang), |_, run| Some(run.report.p99)),
        against_setting(words::RATIO_TO_LP.of(lang), |column, run| {
            column.ratio_to_lp(run)
        }),
    ];
    charts.extend(details(methods, columns.get(detailed), x_label, lang));
    charts
}

/// The fewest that any value has, of those values that have one.
fn seeds_so_far(methods: &[Method], columns: &[TrialsAtValue]) -> usize {
    columns
        .iter()
        .map(|column| column.runs.len() / methods.len().max(1))
        .filter(|&seeds| seeds > 0)
        .min()
        .unwrap_or(0)
}

fn mean_and_spread(method: Method, columns: &[TrialsAtValue], reading: Reading) -> Series {
    let mut series = Series::measured(method.id().into(), method as usize, Vec::new());
    for column in columns {
        let values: Vec<_> = column
            .of(method)
            .filter_map(|run| reading(column, run))
            .collect();
        if let Some(spread) = least_and_greatest(values.iter().copied()) {
            series.points.push((column.x, mean(&values)));
            series.spread.push(spread);
        }
    }
    series
}

/// The distribution over all seeds, and the prefix bound of the first. Without a column, both
/// charts are empty.
fn details(
    methods: &[Method],
    column: Option<&TrialsAtValue>,
    x_label: &str,
    lang: Lang,
) -> [Chart; 2] {
    let mut distributions = Vec::new();
    let mut first_seed = Vec::new();
    let mut place = String::new();
    if let Some(column) = column {
        place = words::at_value(x_label, column.x, lang);
        for &method in methods {
            let style = method as usize;
            let completions = column
                .of(method)
                .flat_map(|run| run.report.completions.clone())
                .collect();
            distributions.push(Series::distribution(method.id().into(), style, completions));
            if let Some(run) = column.of(method).next() {
                first_seed.push((method.id().into(), style, &run.report));
            }
        }
    }

    let charts = [
        distribution_of(distributions, words::COMPLETION_AXIS.of(lang), lang),
        prefix(&first_seed, lang),
    ];
    charts.map(|chart| Chart {
        x_label: format!("{} · {place}", chart.x_label),
        ..chart
    })
}
