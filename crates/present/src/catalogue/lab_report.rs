//! What a lab's results are shown as: charts, diagrams and a table.

use lockstep_sorting::cost::Costs;
use lockstep_sorting::language::real::Doing;
use lockstep_sorting::measuring::{Point, Results, Spread};
use lockstep_sorting::settings::LARGEST_COST;

use super::cost_study::Against;
use super::table::{Column, csv, rounded};
use crate::scene::chart::{Chart, GREY_STYLE, Scale, Series, Timelines};
use crate::text::page::measure as words;
use crate::text::page::studies::{IDEAL, KEYS_AXIS};
use crate::text::{Lang, Phrase};

const NANOSECONDS_PER_MILLISECOND: f64 = 1e6;
const DIGITS_OF_A_CONSTANT: usize = 3;
const MEASURED_STYLE: usize = 0;
const MODEL_STYLE: usize = 1;

/// What one chart shows.
struct Quantity {
    file_name: &'static str,
    title: Phrase,
    /// From the time of a run, that of its baseline, and its p.
    of: fn(f64, f64, f64) -> f64,
}

const QUANTITIES: [Quantity; 3] = [
    Quantity {
        file_name: "time",
        title: words::TIME,
        of: |time, _, _| time,
    },
    Quantity {
        file_name: "speed-up",
        title: words::SPEED_UP,
        of: |time, baseline, _| baseline / time,
    },
    Quantity {
        file_name: "efficiency",
        title: words::EFFICIENCY,
        of: |time, baseline, p| baseline / time / p,
    },
];

pub const TIMELINES_NAME: &str = "space-time";

/// Of the diagram, and then of each chart.
pub fn figure_names() -> Vec<String> {
    let names = |against| {
        QUANTITIES
            .iter()
            .map(move |quantity| name_of(quantity, against))
    };
    let charts = [Against::Processors, Against::Keys]
        .into_iter()
        .flat_map(names);
    [TIMELINES_NAME.into()].into_iter().chain(charts).collect()
}

fn name_of(quantity: &Quantity, against: Against) -> String {
    format!("{}-against-{}", quantity.file_name, <&str>::from(against))
}

/// Each with its name. Those against n are on the `chosen` point's workers.
pub fn charts(results: &Results, chosen: &Point, lang: Lang) -> Vec<(String, Chart)> {
    let against_workers: Vec<_> = results.against_workers().collect();
    let against_keys: Vec<_> = results.against_keys(chosen.workers).collect();
    // Only a sort has a sequential sort to be measured against.
    let quantities = &QUANTITIES[..if results.sorts { QUANTITIES.len() } else { 1 }];

    let mut charts = Vec::new();
    for (against, points) in [
        (Against::Processors, against_workers),
        (Against::Keys, against_keys),
    ] {
        for quantity in quantities {
            let mut chart = chart(quantity, &points, against, lang);
            chart
                .series
                .retain(|series| results.sorts || series.style != GREY_STYLE);
            charts.push((name_of(quantity, against), chart));
        }
    }
    charts
}

fn chart(quantity: &Quantity, points: &[&Point], against: Against, lang: Lang) -> Chart {
    let x = |point: &Point| match against {
        Against::Keys => point.n as f64,
        Against::Processors => point.workers as f64,
    };
    let line =
        |y: &dyn Fn(&Point) -> f64| points.iter().map(|point| (x(point), y(point))).collect();

    let at = |point: &Point, time| (quantity.of)(time, point.baseline.median, point.workers as f64);
    let measured = |point: &Point| at(point, point.time.median);
    let ideal = |point: &Point| at(point, point.baseline.median / point.workers as f64);
    let predicted = |point: &Point| {
        let time = point.predicted.duration;
        (quantity.of)(time, point.predicted_baseline, point.workers as f64)
    };
    let spread = |point: &&Point| {
        let Spread { least, most, .. } = point.time;
        let (one, other) = (at(point, least), at(point, most));
        (one.min(other), one.max(other))
    };

    let (fixed, x_label) = match against {
        Against::Keys => (words::with_p(points[0].workers), KEYS_AXIS),
        Against::Processors => (words::with_n(points[0].n, lang), words::WORKERS_AXIS),
    };
    let grows_with_n = against == Against::Keys && quantity.title == words::TIME;
    let series = vec![
        Series {
            spread: points.iter().map(spread).collect(),
            ..Series::measured(
                words::MEASURED.of(lang).to_lowercase(),
                MEASURED_STYLE,
                line(&measured),
            )
        },
        Series::reference(words::MODEL.of(lang).into(), MODEL_STYLE, line(&predicted)),
        Series::ideal(IDEAL.of(lang).into(), GREY_STYLE, line(&ideal)),
    ];

    let title = format!("{} · {fixed}", quantity.title.of(lang));
    Chart {
        x_scale: Scale::Doubling,
        y_scale: if grows_with_n {
            Scale::Tens
        } else {
            Scale::Linear
        },
        ..Chart::new(title, x_label.of(lang).into(), series, lang)
    }
}

pub fn timelines(point: &Point, lang: Lang) -> Timelines {
    Timelines {
        title: format!(
            "{} · {}, {}",
            words::SPACE_TIME.of(lang),
            words::with_n(point.n, lang),
            words::with_p(point.workers)
        ),
        predicted: point.predicted.clone(),
        measured: point.typical.timeline.clone(),
        lang,
    }
}

/// As the Cost page takes them.
pub fn in_nanoseconds(costs: Costs) -> Costs {
    let converted = |milliseconds: f64| {
        let nanoseconds = milliseconds * NANOSECONDS_PER_MILLISECOND;
        rounded(nanoseconds, DIGITS_OF_A_CONSTANT).min(LARGEST_COST)
    };
    Costs {
        tc: converted(costs.tc),
        ts: converted(costs.ts),
        tw: converted(costs.tw),
        ..costs
    }
}

/// A row for each n and p.
pub fn table(results: &Results) -> String {
    let Costs { tc, ts, tw, .. } = in_nanoseconds(results.costs);
    let spent = |point: &Point, doing| point.typical.timeline.mean(doing);
    let load = |point: &Point| point.typical.loads.iter().max().copied().unwrap_or(0);

    let columns: &[Column<Point>] = &[
        ("n", &|point| point.n.into()),
        ("p", &|point| point.workers.into()),
        ("repeats", &|point| point.repeats.into()),
        ("time_ms", &|point| point.time.median.into()),
        ("least_ms", &|point| point.time.least.into()),
        ("most_ms", &|point| point.time.most.into()),
        ("baseline_ms", &|point| point.baseline.median.into()),
        ("speed_up", &|point| point.speed_up().into()),
        ("efficiency", &|point| {
            (point.speed_up() / point.workers as f64).into()
        }),
        ("model_ms", &|point| point.predicted.duration.into()),
        ("model_speed_up", &|point| point.predicted_speed_up().into()),
        ("computing_ms", &|point| {
            spent(point, Doing::Computing).into()
        }),
        ("sending_ms", &|point| spent(point, Doing::Sending).into()),
        ("waiting_ms", &|point| {
            point.typical.timeline.mean_waiting().into()
        }),
        ("messages", &|point| {
            point.typical.timeline.flights.len().into()
        }),
        ("largest_load", &|point| load(point).into()),
        ("tc_ns", &|_| tc.into()),
        ("ts_ns", &|_| ts.into()),
        ("tw_ns", &|_| tw.into()),
    ];
    csv(columns, &results.points)
}
