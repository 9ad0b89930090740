//! `#/measure`: a program on real workers, beside the model's prediction.

use lockstep_present::catalogue::Entry;
use lockstep_present::catalogue::gallery::Example;
use lockstep_present::saved::write_link;
use lockstep_present::text::choices::menu_of;
use lockstep_present::text::page::measure as words;
use lockstep_present::text::page::studies::runs_done;
use lockstep_present::text::page::write::{EDIT, PROGRAM};
use lockstep_sorting::language::real::PRESETS;
use lockstep_sorting::measuring::{Lab, LabSetting, MOST_KEYS, MOST_WORKERS};
use lockstep_state::sorting::{Measuring, Outcome};

use super::deck::use_deck;
use super::lab_results;
use super::settings::powers_of_two_and;
use crate::app::prelude::*;
use crate::worker::cores;

const FEWEST_KEYS_OFFERED: usize = 1 << 12;

#[component]
pub(crate) fn MeasurePage(PageProps { parameters }: &PageProps) -> Html {
    let lang = use_shell().lang;
    let store = use_store(|| Measuring::open(parameters, cores()));

    use_address(Some(store.read(Measuring::link)));
    let crew_size = store.read(Measuring::crew_size);
    use_crew(
        crew_size,
        store.read(Measuring::due),
        store.on(Measuring::receive),
    );

    let cards = store.read(|measuring| lab_results::cards(measuring, lang));
    let deck = use_deck(
        cards,
        store.read(Measuring::presented),
        store.on(Measuring::present),
    );

    store.read(|measuring| {
        let lab = measuring.lab();
        let findings = lab_results::findings(measuring, store.on(Measuring::choose_workers), lang);
        let body = match measuring.outcome() {
            Some(Outcome::Measured { .. }) => html! {
                <div class="charts measured" data-testid="measured">{ optional(findings) }{ for deck.cards }</div>
            },
            Some(Outcome::Failed(trial, failure)) => lab_results::failure(trial, failure, lang),
            Some(Outcome::Cancelled) | None => invitation(measuring, &store, lang),
        };

        let page = html! {
            <main class="study">
                <h1 class="unseen">{ words::MEASURE.of(lang) }</h1>
                <div class="toolbar lab-settings">
                    { program_menu(lab, &store, lang) }
                    { settings(lab, &store, lang) }
                    if measuring.outcome().is_some() {
                        <button class="primary" onclick={store.action(Measuring::start)}>
                            { words::MEASURE_AGAIN.of(lang) }
                        </button>
                    }
                </div>
                { alert(measuring.notice(), store.action(Measuring::dismiss_notice), lang) }
                if let Some((done, total)) = measuring.progress() {
                    { counted_progress(runs_done, done, total, store.action(Measuring::cancel), lang) }
                }
                if let Some(buttons) = deck.buttons { <div class="study-notes">{ buttons }</div> }
                { body }
            </main>
        };
        with_refusal(measuring.notice().is_some(), page)
    })
}

/// It stays while the lab runs, since a page that kept drawing would take a core from the workers.
fn invitation(measuring: &Measuring, store: &Store<Measuring>, lang: Lang) -> Html {
    html! {
        <section class="lab-notice">
            <h2>{ words::HEADLINE.of(lang) }</h2>
            <p>{ words::WHAT_RUNS.of(lang) }{ " " }{ words::cores(measuring.cores(), lang) }</p>
            <p>{ words::WHAT_IS_FITTED.of(lang) }</p>
            <button
                class="primary"
                disabled={measuring.progress().is_some()}
                onclick={store.action(Measuring::start)}
            >
                { icon(Icon::PLAY) }
                { words::MEASURE.of(lang) }
            </button>
            if measuring.outcome().is_some() { { warning(words::STOPPED_EARLY.of(lang)) } }
            <p class="hint">{ words::OWN_PROGRAM.of(lang) }</p>
        </section>
    }
}

fn program_menu(lab: &Lab, store: &Store<Measuring>, lang: Lang) -> Html {
    let item = |example: &&Example| MenuItem {
        group: Some(example.shelf.words().0.of(lang)),
        ..MenuItem::new(example.id, example.title().of(lang))
    };
    let mut items: Vec<_> = Example::passing_messages().iter().map(item).collect();
    let chosen = Entry::of_sorter(&lab.source.clone().into());
    if items.iter().all(|item| item.value != chosen.id) {
        items.insert(0, MenuItem::new(chosen.id, chosen.script.title(lang)));
    }

    let on_choose = store.on(|measuring, id: String| {
        if let Some(example) = Example::named(&id) {
            measuring.choose_program(example.source());
        }
    });
    let to_editor = write_link::to_text(lab.source.text(), &Parameters::default());
    html! {
        <div class="row">
            <Menu label={PROGRAM.of(lang)} {items} value={chosen.id} {on_choose} />
            { link_button(&to_editor, EDIT, lang) }
        </div>
    }
}

fn settings(lab: &Lab, store: &Store<Measuring>, lang: Lang) -> Html {
    let label = |setting| words::label(setting).of(lang);
    let setter = |setting| store.on(move |measuring, text: String| measuring.set(setting, &text));
    let menu = |setting, items: Vec<MenuItem>| {
        html! { <Menu label={label(setting)} {items} value={lab.text(setting)} on_choose={setter(setting)} /> }
    };
    let field = |setting| {
        let label = label(setting);
        html! { <Field class="short" {label} prefix={label} value={lab.text(setting)} on_commit={setter(setting)} /> }
    };

    let sizes = powers_of_two_and(lab.input.n, FEWEST_KEYS_OFFERED..=MOST_KEYS).into_iter();
    let sizes = sizes.map(|n| MenuItem::new(n, words::with_n(n, lang)));
    let workers = (1..=MOST_WORKERS).map(|count| MenuItem::new(count, words::up_to_p(count, lang)));
    html! {
        <div class="row">
            { menu(LabSetting::N, sizes.collect()) }
            { menu(LabSetting::Workers, workers.collect()) }
            { menu(LabSetting::Preset, menu_of(&PRESETS, lang)) }
            { field(LabSetting::Seed) }
            { field(LabSetting::Repeats) }
        </div>
    }
}
