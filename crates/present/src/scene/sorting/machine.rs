//! A network of processors with their keys and messages.

use super::placement::Placement;
use super::prelude::*;
use super::{cards, links, messages};
use lockstep_sorting::topology::Kind;

pub(super) fn draw(
    scene: &mut Scene,
    view: &View,
    mut area: Rect,
    place: fn(&View, Rect) -> Placement,
) {
    let active_bit = active_bit(view);
    legend::footer(scene, view, &mut area, &entries(view, active_bit));
    // Tags hang over the cards' top corners.
    let margin = view.gutter(if view.processors() > 16 || area.width < 450.0 {
        13.0
    } else {
        18.0
    });
    area.cut_top(view.gutter(12.0));
    let placement = place(view, area.inset(margin, 5.0));
    links::draw(scene, view, &placement);
    messages::draw(scene, view, &placement);
    (0..view.processors())
        .for_each(|label| cards::draw(scene, view, &placement, label, active_bit));
}

/// The one bit in which every sender differs from its receiver: of the label on a cube, of the wire on a mesh.
fn active_bit(view: &View) -> Option<usize> {
    let run = view.frame.run;
    let number = |label| {
        if run.topology.kind == Kind::Mesh {
            run.position_of(label)
        } else {
            label
        }
    };
    let differences = view
        .frame
        .step
        .messages
        .iter()
        .fold(0, |bits, sent| bits | (number(sent.from) ^ number(sent.to)));
    differences
        .is_power_of_two()
        .then(|| differences.ilog2() as usize)
}

fn entries(view: &View, active_bit: Option<usize>) -> Vec<(Swatch, String)> {
    let (run, step, memory) = (view.frame.run, view.frame.step, view.memory());
    let (is_cube, say) = (run.topology.kind == Kind::Hypercube, |phrase| {
        view.say(phrase).to_owned()
    });
    let mut entries = Vec::new();
    if !step.messages.is_empty() {
        let dimension = active_bit
            .filter(|_| is_cube)
            .map(|bit| format!("{} {bit}", view.say(words::DIMENSION)));
        entries.push((
            Swatch::Line(ACT, 4.0, Dash::Solid),
            dimension.unwrap_or_else(|| say(words::ROUTE)),
        ));
    }
    if view.beat != Beat::Send
        && step
            .comparators()
            .any(|(low, _)| view.frame.gained(low) > 0)
    {
        entries.push((
            Swatch::Trade,
            say(if view.beat == Beat::Keep {
                words::TRADED
            } else {
                words::WILL_TRADE
            }),
        ));
    }
    if memory.holds(Register::Pivot) && !view.frame.is_last() {
        entries.extend(legend::sides(view));
    }
    if memory.holds(Register::Parent) {
        entries.push((
            Swatch::Line(INK_2, 2.0, Dash::Dashed),
            say(words::TREE_LINK),
        ));
    } else if run.topology.kind != Kind::Complete && view.processors() > 1 {
        entries.push((Swatch::Line(LINK, 1.5, Dash::Solid), say(words::LINK)));
    }
    if memory
        .row(Register::Segment)
        .iter()
        .filter_map(Value::span)
        .any(|(first, last)| first > 0 && first < last)
    {
        entries.push((
            Swatch::Patch(BLOCK_WASH),
            say(if is_cube {
                words::SUBCUBE
            } else {
                words::SEGMENT
            }),
        ));
    }
    if run.totals.largest_load > 1 && !run.uses(Register::Subject) {
        entries.push((Swatch::Line(BLOCK, 3.0, Dash::Solid), say(words::LOAD)));
    }
    if run.hints.has_wires && view.processors() <= 32 {
        entries.push((Swatch::Patch(STAGE), say(words::LABEL_AND_WIRE)));
    }
    entries
}
