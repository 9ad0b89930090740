//! The Summary tab: a few findings, two charts, and the report that the command line prints.

use lockstep_coflow::settings::Scope;
use lockstep_present::scene::schedule::charts;
use lockstep_present::text::coflow::findings::reconfiguring;
use lockstep_present::text::coflow::report::{
    RECONSTRUCTION, RELEASES_COUNT_IN, figure_rows, lp_was_capped, note_rows, setup_rows,
    workload_words,
};
use lockstep_present::text::page::coflows as words;
use lockstep_state::coflows::Subject;

use super::findings::{causes, slowest, spent_bar, spent_key};
use super::panel_props::PanelProps;
use crate::app::chart_card::ChartCard;
use crate::app::prelude::*;

#[component]
pub(super) fn SummaryPanel(props: &PanelProps) -> Html {
    let lang = use_shell().lang;
    let subject = props.subject();
    let explored = &subject.explored;

    let mut timelines = Vec::new();
    let mut reports = Vec::new();
    for subject in props.subjects.iter() {
        timelines.push((subject.name.clone(), &subject.explored.timeline));
        if let Some(report) = subject.explored.report() {
            reports.push((subject.name.clone(), subject.side as usize, report));
        }
    }
    let ids = Subject::ids(&props.subjects);
    let workload = workload_words(&explored.summary, &explored.inspection.summary, lang);

    html! {
        <>
            <p class="hint" data-testid="trace-summary">{ workload }</p>
            for (_, note) in note_rows(&explored.inspection, lang) { { warning(&note) } }
            if let Some(note) = explored.score.as_ref().and_then(|score| lp_was_capped(score, lang)) { { warning(&note) } }
            if let Some(report) = explored.report() {
                { slowest(subject, &props.store, lang) }
                <section class="finding">
                    <h3>{ words::WHERE_TIME_WENT.of(lang) }</h3>
                    { spent_bar(report.spent, report.spent.total(), lang) }
                    { spent_key(&[report.spent], lang) }
                    { causes(subject, &props.store, lang) }
                    if let Some(sentence) = reconfiguring(report, lang) { <p>{ sentence }</p> }
                    <p class="hint">{ words::COST_HINT.of(lang) }</p>
                </section>
            } else {
                <p class="note error">
                    { icon(Icon::WARNING) }{ words::not_legal(explored.violation_count, lang) }
                </p>
            }
            <ChartCard name={format!("distribution-{ids}")} chart={charts::distribution(&timelines, lang)} />
            <ChartCard name={format!("prefix-bound-{ids}")} chart={charts::prefix(&reports, lang)} />
            { all_figures(props, lang) }
            <p class="hint">{ RECONSTRUCTION.of(lang) }</p>
        </>
    }
}

fn all_figures(props: &PanelProps, lang: Lang) -> Html {
    let subject = props.subject();
    let explored = &subject.explored;

    let mut rows = vec![(words::SCHEDULE.of(lang).into(), subject.name.clone())];
    if let Some(score) = &explored.score {
        rows.extend(figure_rows(score, props.bound.bound(), lang));
    }
    rows.extend(setup_rows(
        &explored.summary,
        &explored.settings,
        Scope::Method,
        lang,
    ));
    let has_releases = explored.report().is_some_and(|report| report.has_releases);

    html! {
        <details>
            <summary>{ words::ALL_FIGURES.of(lang) }</summary>
            <dl class="report">
                for (name, value) in rows { <dt>{ name }</dt><dd>{ value }</dd> }
            </dl>
            if has_releases { <p class="hint">{ RELEASES_COUNT_IN.of(lang) }</p> }
        </details>
    }
}
