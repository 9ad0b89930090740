//! `#/cost`: what counting runs cost, as curves, term by term, or over a map of n and p.

use std::ops::RangeInclusive;

use lockstep_present::catalogue::cost_study::{
    self, Against, Counted, USUAL_KEYS, USUAL_PROCESSORS, has_free_p, series_name,
};
use lockstep_present::text::page::experiments::SAVE_TABLE;
use lockstep_present::text::page::sorting::{COST, VIEW, cost_model};
use lockstep_present::text::page::studies as words;
use lockstep_sorting::presets::Preset;
use lockstep_sorting::settings::Setting;
use lockstep_state::sorting::{CostStatus, CostStudy, CostView};

use super::deck::use_deck;
use super::settings::{SortForm, powers_of_two_and};
use super::{cost_figures, lineup_bar};
use crate::app::browser::{download, log_error};
use crate::app::prelude::*;

/// The menus offer the powers of two in these.
const KEYS_OFFERED: RangeInclusive<usize> = 16..=1 << 20;
const PROCESSORS_OFFERED: RangeInclusive<usize> = 1..=1024;

const VIEWS: [(CostView, Phrase); 3] = [
    (CostView::Curves, words::CURVES),
    (CostView::Terms, words::TERMS),
    (CostView::Map, words::MAP),
];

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

    let counted = study.counted();
    let cards = cost_figures::cards(&study, &counted, &store, lang);
    let deck = use_deck(cards, study.presented(), store.on(CostStudy::present));

    let on_edit = store.on(|study, edit| study.edit(&edit));
    let form = lineup_bar::shared_form(study.lineup(), &on_edit, lang);
    let add_button = study.addition().map(|edit| {
        html! { <button onclick={on_edit.reform(move |_| edit.clone())}>{ words::ADD.of(lang) }</button> }
    });
    let views = VIEWS.map(|(view, name)| (view, name.of(lang)));
    let view_buttons = segmented(
        VIEW.of(lang),
        views,
        Some(study.view()),
        store.on(CostStudy::set_view),
    );

    let status = study.status();
    let hint = hint(&study, &counted, lang);
    let on_save = move |_| {
        log_error(download::save_text(
            "cost.csv",
            &cost_study::table(&counted),
            "text/csv",
        ));
    };

    let page = html! {
        <main class="study">
            <h1 class="unseen">{ COST.of(lang) }</h1>
            <div class="toolbar">
                { lineup_bar::algorithm_menus(study.lineup(), &on_edit, lang) }
                { optional(add_button) }
            </div>
            <div class="toolbar constants">
                { sizes(&study, &form, store.on(CostStudy::set_against)) }
                { form.short_field(Setting::Seed) }
                { form.cost_fields() }
            </div>
            { alert(study.notice(), store.action(CostStudy::dismiss_notice), lang) }
            if let CostStatus::Counting { done, total } = status {
                { counted_progress(words::runs_done, done, total, store.action(CostStudy::cancel), lang) }
            }
            <div class="study-notes">
                { view_buttons }
                { optional(deck.buttons) }
                { lineup_bar::suggestions(Route::Cost, lang) }
                if status == CostStatus::Cancelled {
                    <button class="small" onclick={store.action(CostStudy::carry_on)}>
                        { words::CARRY_ON.of(lang) }
                    </button>
                }
                <button class="small save-table" onclick={on_save}>
                    { icon(Icon::DOWNLOAD) }
                    { SAVE_TABLE.of(lang) }
                </button>
                <p class="hint">{ hint }</p>
            </div>
            <div class="charts" data-view={study.view().id()} data-done={(status == CostStatus::Done).to_string()}>
                { for deck.cards }
            </div>
        </main>
    };
    with_refusal(study.notice().is_some(), page)
}

/// The axis, n, p and the kind of keys.
fn sizes(study: &CostStudy, form: &SortForm, on_axis: Callback<Against>) -> Html {
    let lang = form.lang;
    let n = form.request.settings.n.unwrap_or(USUAL_KEYS);
    let p = form.request.settings.p.unwrap_or(USUAL_PROCESSORS);

    // A map runs over both.
    let against = (study.view() != CostView::Map).then(|| study.against());
    let axes = [
        (Against::Keys, words::AGAINST_N.of(lang)),
        (Against::Processors, words::AGAINST_P.of(lang)),
    ];
    let prefix = match against {
        Some(Against::Processors) => "n =",
        _ => words::UP_TO_N.of(lang),
    };
    let item = |n: usize| MenuItem::new(n, format!("{prefix} {}", number::count(n as u64, lang)));
    let items = powers_of_two_and(n, KEYS_OFFERED).into_iter().map(item);

    // The example comes in one size only.
    let mut presets = Preset::ALL.to_vec();
    presets.retain(|&preset| preset != Preset::Example);

    html! {
        <>
            if against.is_some() { { segmented(words::AGAINST.of(lang), axes, against, on_axis) } }
            { form.menu(Setting::N, items.collect(), n) }
            if against == Some(Against::Keys) {
                { form.processor_menu(&powers_of_two_and(p, PROCESSORS_OFFERED), p) }
            }
            { form.preset_menu(&presets) }
        </>
    }
}

/// How to read the figures, and why one may not be what was asked for.
fn hint(study: &CostStudy, counted: &[Vec<Counted>], lang: Lang) -> String {
    let view = study.view();
    let settings = &study.lineup().0[0].settings;
    let reading = match view {
        CostView::Curves => words::MEASURED_HINT,
        CostView::Terms => words::TERMS_HINT,
        CostView::Map => words::MAP_HINT,
    };
    let mut sentences = vec![reading.of(lang).into(), cost_model(settings.costs, lang)];

    let passes_one = |run: &Counted| run.efficiency(run.count.totals.time) > 1.0;
    if view != CostView::Terms && counted.iter().flatten().any(passes_one) {
        sentences.push(words::ABOVE_ONE.of(lang).into());
    }

    for (side, request) in study.lineup().0.iter().enumerate() {
        let name = series_name(request, lang);
        let limit = request.program().counting.keys;
        if settings.n.unwrap_or(USUAL_KEYS) > limit && study.has_runs(side) {
            sentences.push(words::counting_limit(&name, limit, lang));
        }
        if !has_free_p(request) {
            sentences.push(match view {
                CostView::Map => words::has_no_map(&name, lang),
                _ => words::p_follows_n(&name, lang),
            });
        } else if !study.has_runs(side) {
            let p = settings.p.unwrap_or(USUAL_PROCESSORS);
            sentences.push(words::cannot_run_on(&name, p, lang));
        }
    }
    sentences.join(" ")
}
