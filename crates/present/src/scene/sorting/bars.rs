//! Every key as a bar, in the order of the sequence, with a bracket under each pair that trades.

use lockstep_common::CompactSort;
use lockstep_sorting::keys::Key;
use lockstep_sorting::run::Beat;
use lockstep_sorting::variable::Role;

use super::chip::{Chip, SHORTEST_BAR};
use super::legend::{self, LegendEntry, Swatch};
use super::sizes::{NARROW_FIGURE, SMALLEST_TEXT};
use super::viewed_frame::ViewedFrame;
use super::{blame, merges};
use crate::scene::geometry::{Point, Rect, point, rect};
use crate::scene::mark::mono_width;
use crate::scene::token::{ACT, INK, INK_3, LINK_FAINT};
use crate::scene::{Layer, Scene, Target};
use crate::text::sorting::figures as words;

const LEAST_HEIGHT_FOR_HEADING: f64 = 100.0;
const LEAST_HEIGHT_FOR_BRACKETS: f64 = 90.0;

const WIDEST_SLOT: f64 = 110.0;
const BAR_MARGIN_SHARE: f64 = 0.1;
/// Blocks are a slot apart for every so many keys in each, and never less than half a slot.
const KEYS_PER_GAP_SLOT: usize = 8;

/// The row for the values over the bars grows with the figure, between two text sizes.
const HEIGHT_PER_VALUE_TEXT: f64 = 12.0;
const VALUE_TEXT_IN_SHORT_FIGURE: f64 = 13.0;
const VALUE_TEXT_IN_TALL_FIGURE: f64 = 28.0;
const VALUE_PADDING: f64 = 3.0;
const VALUE_WIDTH_SHARE: f64 = 0.86;

const LABELS_HEIGHT: f64 = 17.0;
const LABEL_TEXT: f64 = 10.5;
const LABEL_GAP: f64 = 6.0;
const LABEL_OVERHANG: f64 = 2.0;
/// In a narrow figure, the label of a block narrower than this drops its "P".
const NARROWEST_FULLY_LABELLED_BLOCK: f64 = 26.0;
const BASELINE_DROP: f64 = 2.0;

const NARROWEST_MARKED_RUN: f64 = 10.0;
const NARROWEST_RUN_WITH_SLOPE: f64 = 60.0;
const SLOPE: Point = point(20.0, 10.0);
const SLOPE_INSET: Point = point(15.0, 10.0);
const SLOPE_STROKE: f64 = 1.5;
const BRACKETS_HEIGHT: f64 = 20.0;
const MOST_BRACKET_LANES: usize = 8;
const WIDEST_LANE_PITCH: f64 = 5.0;
/// From the top of the strip to the brackets' tips, and to the first lane.
const BRACKET_TIP_DROP: f64 = 2.0;
const FIRST_LANE_DROP: f64 = 4.0;
const DEPTH_IN_LANE_SHARE: f64 = 0.6;
const BRACKET_STROKE: f64 = 1.3;

/// The outline of each processor's bars.
struct Blocks {
    /// By label.
    outlines: Vec<Rect>,
    /// The width that one key takes.
    slot: f64,
}

#[derive(Clone, Copy)]
struct Bracket {
    left: f64,
    right: f64,
}

impl Bracket {
    /// Rounded, so that brackets of one length tie however their ends were rounded.
    fn length(self) -> f64 {
        (self.right - self.left).round()
    }

    fn is_clear_of(self, other: Bracket) -> bool {
        other.right < self.left || self.right < other.left
    }
}

pub(super) fn draw(scene: &mut Scene, view: &ViewedFrame, mut area: Rect) {
    let order = &view.frame.run.order;
    if area.height > LEAST_HEIGHT_FOR_HEADING {
        let title = if order.is_sorted() {
            words::BY_PROCESSOR
        } else {
            words::BY_POSITION
        };
        let mut entries = Vec::from_iter(blame::legend_entry(view));
        entries.extend(match merges::has_any(view.frame.run) {
            true => vec![
                LegendEntry::new(view, Swatch::Merge { rises: true }, words::RISING_RUN),
                LegendEntry::new(view, Swatch::Merge { rises: false }, words::FALLING_RUN),
            ],
            false => vec![legend::shades(view)],
        });
        legend::heading(scene, view, &mut area, view.say(title), &entries);
    }

    let largest_value = (area.height / HEIGHT_PER_VALUE_TEXT)
        .clamp(VALUE_TEXT_IN_SHORT_FIGURE, VALUE_TEXT_IN_TALL_FIGURE);
    let has_brackets = area.height > LEAST_HEIGHT_FOR_BRACKETS;
    let bracket_strip = area.cut_bottom(if has_brackets { BRACKETS_HEIGHT } else { 0.0 });
    let label_strip = area.cut_bottom(view.em(LABELS_HEIGHT));
    let value_strip = area.cut_top(largest_value + VALUE_PADDING);

    let blocks = lay_out_blocks(view, area);
    draw_runs(scene, view, &blocks, value_strip);
    let value_size = (VALUE_WIDTH_SHARE * blocks.slot / view.looks.widest).min(largest_value);

    // Starting here lets the first label reach the figure's edge.
    let mut labelled_to = -LABEL_GAP;
    for &label in order {
        let outline = blocks.outlines[label];
        let keys = view.memory().block(label);
        for (index, &key) in keys.iter().enumerate() {
            let column = outline.column(index, keys.len());
            let cell = column.inset(BAR_MARGIN_SHARE * blocks.slot, 0.0);
            draw_key(scene, view, key, cell, value_strip.height, value_size);
        }

        draw_label(scene, view, label, outline, label_strip, &mut labelled_to);
    }

    let brackets = if bracket_strip.height > 0.0 {
        trading_pairs(view, &blocks)
    } else {
        Vec::new()
    };
    draw_brackets(scene, bracket_strip, brackets);
}

fn lay_out_blocks(view: &ViewedFrame, area: Rect) -> Blocks {
    let order = &view.frame.run.order;
    let gap = if view.has_blocks() {
        let load = view.key_count() / view.processors();
        load.max(KEYS_PER_GAP_SLOT / 2) as f64 / KEYS_PER_GAP_SLOT as f64
    } else {
        0.0
    };

    // An empty block keeps the width of one key.
    let slots_of = |label: usize| view.memory().block(label).len().max(1) as f64;
    let all_slots: f64 = order.iter().map(|&label| slots_of(label) + gap).sum();
    let slot = (area.width / all_slots).min(WIDEST_SLOT);

    let mut outlines = vec![Rect::default(); view.processors()];
    let mut x = area.centre().x - slot * (all_slots - gap) / 2.0;
    for &label in order {
        outlines[label] = rect(x, area.y, slot * slots_of(label), area.height);
        x = outlines[label].right() + gap * slot;
    }
    Blocks { outlines, slot }
}

/// A box behind each run that is being merged, with its slope once it is sorted.
fn draw_runs(scene: &mut Scene, view: &ViewedFrame, blocks: &Blocks, value_strip: Rect) {
    let (run, step) = (view.frame.run, view.frame.step);
    let is_sorted = step.in_role(Role::Bit) == Some(0) && view.beat == Beat::Keep;
    let outline_at = |wire: usize| blocks.outlines[run.order[wire]];

    let item = scene.on(Layer::Backdrop);
    for merge in merges::of_step(run, step) {
        let bars = outline_at(merge.wires.start).union(outline_at(merge.wires.end - 1));
        if bars.width < NARROWEST_MARKED_RUN {
            return;
        }
        let space = bars.union(Rect {
            y: value_strip.y,
            ..bars
        });
        merges::draw_box(item, space.inset(1.0, 0.0), merge.rises);

        // In the corner over the run's low end, which its bars leave free.
        let (corner, fall) = if merge.rises { (0.0, -1.0) } else { (1.0, 1.0) };
        let centre = space.inset(SLOPE_INSET.x, SLOPE_INSET.y).at(corner, 0.0);
        let half = point(SLOPE.x, fall * SLOPE.y) * 0.5;
        if space.width > NARROWEST_RUN_WITH_SLOPE && is_sorted {
            item.arrow(
                &[centre - half, centre + half],
                merges::colour(merge.rises),
                SLOPE_STROKE,
            );
        }
    }
}

/// A bar, with its value over it if that can be read.
fn draw_key(
    scene: &mut Scene,
    view: &ViewedFrame,
    key: Key,
    cell: Rect,
    value_height: f64,
    value_size: f64,
) {
    let item = Chip::of(key).moving_copy("bar").draw_bar(scene, view, cell);

    if value_size >= SMALLEST_TEXT {
        let filled = view.looks.height(key).max(SHORTEST_BAR / cell.height);
        let bar_top = cell.height * (0.5 - filled);
        let at = point(0.0, bar_top - value_height / 2.0);
        item.text_in_pieces(at, view.looks.label(key), value_size, INK)
            .bold();
    }
}

/// A line under a block, and its label if that clears the last one, which ended at `labelled_to`.
fn draw_label(
    scene: &mut Scene,
    view: &ViewedFrame,
    label: usize,
    outline: Rect,
    strip: Rect,
    labelled_to: &mut f64,
) {
    let item = scene.on(Layer::Nodes);
    item.target = Some(Target::Processor(label));

    let drop = point(0.0, BASELINE_DROP);
    let baseline = [outline.at(0.0, 1.0) + drop, outline.at(1.0, 1.0) + drop];
    item.line(baseline, LINK_FAINT, 1.0);

    let is_cramped = outline.width < NARROWEST_FULLY_LABELLED_BLOCK && strip.width < NARROW_FIGURE;
    let name = if is_cramped {
        label.to_string()
    } else {
        format!("P{label}")
    };
    let size = view.em(LABEL_TEXT);
    let half_width = mono_width(&name, size) / 2.0;
    let x = outline.centre().x;

    let is_clear = x - half_width > *labelled_to + LABEL_GAP;
    let is_inside = x + half_width < strip.right() + LABEL_OVERHANG;
    if is_clear && is_inside {
        let at = point(x, strip.centre().y + BASELINE_DROP);
        item.text(at, name, size, INK_3).mono();
        *labelled_to = x + half_width;
    }
}

fn trading_pairs(view: &ViewedFrame, blocks: &Blocks) -> Vec<Bracket> {
    let mut brackets = Vec::new();
    for (low, high) in view.frame.step.comparators() {
        if view.frame.gained(low) > 0 {
            let low_x = blocks.outlines[low].centre().x;
            let high_x = blocks.outlines[high].centre().x;
            brackets.push(Bracket {
                left: low_x.min(high_x),
                right: low_x.max(high_x),
            });
        }
    }
    brackets
}

/// Lanes in which no two brackets overlap.
fn share_out_lanes(mut brackets: Vec<Bracket>) -> Vec<Vec<Bracket>> {
    // The shortest take the nearest lanes, so that longer ones pass beneath them.
    brackets.order_by(|a, b| {
        let by_length = a.length().total_cmp(&b.length());
        by_length.then(a.left.total_cmp(&b.left))
    });

    let mut lanes: Vec<Vec<Bracket>> = Vec::new();
    for bracket in brackets {
        let has_room = |lane: &[Bracket]| lane.iter().all(|&other| bracket.is_clear_of(other));
        match lanes.iter_mut().find(|lane| has_room(lane)) {
            Some(lane) => lane.push(bracket),
            None => lanes.push(vec![bracket]),
        }
    }
    lanes
}

fn draw_brackets(scene: &mut Scene, strip: Rect, brackets: Vec<Bracket>) {
    let lanes = share_out_lanes(brackets);
    if lanes.len() > MOST_BRACKET_LANES {
        return;
    }

    let item = scene.on(Layer::Links);
    let pitch = ((strip.height - FIRST_LANE_DROP) / lanes.len() as f64).min(WIDEST_LANE_PITCH);
    let top = strip.y + BRACKET_TIP_DROP;
    for (depth, lane) in lanes.iter().enumerate() {
        let bottom = strip.y + FIRST_LANE_DROP + pitch * (depth as f64 + DEPTH_IN_LANE_SHARE);
        for &Bracket { left, right } in lane {
            let path = [
                point(left, top),
                point(left, bottom),
                point(right, bottom),
                point(right, top),
            ];
            item.line(path, ACT, BRACKET_STROKE);
        }
    }
}
