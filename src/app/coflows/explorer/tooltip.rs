//! What the Gantt chart says about the circuit or the coflow under the pointer.

use lockstep_coflow::explore::{SIDES, Timeline};
use lockstep_present::scene::geometry::Point;
use lockstep_present::scene::schedule::hit::Hit;
use lockstep_present::text::page::{chart, coflows as words};
use lockstep_present::text::time::{Clock, duration, interval};

use crate::app::prelude::*;

/// In pixels from the pointer, so that it never covers the row.
const GAP: u32 = 22;
/// Past this share of the chart's height, it goes above the pointer.
const LOWEST_FOR_BELOW: f64 = 0.7;

/// Its ports and its core, in words.
pub(super) fn route_of(timeline: &Timeline, circuit: usize, lang: Lang) -> String {
    let [ingress, egress] = SIDES.map(|side| timeline.port_label(side, circuit));
    words::route(ingress, egress, timeline.core[circuit].into(), lang)
}

/// `at` is the pointer's place in a chart of `size`.
pub(super) fn tooltip(timeline: &Timeline, hit: Hit, at: Point, size: Point, lang: Lang) -> Html {
    let coflow = hit.coflow(timeline);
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
            { format!(" · {}", words::slowed_by(timeline.accounts[coflow].slowdown(), lang)) }
            <dl class="facts">
                for (name, value) in facts { <dt>{ name }</dt><dd>{ value }</dd> }
            </dl>
        </div>
    }
}

fn circuit_facts(timeline: &Timeline, circuit: usize, lang: Lang) -> Vec<(String, String)> {
    let size = format!("{} MB", number::brief(timeline.size[circuit], lang));
    let ready = timeline.ready(circuit);
    let setting_up = interval(timeline.start[circuit], ready, lang);
    let sending = interval(ready, timeline.end[circuit], lang);

    vec![
        (route_of(timeline, circuit, lang), size),
        (chart::RECONFIGURATION.of(lang).into(), setting_up),
        (chart::TRANSFER.of(lang).into(), sending),
    ]
}

fn coflow_facts(timeline: &Timeline, coflow: usize, lang: Lang) -> Vec<(String, String)> {
    let life = timeline.life_of(coflow);
    let clock = Clock::for_interval(life.start, life.end);
    let facts = [
        (chart::RELEASED, clock.read(life.start, lang)),
        (chart::DONE, clock.read(life.end, lang)),
        (
            chart::ALONE,
            duration(timeline.accounts[coflow].alone, lang),
        ),
    ];
    facts
        .map(|(name, value)| (name.of(lang).into(), value))
        .into()
}
