//! Each coflow as a bar from its release to its end, as high as its slowdown on a log scale.

use crate::scene::geometry::{Point, Rect, point, rect};
use crate::scene::schedule::frame::{LABEL_MARGIN, LABEL_SIZE};
use crate::scene::schedule::layout::Layout;
use crate::scene::schedule::view::View;
use crate::scene::token::{ACT, IDLE_FILL, INK_3, RULE, STAGE};
use crate::scene::{Item, Layer, Scene};
use crate::text::number::{nice_step, times};
use crate::text::page::chart as words;

/// The scale reaches at least this high, so that a slight slowdown looks slight.
const LEAST_TOP: f64 = 5.0;
/// A coflow that was not slowed at all still has a bar.
const LEAST_BAR: Point = point(2.0, 5.0);
const HEADROOM: f64 = 5.0;
/// Between two labels of the scale, in text sizes.
const LABEL_PITCH: f64 = 1.6;

fn top_of_scale(view: &View) -> f64 {
    nice_step(view.encoding.slowdowns.worst.max(LEAST_TOP))
}

fn y_of(view: &View, layout: &Layout, slowdown: f64) -> f64 {
    let top = top_of_scale(view);
    let share = libm::log(slowdown.max(1.0)) / libm::log(top);
    let range = layout.track.height - LEAST_BAR.y - HEADROOM;
    layout.track.bottom() - LEAST_BAR.y - share * range
}

pub(super) fn mark_of(view: &View, layout: &Layout, coflow: usize) -> Rect {
    let life = &view.encoding.lives[coflow];
    let left = layout.x_of_position(life.start);
    let width = layout.x_of_position(life.end) - left;
    let top = y_of(view, layout, view.timeline.accounts[coflow].slowdown());
    layout.crisp(
        rect(left, top, width, layout.track.bottom() - top),
        LEAST_BAR,
    )
}

pub(super) fn draw(scene: &mut Scene, view: &View, layout: &Layout) {
    draw_scale(scene.on(Layer::Links), view, layout);

    if view.encoding.sufferers.is_empty() && view.violations.is_empty() {
        let size = LABEL_SIZE * view.scale;
        let note = words::NONE_SLOWED.of(view.lang);
        scene
            .on(Layer::Outlines)
            .pill(layout.track.centre(), note, size, INK_3)
            .fill(STAGE);
    }

    // For each column, how far the bars that start in it reach. A lower bar that reaches no further
    // is left out, which bounds the marks by the width of the chart.
    let column_of = |position: f64| (layout.x_of_position(position) - layout.track.x) as usize;
    let mut reach = vec![0; layout.track.width as usize + 1];

    let item = scene.on(Layer::Nodes);
    for &coflow in &view.encoding.by_slowdown {
        let coflow = coflow as usize;
        let life = &view.encoding.lives[coflow];
        let first = column_of(life.start);
        let end = column_of(life.end) + 1;
        if layout.shows_any_of(life) && end > reach[first] {
            reach[first] = end;
            item.rect(mark_of(view, layout, coflow), 0.0)
                .fill(view.colour_or(coflow, IDLE_FILL));
        }
    }

    if let Some(selection) = view.selection
        && layout.shows_any_of(&view.encoding.lives[selection.coflow])
    {
        item.rect(mark_of(view, layout, selection.coflow), 0.0)
            .fill(ACT);
    }
}

/// Powers of ten, and then whichever of the top, the threes and the twos have room.
fn draw_scale(item: &mut Item, view: &View, layout: &Layout) {
    let size = LABEL_SIZE * view.scale;
    let top = top_of_scale(view);
    let powers = (0..=libm::log10(top) as i32).map(|power| libm::exp10(power.into()));
    let between = [3.0, 2.0]
        .into_iter()
        .flat_map(|digit| powers.clone().map(move |power| digit * power));

    let mut taken: Vec<f64> = Vec::new();
    for slowdown in powers
        .clone()
        .chain([top])
        .chain(between)
        .filter(|&slowdown| slowdown <= top)
    {
        let y = view.snap(y_of(view, layout, slowdown));
        if taken
            .iter()
            .all(|other| (other - y).abs() > LABEL_PITCH * size)
        {
            taken.push(y);
            let ends = [layout.track.x, layout.track.right()].map(|x| point(x, y + 0.5));
            item.line(ends, RULE, 1.0);
            let at = point(layout.track.x - LABEL_MARGIN, y);
            item.text(at, times(slowdown, view.lang), size, INK_3).end();
        }
    }
}
