//! Processors against time: when each computes, sends or idles.

use super::prelude::*;
use crate::text::number;

/// A long run shows the steps around the current one that fit in this many activities.
const MOST_ACTIVITIES: usize = 1200;

pub(super) fn draw(scene: &mut Scene, view: &View, mut area: Rect) {
    let (run, p) = (view.frame.run, view.processors());
    let kinds = [
        (BLOCK, words::COMPUTING),
        (SERIES[1], words::SENDING),
        (SUNKEN, words::IDLE),
    ];
    let mut entries =
        kinds.map(|(colour, name)| (Swatch::Patch(colour), view.say(name).to_owned()));
    entries[1].0 = Swatch::Line(SERIES[1], 4.0, Dash::Solid);
    legend::footer(scene, view, &mut area, &entries);
    let labels = area.cut_left(if p > 100 { 32.0 } else { 26.0 });
    area.cut_top(4.0);
    let area = area.cut_top((area.height - 18.0).min(p as f64 * 36.0));
    let steps = window(view);
    let end_of = |index: usize| run.steps[index].totals.time;
    let (start, end) = (end_of(steps.start - 1), end_of(steps.end - 1));
    let x = |time: f64| area.at((time - start) / (end - start).max(1e-9), 0.0).x;
    let lane = |label: usize| {
        area.row(label, p)
            .inset(0.0, (area.height / p as f64 * 0.1).min(3.0))
    };
    for label in 0..p {
        let item = scene.on(Layer::Backdrop);
        item.target = Some(Target::Processor(label));
        item.rect(lane(label), 1.0).fill(SUNKEN);
        if label % label_stride(12.0, area.height / p as f64) == 0 {
            item.text(
                point(labels.x, lane(label).centre().y),
                format!("P{label}"),
                10.5,
                INK_3,
            )
            .mono()
            .start();
        }
    }
    for index in steps.clone() {
        let (from, to, item) = (end_of(index - 1), end_of(index), scene.on(Layer::Nodes));
        item.opacity = if index > view.frame.index { 0.35 } else { 1.0 };
        let activities = run.steps[index].activities.iter();
        // Sending is a thinner bar, so that the two differ by more than colour.
        let sending = activities
            .clone()
            .map(|one| (one.processor, from, from + one.sending, SERIES[1], 0.27));
        let computing = activities.map(|one| (one.processor, to - one.computing, to, BLOCK, 0.0));
        for (label, from, to, colour, thinning) in
            sending.chain(computing).filter(|span| span.2 > span.1)
        {
            let lane = lane(label);
            let bar = rect(
                x(from),
                lane.y,
                (x(to) - x(from) - 0.4).max(0.6),
                lane.height,
            );
            item.rect(
                bar.inset(
                    0.0,
                    if lane.height > 5.0 {
                        thinning * lane.height
                    } else {
                        0.0
                    },
                ),
                0.0,
            )
            .fill(colour);
        }
    }
    let (now, item) = (view.frame.index, scene.on(Layer::Tags));
    let (from, to) = (x(end_of(now.saturating_sub(1))), x(end_of(now)));
    item.rect(
        rect(from, area.y - 2.0, (to - from).max(1.0), area.height + 4.0),
        2.0,
    )
    .stroke(ACT, 2.0);
    let below = |across: f64| area.at(across, 1.0) + point(0.0, 11.0);
    item.text(below(0.0), number::brief(start, view.lang), 11.0, INK_3)
        .start();
    item.text(
        below(0.5),
        format!("{} →", view.say(words::TIME)),
        11.0,
        INK_3,
    );
    item.text(below(1.0), number::brief(end, view.lang), 11.0, INK_3)
        .end();
}

/// The page of steps that holds the current one. Pages are fixed, so that the picture stands still while stepping.
fn window(view: &View) -> std::ops::Range<usize> {
    let steps = &view.frame.run.steps;
    let (mut first, mut activities) = (1, 0);
    for (index, step) in steps.iter().enumerate().skip(1) {
        if index > first
            && (activities + step.activities.len() > MOST_ACTIVITIES.max(8 * view.processors())
                || index - first >= 120)
        {
            if index > view.frame.index {
                return first..index;
            }
            (first, activities) = (index, 0);
        }
        activities += step.activities.len();
    }
    first..steps.len()
}
