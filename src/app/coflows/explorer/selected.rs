//! The selected coflow: its figures, its demand, and why it was late.

use lockstep_coflow::explore::findings::{NOTABLE_SLOWDOWN, Sufferer};
use lockstep_coflow::explore::selection::Selection;
use lockstep_coflow::job::explored::Explored;
use lockstep_present::scene::schedule::demand;
use lockstep_present::text::coflow::findings::story_of;
use lockstep_present::text::page::{chart, coflows as words};
use lockstep_present::text::time::moment;

use super::headline::time_statistic;
use super::panel_props::{MOST_READ_ALOUD, PanelProps};
use super::why_late::why_late;
use crate::app::figure::{FigureBox, drawing};
use crate::app::prelude::*;

#[component]
pub(super) fn SelectedPanel(props: &PanelProps) -> Html {
    let lang = use_shell().lang;
    let store = &props.store;
    let explored = &props.subject().explored;
    let Some(selection) = &props.subject().selection else {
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
        .filter(|stretches| !stretches.is_empty())
        .count();
    let facts = words::coflow_facts(flows, volume, cores_used, coflow.release, lang);

    let framed = explored.clone();
    let on_frame = store.action(move |viewer| viewer.frame_coflow(&framed.timeline, index));
    let framed = explored.clone();
    let on_last = store.action(move |viewer| viewer.frame_last_circuit(&framed.timeline, index));
    let on_close = store.action(|viewer| viewer.select(None));

    let was_slowed =
        explored.score.is_some() && timeline.accounts[index].slowdown() >= NOTABLE_SLOWDOWN;
    let story = was_slowed.then(|| story_of(&Sufferer::of(timeline, index), timeline, lang));

    html! {
        <section class="selected" data-testid="selected">
            <header>
                <h2>{ words::coflow_name(&coflow.label, lang) }</h2>
                { icon_button(Icon::CLOSE, common::CLOSE.of(lang), "quiet small", on_close) }
            </header>
            <p>{ facts }</p>
            { statistics(explored, index, lang) }
            if let Some(story) = story { <p>{ story }</p> }
            <div class="row">
                <button class="small" onclick={on_frame}>{ words::FRAME.of(lang) }</button>
                if selection.wait.is_some() {
                    <button class="small" onclick={on_last}>{ words::LAST_CIRCUIT.of(lang) }</button>
                }
            </div>
            if let Some(wait) = &selection.wait { { why_late(timeline, index, wait, store, lang) } }
            { demand_matrix(explored, selection, lang) }
        </section>
    }
}

fn statistics(explored: &Explored, coflow: usize, lang: Lang) -> Html {
    let timeline = &explored.timeline;
    let weight = number::brief(timeline.workload.coflows[coflow].weight, lang);
    let slowdown = number::times(timeline.accounts[coflow].slowdown(), lang);
    let place = (timeline.rank[coflow] + 1).to_string();
    let out_of = common::out_of(&timeline.order.len().to_string(), lang);

    // An LP is solved only when the order goes by it, so then the order's values are its T.
    let with_lp = explored
        .score
        .as_ref()
        .filter(|score| score.lps.paper.is_some());

    html! {
        <dl class="counters">
            if timeline.last_circuit_of(coflow).is_some() {
                { time_statistic(words::COMPLETES_AT, &moment(timeline.completions[coflow], lang), lang) }
                { statistic(chart::SLOWDOWN.of(lang), &slowdown, "") }
            }
            { statistic(words::WEIGHT.of(lang), &weight, "") }
            { statistic(words::ORDER.of(lang), &place, &out_of) }
            if let Some(score) = with_lp {
                { time_statistic(words::LP_VALUE, &moment(score.priorities.values[coflow], lang), lang) }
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
