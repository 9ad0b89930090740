//! The tabs beside the chart.

use lockstep_present::saved::saved_view::{ChartSide, PanelTab};
use lockstep_present::text::page::coflows as words;
use lockstep_present::text::page::sorting::DETAILS;
use lockstep_state::coflows::{BoundStatus, Subject, Viewer};

use super::coflow_table::CoflowsPanel;
use super::panel_props::PanelProps;
use super::selected::SelectedPanel;
use super::summary::SummaryPanel;
use super::switches::switches_panel;
use super::versus::VersusPanel;
use crate::app::prelude::*;

pub(super) fn side_panel(
    subjects: &Shared<Vec<Subject>>,
    store: &Store<Viewer>,
    bound: &BoundStatus,
    lang: Lang,
) -> Html {
    let viewer = store.get();
    let has_rival = subjects.len() > 1;
    let tab = viewer.tab(has_rival);

    let mut tabs = vec![
        (PanelTab::Summary, words::SUMMARY.of(lang)),
        (PanelTab::Coflows, words::COFLOWS.of(lang)),
        (PanelTab::Switches, words::SWITCHES.of(lang)),
    ];
    if has_rival {
        tabs.push((PanelTab::Versus, words::COMPARISON.of(lang)));
    }
    let on_tab = store.on(|viewer, tab| viewer.saved.tab = Some(tab));

    let side = viewer.saved.side;
    let sides = [
        (ChartSide::Left, words::LEFT.of(lang)),
        (ChartSide::Right, words::RIGHT.of(lang)),
    ];
    let on_side = store.on(|viewer, side| viewer.saved.side = side);

    let props = PanelProps {
        subjects: subjects.clone(),
        store: store.clone(),
        bound: bound.clone(),
        side,
        sort: match tab {
            PanelTab::Versus => viewer.saved.versus_sort,
            _ => viewer.saved.sort,
        },
    };
    let panel = match tab {
        PanelTab::Summary => html! { <SummaryPanel ..props /> },
        PanelTab::Coflows if props.subject().selection.is_some() => {
            html! { <SelectedPanel ..props /> }
        }
        PanelTab::Coflows => html! { <CoflowsPanel ..props /> },
        PanelTab::Switches => switches_panel(props.subject(), store, lang),
        PanelTab::Versus => html! { <VersusPanel ..props /> },
    };

    html! {
        <aside class="side-panel">
            { segmented(DETAILS.of(lang), tabs, Some(tab), on_tab) }
            if has_rival && tab != PanelTab::Versus {
                { segmented(words::SCHEDULE.of(lang), sides, Some(side), on_side) }
            }
            <div class="panel" tabindex="0">{ panel }</div>
        </aside>
    }
}
