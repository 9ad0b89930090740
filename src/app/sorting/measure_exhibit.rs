//! A lab on a slide. It runs when the lecturer asks, and keeps its results for the rest of the lesson.

use lockstep_present::catalogue::Entry;
use lockstep_present::text::page::measure as words;
use lockstep_present::text::page::studies::runs_done;
use lockstep_present::text::sorting::programs::measured;
use lockstep_state::lessons::PageShow;
use lockstep_state::sorting::{Measuring, Outcome};

use super::deck::cards_named;
use super::lab_results;
use crate::app::prelude::*;
use crate::worker::cores;

/// A slide has room for no more.
const MOST_REMARKS: usize = 2;

#[derive(Properties, PartialEq)]
pub(crate) struct MeasureExhibitProps {
    pub show: PageShow,
    pub is_shown: bool,
}

#[component]
pub(crate) fn MeasureExhibit(MeasureExhibitProps { show, is_shown }: &MeasureExhibitProps) -> Html {
    let lang = use_shell().lang;
    let store = use_store(|| Measuring::open(&show.parameters, cores()));
    use_crew(
        store.read(Measuring::crew_size),
        store.read(Measuring::due),
        store.on(Measuring::receive),
    );
    if !is_shown {
        return Html::default();
    }

    store.read(|measuring| {
        let lab = measuring.lab();
        let program = Entry::of_sorter(&lab.source.clone().into()).script.name.of(lang);
        let body = match measuring.outcome() {
            Some(Outcome::Measured { results, .. }) => {
                let chosen = results.point_on(measuring.chosen_workers());
                let remarks = results.remarks(chosen, measuring.cores()).into_iter().take(MOST_REMARKS);
                html! {
                    <>
                        <div class="exhibit side-by-side" data-testid="measured">
                            { cards_named(&lab_results::cards(measuring, lang), &show.figures) }
                        </div>
                        for remark in remarks {
                            <p class="remark">{ marked(&measured::remark(remark, results.costs, lang)) }</p>
                        }
                    </>
                }
            }
            Some(Outcome::Failed(trial, failure)) => lab_results::failure(trial, failure, lang),
            Some(Outcome::Cancelled) | None => html! {
                <div class="exhibit lab-notice">
                    <p>{ format!("{program}, {}. ", words::with_n(lab.input.n, lang)) }{ words::cores(measuring.cores(), lang) }</p>
                    <button class="primary" disabled={measuring.progress().is_some()} onclick={store.action(Measuring::start)}>
                        { icon(Icon::PLAY) }
                        { words::MEASURE.of(lang) }
                    </button>
                </div>
            },
        };

        html! {
            <>
                { alert(measuring.notice(), store.action(Measuring::dismiss_notice), lang) }
                { body }
                if let Some((done, total)) = measuring.progress() {
                    { counted_progress(runs_done, done, total, store.action(Measuring::cancel), lang) }
                }
            </>
        }
    })
}
