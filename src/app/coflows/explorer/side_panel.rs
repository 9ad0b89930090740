//! The tabs beside the chart.

use lockstep_present::text::page::coflows as words;
use lockstep_present::text::page::sorting::DETAILS;
use lockstep_state::coflows::{PanelTab, Subject, Viewer};

use super::coflow_table::CoflowsPanel;
use super::selected::SelectedPanel;
use super::summary::SummaryPanel;
use super::switches::switches_panel;
use super::versus::VersusPanel;
use crate::app::prelude::*;

pub(super) fn side_panel(
    subjects: &Shared<Vec<Subject>>,
    store: &Store<Viewer>,
    lang: Lang,
) -> Html {
    let viewer = store.get();
    let has_rival = subjects.len() > 1;

    // What was chosen for a rival waits for the next one.
    let side = if has_rival { viewer.side } else { 0 };
    let tab = match viewer.tab {
        PanelTab::Versus if !has_rival => PanelTab::Summary,
        tab => tab,
    };

    let mut tabs = vec![
        (PanelTab::Summary, words::SUMMARY.of(lang)),
        (PanelTab::Coflows, words::COFLOWS.of(lang)),
        (PanelTab::Switches, words::SWITCHES.of(lang)),
    ];
    if has_rival {
        tabs.push((PanelTab::Versus, words::COMPARISON.of(lang)));
    }
    let on_tab = store.on(|viewer, tab| viewer.tab = tab);

    let sides = [(0, words::LEFT.of(lang)), (1, words::RIGHT.of(lang))];
    let on_side = store.on(|viewer, side| viewer.side = side);
    let is_about_one_schedule = matches!(tab, PanelTab::Switches | PanelTab::Coflows);

    let subjects = subjects.clone();
    let store = store.clone();
    let panel = match tab {
        PanelTab::Summary => html! { <SummaryPanel {subjects} {store} /> },
        PanelTab::Coflows if subjects[side].selection.is_some() => {
            html! { <SelectedPanel {subjects} {store} {side} /> }
        }
        PanelTab::Coflows => html! { <CoflowsPanel {subjects} {store} {side} /> },
        PanelTab::Switches => switches_panel(&subjects[side], &store, lang),
        PanelTab::Versus => html! { <VersusPanel {subjects} {store} /> },
    };

    html! {
        <aside class="side-panel">
            { segmented(DETAILS.of(lang), tabs, Some(tab), on_tab) }
            if has_rival && is_about_one_schedule {
                { segmented(words::SCHEDULE.of(lang), sides, Some(side), on_side) }
            }
            <div class="panel" tabindex="0">{ panel }</div>
        </aside>
    }
}
