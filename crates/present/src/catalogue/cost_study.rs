//! Counting runs over a range of n or p, and the charts of what they measured.

use lockstep_sorting::cost::{Count, Totals};
use lockstep_sorting::program::{Detail, Size};
use lockstep_sorting::request::SortRequest;
use strum::{IntoStaticStr, VariantArray};

use super::entry::Entry;
use crate::scene::chart::{Chart, Scale, Series};
use crate::text::page::studies as words;
use crate::text::sorting::settings::value_name;
use crate::text::{Lang, Phrase};

pub const CHART_COUNT: usize = QUANTITIES.len();
pub const USUAL_KEYS: usize = 1 << 16;
pub const USUAL_PROCESSORS: usize = 16;
/// One key needs no sorting.
const FEWEST_KEYS: usize = 2;

/// What the charts' horizontal axis counts.
#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
pub enum Against {
    #[strum(serialize = "n")]
    Keys,
    #[strum(serialize = "p")]
    Processors,
}

/// The runs to count, with n and p filled in and within the algorithm's limits.
pub fn plan(request: &SortRequest, against: Against) -> Vec<SortRequest> {
    let asked_keys = request.settings.n.unwrap_or(USUAL_KEYS);
    let most_keys = asked_keys.min(request.program().counting.keys);

    if against == Against::Processors && has_free_p(request) {
        plan_against_processors(request, most_keys)
    } else {
        plan_against_keys(request, most_keys)
    }
}

fn plan_against_processors(request: &SortRequest, n: usize) -> Vec<SortRequest> {
    request
        .sorter
        .possible_processors(n, Detail::Totals)
        .into_iter()
        .filter(|&p| p.is_power_of_two() && p <= n.max(FEWEST_KEYS))
        .map(|p| sized(request, n, p))
        .collect()
}

fn plan_against_keys(request: &SortRequest, most_keys: usize) -> Vec<SortRequest> {
    let sorter = &request.sorter;
    let wanted_p = has_free_p(request).then(|| request.settings.p.unwrap_or(USUAL_PROCESSORS));
    let p_for = |n| {
        let possible = sorter.possible_processors(n, Detail::Totals);
        match wanted_p {
            // A run on any other p would be plotted under the wrong name.
            Some(p) => possible.contains(&p).then_some(p),
            None => Some(sorter.usual_processors(n)).filter(|p| possible.contains(p)),
        }
    };

    // The curve starts where every processor has a key.
    let fewest_keys = wanted_p.unwrap_or(0).max(FEWEST_KEYS).min(most_keys);
    (0..=most_keys.ilog2())
        .map(|power| 1 << power)
        .filter(|&n| n >= fewest_keys)
        .filter_map(|n| Some(sized(request, n, p_for(n)?)))
        .collect()
}

fn sized(request: &SortRequest, n: usize, p: usize) -> SortRequest {
    let mut sized = request.clone();
    sized.settings.keys = None;
    sized.settings.n = Some(n);
    sized.settings.p = Some(p);
    sized
}

/// Whether p can be far below n. If not, p follows from n, and both charts run over n.
pub fn has_free_p(request: &SortRequest) -> bool {
    const MANY_KEYS: usize = 64;
    const FEW_PROCESSORS: usize = 2;

    let possible = request
        .sorter
        .possible_processors(MANY_KEYS, Detail::Totals);
    possible.len() > 1 && possible.contains(&FEW_PROCESSORS)
}

/// The algorithm's name, with each option that is not at its default.
pub fn series_name(request: &SortRequest, lang: Lang) -> String {
    let mut name = Entry::of_sorter(&request.sorter).script.title(lang);
    for &option in request.program().options {
        if !request.settings.is_default(option) {
            name += ", ";
            name += &value_name(&request.settings, option, lang).to_lowercase();
        }
    }
    name
}

/// A run of a plan, with what it counted.
#[derive(Clone)]
pub struct Counted {
    pub request: SortRequest,
    pub count: Count,
}

impl Counted {
    fn size(&self) -> Size {
        Size::new(self.request.key_count(), self.count.processors)
    }

    fn speed_up(&self) -> f64 {
        self.request.settings.costs.sorting(self.size().n) / self.count.totals.time
    }

    /// The same run, had it taken the time that the textbook's formula gives.
    fn by_the_textbook(&self) -> Counted {
        let settings = &self.request.settings;
        let formula = self.request.program().textbook_time;
        Counted {
            request: self.request.clone(),
            count: Count {
                totals: Totals {
                    time: formula(self.size(), settings.costs, &settings.options),
                    ..Totals::default()
                },
                ..self.count
            },
        }
    }
}

/// What one chart shows.
struct Quantity {
    /// The name that the chart is saved under.
    file_name: &'static str,
    title: Phrase,
    of: fn(&Counted) -> f64,
    /// Whether the textbook's Tp gives it too.
    has_textbook: bool,
    y_scale: Scale,
}

const QUANTITIES: [Quantity; 6] = [
    Quantity {
        file_name: "time",
        title: words::TIME,
        of: |run| run.count.totals.time,
        has_textbook: true,
        y_scale: Scale::Tens,
    },
    Quantity {
        file_name: "speed-up",
        title: words::SPEED_UP,
        of: Counted::speed_up,
        has_textbook: true,
        y_scale: Scale::Linear,
    },
    Quantity {
        file_name: "efficiency",
        title: words::EFFICIENCY,
        of: |run| run.speed_up() / run.size().p,
        has_textbook: true,
        y_scale: Scale::Linear,
    },
    Quantity {
        file_name: "cost",
        title: words::COST,
        of: |run| run.size().p * run.count.totals.time,
        has_textbook: true,
        y_scale: Scale::Tens,
    },
    Quantity {
        file_name: "hops",
        title: words::HOPS,
        of: |run| run.count.totals.hops as f64,
        has_textbook: false,
        y_scale: Scale::Linear,
    },
    Quantity {
        file_name: "load",
        title: words::LOAD,
        of: |run| run.count.totals.largest_load as f64,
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

fn chart(quantity: &Quantity, counted: &[Vec<Counted>], against: Against, lang: Lang) -> Chart {
    let point = |run: &Counted| match against {
        Against::Keys => (run.size().n, (quantity.of)(run)),
        Against::Processors => (run.size().p, (quantity.of)(run)),
    };

    let mut series = Vec::new();
    for (colour, runs) in counted.iter().enumerate() {
        let Some(first) = runs.first() else { continue };
        let name = series_name(&first.request, lang);
        series.push(Series::measured(
            name,
            colour,
            runs.iter().map(point).collect(),
        ));

        if quantity.has_textbook && first.request.sorter.built_in().is_some() {
            let expected = runs
                .iter()
                .map(|run| point(&run.by_the_textbook()))
                .collect();
            series.push(Series::reference(
                words::TEXTBOOK.of(lang).into(),
                colour,
                expected,
            ));
        }
    }

    let x_label = match against {
        Against::Keys => words::KEYS_AXIS,
        Against::Processors => words::PROCESSORS_AXIS,
    };
    Chart {
        title: quantity.title.of(lang).into(),
        x_label: x_label.of(lang).into(),
        x_scale: Scale::Doubling,
        y_scale: quantity.y_scale,
        series,
        lang,
    }
}

#[cfg(test)]
mod tests {
    use lockstep_common::Named;
    use lockstep_sorting::algorithms::Algorithm;
    use lockstep_sorting::presets::Preset;

    use super::*;

    #[test]
    fn every_planned_run_is_accepted_and_near_the_textbook_curve() {
        for &algorithm in Algorithm::ALL {
            let mut study = SortRequest::new(algorithm);
            study.settings.n = Some(256);
            study.settings.preset = Preset::Random;

            for &against in Against::ALL {
                let planned = plan(&study, against);
                assert!(!planned.is_empty(), "{algorithm:?}");
                planned.into_iter().for_each(assert_near_the_textbook);
            }
        }
    }

    fn assert_near_the_textbook(request: SortRequest) {
        let count = request.count().unwrap().count();
        let run = Counted { request, count };
        let ratio = count.totals.time / run.by_the_textbook().count.totals.time;

        // The formulas are asymptotic, and those for blocks assume that the blocks are large.
        let Size { n, p, .. } = run.size();
        if n == 256.0 && (p <= 16.0 || !has_free_p(&run.request)) {
            assert!((0.3..3.5).contains(&ratio), "{:?}: {ratio}", run.request);
        }
    }
}
