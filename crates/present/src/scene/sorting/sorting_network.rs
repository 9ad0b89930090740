//! The run's compare-splits as a sorting network, with the keys on their wires at the current
//! round.

use lockstep_common::CompactSort;
use lockstep_sorting::variable::Role;

use super::chip::Chip;
use super::comparators::ComparatorRound;
use super::legend::{self, LegendEntry, Swatch};
use super::merges;
use super::pen::Pen;
use super::sizes::{AMPLE, HIGHLIGHT_RADIUS, LANE_LABEL_ROOM, LANE_LABEL_TEXT};
use super::viewed_frame::ViewedFrame;
use crate::scene::geometry::{ORIGIN, Rect, point, rect};
use crate::scene::mark::{Dash, label_stride, text_width};
use crate::scene::token::{ACT, INK_2, INK_3, LINK, LINK_FAINT};
use crate::scene::{Item, Layer, Scene};
use crate::text::sorting::figures as words;

/// Between the boxes of neighbouring merges, on each side.
const MERGE_MARGIN: f64 = 1.5;
/// Closer wires are not boxed.
const LEAST_WIRE_PITCH_FOR_MERGES: f64 = 3.0;

const GREATEST_WIRE_PITCH: f64 = 44.0;
/// Of wires that are closer than this, only some are drawn.
const WIRE_ROOM: f64 = 3.0;
const LABEL_WIDTH_PER_BIT: f64 = 6.6;
const LABEL_GAP: f64 = 6.0;

/// The numbers of the rounds' steps, along the top.
const NUMBERS_HEIGHT: f64 = 24.0;
const NUMBER_TEXT: f64 = 11.0;
const NUMBER_GAP: f64 = 5.0;

/// A round's width is counted in units: one for each lane, up to a limit, and some for padding.
const MOST_LANE_UNITS: usize = 8;
const PADDING_UNITS: f64 = 1.3;
const CURRENT_ROUND_STRETCH: f64 = 1.7;
const WIDEST_UNIT: f64 = 24.0;

const WASH_OPACITY: f64 = 0.13;
const PAST_ROUND: Pen = Pen::new(INK_2, 1.0);
const CURRENT_ROUND: Pen = Pen::new(ACT, 1.9);
const FUTURE_ROUND: Pen = Pen::new(LINK, 1.0);

const WIDEST_KEYS: f64 = 64.0;
const KEY_WIDTH_PER_EM: f64 = 12.0;
const KEY_PADDING: f64 = 14.0;
const KEYS_SIDE_MARGIN: f64 = 3.0;
const KEYS_END_MARGIN_SHARE: f64 = 0.05;
const TALLEST_KEY: f64 = 24.0;
/// A shorter key is only a patch of its shade.
const SHORTEST_CHIP: f64 = 9.0;

/// Over each step's column. The current one is always numbered, and any other if there is room.
fn draw_numbers(item: &mut Item, view: &ViewedFrame, strip: Rect, columns: &[(usize, Rect)]) {
    let mut columns = columns.to_vec();
    columns.order_by_key(|&(step, _)| step != view.frame.index);

    let mut taken: Vec<(f64, f64)> = Vec::new();
    for (step, column) in columns {
        let text = step.to_string();
        let reach = (text_width(&text, NUMBER_TEXT) + NUMBER_GAP) / 2.0;
        let x = column.centre().x;
        let is_clear_of = |&(left, right): &(f64, f64)| x + reach <= left || right <= x - reach;
        if !taken.iter().all(is_clear_of) {
            continue;
        }

        taken.push((x - reach, x + reach));
        let is_current = step == view.frame.index;
        let colour = if is_current { ACT } else { INK_3 };
        item.text(point(x, strip.centre().y), text, NUMBER_TEXT, colour)
            .bold_if(is_current);
    }
}

pub(super) fn draw(scene: &mut Scene, view: &ViewedFrame, mut area: Rect) {
    let rounds = ComparatorRound::all_of(view.frame.run);

    legend::long_footer(scene, view, &mut area, &legend_entries(view, &rounds));

    let numbers = area.cut_top(NUMBERS_HEIGHT);
    let mut area = area.cut_top(view.processors() as f64 * GREATEST_WIRE_PITCH);

    draw_wires(scene, view, &mut area);
    draw_rounds(scene, view, &rounds, area, numbers);
}

fn legend_entries(view: &ViewedFrame, rounds: &[ComparatorRound]) -> Vec<LegendEntry> {
    let entry = |swatch, label| LegendEntry::new(view, swatch, label);
    if rounds.is_empty() {
        return vec![entry(
            Swatch::Line(FUTURE_ROUND, Dash::Solid),
            words::NO_ROUNDS,
        )];
    }

    let mut entries = Vec::new();
    if merges::has_any(view.frame.run) {
        entries.push(entry(Swatch::Merge { rises: true }, words::RISING_MERGE));
        entries.push(entry(Swatch::Merge { rises: false }, words::FALLING_MERGE));
    }
    entries.push(entry(Swatch::Arrow(PAST_ROUND), words::NETWORK_HINT));
    entries
}

/// A box round the rounds of each merge. `columns` has each round's step, and where it is drawn.
fn draw_merges(item: &mut Item, view: &ViewedFrame, columns: &[(usize, Rect)]) {
    let run = view.frame.run;
    let stage_of = |&(step, _): &(usize, Rect)| run.steps[step].in_role(Role::MergeStage);
    let wires = view.processors();

    for stage in columns.chunk_by(|a, b| stage_of(a) == stage_of(b)) {
        let (step, first) = stage[0];
        let span = stage
            .iter()
            .map(|&(_, column)| column)
            .fold(first, Rect::union);
        if span.height < LEAST_WIRE_PITCH_FOR_MERGES * wires as f64 {
            return;
        }
        for merge in merges::of_step(run, &run.steps[step]) {
            let space = span
                .row(merge.wires.start, wires)
                .union(span.row(merge.wires.end - 1, wires));
            merges::draw_box(item, space.inset(MERGE_MARGIN, MERGE_MARGIN), merge.rises);
        }
    }
}

/// Takes a column off the left of `area` for their numbers, in binary.
fn draw_wires(scene: &mut Scene, view: &ViewedFrame, area: &mut Rect) {
    let wires = view.processors();
    let bits = view.frame.run.topology.dimension();
    let labels = area.cut_left(LABEL_WIDTH_PER_BIT * bits.max(1) as f64 + LABEL_GAP);
    let pitch = area.height / wires as f64;

    let item = scene.on(Layer::Links);
    for wire in (0..wires).step_by(label_stride(WIRE_ROOM, pitch)) {
        let y = area.row(wire, wires).centre().y;
        item.line([point(area.x, y), point(area.right(), y)], LINK_FAINT, 1.0);

        if wire % label_stride(LANE_LABEL_ROOM, pitch) == 0 {
            let name = format!("{wire:0bits$b}");
            item.text(point(labels.x, y), name, LANE_LABEL_TEXT, INK_3)
                .mono()
                .start();
        }
    }
}

fn draw_rounds(
    scene: &mut Scene,
    view: &ViewedFrame,
    rounds: &[ComparatorRound],
    mut area: Rect,
    numbers: Rect,
) {
    let is_current = |round: &ComparatorRound| round.step == view.frame.index;
    let units_of = |round: &ComparatorRound| {
        let units = round.reach.min(MOST_LANE_UNITS) as f64 + PADDING_UNITS;
        if is_current(round) {
            units * CURRENT_ROUND_STRETCH
        } else {
            units
        }
    };
    let all_units: f64 = rounds.iter().map(units_of).sum();
    let keys_width = keys_width(view);
    let unit = ((area.width - keys_width) / all_units.max(1.0)).min(WIDEST_UNIT);

    // The keys stand before the current round until it is over, and then after it.
    let is_done = |round: &&ComparatorRound| round.step <= view.last_finished_step();
    let done = rounds.iter().filter(is_done).count();

    // The boxes go under the wash, but are known only once every round has its column.
    let boxes = scene.items.len();
    scene.on(Layer::Backdrop);
    let mut columns = Vec::new();

    for (nth, round) in rounds.iter().enumerate() {
        if nth == done {
            draw_keys(scene, view, area.cut_left(keys_width));
        }

        let column = area.cut_left(unit * units_of(round));
        columns.push((round.step, column));
        if is_current(round) {
            draw_wash(scene, column, numbers);
        }

        let pen = if is_current(round) {
            CURRENT_ROUND
        } else if nth < done {
            PAST_ROUND
        } else {
            FUTURE_ROUND
        };
        round.draw(scene.on(Layer::Links), column.inset(0.5 * unit, 0.0), pen);
    }
    draw_numbers(scene.on(Layer::Tags), view, numbers, &columns);

    draw_merges(&mut scene.items[boxes], view, &columns);
    if done == rounds.len() {
        draw_keys(scene, view, area.cut_left(keys_width));
    }
}

/// Behind a round and its number.
fn draw_wash(scene: &mut Scene, column: Rect, numbers: Rect) {
    let height = numbers.height + column.height;
    let wash = rect(column.x, numbers.y, column.width, height);

    let item = scene.on(Layer::Backdrop);
    item.opacity = WASH_OPACITY;
    item.rect(wash, HIGHLIGHT_RADIUS).fill(ACT);
}

fn keys_width(view: &ViewedFrame) -> f64 {
    if view.has_blocks() {
        WIDEST_KEYS
    } else {
        (view.looks.widest * KEY_WIDTH_PER_EM + KEY_PADDING).min(WIDEST_KEYS)
    }
}

fn draw_keys(scene: &mut Scene, view: &ViewedFrame, column: Rect) {
    for (wire, &label) in view.frame.run.order.iter().enumerate() {
        let row = column
            .row(wire, view.processors())
            .inset(KEYS_SIDE_MARGIN, 0.0);
        let space = row
            .inset(0.0, KEYS_END_MARGIN_SHARE * row.height)
            .at_most(point(AMPLE, TALLEST_KEY));

        let block = view.memory().block(label);
        for (index, &key) in block.iter().enumerate() {
            let cell = space.column(index, block.len());
            if cell.height < SHORTEST_CHIP {
                let patch = Rect::around(ORIGIN, cell.size());
                let item = scene.moving(Layer::Keys, ("wire", key.index()), cell.centre());
                item.rect(patch, 0.0).fill(view.looks.shade(key));
            } else {
                Chip::of(key).moving_copy("wire").draw(scene, view, cell);
            }
        }
    }
}
