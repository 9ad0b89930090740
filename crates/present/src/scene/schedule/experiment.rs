//! Charts of a study: methods side by side, over seeds, while one setting varies.

use lockstep_coflow::choice::{Knowledge, Method};
use lockstep_coflow::class::Class;
use lockstep_coflow::study::{AtValue, Comparison, Figure, Quantity};
use lockstep_coflow::sweep::{Measured, Trial};
use lockstep_common::Named;

use super::charts::{distribution_of, prefix};
use crate::scene::chart::{Chart, STYLES, Scale, Series, least_and_greatest};
use crate::text::page::experiments as words;
use crate::text::{Lang, Phrase, number};

/// An axis is logarithmic if its greatest value is this many times its least.
const FLATTENING_Y_RANGE: f64 = 8.0;
const CROWDING_X_RANGE: f64 = 30.0;
/// Methods stand side by side within this share of the way from one kind to the next.
const KIND_WIDTH: f64 = 0.7;

/// All that there is to draw of one study.
#[derive(Clone, Debug, PartialEq)]
pub struct Evidence {
    /// For the names of files, as in `delta`.
    pub id: String,
    pub axis: Phrase,
    /// The values of any other settings that the sweep varied.
    pub held: String,
    pub comparison: Comparison,
    /// The place of the value that gets charts of its own.
    pub detailed: usize,
    /// The runs at that value, coflow by coflow. A table does not have them.
    pub trials: Vec<Trial>,
}

/// Each with what its files are named after. Those with nothing to show are left out.
pub fn charts(evidence: &Evidence, lang: Lang) -> Vec<(String, Chart)> {
    let painter = Painter::new(evidence, lang);
    let comparison = &evidence.comparison;

    let mut charts = Vec::new();
    for (name, quantity) in quantities(comparison) {
        charts.push((
            format!("{name}-by-{}", evidence.id),
            painter.against_setting(quantity),
        ));
    }

    let mut details = vec![
        (
            "cct-by-class",
            painter.by_class(words::MEAN_BY_CLASS, Figure::MeanIn),
        ),
        (
            "slowdown-by-class",
            painter.by_class(words::SLOWDOWN_BY_CLASS, Figure::SlowdownIn),
        ),
        ("distribution", painter.distribution()),
    ];
    if !comparison.has_arrivals() {
        details.push(("prefix-bound", painter.prefix_bound()));
    }
    let place = match comparison.varied {
        Some(_) => format!("-at-{}-of-{}", painter.detailed().value, evidence.id),
        None => String::new(),
    };
    charts.extend(
        details
            .into_iter()
            .map(|(name, chart)| (format!("{name}{place}"), chart)),
    );

    charts.retain(|(_, chart)| chart.series.iter().any(|series| !series.points.is_empty()));

    // These go on the axis, so that they stay when the title is left out.
    let partial = comparison
        .is_partial()
        .then(|| words::PARTIAL_MARK.of(lang));
    let remarks = [&evidence.held, partial.unwrap_or_default()];
    for remark in remarks.into_iter().filter(|remark| !remark.is_empty()) {
        for (_, chart) in &mut charts {
            chart.x_label += &format!(" ({remark})");
        }
    }
    charts
}

/// With arrivals, Σ w·T is mostly releases, and its ratio to the LP is 1 for every method.
pub fn quantities(comparison: &Comparison) -> Vec<(&'static str, Quantity)> {
    let mut quantities = vec![
        ("cost", Quantity::CostOverFirst),
        ("ratio-to-bound", Quantity::Of(Figure::CctRatio)),
    ];
    if comparison.has_arrivals() {
        quantities.push(("mean-cct", Quantity::Of(Figure::Mean)));
        quantities.push(("slowdown", Quantity::Of(Figure::MeanSlowdown)));
    } else {
        quantities.push(("ratio-to-lp", Quantity::RatioToLp));
    }
    quantities.push(("p95", Quantity::Of(Figure::P95)));
    quantities.push(("p99", Quantity::Of(Figure::P99)));
    quantities
}

/// One of our methods has the same in every chart. Any other takes one that is left.
fn styles_of(labels: &[String]) -> Vec<usize> {
    let own_style = |label: &String| Method::from_id(label).map(|method| method as usize);
    let taken = Vec::from_iter(labels.iter().filter_map(own_style));
    let spare = (Method::ALL.len()..STYLES).chain(0..Method::ALL.len());
    let mut free = spare.filter(|style| !taken.contains(style)).cycle();

    let style_of = |label| own_style(label).or_else(|| free.next()).unwrap_or(0);
    labels.iter().map(style_of).collect()
}

struct Painter<'a> {
    evidence: &'a Evidence,
    comparison: &'a Comparison,
    /// By method.
    styles: Vec<usize>,
    lang: Lang,
}

impl<'a> Painter<'a> {
    fn new(evidence: &'a Evidence, lang: Lang) -> Self {
        Self {
            evidence,
            comparison: &evidence.comparison,
            styles: styles_of(&evidence.comparison.methods),
            lang,
        }
    }

    /// Beside online methods, one that sees later arrivals is marked.
    fn name_of(&self, method: usize) -> String {
        let comparison = self.comparison;
        let is_offline = |method| comparison.knowledge_of(method) == Some(Knowledge::Offline);
        let has_an_edge = is_offline(method) && !(0..comparison.methods.len()).all(is_offline);

        let label = &comparison.methods[method];
        match has_an_edge && comparison.has_arrivals() {
            true => format!("{label} ({})", words::OFFLINE_MARK.of(self.lang)),
            false => label.clone(),
        }
    }

    fn detailed(&self) -> &AtValue {
        &self.comparison.values[self.evidence.detailed]
    }

    fn against_setting(&self, quantity: Quantity) -> Chart {
        let Self {
            comparison, lang, ..
        } = *self;
        let values = &comparison.values;
        let numbers: Option<Vec<f64>> = values.iter().map(|at| comparison.number_at(at)).collect();
        // Counts that all fall short of what was asked would be one point.
        let numbers = numbers.filter(|all| all.len() > 1 && all.is_sorted_by(|a, b| a < b));

        let tick = |(place, at_value): (usize, &AtValue)| match &numbers {
            Some(numbers) => (numbers[place], self.value_words(at_value)),
            None => (place as f64, self.value_words(at_value)),
        };
        let ticks = values.iter().enumerate().map(tick).collect();
        let cell_at = |place: usize| (&values[place], quantity);

        let (title, y_label) = words::quantity_names(quantity, comparison, lang);
        let is_paired = quantity == Quantity::CostOverFirst;
        Chart {
            title,
            y_label,
            note: words::over_seeds(comparison, is_paired, lang),
            x_label: self.evidence.axis.of(lang).into(),
            ..self.estimates(ticks, numbers.is_none(), cell_at)
        }
    }

    /// A count is whole, though the mean of those that were scheduled need not be.
    fn value_words(&self, at_value: &AtValue) -> String {
        match (
            self.comparison.number_at(at_value),
            at_value.value.parse::<f64>(),
        ) {
            (Some(real), Ok(asked)) if real == asked => number::brief(asked, self.lang),
            (Some(real), _) => number::fixed(real, 0, self.lang),
            (None, _) => at_value.value.clone(),
        }
    }

    fn by_class(&self, title: Phrase, figure: fn(Class) -> Figure) -> Chart {
        let lang = self.lang;
        let quantity_in = |class: usize| Quantity::Of(figure(Class::ALL[class]));
        let names = words::CLASSES.iter().map(|name| name.of(lang).into());
        let ticks = (0..).map(f64::from).zip(names).collect();
        let cell_at = |class| (self.detailed(), quantity_in(class));

        Chart {
            title: title.of(lang).into(),
            y_label: words::quantity_names(quantity_in(0), self.comparison, lang).1,
            note: words::over_seeds(self.comparison, false, lang),
            x_label: self.at_the_detailed(words::CLASS_AXIS.of(lang)),
            ..self.estimates(ticks, true, cell_at)
        }
    }

    /// With no words yet. `cell_at` says what stands at a tick's place.
    fn estimates<'b>(
        &self,
        x_ticks: Vec<(f64, String)>,
        is_of_kinds: bool,
        cell_at: impl Fn(usize) -> (&'b AtValue, Quantity),
    ) -> Chart {
        let methods = &self.comparison.methods;
        let mut all_series = Vec::new();
        for method in 0..methods.len() {
            let aside = ((method as f64 + 0.5) / methods.len() as f64 - 0.5) * KIND_WIDTH;
            let mut series =
                Series::measured(self.name_of(method), self.styles[method], Vec::new());
            for (place, &(x, _)) in x_ticks.iter().enumerate() {
                let (at_value, quantity) = cell_at(place);
                if let Some(estimate) = at_value.estimate(method, quantity) {
                    let x = if is_of_kinds { x + aside } else { x };
                    series.points.push((x, estimate.mean));
                    series.spread.push(estimate.interval(quantity.floor()));
                }
            }
            all_series.push(series);
        }
        all_series.retain(|series| !series.points.is_empty());

        let means = all_series
            .iter()
            .flat_map(|series| &series.points)
            .map(|&(_, y)| y);
        let is_flattened = spans_more_than(FLATTENING_Y_RANGE, means);
        let is_crowded = spans_more_than(CROWDING_X_RANGE, x_ticks.iter().map(|&(x, _)| x));
        Chart {
            x_scale: if is_crowded {
                Scale::Tens
            } else {
                Scale::Fitted
            },
            y_scale: if is_flattened {
                Scale::Ratios
            } else {
                Scale::Fitted
            },
            x_ticks,
            is_of_kinds,
            ..Chart::new(String::new(), String::new(), all_series, self.lang)
        }
    }

    fn at_the_detailed(&self, x_label: &str) -> String {
        if self.comparison.varied.is_none() {
            return x_label.into();
        }
        let axis = self.evidence.axis.of(self.lang);
        let place = words::at_value(axis, &self.value_words(self.detailed()));
        format!("{x_label} ({place})")
    }

    /// Each method's label and style, and what it measured at the detailed value.
    fn measured(&self) -> impl Iterator<Item = (String, usize, Vec<&Measured>)> {
        let methods = self.comparison.methods.iter().enumerate();
        methods.map(|(method, label)| {
            let id = label.split(' ').next().unwrap_or_default();
            let trials = self.evidence.trials.iter();
            let own = trials.filter(|trial| trial.settings.method.id() == id);
            let runs = own.filter_map(|trial| trial.result.as_ref().ok());
            (self.name_of(method), self.styles[method], runs.collect())
        })
    }

    /// Over all the seeds.
    fn distribution(&self) -> Chart {
        let series = self.measured().map(|(label, style, runs)| {
            let ccts = runs.iter().flat_map(|run| &run.ccts).copied();
            Series::distribution(label, style, ccts.collect())
        });
        let x_label = self.at_the_detailed(words::CCT_AXIS.of(self.lang));
        Chart {
            title: words::DISTRIBUTION.of(self.lang).into(),
            ..distribution_of(series.collect(), &x_label, self.lang).without_title()
        }
    }

    /// Of the first seed.
    fn prefix_bound(&self) -> Chart {
        let first_runs = self
            .measured()
            .filter_map(|(label, style, runs)| Some((label, style, &runs.first()?.report)));
        let chart = prefix(&Vec::from_iter(first_runs), self.lang);
        Chart {
            title: words::PREFIX_BOUND.of(self.lang).into(),
            x_label: self.at_the_detailed(&chart.x_label),
            ..chart.without_title()
        }
    }
}

fn spans_more_than(factor: f64, values: impl Iterator<Item = f64>) -> bool {
    least_and_greatest(values)
        .is_some_and(|(least, greatest)| least > 0.0 && greatest > factor * least)
}
