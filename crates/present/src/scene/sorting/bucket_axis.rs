//! The number line over the buckets, with a tick at each boundary and a dot for each key.

use lockstep_sorting::hints::BucketRanges;
use lockstep_sorting::keys::Key;
use lockstep_sorting::memory::Register;

use super::pen::Pen;
use super::viewed_frame::ViewedFrame;
use crate::scene::geometry::{Point, Rect, point};
use crate::scene::mark::{label_stride, text_width};
use crate::scene::token::{ACT, INK, INK_2, LINK, NODE_EDGE};
use crate::scene::{Item, Layer, Scene, Target};
use crate::text::sorting::figures as words;

const LINE_SHARE: f64 = 0.45;
const STROKE: f64 = 1.5;
const TEXT: f64 = 12.0;

const EXTREMES_TEXT_EMS: f64 = 1.2;
const EXTREMES_DROP_EMS: f64 = 1.4;

const TICK_REACH: f64 = 7.0;
const NUMBER_DROP: f64 = 8.0;
const NUMBER_DROP_EMS: f64 = 0.8;
/// The number at an end lies wholly to one side of its tick, so it needs half its width again.
const NUMBER_ROOM_SHARE: f64 = 1.5;
const NUMBER_GAP: f64 = 6.0;

const PLAIN_DOT: Dot = Dot {
    layer: Layer::Keys,
    radius: 5.0,
    outline: Pen::new(NODE_EDGE, 0.8),
};
const ACTIVE_DOT: Dot = Dot {
    layer: Layer::Outlines,
    radius: 7.0,
    outline: Pen::new(ACT, 3.0),
};

struct Dot {
    layer: Layer,
    radius: f64,
    outline: Pen,
}

/// `ranges` is None until the least and the greatest key have been found.
pub(super) fn draw(
    scene: &mut Scene,
    view: &ViewedFrame,
    axis: Rect,
    ranges: Option<BucketRanges>,
    is_active: impl Fn(Key) -> bool,
) {
    let item = scene.on(Layer::Links);
    item.line(
        [axis.at(0.0, LINE_SHARE), axis.at(1.0, LINE_SHARE)],
        LINK,
        STROKE,
    );

    let Some(ranges) = ranges else {
        draw_extremes_so_far(item, view, axis);
        return;
    };
    draw_ticks(item, view, axis, ranges);

    for &key in &view.frame.run.input {
        // Half way to the next whole number, so that a bucket's least key clears its tick.
        let across = ((key.wide() - ranges.low) as f64 + 0.5) / ranges.width as f64;
        let dot = if is_active(key) {
            ACTIVE_DOT
        } else {
            PLAIN_DOT
        };

        let item = scene.on(dot.layer);
        item.target = Some(Target::Copy(key));
        item.tooltip = Some(view.looks.name(key));
        item.disc(axis.at(across, LINE_SHARE), dot.radius)
            .fill(view.looks.shade(key))
            .stroke(dot.outline.colour, dot.outline.width);
    }
}

fn draw_extremes_so_far(item: &mut Item, view: &ViewedFrame, axis: Rect) {
    let extremes = view.memory().get(Register::Range, 0);
    if extremes.is_empty() {
        return;
    }

    let least = format!("{} = {}", view.say(words::MIN), extremes.at(0));
    let greatest = format!("{} = {}", view.say(words::MAX), extremes.at(1));
    let text = format!("{least}, {greatest}");

    let size = view.em(TEXT);
    let at = axis.at(0.5, LINE_SHARE) + point(0.0, EXTREMES_DROP_EMS * size);
    item.text(at, text, EXTREMES_TEXT_EMS * size, INK).bold();
}

fn draw_ticks(item: &mut Item, view: &ViewedFrame, axis: Rect, ranges: BucketRanges) {
    let size = view.em(TEXT);
    let width_of = |number: i64| text_width(&number.to_string(), size);
    let widest = width_of(ranges.low).max(width_of(ranges.low + ranges.width));
    let pitch = axis.width / ranges.count as f64;
    let stride = label_stride(NUMBER_ROOM_SHARE * widest + NUMBER_GAP, pitch);

    for edge in 0..=ranges.count {
        let Point { x, y } = axis.at(edge as f64 / ranges.count as f64, LINE_SHARE);
        let tick = [point(x, y - TICK_REACH), point(x, y + TICK_REACH)];
        item.line(tick, INK, STROKE);

        if edge % stride == 0 {
            let at = point(x, y + NUMBER_DROP + NUMBER_DROP_EMS * size);
            let number = item.text(at, ranges.start(edge).to_string(), size, INK_2);
            if edge == 0 {
                number.start();
            } else if x + widest / 2.0 > axis.right() {
                number.end();
            }
        }
    }
}
