//! The charts of the study that is shown, and what has to be said about them.

use lockstep_coflow::export::write_trials;
use lockstep_coflow::sweep::Trial;
use lockstep_present::saved::experiment_link::{Design, Study};
use lockstep_present::scene::schedule::experiment::{self, TrialsAtValue};
use lockstep_present::text::coflow::report::RECONSTRUCTION;
use lockstep_present::text::page::experiments as words;
use lockstep_present::text::page::refusals::beside_controls;
use lockstep_state::coflows::LabResults;
use wasm_bindgen::JsValue;

use super::form::where_to_get_the_trace;
use crate::app::browser::download::save_text;
use crate::app::browser::log_error;
use crate::app::chart_card::ChartCard;
use crate::app::prelude::*;

/// The names that the charts are saved under, in the order of [`experiment::charts`].
const CHART_NAMES: [&str; 6] = [
    "normalised",
    "p95",
    "p99",
    "ratio-to-lp",
    "distribution",
    "prefix-bound",
];

pub(super) fn experiment_results(design: &Design, results: Option<LabResults>, lang: Lang) -> Html {
    let Some(results) = results else {
        return html! {
            <>
                { notes(None, lang) }
                <div class="empty">
                    <p>{ words::NOT_RUN.of(lang) }</p>
                    { where_to_get_the_trace(lang) }
                </div>
            </>
        };
    };

    let study = design.shown;
    let asked = design.values(study);
    let columns: Vec<_> = asked
        .iter()
        .zip(&results.by_value)
        .map(|(&x, trials)| TrialsAtValue {
            x,
            runs: trials.iter().collect(),
        })
        .map(|column| column.at_real_count(study.varied()))
        .collect();
    let axis = study.name().of(lang);
    let charts = experiment::charts(&design.methods, &columns, results.detailed, axis, lang);

    let trials = results.by_value.concat();
    let has_fewer = columns
        .iter()
        .zip(asked)
        .any(|(column, &asked)| column.x < asked);
    let refused = refusals(&trials, lang);
    let remarks = html! {
        <>
            <button class="small" onclick={move |_| log_error(save_table(study, &trials, lang))}>
                { icon(Icon::DOWNLOAD) }
                { words::SAVE_TABLE.of(lang) }
            </button>
            if has_fewer { { warning(words::FEWER_THAN_ASKED.of(lang)) } }
            if let Some(refused) = refused { { warning(&refused) } }
        </>
    };

    html! {
        <>
            { notes(Some(remarks), lang) }
            <div class="charts" data-done={results.is_complete.to_string()}>
                for (chart, name) in charts.into_iter().zip(CHART_NAMES) {
                    <ChartCard {chart} {name} />
                }
            </div>
        </>
    }
}

fn notes(remarks: Option<Html>, lang: Lang) -> Html {
    html! {
        <div class="study-notes">
            <p class="hint">{ words::INTRODUCTION.of(lang) }{ " " }{ RECONSTRUCTION.of(lang) }</p>
            { optional(remarks) }
        </div>
    }
}

/// How many trials were refused, and why the first was.
fn refusals(trials: &[Trial], lang: Lang) -> Option<String> {
    let refusals: Vec<_> = trials
        .iter()
        .filter_map(|trial| trial.result.as_ref().err())
        .collect();
    let first = beside_controls(refusals.first()?, lang);
    Some(words::runs_refused(refusals.len(), &first, lang))
}

fn save_table(study: Study, trials: &[Trial], lang: Lang) -> Result<(), JsValue> {
    let mut table = Vec::new();
    write_trials(&mut table, trials, &|refusal| refusal.words(lang))
        .map_err(|error| error.to_string())?;

    let name = format!("{}.csv", study.id());
    save_text(&name, &String::from_utf8_lossy(&table), "text/csv")
}
