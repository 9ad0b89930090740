//! Charts of an experiment over many schedules.

use super::charts::{chart, prefix};
use super::prelude::*;
use crate::scene::chart::{Chart, Scale, Series};
use crate::text::Phrase;
use crate::text::page::experiments as study;
use lockstep_coflow::choice::Method;
use lockstep_coflow::settings::Setting;
use lockstep_coflow::sweep::Varied;
use lockstep_coflow::sweep::{Measured, Trial};
use lockstep_common::Named;

/// The runs at one value of the setting that varies, over all seeds so far.
pub struct TrialsAtValue<'a> {
    pub x: f64,
    pub runs: Vec<&'a Trial>,
}

impl TrialsAtValue<'_> {
    /// Moves it to the mean number of ports or coflows that its runs really had.
    pub fn at_real_count(self, varied: Varied) -> Self {
        let count = |run: &Measured| match varied {
            Varied::Setting(Setting::Ports) => Some(f64::from(run.ports)),
            Varied::Setting(Setting::Coflows) => Some(run.report.completions.len() as f64),
            _ => None,
        };
        let counts: Vec<_> = self
            .runs
            .iter()
            .filter_map(|run| count(run.result.as_ref().ok()?))
            .collect();
        TrialsAtValue {
            x: if counts.is_empty() {
                self.x
            } else {
                counts.iter().sum::<f64>() / counts.len() as f64
            },
            ..self
        }
    }

    /// A method that needs no LP is set against that of another method on the same workload.
    fn ratio_to_lp(&self, run: &Measured) -> Option<f64> {
        let seed_of = |wanted: &Measured| {
            self.runs
                .iter()
                .find(|run| {
                    run.result
                        .as_ref()
                        .is_ok_and(|own| std::ptr::eq(own, wanted))
                })
                .map(|run| run.settings.workload.seed)
        };
        let others = self
            .runs
            .iter()
            .filter(|other| Some(other.settings.workload.seed) == seed_of(run))
            .filter_map(|other| other.result.as_ref().ok());
        others
            .filter_map(|other| {
                Some(
                    other.report.ratio_to_lp? * run.report.weighted_completion
                        / other.report.weighted_completion,
                )
            })
            .next()
    }
    fn of(&self, method: Method) -> impl Iterator<Item = &Measured> {
        self.runs
            .iter()
            .filter(move |run| run.settings.method == method)
            .filter_map(|run| run.result.as_ref().ok())
    }
}

/// Four figures against the setting, and then the distribution and the prefix bound at `columns[detailed]`.
pub fn charts(
    methods: &[Method],
    columns: &[TrialsAtValue],
    detailed: usize,
    x_label: &str,
    lang: Lang,
) -> Vec<Chart> {
    let against = |title: Phrase, figure: fn(&TrialsAtValue, &Measured) -> Option<f64>| {
        let series = methods.iter().map(|&method| {
            let summary = |column: &TrialsAtValue| {
                let values: Vec<_> = column
                    .of(method)
                    .filter_map(|run| figure(column, run))
                    .collect();
                let spread = values
                    .iter()
                    .map(|&value| (value, value))
                    .reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)))?;
                Some((
                    (column.x, values.iter().sum::<f64>() / values.len() as f64),
                    spread,
                ))
            };
            let (points, spread): (Vec<_>, _) = columns.iter().filter_map(summary).unzip();
            Series {
                spread,
                ..Series::measured(method.id().into(), method as usize, points)
            }
        });
        let seeds = columns
            .iter()
            .map(|column| column.runs.len() / methods.len().max(1))
            .filter(|&seeds| seeds > 0)
            .min()
            .unwrap_or(0);
        chart(
            title,
            &study::over_seeds(x_label, seeds, lang),
            (Scale::Fitted, Scale::Linear),
            series.filter(|series| !series.points.is_empty()).collect(),
            lang,
        )
    };
    let detail = columns
        .get(detailed)
        .into_iter()
        .flat_map(|column| methods.iter().map(move |&method| (column, method)));
    let completions = |(column, method): (&TrialsAtValue, Method)| {
        Series::distribution(
            method.id().into(),
            method as usize,
            column
                .of(method)
                .flat_map(|run| run.report.completions.clone())
                .collect(),
        )
    };
    let first_seed: Vec<_> = detail
        .clone()
        .filter_map(|(column, method)| {
            Some((
                method.id().into(),
                method as usize,
                &column.of(method).next()?.report,
            ))
        })
        .collect();
    let place = columns
        .get(detailed)
        .map(|column| study::at_value(x_label, column.x, lang))
        .unwrap_or_default();
    let spread = chart(
        words::DISTRIBUTION,
        study::COMPLETION_AXIS.of(lang),
        (Scale::Tens, Scale::Linear),
        detail.map(completions).collect(),
        lang,
    );
    let placed = |chart: Chart| Chart {
        x_label: format!("{} · {place}", chart.x_label),
        ..chart
    };
    vec![
        Chart {
            title: study::normalised_by(methods.first().map_or("", |method| method.id()), lang),
            ..against(study::P95, |_, run| run.normalised)
        },
        against(study::P95, |_, run| Some(run.report.p95)),
        against(study::P99, |_, run| Some(run.report.p99)),
        against(study::RATIO_TO_LP, |column, run| column.ratio_to_lp(run)),
        placed(spread),
        placed(prefix(&first_seed, lang)),
    ]
}
