//! `#/sort/…`: one run, step by step.

use lockstep_present::catalogue::Entry;
use lockstep_present::saved::route::AlgorithmPath;
use lockstep_present::text::page::sorting as words;
use lockstep_present::text::sorting::names::machine_name;
use lockstep_sorting::request::SortRequest;
use lockstep_sorting::settings::Setting;
use lockstep_state::sorting::{Stepper, StepperStatus};

use super::run_view::RunView;
use super::settings::{SortForm, algorithm_menu};
use crate::app::prelude::*;
use crate::app::teaching::practice_and_print_links;

#[derive(Properties, PartialEq)]
pub(crate) struct SortPageProps {
    pub path: AlgorithmPath,
    pub parameters: Parameters,
}

#[component]
pub(crate) fn SortPage(SortPageProps { path, parameters }: &SortPageProps) -> Html {
    let lang = use_shell().lang;
    let store = use_store(|| Stepper::open(path, parameters));
    let stepper = store.get();
    let request = stepper.request();

    use_address(stepper.link());
    let receiver = store.clone();
    use_jobs(stepper.due(), move |due, update| {
        receiver.update(|stepper| stepper.receive(&due.job, update));
    });

    // The worst case takes time to work out, and the page renders at every step.
    let keys = use_memo(request.clone(), SortRequest::input);
    let program = request.program();
    let possible_processors = program.possible_processors(keys.len(), program.stepping);
    let processors = request.processors();
    let machine = words::machine_size(machine_name(program.kind()).of(lang), processors, lang);

    // On a phone the toolbar is behind a button.
    let shows_settings = use_store(|| false);
    let toggle_settings = shows_settings.action(|shows| *shows = !*shows);
    let settings_button = icon_button(
        Icon::SLIDERS,
        common::SETTINGS.of(lang),
        "quiet phone-only",
        toggle_settings,
    );

    let on_set =
        store.on(|stepper, (setting, text): (Setting, String)| stepper.set(setting, &text));
    let form = SortForm {
        request,
        on_set: on_set.clone(),
        lang,
    };
    let on_algorithm = store.on(Stepper::switch_to);
    let on_shuffle = store.action(Stepper::shuffle);

    let page = html! {
        <main class={classes!("sorting", shows_settings.get().then_some("with-settings"))}>
            <div class="title">
                <h1>{ Entry::of(request.algorithm).script.name.of(lang) }</h1>
                <p>{ machine }</p>
                { settings_button }
            </div>
            <div class="toolbar">
                { algorithm_menu(words::ALGORITHM, request.algorithm, on_algorithm, lang) }
                { form.processor_menu(&possible_processors, processors) }
                { form.option_menus(true) }
                { form.key_fields(&keys) }
                { icon_button(Icon::SHUFFLE, words::SHUFFLE.of(lang), "", on_shuffle) }
                { form.short_field(Setting::Seed) }
                if program.is_sorting_network { { form.threshold_slider(&keys) } }
                if let Some(link) = stepper.link() { { practice_and_print_links(&link, lang) } }
                { optional(form.pivot_hint()) }
            </div>
            { alert(stepper.notice(), store.action(Stepper::dismiss_notice), lang) }
            { optional(status(&stepper, &store, lang)) }
            if let Some(shown) = stepper.shown() {
                <RunView
                    shown={shown.clone()}
                    playback={stepper.playback().clone()}
                    followed={stepper.followed()}
                    inspected={stepper.inspected()}
                    staging={stepper.staging()}
                    store={store.clone()}
                    {on_set}
                />
            }
        </main>
    };
    with_refusal(stepper.notice().is_some(), page)
}

fn status(stepper: &Stepper, store: &Store<Stepper>, lang: Lang) -> Option<Html> {
    match stepper.status() {
        StepperStatus::Recording { .. } if stepper.notice().is_none() => {
            let on_cancel = store.action(Stepper::cancel);
            Some(progress(common::WORKING.of(lang), None, on_cancel, lang))
        }
        StepperStatus::Failed { .. } => Some(try_again(store.action(Stepper::try_again), lang)),
        StepperStatus::Recording { .. } | StepperStatus::Ready => None,
    }
}
