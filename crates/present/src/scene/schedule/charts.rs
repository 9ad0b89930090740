//! Charts of schedules.

use lockstep_coflow::explore::Timeline;
use lockstep_coflow::metrics::Report;

use crate::scene::chart::{Chart, Scale, Series};
use crate::text::Lang;
use crate::text::page::coflows as words;

const MOST_PREFIX_POINTS: usize = 300;

/// The share of coflows done within each time of their release.
pub fn distribution(schedules: &[(String, &Timeline)], lang: Lang) -> Chart {
    let mut series = Vec::new();
    for (style, (name, timeline)) in schedules.iter().enumerate() {
        let coflows = timeline.workload.coflows.iter().zip(&timeline.completions);
        let waits = coflows.map(|(coflow, done)| done - coflow.release);
        series.push(Series::distribution(name.clone(), style, waits.collect()));
    }
    distribution_of(series, words::WAIT_AXIS.of(lang), lang)
}

pub(super) fn distribution_of(series: Vec<Series>, x_label: &str, lang: Lang) -> Chart {
    let title = words::DISTRIBUTION.of(lang);
    Chart {
        x_scale: Scale::Tens,
        ..Chart::new(title.into(), x_label.into(), series, lang)
    }
}

/// When the first m coflows of each order were all done, over the first schedule's bound on that.
/// Each schedule comes with its name and its series' style.
pub fn prefix(schedules: &[(String, usize, &Report)], lang: Lang) -> Chart {
    let mut series = Vec::new();
    for (name, style, report) in schedules {
        let points = prefix_points(&report.prefix_completions);
        series.push(Series::measured(name.clone(), *style, points));
    }
    if let Some((name, style, report)) = schedules.first() {
        let whose = (schedules.len() > 1).then_some(name.as_str());
        let name = words::prefix_bound(whose, report.has_releases, lang);
        let points = prefix_points(&report.prefix_bounds);
        series.push(Series::reference(name, *style, points));
    }

    let [title, x_label] = [words::PREFIX, words::PREFIX_AXIS].map(|phrase| phrase.of(lang).into());
    Chart {
        y_scale: Scale::Tens,
        ..Chart::new(title, x_label, series, lang)
    }
}

/// Each time against its m, thinned to what a chart can show but always with the last.
fn prefix_points(times: &[f64]) -> Vec<(f64, f64)> {
    let stride = times.len().div_ceil(MOST_PREFIX_POINTS).max(1);
    let last = times.len().checked_sub(1);
    let kept = (0..times.len()).step_by(stride).chain(last);
    kept.map(|place| ((place + 1) as f64, times[place]))
        .collect()
}
