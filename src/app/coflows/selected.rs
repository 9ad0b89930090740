//! The selected coflow: its figures, its demand, and why it was late.

use super::headline::figure;
use super::side_panel::PanelProps;
use super::viewer::Viewer;
use super::words;
use crate::app::figure::{Figure, drawing};
use crate::app::prelude::*;
use crate::coflow::explore::selection::Wait;
use crate::coflow::explore::{SIDES, Timeline};
use crate::scene::schedule::demand;

const MOST_LISTED: usize = 6;
const LONGEST_CHAIN: usize = 100;

#[component]
pub(super) fn Selected(PanelProps { subjects, store, side }: &PanelProps) -> Html {
    let (lang, explored) = (use_shell().lang, &subjects[*side].explored);
    let Some(selection) = subjects[*side].selection.clone() else { return Html::default() };
    let (timeline, index) = (&explored.timeline, selection.coflow);
    let coflow = &timeline.workload.coflows[index];
    let cores = selection.presence.iter().filter(|bins| bins.contains(&true)).count();
    let facts =
        words::coflow_facts(selection.demand.len(), selection.demand.values().sum(), cores, coflow.release, lang);
    let lp_value = explored.ordering().filter(|ordering| ordering.lp.is_some()).map(|ordering| ordering.values[index]);
    let (framed, drawn, matrix) = (explored.clone(), explored.clone(), selection.clone());
    let height = demand::height(timeline, &selection);
    html! {
        <section class="selected" data-testid="selected">
            <header>
                <h2>{ words::coflow_name(&coflow.label, lang) }</h2>
                <button
                    class="small"
                    onclick={store.on(move |viewer, _| viewer.frame_coflow(&framed.timeline, index))}
                >
                    { words::FRAME.of(lang) }
                </button>
                { icon_button(Icon::CLOSE, common::CLOSE.of(lang), "quiet small", store.on(|viewer, _| viewer.select(None))) }
            </header>
            <p>{ facts }</p>
            <dl class="counters">
                { figure(words::COMPLETES_AT.of(lang), number::brief(timeline.completions[index], lang), "ms") }
                { figure(words::WEIGHT.of(lang), number::brief(coflow.weight, lang), "") }
                { figure(words::ORDER.of(lang), (timeline.rank[index] + 1).to_string(), &common::out_of(&timeline.order.len().to_string(), lang)) }
                { lp_value.map(|value| figure(words::LP_VALUE.of(lang), number::brief(value, lang), "ms")) }
            </dl>
            <h3>{ words::DEMAND.of(lang) }<small>{ words::DEMAND_HINT.of(lang) }</small></h3>
            <div class="fill" style={format!("height:{height}px")}>
                <Figure
                    label={words::DEMAND.of(lang)}
                    drawing={drawing(move |_, size| demand::draw(&drawn.timeline, &matrix, lang, size))}
                />
            </div>
            <ul class="unseen">
                for (&(ingress, egress), size) in selection.demand.iter().take(500) {
                    <li>
                        { format!("{}: {} MB", words::route_of_cell(&timeline.workload.ingress[ingress], &timeline.workload.egress[egress], lang), number::brief(*size, lang)) }
                    </li>
                }
            </ul>
            { selection.wait.as_ref().map(|wait| why_late(timeline, index, wait, store, lang)) }
        </section>
    }
}

fn why_late(timeline: &Timeline, coflow: usize, wait: &Wait, store: &Store<Viewer>, lang: Lang) -> Html {
    let (last, [ingress, egress]) = (wait.last, SIDES.map(|side| timeline.port_label(side, wait.last)));
    let parts = [
        ("ingress", words::ingress_busy(ingress, lang), wait.ingress_busy),
        ("egress", words::only_egress_busy(egress, lang), wait.only_egress_busy),
        ("free", words::BOTH_FREE.of(lang).into(), wait.both_free),
        ("setup", words::RECONFIGURATION.of(lang).into(), timeline.ready(last) - timeline.start[last]),
        ("transfer", words::TRANSFER.of(lang).into(), timeline.end[last] - timeline.ready(last)),
    ];
    let parts: Vec<_> = parts.into_iter().filter(|part| part.2 > 0.0).collect();
    let whole: f64 = parts.iter().map(|part| part.2).sum();
    let holder = |other: usize, time: String, onclick: Callback<MouseEvent>| {
        html! {
            <li>
                <button {onclick}>
                    <span>{ words::coflow_name(timeline.label_of(other), lang) }</span>
                    <small>{ words::place_in_order(timeline.rank[other], lang) }</small>
                    if timeline.rank[other] > timeline.rank[coflow] {
                        <small class="warn">{ "▲ " }{ words::LESS_URGENT.of(lang).to_lowercase() }</small>
                    }
                    <span>
                        { time }
                    </span>
                </button>
            </li>
        }
    };
    let by_coflow = wait.holders.iter().take(MOST_LISTED).map(|&(other, time)| {
        let label = timeline.label_of(other).to_owned();
        holder(other, words::milliseconds(time, lang), store.on(move |viewer, _| viewer.select(Some(&label))))
    });
    let chain = wait.chain.iter().rev().take(LONGEST_CHAIN).map(|&circuit| {
        let (from, to) = (timeline.start[circuit as usize], timeline.end[circuit as usize]);
        let show = store.on(move |viewer, _| viewer.frame(2.0 * from - to, 2.0 * to - from));
        holder(timeline.coflow[circuit as usize] as usize, words::interval(from, to, lang), show)
    });
    let more = |all: usize, shown: usize| {
        (all > shown).then(|| html! { <p class="hint">{ words::and_more(all - shown, lang) }</p> })
    };
    html! {
        <>
            <h3>{ words::WHY_LATE.of(lang) }</h3>
            <p>{ words::last_flow_needed(ingress, egress, timeline.core[last].into(), lang) }</p>
            <div class="wait">
                for (class, _, time) in &parts {
                    <i class={*class} style={format!("flex:{}", 100.0 * time / whole)} />
                }
            </div>
            <dl class="facts waits">
                for (class, name, time) in &parts {
                    <dt><i class={*class} />{ name }</dt>
                    <dd>{ words::milliseconds(*time, lang) }</dd>
                }
            </dl>
            if !wait.chain.is_empty() {
                <h3>{ words::HOLDERS.of(lang) }</h3>
                <ul class="list">{ for by_coflow }</ul>
                { more(wait.holders.len(), MOST_LISTED) }
                <details>
                    <summary>{ words::CHAIN.of(lang) }</summary>
                    <ul class="list">{ for chain }</ul>
                    { more(wait.chain.len(), LONGEST_CHAIN) }
                </details>
            }
        </>
    }
}
