//! Every key as a bar, in the order of the sequence, with a bracket under each pair that trades.

use super::prelude::*;

pub(super) fn draw(scene: &mut Scene, view: &View, mut area: Rect) {
    let (run, memory) = (view.frame.run, view.memory());
    let title = if run.order.is_sorted() {
        words::BY_PROCESSOR
    } else {
        words::BY_POSITION
    };
    if area.height > 100.0 {
        legend::heading(
            scene,
            view,
            &mut area,
            view.say(title),
            &[legend::shades(view)],
        );
    }
    let (label_size, largest_value) = (view.em(10.5), (area.height / 12.0).clamp(13.0, 28.0));
    let brackets = area.cut_bottom(if area.height > 90.0 { 20.0 } else { 0.0 });
    let (labels, values) = (
        area.cut_bottom(view.em(17.0)),
        area.cut_top(largest_value + 3.0),
    );
    // An empty block keeps the width of one key, and blocks are half a key apart.
    let gap = if run.totals.largest_load > 1 {
        (view.key_count() / view.processors()).max(4) as f64 / 8.0
    } else {
        0.0
    };
    let slots = |label: usize| memory.block(label).len().max(1) as f64;
    let slot = (area.width
        / run
            .order
            .iter()
            .map(|&label| slots(label) + gap)
            .sum::<f64>())
    .min(110.0);
    let mut x = area.centre().x
        - slot
            * (run
                .order
                .iter()
                .map(|&label| slots(label) + gap)
                .sum::<f64>()
                - gap)
            / 2.0;
    let value_size = (0.86 * slot / view.looks.widest).min(largest_value);
    let (mut centres, mut labelled_to) = (vec![0.0; view.processors()], f64::MIN);
    for &label in &run.order {
        let group = rect(x, area.y, slot * slots(label), area.height);
        (x, centres[label]) = (group.right() + gap * slot, group.centre().x);
        for (index, &key) in memory.block(label).iter().enumerate() {
            let cell = group
                .column(index, slots(label) as usize)
                .inset(0.1 * slot, 0.0);
            let item = Chip::named(key, "bar").draw_bar(scene, view, cell);
            if value_size >= 8.5 {
                let top = cell.height * (0.5 - view.looks.height(key).max(3.0 / cell.height));
                item.runs(
                    point(0.0, top - values.height / 2.0),
                    view.looks.label(key),
                    value_size,
                    INK,
                )
                .bold();
            }
        }
        let (name, item) = (
            if slot * slots(label) < 26.0 && area.width < 450.0 {
                label.to_string()
            } else {
                format!("P{label}")
            },
            scene.on(Layer::Nodes),
        );
        let half = mono_width(&name, label_size) / 2.0;
        item.target = Some(Target::Processor(label));
        item.line(
            [group.at(0.0, 1.0), group.at(1.0, 1.0)].map(|at| at + point(0.0, 2.0)),
            LINK_FAINT,
            1.0,
        );
        if centres[label] - half > labelled_to.max(-6.0) + 6.0
            && centres[label] + half < area.right() + 2.0
        {
            item.text(
                point(centres[label], labels.centre().y + 2.0),
                name,
                label_size,
                INK_3,
            )
            .mono();
            labelled_to = centres[label] + half;
        }
    }
    let trading = view
        .frame
        .step
        .comparators()
        .filter(|&(low, _)| view.frame.gained(low) > 0 && brackets.height > 0.0);
    draw_brackets(
        scene,
        brackets,
        trading
            .map(|(a, b)| (centres[a].min(centres[b]), centres[a].max(centres[b])))
            .collect(),
    );
}

fn draw_brackets(scene: &mut Scene, strip: Rect, mut spans: Vec<(f64, f64)>) {
    spans.sort_by(|a, b| {
        (a.1 - a.0)
            .round()
            .total_cmp(&(b.1 - b.0).round())
            .then(a.0.total_cmp(&b.0))
    });
    let mut lanes: Vec<Vec<(f64, f64)>> = Vec::new();
    for span in spans {
        match lanes.iter_mut().find(|lane| {
            lane.iter()
                .all(|other| other.1 < span.0 || span.1 < other.0)
        }) {
            Some(lane) => lane.push(span),
            None => lanes.push(vec![span]),
        }
    }
    if lanes.len() <= 8 {
        let (item, pitch) = (
            scene.on(Layer::Links),
            ((strip.height - 4.0) / lanes.len() as f64).min(5.0),
        );
        for (depth, lane) in lanes.iter().enumerate() {
            let y = strip.y + 4.0 + pitch * (depth as f64 + 0.6);
            for &(left, right) in lane {
                item.line(
                    [
                        point(left, strip.y + 2.0),
                        point(left, y),
                        point(right, y),
                        point(right, strip.y + 2.0),
                    ],
                    ACT,
                    1.3,
                );
            }
        }
    }
}
