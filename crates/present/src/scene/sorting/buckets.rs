//! Sequential bucket sort: the array, the buckets along a number line, and the output.

use lockstep_sorting::hints::BucketRanges;
use lockstep_sorting::keys::Key;
use lockstep_sorting::memory::Register;

use super::cell_rows::{draw_key_row, draw_row_label};
use super::chip::{Chip, Tint};
use super::sizes::AMPLE;
use super::viewed_frame::ViewedFrame;
use super::{block, bucket_axis};
use crate::scene::geometry::{Point, Rect, point};
use crate::scene::mark::text_width;
use crate::scene::token::{INK_2, NODE_EDGE};
use crate::scene::{Layer, Scene, Target};
use crate::text::sorting::figures as words;

const LABELS_WIDTH: f64 = 22.0;
const HEIGHT_PER_ARRAY: f64 = 8.0;
const TALLEST_ARRAY: f64 = 52.0;
const ARRAY_GAP_SHARE: f64 = 0.035;
const AXIS_HEIGHT_SHARE: f64 = 0.24;
const TALLEST_AXIS: f64 = 74.0;

const BUCKET_MARGIN_SHARE: f64 = 0.02;
const LEAST_BUCKET_MARGIN: f64 = 2.0;
const BUCKET_STROKE: f64 = 1.5;
const BUCKET_PADDING: Point = point(4.0, 6.0);

const CAPTION_HEIGHT: f64 = 20.0;
const CAPTION_LINE_SHARE: f64 = 0.6;
const CAPTION_TEXT: f64 = 12.5;
const SHORTEST_CAPTION_EMS: f64 = 2.2;

/// Cells are sized for at least this many keys to a bucket.
const LEAST_CAPACITY: usize = 3;
const WIDTH_PER_KEY: f64 = 90.0;
/// Buckets for no more keys than this keep them in a narrow stack.
const MOST_KEYS_IN_STACK: usize = 4;
const STACK_WIDTH: f64 = 96.0;

pub(super) fn draw(scene: &mut Scene, view: &ViewedFrame, mut area: Rect) {
    draw_arrays(scene, view, &mut area);

    let Some(buckets) = view.frame.run.hints.buckets else {
        return;
    };
    let extremes = view.memory().get(Register::Range, 0);
    let are_ranges_known = !extremes.is_empty() && view.frame.step.line != buckets.range_line;
    let ranges = are_ranges_known.then(|| buckets.ranges(extremes));

    let mut area = area.inset(0.0, ARRAY_GAP_SHARE * area.height);
    let axis = area.cut_top((AXIS_HEIGHT_SHARE * area.height).min(view.em(TALLEST_AXIS)));
    bucket_axis::draw(scene, view, axis, ranges, |key| is_active(view, key));

    let sizes = final_sizes(view, buckets.count, ranges);
    let capacity = sizes.iter().copied().fold(LEAST_CAPACITY, usize::max);
    let margin = (BUCKET_MARGIN_SHARE * area.width / buckets.count as f64).max(LEAST_BUCKET_MARGIN);

    for (bucket, &size) in sizes.iter().enumerate() {
        let column = area.column(bucket, buckets.count).inset(margin, 0.0);
        let inside = draw_bucket(scene, view, column, bucket, ranges);
        draw_contents(scene, view, inside, bucket, size, capacity);
    }
}

/// Whether this step compares or moves `key`.
fn is_active(view: &ViewedFrame, key: Key) -> bool {
    let writes = &view.frame.step.writes;
    let is_moved = writes.iter().any(|write| write.value.key() == Some(key));

    !view.frame.is_last() && (is_moved || view.is_compared(key))
}

/// Takes the input off the top of `area`, the output off its bottom, and their names off its left.
fn draw_arrays(scene: &mut Scene, view: &ViewedFrame, area: &mut Rect) {
    let labels = area.cut_left(view.gutter(LABELS_WIDTH));
    let height = (area.height / HEIGHT_PER_ARRAY).min(view.em(TALLEST_ARRAY));
    let input = area.cut_top(height);
    let output = area.cut_bottom(height);

    let is_in = |register: Register, key: Key| view.memory().row(register).contains(&key.into());
    let chip = |key: Key| Chip::of(key).active_if(is_active(view, key));
    let input_chip = |key: Key| {
        let has_left = is_in(Register::Buckets, key) || is_in(Register::Output, key);
        if has_left {
            Chip::copy_of(key).tinted(Tint::Ghost)
        } else {
            chip(key)
        }
    };

    draw_key_row(scene, view, input, Register::Keys, input_chip);
    draw_key_row(scene, view, output, Register::Output, chip);
    draw_row_label(scene, view, labels, input, "A");
    draw_row_label(scene, view, labels, output, "B");
}

/// How many keys each bucket will receive: none, while their ranges are unknown.
fn final_sizes(view: &ViewedFrame, count: usize, ranges: Option<BucketRanges>) -> Vec<usize> {
    let Some(ranges) = ranges else {
        return vec![0; count];
    };

    let size_of = |bucket: usize| {
        let input = view.frame.run.input.iter();
        input
            .filter(|key| ranges.bucket_of(key.wide()) == bucket)
            .count()
    };
    (0..count).map(size_of).collect()
}

/// An open box over its caption. Returns the box.
fn draw_bucket(
    scene: &mut Scene,
    view: &ViewedFrame,
    column: Rect,
    bucket: usize,
    ranges: Option<BucketRanges>,
) -> Rect {
    // An unpainted rectangle takes clicks anywhere in the column.
    let item = scene.on(Layer::Nodes);
    item.target = Some(Target::Choice(bucket));
    item.rect(column, 0.0);

    let mut inside = column;
    let caption = inside.cut_bottom(view.gutter(CAPTION_HEIGHT));
    let walls = [
        inside.at(0.0, 0.0),
        inside.at(0.0, 1.0),
        inside.at(1.0, 1.0),
        inside.at(1.0, 0.0),
    ];
    item.line(walls, NODE_EDGE, BUCKET_STROKE);

    let size = view
        .em(CAPTION_TEXT)
        .min(column.width / SHORTEST_CAPTION_EMS);
    let fits = |text: &String| text_width(text, size) < column.width;
    if let Some(text) = caption_forms(view, bucket, ranges).into_iter().find(fits) {
        item.text(caption.at(0.5, CAPTION_LINE_SHARE), text, size, INK_2);
    }
    inside
}

/// The most informative first.
fn caption_forms(view: &ViewedFrame, bucket: usize, ranges: Option<BucketRanges>) -> Vec<String> {
    let name = format!("{} {bucket}", view.say(words::BUCKET));
    let mut forms = Vec::new();

    if let Some(ranges) = ranges {
        let first = ranges.start(bucket);
        let last = ranges.start(bucket + 1) - 1;
        if first <= last {
            forms.push(format!("{name}: {first} … {last}"));
        }
    }

    forms.extend([name, bucket.to_string()]);
    forms
}

fn draw_contents(
    scene: &mut Scene,
    view: &ViewedFrame,
    inside: Rect,
    bucket: usize,
    final_size: usize,
    capacity: usize,
) {
    let widest = if capacity <= MOST_KEYS_IN_STACK {
        view.em(STACK_WIDTH)
    } else {
        AMPLE
    };
    let space = inside
        .inset(BUCKET_PADDING.x, BUCKET_PADDING.y)
        .at_most(point(capacity as f64 * WIDTH_PER_KEY, AMPLE))
        .at_most(point(widest, AMPLE));

    let cells = block::cells(view, space, final_size, capacity);
    for (place, mut cell) in cells.into_iter().enumerate() {
        // Buckets fill from the bottom.
        cell.y = space.y + space.bottom() - cell.bottom();

        let index = bucket * view.key_count() + place;
        if let Some(key) = view.memory().get(Register::Buckets, index).key() {
            Chip::of(key)
                .active_if(is_active(view, key))
                .draw(scene, view, cell);
        }
    }
}
