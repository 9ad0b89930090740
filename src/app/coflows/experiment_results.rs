//! The charts of the study that is shown, what has to be said about them, and ways to save them.

use lockstep_present::saved::coflow_link::TraceChoice;
use lockstep_present::saved::file_names::hyphenated;
use lockstep_present::saved::study_archive::{self, SavedSweep};
use lockstep_present::scene::schedule::experiment;
use lockstep_present::text::coflow::report::RECONSTRUCTION;
use lockstep_present::text::page::experiments as words;
use wasm_bindgen::JsValue;

use super::form::where_to_get_the_trace;
use crate::app::browser::download::{save_bytes, save_zip};
use crate::app::browser::log_error;
use crate::app::chart_card::ChartCard;
use crate::app::prelude::*;

#[derive(Properties, PartialEq)]
pub(super) struct StudyResultsProps {
    pub sweep: Shared<SavedSweep>,
    /// Gives every sweep that is saved with it, and itself.
    pub whole_study: Callback<(), Vec<SavedSweep>>,
    /// If the runs were made here.
    #[prop_or_default]
    pub trace: Option<TraceChoice>,
    #[prop_or_default]
    pub remark: Option<Phrase>,
    /// Its progress is then shown, which says as much as that it is partial.
    #[prop_or_default]
    pub is_running: bool,
}

#[component]
pub(super) fn StudyResults(props: &StudyResultsProps) -> Html {
    let lang = use_shell().lang;
    let comparison = &props.sweep.slices[0].comparison;
    let stem = props.sweep.trace_stem();

    let sweep = props.sweep.clone();
    let on_table = move |_| log_error(save_table(&sweep));
    let whole_study = props.whole_study.clone();
    let trace = props.trace.clone();
    let on_study = move |_| log_error(save_study(trace.as_ref(), &whole_study.emit(()), lang));

    let warnings = [
        words::partial(comparison, lang).filter(|_| !props.is_running),
        comparison
            .has_fewer_than_asked()
            .then(|| words::FEWER_THAN_ASKED.of(lang).into()),
        words::runs_refused(comparison, lang),
    ];
    html! {
        <>
            <div class="study-notes">
                if let Some(outcome) = words::outcome(comparison, lang) { <p data-testid="outcome"><b>{ outcome }</b></p> }
                { introduction(props.remark, lang) }
                <button class="small" onclick={on_study} title={words::SAVE_STUDY_HINT.of(lang)}>
                    { icon(Icon::DOWNLOAD) }{ words::SAVE_STUDY.of(lang) }
                </button>
                <button class="small" onclick={on_table}>{ icon(Icon::DOWNLOAD) }{ words::SAVE_TABLE.of(lang) }</button>
                for text in warnings.iter().flatten() { { warning(text) } }
            </div>
            <div class="charts" data-done={(!comparison.is_partial()).to_string()}>
                for (name, chart) in experiment::charts(&props.sweep.slices[0], lang) {
                    <ChartCard {chart} name={format!("{stem}-{name}")} />
                }
            </div>
        </>
    }
}

pub(super) fn no_results(
    trace: &TraceChoice,
    remark: Option<Phrase>,
    is_running: bool,
    lang: Lang,
) -> Html {
    let state = if is_running {
        words::NO_RESULTS_YET
    } else {
        words::NOT_RUN
    };
    html! {
        <>
            <div class="study-notes">{ introduction(remark, lang) }</div>
            <div class="empty">
                <p>{ state.of(lang) }</p>
                if matches!(trace, TraceChoice::Sample(_)) { { where_to_get_the_trace(lang) } }
            </div>
        </>
    }
}

fn introduction(remark: Option<Phrase>, lang: Lang) -> Html {
    let sentences = [Some(words::INTRODUCTION), remark, Some(RECONSTRUCTION)];
    let sentences = Vec::from_iter(sentences.iter().flatten().map(|sentence| sentence.of(lang)));
    html! { <p class="hint">{ sentences.join(" ") }</p> }
}

fn save_table(sweep: &SavedSweep) -> Result<(), JsValue> {
    let table = sweep.table().map_err(|error| error.to_string())?;
    save_bytes(&table.name, &table.bytes, "text/csv")
}

fn save_study(
    trace: Option<&TraceChoice>,
    sweeps: &[SavedSweep],
    lang: Lang,
) -> Result<(), JsValue> {
    let files = study_archive::files(trace, sweeps, lang);
    let files = files.map_err(|error| error.to_string())?;
    let stem = sweeps.first().map_or("", SavedSweep::trace_stem);
    save_zip(&hyphenated(&["lockstep-study", stem]), &files)
}
