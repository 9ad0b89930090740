//! What the Gantt chart says about the circuit or the coflow under the pointer.

use super::words;
use crate::app::prelude::*;
use crate::coflow::explore::{SIDES, Timeline};
use crate::scene::geometry::Point;
use crate::scene::schedule::layout::Hit;

pub(super) fn coflow_of(timeline: &Timeline, hit: Hit) -> usize {
    match hit {
        Hit::Circuit(circuit) => timeline.coflow[circuit] as usize,
        Hit::Coflow(coflow) => coflow,
    }
}

/// Above or below the row, never over it.
pub(super) fn tooltip(timeline: &Timeline, hit: Hit, at: Point, size: Point, lang: Lang) -> Html {
    let coflow = coflow_of(timeline, hit);
    let facts = match hit {
        Hit::Circuit(circuit) => {
            let [ingress, egress] = SIDES.map(|side| timeline.port_label(side, circuit));
            vec![
                (
                    words::route(ingress, egress, timeline.core[circuit].into(), lang),
                    format!("{} MB", number::brief(timeline.size[circuit], lang)),
                ),
                (
                    words::RECONFIGURATION.of(lang).into(),
                    words::interval(timeline.start[circuit], timeline.ready(circuit), lang),
                ),
                (
                    words::TRANSFER.of(lang).into(),
                    words::interval(timeline.ready(circuit), timeline.end[circuit], lang),
                ),
            ]
        }
        Hit::Coflow(_) => vec![
            (words::RELEASED.of(lang).into(), words::milliseconds(timeline.workload.coflows[coflow].release, lang)),
            (words::DONE.of(lang).into(), words::milliseconds(timeline.completions[coflow], lang)),
        ],
    };
    let down = if at.y < 0.7 * size.y { "22px" } else { "calc(-100% - 22px)" };
    html! {
        <div
            class="tooltip"
            role="tooltip"
            style={format!("left:{}px;top:{}px;translate:{}% {down}", at.x, at.y, -100.0 * at.x / size.x)}
        >
            <strong>{ words::coflow_name(timeline.label_of(coflow), lang) }</strong>
            { " " }
            { words::place_in_order(timeline.rank[coflow], lang) }
            <dl class="facts">for (name, value) in facts { <dt>{ name }</dt><dd>{ value }</dd> }</dl>
        </div>
    }
}
