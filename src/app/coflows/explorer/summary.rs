//! The Summary tab: the trace, two charts, and the report that the command line prints.

use lockstep_coflow::settings::Scope;
use lockstep_present::scene::schedule::charts;
use lockstep_present::text::coflow::report::{
    RECONSTRUCTION, RELEASES_DOMINATE, figure_rows, method_row, note_rows, setup_rows,
};

use super::panel_props::PanelProps;
use crate::app::chart_card::ChartCard;
use crate::app::prelude::*;

#[component]
pub(super) fn SummaryPanel(PanelProps { subjects, .. }: &PanelProps) -> Html {
    let lang = use_shell().lang;
    let explored = &subjects[0].explored;

    let mut timelines = Vec::new();
    let mut reports = Vec::new();
    for subject in subjects.iter() {
        timelines.push((subject.name.clone(), &subject.explored.timeline));
        if let Some(report) = subject.explored.report() {
            reports.push((subject.name.clone(), subject.side, report));
        }
    }

    let mut rows = vec![method_row(&explored.settings, lang)];
    if let Some(score) = &explored.score {
        rows.extend(figure_rows(score, lang));
    }
    rows.extend(setup_rows(
        &explored.summary,
        &explored.settings,
        Scope::Method,
        lang,
    ));
    let releases_dominate = explored
        .report()
        .is_some_and(|report| report.releases_dominate());

    html! {
        <>
            <p data-testid="trace-summary">{ explored.inspection.summary.words(lang) }</p>
            for (_, note) in note_rows(&explored.inspection, lang) { { warning(&note) } }
            <ChartCard name="distribution" chart={charts::distribution(&timelines, lang)} />
            <ChartCard name="prefix-bound" chart={charts::prefix(&reports, lang)} />
            <dl class="report">
                for (name, value) in rows { <dt>{ name }</dt><dd>{ value }</dd> }
            </dl>
            if releases_dominate { <p class="hint">{ RELEASES_DOMINATE.of(lang) }</p> }
            <p class="hint">{ RECONSTRUCTION.of(lang) }</p>
        </>
    }
}
