//! The selected coflow: its figures, its demand, and why it was late.

use lockstep_coflow::explore::selection::Selection;
use lockstep_coflow::job::explored::Explored;
use lockstep_present::scene::schedule::demand;
use lockstep_present::text::page::coflows as words;

use super::headline::time_statistic;
use super::panel_props::{MOST_READ_ALOUD, PanelProps};
use super::why_late::why_late;
use crate::app::figure::{FigureBox, drawing};
use crate::app::prelude::*;

#[component]
pub(super) fn SelectedPanel(
    PanelProps {
        subjects,
        store,
        side,
    }: &PanelProps,
) -> Html {
    let lang = use_shell().lang;
    let explored = &subjects[*side].explored;
    let Some(selection) = &subjects[*side].selection else {
        return Html::default();
    };

    let timeline = &explored.timeline;
    let index = selection.coflow;
    let coflow = &timeline.workload.coflows[index];

    let flows = selection.demand.len();
    let volume = selection.demand.values().sum();
    let cores_used = selection
        .presence
        .iter()
        .filter(|bins| bins.contains(&true))
        .count();
    let facts = words::coflow_facts(flows, volume, cores_used, coflow.release, lang);

    let framed = explored.clone();
    let on_frame = store.action(move |viewer| viewer.frame_coflow(&framed.timeline, index));
    let on_close = store.action(|viewer| viewer.select(None));

    html! {
        <section class="selected" data-testid="selected">
            <header>
                <h2>{ words::coflow_name(&coflow.label, lang) }</h2>
                <button class="small" onclick={on_frame}>{ words::FRAME.of(lang) }</button>
                { icon_button(Icon::CLOSE, common::CLOSE.of(lang), "quiet small", on_close) }
            </header>
            <p>{ facts }</p>
            { statistics(explored, index, lang) }
            { demand_matrix(explored, selection, lang) }
            if let Some(wait) = &selection.wait { { why_late(timeline, index, wait, store, lang) } }
        </section>
    }
}

fn statistics(explored: &Explored, coflow: usize, lang: Lang) -> Html {
    let timeline = &explored.timeline;
    let weight = number::brief(timeline.workload.coflows[coflow].weight, lang);
    let place = (timeline.rank[coflow] + 1).to_string();
    let out_of = common::out_of(&timeline.order.len().to_string(), lang);

    // An LP is solved only when the order goes by it, so then the order's values are its T.
    let with_lp = explored
        .score
        .as_ref()
        .filter(|score| score.bounds.lps.paper.is_some());

    html! {
        <dl class="counters">
            { time_statistic(words::COMPLETES_AT, timeline.completions[coflow], lang) }
            { statistic(words::WEIGHT.of(lang), &weight, "") }
            { statistic(words::ORDER.of(lang), &place, &out_of) }
            if let Some(score) = with_lp {
                { time_statistic(words::LP_VALUE, score.priorities.values[coflow], lang) }
            }
        </dl>
    }
}

fn demand_matrix(explored: &Shared<Explored>, selection: &Shared<Selection>, lang: Lang) -> Html {
    let workload = &explored.timeline.workload;
    let in_words = |(&(ingress, egress), size): (&(usize, usize), &f64)| {
        let route =
            words::route_of_cell(&workload.ingress[ingress], &workload.egress[egress], lang);
        html! { <li>{ format!("{route}: {} MB", number::brief(*size, lang)) }</li> }
    };

    let height = demand::height(&explored.timeline, selection);
    let drawing = {
        let explored = explored.clone();
        let selection = selection.clone();
        drawing(move |_, size| demand::draw(&explored.timeline, &selection, lang, size))
    };

    html! {
        <>
            <h3>{ words::DEMAND.of(lang) }<small>{ words::DEMAND_HINT.of(lang) }</small></h3>
            <div class="fill" style={format!("height:{height}px")}>
                <FigureBox label={words::DEMAND.of(lang)} {drawing} />
            </div>
            <ul class="unseen">
                { for selection.demand.iter().take(MOST_READ_ALOUD).map(in_words) }
            </ul>
        </>
    }
}
