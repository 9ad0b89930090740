//! Where the time of a coflow's last flow went, and who held its ports meanwhile.

use lockstep_coflow::explore::selection::Wait;
use lockstep_coflow::explore::{SIDES, Timeline};
use lockstep_present::text::page::{chart, coflows as words};
use lockstep_present::text::time::{duration, interval};
use lockstep_state::coflows::Viewer;

use super::coflow_table::and_more;
use super::panel_props::on_select;
use crate::app::prelude::*;

const MOST_HOLDERS: usize = 6;
const LONGEST_CHAIN: usize = 100;

/// A part of the time from the coflow's release to its end.
struct Part {
    /// It gives the part its colour.
    class: &'static str,
    name: String,
    time: f64,
}

pub(super) fn why_late(
    timeline: &Timeline,
    coflow: usize,
    wait: &Wait,
    store: &Store<Viewer>,
    lang: Lang,
) -> Html {
    let [ingress, egress] = SIDES.map(|side| timeline.port_label(side, wait.last));
    let core = timeline.core[wait.last].into();
    let parts = parts_of(timeline, wait, lang);
    let whole: f64 = parts.iter().map(|part| part.time).sum();

    html! {
        <>
            <h3>{ words::WHY_LATE.of(lang) }</h3>
            <p>{ words::last_flow_needed(ingress, egress, core, lang) }</p>
            <div class="wait">
                for part in &parts {
                    <i class={part.class} style={format!("flex:{}", 100.0 * part.time / whole)} />
                }
            </div>
            <dl class="facts waits">
                for part in &parts {
                    <dt><i class={part.class} />{ &part.name }</dt>
                    <dd>{ duration(part.time, lang) }</dd>
                }
            </dl>
            if !wait.chain.is_empty() { { holders(timeline, coflow, wait, store, lang) } }
        </>
    }
}

/// Those that took any time.
fn parts_of(timeline: &Timeline, wait: &Wait, lang: Lang) -> Vec<Part> {
    let [ingress, egress] = SIDES.map(|side| timeline.port_label(side, wait.last));
    let ready = timeline.ready(wait.last);
    let setting_up = ready - timeline.start[wait.last];
    let sending = timeline.end[wait.last] - ready;

    let part = |class, name, time| Part { class, name, time };
    let mut parts = vec![
        part(
            "ingress",
            words::ingress_busy(ingress, lang),
            wait.ingress_busy,
        ),
        part(
            "egress",
            words::only_egress_busy(egress, lang),
            wait.only_egress_busy,
        ),
        part("free", words::BOTH_FREE.of(lang).into(), wait.both_free),
        part("setup", chart::RECONFIGURATION.of(lang).into(), setting_up),
        part("transfer", chart::TRANSFER.of(lang).into(), sending),
    ];
    parts.retain(|part| part.time > 0.0);
    parts
}

fn holders(
    timeline: &Timeline,
    coflow: usize,
    wait: &Wait,
    store: &Store<Viewer>,
    lang: Lang,
) -> Html {
    let item = |holder: usize, time: String, onclick: Callback<MouseEvent>| {
        let is_less_urgent = timeline.rank[holder] > timeline.rank[coflow];
        html! {
            <li>
                <button {onclick}>
                    <span>{ words::coflow_name(timeline.label_of(holder), lang) }</span>
                    <small>{ words::place_in_order(timeline.rank[holder], lang) }</small>
                    if is_less_urgent {
                        <small class="warn">
                            { "▲ " }{ chart::LESS_URGENT.of(lang).to_lowercase() }
                        </small>
                    }
                    <span>{ time }</span>
                </button>
            </li>
        }
    };

    let by_coflow = wait
        .holders
        .iter()
        .take(MOST_HOLDERS)
        .map(|&(holder, time)| {
            item(
                holder,
                duration(time, lang),
                on_select(store, timeline.label_of(holder)),
            )
        });
    let by_circuit = wait.chain.iter().rev().take(LONGEST_CHAIN).map(|&circuit| {
        let circuit = circuit as usize;
        let from = timeline.start[circuit];
        let to = timeline.end[circuit];
        // With its own length of room on each side.
        let on_frame = store.action(move |viewer| viewer.frame(2.0 * from - to, 2.0 * to - from));
        item(
            timeline.coflow[circuit] as usize,
            interval(from, to, lang),
            on_frame,
        )
    });

    html! {
        <>
            <h3>{ words::HOLDERS.of(lang) }</h3>
            <ul class="list">{ for by_coflow }</ul>
            { and_more(wait.holders.len(), MOST_HOLDERS, lang) }
            <details>
                <summary>{ words::CHAIN.of(lang) }</summary>
                <ul class="list">{ for by_circuit }</ul>
                { and_more(wait.chain.len(), LONGEST_CHAIN, lang) }
            </details>
        </>
    }
}
