//! Counting runs over a range of n or p, and the charts of what they measured.

use super::known;
use crate::scene::chart::{Chart, Scale, Series};
use crate::sorting::machine::cost::Totals;
use crate::sorting::program::{Processors, Size};
use crate::sorting::request::SortRequest;
use crate::text::page::studies as words;
use crate::text::sorting::names::option_value_name;
use crate::text::{Lang, Phrase};

pub(crate) const USUAL_KEYS: usize = 1 << 16;
pub(crate) const USUAL_PROCESSORS: usize = 16;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Against {
    Keys,
    Processors,
}

/// The runs to count, with n and p filled in and within the algorithm's limits.
pub(crate) fn plan(request: &SortRequest, against: Against) -> Vec<SortRequest> {
    let program = &known(&request.algorithm).program;
    let most_keys = request.n.unwrap_or(USUAL_KEYS).min(program.counting.keys);
    let possible = |n: usize| program.possible_processors(n, program.counting);
    let sizes: Vec<_> = match against {
        Against::Keys => {
            let wanted = request.p.unwrap_or(USUAL_PROCESSORS);
            let p_for = |n| {
                if has_free_p(request) && possible(n).contains(&wanted) { wanted } else { program.usual_processors(n) }
            };
            let least = if has_free_p(request) { wanted.max(2) } else { 2 }.min(most_keys);
            (0..=20)
                .map(|power| 1 << power)
                .filter(|n| (least..=most_keys).contains(n))
                .map(|n| (n, p_for(n)))
                .collect()
        }
        Against::Processors if has_free_p(request) => possible(most_keys)
            .into_iter()
            .filter(|&p| p.is_power_of_two() && p <= most_keys.max(2))
            .map(|p| (most_keys, p))
            .collect(),
        Against::Processors => return plan(request, Against::Keys),
    };
    sizes.into_iter().map(|(n, p)| SortRequest { keys: None, n: Some(n), p: Some(p), ..request.clone() }).collect()
}

/// Whether p can be far below n. If not, p follows from n, and both charts run over n.
pub(crate) fn has_free_p(request: &SortRequest) -> bool {
    matches!(known(&request.algorithm).program.processors, Processors::Chosen { allows, .. } if allows(64, 2))
}

/// The algorithm's name, with each option that is not its default.
pub(crate) fn series_name(request: &SortRequest, lang: Lang) -> String {
    let entry = known(&request.algorithm);
    let chosen = entry.program.options.iter().map(|option| (option, request.options.get(option.name)));
    let changed =
        chosen.filter(|(option, value)| option.values[0] != *value).map(|(_, value)| option_value_name(value, lang));
    changed.fold(entry.script.title(lang), |name, value| format!("{name}, {}", value.to_lowercase()))
}

struct Measure {
    title: Phrase,
    of: fn(&SortRequest, Size, &Totals) -> f64,
    /// Whether the textbook's Tp gives it too.
    has_textbook: bool,
    y_scale: Scale,
}

const MEASURES: [Measure; 6] = [
    Measure { title: words::TIME, of: |_, _, totals| totals.time, has_textbook: true, y_scale: Scale::Tens },
    Measure { title: words::SPEED_UP, of: speed_up, has_textbook: true, y_scale: Scale::Linear },
    Measure { title: words::EFFICIENCY, of: efficiency, has_textbook: true, y_scale: Scale::Linear },
    Measure {
        title: words::COST,
        of: |_, size, totals| size.p * totals.time,
        has_textbook: true,
        y_scale: Scale::Tens,
    },
    Measure { title: words::HOPS, of: |_, _, totals| totals.hops as f64, has_textbook: false, y_scale: Scale::Linear },
    Measure { title: words::LOAD, of: largest_load, has_textbook: false, y_scale: Scale::Tens },
];

fn speed_up(request: &SortRequest, size: Size, totals: &Totals) -> f64 {
    request.costs.sorting(size.n) / totals.time
}

fn efficiency(request: &SortRequest, size: Size, totals: &Totals) -> f64 {
    speed_up(request, size, totals) / size.p
}

fn largest_load(_: &SortRequest, _: Size, totals: &Totals) -> f64 {
    totals.largest_load as f64
}

/// `counted` has, for each algorithm, the runs of its plan that have finished.
pub(crate) fn charts(counted: &[Vec<(SortRequest, Totals)>], against: Against, lang: Lang) -> Vec<Chart> {
    let size_of = |request: &SortRequest| Size::new(request.n.unwrap_or(1), request.p.unwrap_or(1));
    let x = |size: Size| if against == Against::Keys { size.n } else { size.p };
    let chart = |&Measure { title, of: measure, has_textbook, y_scale }: &Measure| {
        let mut series = Vec::new();
        for (colour, runs) in counted.iter().enumerate().filter(|(_, runs)| !runs.is_empty()) {
            let point = |request, totals: &Totals| (x(size_of(request)), measure(request, size_of(request), totals));
            let points = runs.iter().map(|(request, totals)| point(request, totals)).collect();
            series.push(Series::measured(series_name(&runs[0].0, lang), colour, points));
            let expected = runs.iter().map(|(request, _)| {
                let time = (known(&request.algorithm).program.textbook_time)(
                    size_of(request),
                    request.costs,
                    &request.options,
                );
                point(request, &Totals { time, ..Totals::default() })
            });
            series.extend(
                has_textbook.then(|| Series::reference(words::TEXTBOOK.of(lang).into(), colour, expected.collect())),
            );
        }
        let x_label = if against == Against::Keys { words::KEYS_AXIS } else { words::PROCESSORS_AXIS };
        Chart {
            title: title.of(lang).into(),
            x_label: x_label.of(lang).into(),
            x_scale: Scale::Doubling,
            y_scale,
            series,
            lang,
        }
    };
    MEASURES.iter().map(chart).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalogue::entries;
    use crate::sorting::presets::Preset;

    #[test]
    fn every_planned_run_is_accepted_and_near_the_textbook_curve() {
        for (program, against) in
            entries().flat_map(|entry| [Against::Keys, Against::Processors].map(|axis| (&entry.program, axis)))
        {
            let planned =
                plan(&SortRequest { n: Some(256), preset: Preset::Random, ..SortRequest::new(program) }, against);
            assert!(!planned.is_empty(), "{}", program.id);
            for request in planned {
                let (time, (n, p)) = (request.count(program).unwrap().totals.time, request.n.zip(request.p).unwrap());
                let ratio = time / (program.textbook_time)(Size::new(n, p), request.costs, &request.options);
                // The formulas are asymptotic, and those for blocks assume that the blocks are large.
                let formula_applies = n == 256 && (p <= 16 || !has_free_p(&request));
                assert!(!formula_applies || (0.3..3.5).contains(&ratio), "{} n={n} p={p}: {ratio}", program.id);
            }
        }
    }
}
