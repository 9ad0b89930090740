//! The charts and the map of a cost study.

use std::collections::BTreeMap;

use super::cost_study::{Against, Counted, series_name};
use crate::scene::chart::{Chart, EfficiencyMap, GREY_STYLE, Scale, Series};
use crate::text::page::{measure, studies as words};
use crate::text::{Lang, Phrase};

/// What one chart shows.
struct Quantity {
    /// The name that the chart is saved under.
    file_name: &'static str,
    title: Phrase,
    /// Of a run, had it taken that time.
    of: fn(&Counted, f64) -> f64,
    /// Whether the textbook's Tp gives it too.
    has_textbook: bool,
    y_scale: Scale,
}

const QUANTITIES: [Quantity; 6] = [
    Quantity {
        file_name: "time",
        title: words::TIME,
        of: |_, time| time,
        has_textbook: true,
        y_scale: Scale::Tens,
    },
    Quantity {
        file_name: "speed-up",
        title: words::SPEED_UP,
        of: Counted::speed_up,
        has_textbook: true,
        // The ideal line would press every other flat on a linear scale.
        y_scale: Scale::Doubling,
    },
    Quantity {
        file_name: "efficiency",
        title: words::EFFICIENCY,
        of: Counted::efficiency,
        has_textbook: true,
        y_scale: Scale::Linear,
    },
    Quantity {
        file_name: "cost",
        title: words::COST,
        of: |run, time| run.count.processors as f64 * time,
        has_textbook: true,
        y_scale: Scale::Tens,
    },
    Quantity {
        file_name: "hops",
        title: words::HOPS,
        of: |run, _| run.count.totals.hops as f64,
        has_textbook: false,
        y_scale: Scale::Linear,
    },
    Quantity {
        file_name: "load",
        title: words::LOAD,
        of: |run, _| run.count.totals.largest_load as f64,
        has_textbook: false,
        y_scale: Scale::Tens,
    },
];

/// Each chart, with the name that it is saved under. `counted` has, for each algorithm, the runs of
/// its plan that have finished.
pub fn charts(
    counted: &[Vec<Counted>],
    against: Against,
    lang: Lang,
) -> Vec<(&'static str, Chart)> {
    QUANTITIES
        .iter()
        .map(|quantity| (quantity.file_name, chart(quantity, counted, against, lang)))
        .collect()
}

pub fn chart_names() -> [&'static str; QUANTITIES.len()] {
    QUANTITIES.map(|quantity| quantity.file_name)
}

pub(super) fn axis_label(against: Against) -> Phrase {
    match against {
        Against::Keys => words::KEYS_AXIS,
        Against::Processors => words::PROCESSORS_AXIS,
    }
}

fn chart(quantity: &Quantity, counted: &[Vec<Counted>], against: Against, lang: Lang) -> Chart {
    let point = |run: &Counted, time| (run.along(against) as f64, (quantity.of)(run, time));

    let mut series = Vec::new();
    for (colour, runs) in counted.iter().enumerate() {
        let Some(first) = runs.first() else { continue };
        let name = series_name(&first.request, lang);
        let points = runs.iter().map(|run| point(run, run.count.totals.time));
        series.push(Series::measured(name, colour, points.collect()));

        let expected = runs
            .iter()
            .map(|run| Some(point(run, run.formula()?.time())));
        if quantity.has_textbook
            && let Some(expected) = expected.collect()
        {
            let name = words::TEXTBOOK.of(lang).into();
            series.push(Series::reference(name, colour, expected));
        }
    }
    if quantity.title == words::SPEED_UP {
        series.extend(ideal_lines(counted, against, lang));
    }

    let title = quantity.title.of(lang);
    let x_label = axis_label(against).of(lang);
    Chart {
        x_scale: Scale::Doubling,
        y_scale: quantity.y_scale,
        ..Chart::new(title.into(), x_label.into(), series, lang)
    }
}

/// A speed-up of p: one line, or one for each algorithm where their p differs at some n.
fn ideal_lines(counted: &[Vec<Counted>], against: Against, lang: Lang) -> Vec<Series> {
    let ideal = |run: &Counted| (run.along(against), run.count.processors);
    let line = |style, points: BTreeMap<usize, usize>| {
        let points = points.into_iter().map(|(x, p)| (x as f64, p as f64));
        Series::ideal(words::IDEAL.of(lang).into(), style, points.collect())
    };

    let all = || counted.iter().flatten().map(ideal);
    let shared = BTreeMap::from_iter(all());
    if all().all(|(x, p)| shared[&x] == p) {
        return vec![line(GREY_STYLE, shared)];
    }
    let own =
        |(colour, runs): (usize, &Vec<Counted>)| line(colour, runs.iter().map(ideal).collect());
    counted.iter().enumerate().map(own).collect()
}

/// `runs` are one algorithm's.
pub fn map(name: &str, runs: &[Counted], lang: Lang) -> EfficiencyMap {
    let cell = |run: &Counted| {
        let efficiency = run.efficiency(run.count.totals.time);
        ((run.count.processors, run.keys()), efficiency)
    };
    EfficiencyMap {
        title: format!("{}: {name}", measure::EFFICIENCY.of(lang)),
        cells: runs.iter().map(cell).collect(),
        lang,
    }
}
