//! What the Gantt chart says about the circuit or the coflow under the pointer.

use lockstep_coflow::explore::{SIDES, Timeline};
use lockstep_present::scene::geometry::Point;
use lockstep_present::scene::schedule::layout::Hit;
use lockstep_present::text::page::coflows as words;

use crate::app::prelude::*;

/// In pixels from the pointer, so that it never covers the row.
const GAP: u32 = 22;
/// Past this share of the chart's height, it goes above the pointer.
const LOWEST_FOR_BELOW: f64 = 0.7;

pub(super) fn coflow_of(timeline: &Timeline, hit: Hit) -> usize {
    match hit {
        Hit::Circuit(circuit) => timeline.coflow[circuit] as usize,
        Hit::Coflow(coflow) => coflow,
    }
}

/// Its ports and its core, in words.
pub(super) fn route_of(timeline: &Timeline, circuit: usize, lang: Lang) -> String {
    let [ingress, egress] = SIDES.map(|side| timeline.port_label(side, circuit));
    words::route(ingress, egress, timeline.core[circuit].into(), lang)
}

/// `at` is the pointer's place in a chart of `size`.
pub(super) fn tooltip(timeline: &Timeline, hit: Hit, at: Point, size: Point, lang: Lang) -> Html {
    let coflow = coflow_of(timeline, hit);
    let facts = match hit {
        Hit::Circuit(circuit) => circuit_facts(timeline, circuit, lang),
        Hit::Coflow(_) => coflow_facts(timeline, coflow, lang),
    };

    // It slides left by as much of its width as the pointer is across, and so stays in the chart.
    let across = -100.0 * at.x / size.x;
    let down = if at.y < LOWEST_FOR_BELOW * size.y {
        format!("{GAP}px")
    } else {
        format!("calc(-100% - {GAP}px)")
    };
    let style = format!("left:{}px;top:{}px;translate:{across}% {down}", at.x, at.y);

    html! {
        <div class="tooltip" role="tooltip" {style}>
            <strong>{ words::coflow_name(timeline.label_of(coflow), lang) }</strong>
            { " " }
            { words::place_in_order(timeline.rank[coflow], lang) }
            <dl class="facts">
                for (name, value) in facts { <dt>{ name }</dt><dd>{ value }</dd> }
            </dl>
        </div>
    }
}

fn circuit_facts(timeline: &Timeline, circuit: usize, lang: Lang) -> Vec<(String, String)> {
    let size = format!("{} MB", number::brief(timeline.size[circuit], lang));
    let ready = timeline.ready(circuit);
    let setting_up = words::interval(timeline.start[circuit], ready, lang);
    let sending = words::interval(ready, timeline.end[circuit], lang);

    vec![
        (route_of(timeline, circuit, lang), size),
        (words::RECONFIGURATION.of(lang).into(), setting_up),
        (words::TRANSFER.of(lang).into(), sending),
    ]
}

fn coflow_facts(timeline: &Timeline, coflow: usize, lang: Lang) -> Vec<(String, String)> {
    let fact = |name: Phrase, time| (name.of(lang).into(), words::milliseconds(time, lang));
    vec![
        fact(words::RELEASED, timeline.workload.coflows[coflow].release),
        fact(words::DONE, timeline.completions[coflow]),
    ]
}
