//! `#/cost`: time, speed-up, efficiency and cost from counting runs, beside the textbook's curves.

use std::ops::RangeInclusive;

use lockstep_present::catalogue::cost_study::{
    self, Against, USUAL_KEYS, USUAL_PROCESSORS, has_free_p, series_name,
};
use lockstep_present::saved::pair_link::Pair;
use lockstep_present::text::page::sorting::{COST, COST_MODEL_HINT};
use lockstep_present::text::page::studies as words;
use lockstep_sorting::presets::Preset;
use lockstep_sorting::settings::Setting;
use lockstep_state::sorting::{CostStatus, CostStudy};

use super::pair_bar;
use super::settings::SortForm;
use crate::app::chart_card::ChartCard;
use crate::app::prelude::*;
use crate::app::transport::clicker_direction;

/// The menus offer these powers of two.
const KEY_EXPONENTS: RangeInclusive<u32> = 4..=20;
const PROCESSOR_EXPONENTS: RangeInclusive<u32> = 0..=8;

#[component]
pub(crate) fn CostPage(PageProps { parameters }: &PageProps) -> Html {
    let lang = use_shell().lang;
    let store = use_store(|| CostStudy::open(parameters));
    let study = store.get();

    use_address(Some(study.link()));
    let receiver = store.clone();
    use_jobs(study.due(), move |due, update| {
        receiver.update(|study| study.receive(&due.job, update));
    });

    let on_edit = store.on(|study, edit| study.edit(&edit));
    let form = pair_bar::shared_form(study.pair(), &on_edit, lang);
    let n = form.request.settings.n.unwrap_or(USUAL_KEYS);
    let p = form.request.settings.p.unwrap_or(USUAL_PROCESSORS);

    // The example comes in one size only.
    let mut presets = Preset::ALL.to_vec();
    presets.retain(|&preset| preset != Preset::Example);

    let against = study.against();
    let axes = [
        (Against::Keys, words::AGAINST_N.of(lang)),
        (Against::Processors, words::AGAINST_P.of(lang)),
    ];
    let on_axis = store.on(CostStudy::set_against);

    let status = study.status();
    let on_cancel = store.action(CostStudy::cancel);
    let mut charts = cost_study::charts(&study.counted(), against, lang);

    // A lecture hall gets one chart at a time, and a clicker turns to the next.
    let is_presenting = use_shell().mode.is_presenting;
    let presented = study.presented();
    let on_present = store.on(CostStudy::present);
    let names = charts
        .iter()
        .map(|(_, chart)| chart.title.split(',').next().unwrap_or_default().to_owned());
    let chart_buttons = segmented(
        words::CHART.of(lang),
        names.enumerate(),
        Some(presented),
        on_present.clone(),
    );
    if is_presenting {
        charts = vec![charts.swap_remove(presented)];
    }
    use_keys(move |event| {
        let click = clicker_direction(event).filter(|_| is_presenting);
        click
            .inspect(|&by| on_present.emit(presented.saturating_add_signed(by)))
            .is_some()
    });

    let page = html! {
        <main class="study">
            <h1 class="unseen">{ COST.of(lang) }</h1>
            <div class="toolbar">{ pair_bar::algorithm_menus(study.pair(), &on_edit, lang) }</div>
            <div class="toolbar">
                { segmented(words::AGAINST.of(lang), axes, Some(against), on_axis) }
                { size_menu(&form, n, against) }
                if against == Against::Keys {
                    { form.processor_menu(&powers_of_two_and(p, PROCESSOR_EXPONENTS), p) }
                }
                { form.preset_menu(&presets) }
                { form.short_field(Setting::Seed) }
                { form.cost_fields() }
            </div>
            { alert(study.notice(), store.action(CostStudy::dismiss_notice), lang) }
            if let CostStatus::Counting { done, total } = status {
                { counted_progress(words::runs_done, done, total, on_cancel, lang) }
            }
            <div class="study-notes">
                if is_presenting { { chart_buttons } }
                { pair_bar::suggestions(Route::Cost, lang) }
                if status == CostStatus::Cancelled {
                    <button class="small" onclick={store.action(CostStudy::carry_on)}>
                        { words::CARRY_ON.of(lang) }
                    </button>
                }
                <p class="hint">{ hint(study.pair(), n, against, lang) }</p>
            </div>
            <div class="charts" data-done={(status == CostStatus::Done).to_string()}>
                for (name, chart) in charts { <ChartCard {chart} {name} /> }
            </div>
        </main>
    };
    with_refusal(study.notice().is_some(), page)
}

/// `chosen` may have come from a link, and be no power of two.
fn powers_of_two_and(chosen: usize, exponents: RangeInclusive<u32>) -> Vec<usize> {
    let mut values: Vec<_> = exponents.map(|exponent| 1 << exponent).collect();
    values.push(chosen);
    values.sort_unstable();
    values.dedup();
    values
}

fn size_menu(form: &SortForm, n: usize, against: Against) -> Html {
    let prefix = match against {
        Against::Keys => words::UP_TO_N.of(form.lang),
        Against::Processors => "n =",
    };
    let item = |n: usize| {
        MenuItem::new(
            n,
            format!("{prefix} {}", number::count(n as u64, form.lang)),
        )
    };

    let sizes = powers_of_two_and(n, KEY_EXPONENTS);
    form.menu(Setting::N, sizes.into_iter().map(item).collect(), n)
}

/// How to read the charts, and why a curve may not be the one that was asked for.
fn hint(pair: &Pair, n: usize, against: Against, lang: Lang) -> String {
    let mut sentences =
        Vec::from([words::MEASURED_HINT, COST_MODEL_HINT].map(|hint| hint.of(lang).to_owned()));
    for request in &pair.0 {
        let name = series_name(request, lang);
        let limit = request.program().counting.keys;
        if n > limit {
            sentences.push(words::counting_limit(&name, limit, lang));
        }
        if !has_free_p(request) {
            sentences.push(words::p_follows_n(&name, lang));
        } else if cost_study::plan(request, against).is_empty() {
            let p = request.settings.p.unwrap_or(USUAL_PROCESSORS);
            sentences.push(words::cannot_run_on(&name, p, lang));
        }
    }
    sentences.join(" ")
}
