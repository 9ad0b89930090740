//! Sequential bucket sort: the array, the buckets along a number line, and the output.

use super::block;
use super::prelude::*;
use super::shared_memory::{key_row, row_label};
use lockstep_sorting::hints::BucketRanges;

pub(super) fn draw(scene: &mut Scene, view: &View, mut area: Rect) {
    let (n, step, memory) = (view.key_count(), view.frame.step, view.memory());
    let labels = area.cut_left(view.gutter(22.0));
    let row_height = (area.height / 8.0).min(view.em(52.0));
    let (input, output) = (area.cut_top(row_height), area.cut_bottom(row_height));
    let is_active = |key: Key| {
        let is_compared = step
            .comparisons
            .iter()
            .any(|made| [made.first, made.second].contains(&key));
        !view.frame.is_last()
            && (is_compared
                || step
                    .writes
                    .iter()
                    .any(|write| write.value.key() == Some(key)))
    };
    let has_left = |key: Key| {
        [Register::Buckets, Register::Output]
            .iter()
            .any(|&row| memory.row(row).contains(&key.into()))
    };
    key_row(scene, view, input, Register::Keys, |key| {
        if has_left(key) {
            Chip::copy_of(key).tinted(Tint::Ghost)
        } else {
            Chip::of(key).active_if(is_active(key))
        }
    });
    key_row(scene, view, output, Register::Output, |key| {
        Chip::of(key).active_if(is_active(key))
    });
    row_label(scene, view, labels, input, "A");
    row_label(scene, view, labels, output, "B");
    let range = memory.get(Register::Range, 0);

    let Some(buckets) = view.frame.run.hints.buckets else {
        return;
    };
    let is_known = !range.is_empty() && step.line != buckets.range_line;
    let ranges = buckets.ranges(range);
    let mut area = area.inset(0.0, 0.035 * area.height);
    let axis = area.cut_top((0.24 * area.height).min(view.em(74.0)));
    draw_axis(scene, view, axis, is_known.then_some(ranges), is_active);
    let size_of = |bucket| {
        view.frame
            .run
            .input
            .iter()
            .filter(|key| is_known && ranges.bucket_of(key.wide()) == bucket)
            .count()
    };
    let fullest = (0..ranges.count).map(size_of).max().unwrap_or(0).max(3);
    for bucket in 0..ranges.count {
        let mut bin = area
            .column(bucket, ranges.count)
            .inset((0.02 * area.width / ranges.count as f64).max(2.0), 0.0);
        let (size, item) = (view.em(12.5).min(bin.width / 2.2), scene.on(Layer::Nodes));
        item.target = Some(Target::Choice(bucket));
        item.rect(bin, 0.0);
        let caption = bin.cut_bottom(view.gutter(20.0));
        item.line(
            [
                bin.at(0.0, 0.0),
                bin.at(0.0, 1.0),
                bin.at(1.0, 1.0),
                bin.at(1.0, 0.0),
            ],
            NODE_EDGE,
            1.5,
        );
        let name = format!("{} {bucket}", view.say(words::BUCKET));
        let span = format!(
            "{name}: {} … {}",
            ranges.start(bucket),
            ranges.start(bucket + 1) - 1
        );
        let has_span = is_known && ranges.start(bucket) < ranges.start(bucket + 1);
        let forms = has_span
            .then_some(span)
            .into_iter()
            .chain([name, bucket.to_string()]);
        if let Some(text) = forms
            .into_iter()
            .find(|text| text_width(text, size) < bin.width)
        {
            item.text(caption.at(0.5, 0.6), text, size, INK_2);
        }
        let count = size_of(bucket);
        let space = bin
            .inset(4.0, 6.0)
            .at_most(point(fullest as f64 * 90.0, 999.0));
        let space = space.at_most(point(
            if fullest <= 4 { view.em(96.0) } else { 999.0 },
            999.0,
        ));
        for (place, cell) in block::cells(view, space, count, fullest)
            .into_iter()
            .enumerate()
        {
            // Buckets fill from the bottom.
            let cell = Rect {
                y: space.y + space.bottom() - cell.bottom(),
                ..cell
            };
            if let Some(key) = memory.get(Register::Buckets, bucket * n + place).key() {
                Chip::of(key)
                    .active_if(is_active(key))
                    .draw(scene, view, cell);
            }
        }
    }
}

fn draw_axis(
    scene: &mut Scene,
    view: &View,
    axis: Rect,
    ranges: Option<BucketRanges>,
    is_active: impl Fn(Key) -> bool,
) {
    let (size, item, y) = (view.em(12.0), scene.on(Layer::Links), axis.at(0.0, 0.45).y);
    item.line([point(axis.x, y), point(axis.right(), y)], LINK, 1.5);
    let Some(ranges) = ranges else {
        let range = view.memory().get(Register::Range, 0);
        if !range.is_empty() {
            let text = format!(
                "{} = {}   {} = {}",
                view.say(words::MIN),
                range.at(0),
                view.say(words::MAX),
                range.at(1)
            );
            item.text(
                point(axis.centre().x, y + 1.4 * size),
                text.replace("   ", ", "),
                1.2 * size,
                INK,
            )
            .bold();
        }
        return;
    };
    let widest = text_width(&ranges.low.to_string(), size)
        .max(text_width(&(ranges.low + ranges.width).to_string(), size));
    for edge in 0..=ranges.count {
        let x = axis.at(edge as f64 / ranges.count as f64, 0.0).x;
        item.line([point(x, y - 7.0), point(x, y + 7.0)], INK, 1.5);
        let stride = label_stride(1.5 * widest + 6.0, axis.width / ranges.count as f64);
        if edge % stride == 0 {
            let mark = item.text(
                point(x, y + 8.0 + 0.8 * size),
                ranges.start(edge).to_string(),
                size,
                INK_2,
            );
            if edge == 0 {
                mark.start();
            } else if x + widest / 2.0 > axis.right() {
                mark.end();
            }
        }
    }
    for &key in &view.frame.run.input {
        let x = axis
            .at(
                ((key.wide() - ranges.low) as f64 + 0.5) / ranges.width as f64,
                0.0,
            )
            .x;
        let (layer, radius, edge, width) = if is_active(key) {
            (Layer::Outlines, 7.0, ACT, 3.0)
        } else {
            (Layer::Keys, 5.0, NODE_EDGE, 0.8)
        };
        let item = scene.on(layer);
        item.disc(point(x, y), radius)
            .fill(view.looks.shade(key))
            .stroke(edge, width);
        (item.target, item.tooltip) = (Some(Target::Copy(key)), Some(view.looks.name(key)));
    }
}
