//! Each processor's keys along a number line, cut by the bucket boundaries or the splitters.

use super::prelude::*;
use lockstep_sorting::hints::BucketRanges;

pub(super) fn draw(scene: &mut Scene, view: &View, mut area: Rect) {
    let (memory, p) = (view.memory(), view.processors());
    let has_samples = view.frame.run.uses(Register::Samples);
    let cut = (
        Swatch::Line(INK, 1.5, Dash::Dashed),
        view.say(if has_samples {
            words::SPLITTER
        } else {
            words::BOUNDARY
        })
        .into(),
    );
    let entries: Vec<_> = [cut]
        .into_iter()
        .chain(has_samples.then(|| (Swatch::Diamond, view.say(words::SAMPLE).into())))
        .collect();
    legend::heading(
        scene,
        view,
        &mut area,
        view.say(words::NUMBER_LINE),
        &entries,
    );
    let size = view.em(11.0);
    let (counts, axis) = (area.cut_top(size + 4.0), area.cut_bottom(size + 6.0));
    let labels = area.cut_left(2.6 * size);
    let x = |value: f64| area.at(view.looks.across(value), 0.0).x;
    let (pitch, dot_x) = (area.height / p as f64, |key: Key| {
        x(f64::from(key.value) + 0.5)
    });
    let radius = (0.42 * pitch)
        .clamp(1.2, view.em(5.5))
        .min(if view.key_count() > 128 { 2.5 } else { 9.0 });
    for label in 0..p {
        let (lane, item) = (area.row(label, p), scene.on(Layer::Backdrop));
        if label % label_stride(size, pitch) == 0 {
            item.line([lane.at(0.0, 0.5), lane.at(1.0, 0.5)], LINK_FAINT, 1.0);
            item.text(
                point(labels.x, lane.centre().y),
                format!("P{label}"),
                size - 0.5,
                INK_3,
            )
            .mono()
            .start();
        }
        for &key in memory.block(label) {
            let item = scene.moving(
                Layer::Keys,
                ("dot", key.index()),
                point(dot_x(key), lane.centre().y),
            );
            let (edge, width) = if view.followed == Some(key.id) {
                (ACT, 3.0)
            } else {
                (NODE_EDGE, radius / 6.0)
            };
            item.disc(ORIGIN, radius)
                .fill(view.looks.shade(key))
                .stroke(edge, width);
            (item.target, item.tooltip) = (Some(Target::Copy(key)), Some(view.looks.name(key)));
        }
        for &key in memory
            .get(Register::Samples, label)
            .keys()
            .iter()
            .filter(|_| p <= 16)
        {
            legend::diamond(
                scene.on(Layer::Outlines),
                point(dot_x(key), lane.centre().y),
                radius + 3.5,
            );
        }
    }
    let (low, high) = (
        view.frame.run.output[0].wide(),
        view.frame.run.output[view.key_count() - 1].wide(),
    );
    let cuts = cuts(view, (low, high));
    let (item, mut written_to) = (
        scene.on(Layer::Links),
        area.x + text_width(&low.to_string(), size),
    );
    let last_free = area.right() - text_width(&high.to_string(), size) - 4.0;
    item.text(
        point(area.x, axis.centre().y + 1.0),
        low.to_string(),
        size,
        INK_3,
    )
    .start();
    item.text(
        point(area.right(), axis.centre().y + 1.0),
        high.to_string(),
        size,
        INK_3,
    )
    .end();
    for &(start, shown) in &cuts {
        let (at, half) = (x(start as f64), text_width(&shown.to_string(), size) / 2.0);
        item.line(
            [point(at, counts.y + 2.0), point(at, area.bottom() + 1.0)],
            INK,
            if p > 16 { 0.6 } else { 1.3 },
        )
        .dash(Dash::Dashed);
        if at - half > written_to + 4.0 && at + half < last_free {
            item.text(
                point(at, axis.centre().y + 1.0),
                shown.to_string(),
                size,
                INK,
            )
            .bold();
            written_to = at + half;
        }
    }
    let edges: Vec<_> = [low]
        .into_iter()
        .chain(cuts.iter().map(|cut| cut.0))
        .chain([high + 1])
        .collect();
    for (bucket, ends) in edges.windows(2).enumerate().filter(|_| !cuts.is_empty()) {
        let count = view
            .frame
            .run
            .input
            .iter()
            .filter(|key| (ends[0]..ends[1]).contains(&key.wide()))
            .count();
        let (left, right) = (x(ends[0] as f64), x(ends[1] as f64));
        let keys = crate::text::sorting::wording::KEYS.count(count, view.lang);
        let forms = [
            format!("P{bucket}: {keys}"),
            format!("P{bucket}: {count}"),
            count.to_string(),
        ];
        if let Some(text) = forms
            .into_iter()
            .find(|text| text_width(text, size) + 3.0 < right - left)
        {
            item.text(
                point(left.midpoint(right), counts.centre().y - 1.0),
                text,
                size,
                BLOCK,
            )
            .bold();
        }
    }
}

/// Each boundary that P0 knows of, as the least key past it and the number to write beside it.
fn cuts(view: &View, whole_range: (i64, i64)) -> Vec<(i64, i64)> {
    let (memory, p) = (view.memory(), view.processors());
    let range = memory.get(Register::Range, 0);
    if range.numbers() == [whole_range.0, whole_range.1] {
        let ranges = BucketRanges::covering(range, p);
        return (1..p)
            .map(|bucket| (ranges.start(bucket), ranges.start(bucket)))
            .collect();
    }
    memory
        .get(Register::Splitters, 0)
        .keys()
        .iter()
        .map(|splitter| (splitter.wide() + 1, splitter.wide()))
        .collect()
}
