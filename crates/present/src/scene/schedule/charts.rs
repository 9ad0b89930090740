//! Charts of schedules.

use super::prelude::*;
use crate::scene::chart::{Chart, Scale, Series};
use crate::text::Phrase;
use lockstep_coflow::metrics::Report;

pub(super) fn chart(
    title: Phrase,
    x_label: &str,
    scales: (Scale, Scale),
    series: Vec<Series>,
    lang: Lang,
) -> Chart {
    Chart {
        title: title.of(lang).into(),
        x_label: x_label.into(),
        x_scale: scales.0,
        y_scale: scales.1,
        series,
        lang,
    }
}

/// The share of coflows done within each time of their release.
pub fn distribution(schedules: &[(String, &Timeline)], lang: Lang) -> Chart {
    let series = schedules
        .iter()
        .enumerate()
        .map(|(style, (name, timeline))| {
            let waits = timeline
                .workload
                .coflows
                .iter()
                .zip(&timeline.completions)
                .map(|(coflow, done)| done - coflow.release);
            Series::distribution(name.clone(), style, waits.collect())
        });
    chart(
        words::DISTRIBUTION,
        words::WAIT_AXIS.of(lang),
        (Scale::Tens, Scale::Linear),
        series.collect(),
        lang,
    )
}

/// When the first m coflows of each order were all done, over the first schedule's bound on that.
pub fn prefix(schedules: &[(String, usize, &Report)], lang: Lang) -> Chart {
    let along = |times: &[f64]| {
        let kept = (0..times.len())
            .step_by(times.len().div_ceil(300).max(1))
            .chain(times.len().checked_sub(1));
        kept.map(|place| ((place + 1) as f64, times[place]))
            .collect()
    };
    let measured = schedules.iter().map(|(name, style, report)| {
        Series::measured(name.clone(), *style, along(&report.prefix_completions))
    });
    let bound = schedules.first().map(|(name, style, report)| {
        let name = words::prefix_bound(
            (schedules.len() > 1).then_some(name),
            report.has_releases,
            lang,
        );
        Series::reference(name, *style, along(&report.prefix_bounds))
    });
    chart(
        words::PREFIX,
        words::PREFIX_AXIS.of(lang),
        (Scale::Linear, Scale::Tens),
        measured.chain(bound).collect(),
        lang,
    )
}
