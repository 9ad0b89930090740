//! A network of processors with their keys and messages.

use lockstep_sorting::memory::{Register, Value};
use lockstep_sorting::run::Beat;
use lockstep_sorting::step::GATHER;
use lockstep_sorting::topology::Kind;

use super::legend::{self, LegendEntry, Swatch};
use super::links::{self, LINK_STROKE, ORDER_PEN};
use super::pen::Pen;
use super::placement::CardLayout;
use super::sizes::NARROW_FIGURE;
use super::viewed_frame::ViewedFrame;
use super::{blame, cards, pills, routes, waits};
use crate::scene::Scene;
use crate::scene::geometry::Rect;
use crate::scene::mark::Dash;
use crate::scene::token::{ACT, BLOCK, BLOCK_WASH, INK_2, LINK, STAGE};
use crate::text::sorting::figures as words;

const SIDE_MARGIN: f64 = 18.0;
const TIGHT_SIDE_MARGIN: f64 = 13.0;
const MOST_PROCESSORS_WITH_FULL_MARGIN: usize = 16;
const VERTICAL_MARGIN: f64 = 5.0;
const TAG_HEADROOM: f64 = 12.0;

const MOST_PROCESSORS_WITH_WIRE_ENTRY: usize = 32;
const ROUTE_SWATCH: Swatch = Swatch::Line(Pen::new(ACT, 4.0), Dash::Solid);
const TREE_SWATCH: Swatch = Swatch::Line(Pen::new(INK_2, 2.0), Dash::Dashed);
const LINK_SWATCH: Swatch = Swatch::Line(Pen::new(LINK, LINK_STROKE), Dash::Solid);
const LOAD_SWATCH: Swatch = Swatch::Line(Pen::new(BLOCK, 3.0), Dash::Solid);

pub(super) fn draw(
    scene: &mut Scene,
    view: &ViewedFrame,
    mut area: Rect,
    place: fn(&ViewedFrame, Rect) -> CardLayout,
) {
    let active_bit = active_bit(view);
    legend::footer(scene, view, &mut area, &legend_entries(view, active_bit));
    blame::draw_missing_keys(scene, view, &mut area);

    // Tags hang over the cards' top corners.
    let is_tight =
        view.processors() > MOST_PROCESSORS_WITH_FULL_MARGIN || area.width < NARROW_FIGURE;
    let margin = if is_tight {
        TIGHT_SIDE_MARGIN
    } else {
        SIDE_MARGIN
    };
    let room_for_pills = area;
    area.cut_top(view.gutter(TAG_HEADROOM));
    let placement = place(view, area.inset(view.gutter(margin), VERTICAL_MARGIN));

    links::draw(scene, view, &placement);
    if shows_sorted_order(view) {
        links::draw_sorted_order(scene, view, &placement);
    }
    routes::draw(scene, view, &placement);
    pills::draw(scene, view, &placement, room_for_pills);
    for label in 0..view.processors() {
        cards::draw(scene, view, &placement, label, active_bit);
    }
    waits::draw(scene, view, &placement);
    blame::draw_on_cards(scene, view, &placement);
}

/// At the end, where the keys are not sorted by label and have not been gathered.
fn shows_sorted_order(view: &ViewedFrame) -> bool {
    view.is_at_the_end() && !view.frame.run.order.is_sorted() && view.frame.step.line != GATHER
}

/// The one bit in which every sender differs from its receiver: of the label on a cube, of the wire
/// on a mesh.
fn active_bit(view: &ViewedFrame) -> Option<usize> {
    let run = view.frame.run;
    let number_of = |label: usize| match run.topology.kind {
        Kind::Mesh => run.position_of(label),
        _ => label,
    };

    let mut differences = 0;
    for message in &view.frame.step.messages {
        differences |= number_of(message.from) ^ number_of(message.to);
    }
    differences
        .is_power_of_two()
        .then(|| differences.ilog2() as usize)
}

/// A legend that does not fit loses entries from its end.
fn legend_entries(view: &ViewedFrame, active_bit: Option<usize>) -> Vec<LegendEntry> {
    let run = view.frame.run;
    let memory = view.memory();
    let is_cube = run.topology.kind == Kind::Hypercube;
    let entry = |swatch, label| LegendEntry::new(view, swatch, label);
    let mut entries = waits::legend_entries(view);
    entries.extend(blame::legend_entry(view));
    if shows_sorted_order(view) {
        entries.push(entry(Swatch::Arrow(ORDER_PEN), words::SORTED_ORDER));
    }

    if !view.frame.step.messages.is_empty() {
        let label = match active_bit {
            Some(bit) if is_cube => format!("{} {bit}", view.say(words::DIMENSION)),
            _ => view.say(words::ROUTE).into(),
        };
        entries.push(LegendEntry {
            swatch: ROUTE_SWATCH,
            label,
        });
    }

    if has_trade(view) {
        match view.beat {
            Beat::Send => {}
            Beat::Compute => entries.push(entry(Swatch::Trade, words::WILL_TRADE)),
            Beat::Keep => entries.push(entry(Swatch::Trade, words::TRADED)),
        }
    }

    if memory.holds(Register::Pivot) && !view.frame.is_last() {
        entries.extend(legend::sides(view));
    }

    if memory.holds(Register::Parent) {
        entries.push(entry(TREE_SWATCH, words::TREE_LINK));
    } else if run.topology.kind != Kind::Complete && view.processors() > 1 {
        entries.push(entry(LINK_SWATCH, words::LINK));
    }

    let mut segments = memory.row(Register::Segment).iter().filter_map(Value::span);
    if segments.any(|(first, last)| first > 0 && first < last) {
        let label = if is_cube {
            words::SUBCUBE
        } else {
            words::SEGMENT
        };
        entries.push(entry(Swatch::Patch(BLOCK_WASH), label));
    }

    if view.has_blocks() && !run.uses(Register::Subject) {
        entries.push(entry(LOAD_SWATCH, words::LOAD));
    }

    if run.hints.has_wires && view.processors() <= MOST_PROCESSORS_WITH_WIRE_ENTRY {
        entries.push(entry(Swatch::Patch(STAGE), words::LABEL_AND_WIRE));
    }
    entries
}

fn has_trade(view: &ViewedFrame) -> bool {
    let mut comparators = view.frame.step.comparators();
    comparators.any(|(low, _)| view.frame.gained(low) > 0)
}
