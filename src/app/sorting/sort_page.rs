//! `#/sort/…`: one run, step by step.

use lockstep_present::saved::route::AlgorithmPath;
use lockstep_present::text::page::sorting as words;
use lockstep_state::sorting::Stepper;

use super::settings::algorithm_menu;
use super::steering::{Change, Steering};
use super::stepping::use_stepping;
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
    let steering = Steering(store.on(|stepper, change: Change| change(stepper)));
    let parts = use_stepping(Some(&stepper), &steering);
    let on_algorithm = store.on(Stepper::switch_to);

    let page = html! {
        <main class={classes!("sorting", parts.shows_settings.then_some("with-settings"))}>
            { parts.title }
            <div class="toolbar">
                { algorithm_menu(words::ALGORITHM, &request.sorter, on_algorithm, lang) }
                { parts.input_fields }
                if let Some(link) = stepper.link() { { practice_and_print_links(&link, lang) } }
                { optional(parts.pivot_hint) }
            </div>
            { alert(stepper.notice(), store.action(Stepper::dismiss_notice), lang) }
            { optional(parts.status) }
            { optional(parts.run) }
        </main>
    };
    with_refusal(stepper.notice().is_some(), page)
}
