//! The time axis, its seams, and the lines that cross all rows.

use super::layout::{Layout, RIGHT_MARGIN};
use super::ticks::Ruler;
use super::view::View;
use crate::scene::geometry::{Point, Rect, point, rect};
use crate::scene::mark::{Dash, text_width};
use crate::scene::token::{ACT, INK, INK_3, LINK, ON_ACT, ON_INK, STAGE, SUNKEN, Token};
use crate::scene::{Item, Layer, Scene, pill_size};
use crate::text::page::chart as words;
use crate::text::time::Clock;

const LABEL_SIZE: f64 = 11.0;
/// How far down the axis's strip its labels are centred, as a share.
const LABEL_LEVEL: f64 = 0.4;
const TICK_LENGTH: f64 = 5.0;

const FLAG_LINE_WIDTH: f64 = 1.3;
const FLAG_LEFT_OVERHANG: f64 = 14.0;
const FLAG_RIGHT_OVERHANG: f64 = 10.0;
/// Between a flag and a tick's label.
const FLAG_CLEARANCE: f64 = 2.0;
/// A flag goes under the axis rather than leave it with fewer labels than this.
const FEWEST_LABELS: usize = 2;

/// A seam that is this wide has a band across the rows. A narrower one is a notch in the axis.
const LEAST_BAND_WIDTH: f64 = 6.0;
/// With more seams in view than one to so many pixels, the whole axis is dotted instead.
const LEAST_SEAM_PITCH: f64 = 3.0;
const SEAM_LABEL_SIZE: f64 = 10.0;
const BREAK_SIZE: Point = point(3.0, 7.0);

/// A line across all rows, with its time in a pill on the axis.
struct TimeFlag {
    time: f64,
    colour: Token,
    ink: Token,
    dash: Dash,
}

/// A tick's label.
struct Label {
    area: Rect,
    text: String,
}

/// Returns where the flags' pills are.
pub(super) fn draw(scene: &mut Scene, view: &View, layout: &Layout) -> Vec<Rect> {
    draw_rule(scene, view, layout);
    let mut labels = draw_ticks(scene.on(Layer::Outlines), view, layout);

    let cursor = view.cursor.map(|time| TimeFlag {
        time,
        colour: INK,
        ink: ON_INK,
        dash: Dash::Solid,
    });
    let completion = view.selection.map(|selection| TimeFlag {
        time: view.timeline.completions[selection.coflow],
        colour: ACT,
        ink: ON_ACT,
        dash: Dash::Dashed,
    });

    let mut pills = Vec::new();
    for flag in [cursor, completion].into_iter().flatten() {
        if layout.shows(flag.time) {
            let text = time_of_flag(view, layout, flag.time);
            let pill = place_pill(view, layout, flag.time, &text, &pills, &labels);
            labels.retain(|label| !are_too_close(label.area, pill));
            draw_flag(scene, view, layout, &flag, pill, &text);
            pills.push(pill);
        }
    }

    let item = scene.on(Layer::Outlines);
    for Label { area, text } in labels {
        item.text(area.centre(), text, LABEL_SIZE * view.scale, INK_3);
    }
    pills
}

/// As exact as the pixel that it is in.
fn time_of_flag(view: &View, layout: &Layout, time: f64) -> String {
    let pixel = layout.time(layout.x(time) + 1.0) - time;
    let clock = Clock {
        latest: if time > 0.0 { time } else { view.window.to },
        resolution: pixel.abs().max(f64::EPSILON * time),
    };
    clock.read(time, view.lang)
}

fn are_too_close(one: Rect, other: Rect) -> bool {
    one.inset(-FLAG_CLEARANCE, 0.0).overlaps(other)
}

/// On the axis, or else as little below it as will hide no other pill.
fn place_pill(
    view: &View,
    layout: &Layout,
    time: f64,
    text: &str,
    pills: &[Rect],
    labels: &[Label],
) -> Rect {
    let axis = layout.axis;
    let size = pill_size(text, LABEL_SIZE * view.scale);
    let leftmost = axis.x + size.x / 2.0 - FLAG_LEFT_OVERHANG;
    let rightmost = axis.right() + FLAG_RIGHT_OVERHANG - size.x / 2.0;
    let x = layout.x(time).min(rightmost).max(leftmost);
    let mut pill = Rect::around(point(x, axis.at(0.0, LABEL_LEVEL).y), size);

    let left_showing = labels
        .iter()
        .filter(|label| !are_too_close(label.area, pill));
    let is_taken = |pill: Rect| pills.iter().any(|&other| are_too_close(other, pill));
    if left_showing.count() < FEWEST_LABELS.min(labels.len()) || is_taken(pill) {
        pill.y = axis.bottom() + FLAG_CLEARANCE;
    }
    if is_taken(pill) {
        pill.y += size.y + FLAG_CLEARANCE;
    }
    pill
}

fn draw_flag(
    scene: &mut Scene,
    view: &View,
    layout: &Layout,
    flag: &TimeFlag,
    pill: Rect,
    text: &str,
) {
    let x = layout.x(flag.time);
    let top = pill.bottom().min(layout.axis.bottom());
    scene
        .on(Layer::Keys)
        .line(
            [point(x, top), point(x, layout.foot())],
            flag.colour,
            FLAG_LINE_WIDTH,
        )
        .dash(flag.dash);
    scene
        .on(Layer::Tags)
        .pill(pill.centre(), text, LABEL_SIZE * view.scale, flag.ink)
        .fill(flag.colour);
}

/// Returns the labels that fit, which flags may yet displace.
fn draw_ticks(item: &mut Item, view: &View, layout: &Layout) -> Vec<Label> {
    let axis = layout.axis;
    let ruler = Ruler {
        window: view.window,
        scale: &view.encoding.scale,
        width: axis.width,
        text_size: LABEL_SIZE * view.scale,
        lang: view.lang,
    };

    let mut labels = Vec::new();
    for tick in ruler.ticks() {
        let x = axis.x + tick.offset;
        let foot = point(x, axis.bottom());
        item.line([point(x, foot.y - TICK_LENGTH), foot], LINK, 1.0);

        let size = point(text_width(&tick.label, ruler.text_size), ruler.text_size);
        let area = Rect::around(point(x, axis.at(0.0, LABEL_LEVEL).y), size);
        if area.x >= 0.0 && area.right() < axis.right() + RIGHT_MARGIN {
            labels.push(Label {
                area,
                text: tick.label,
            });
        }
    }
    labels
}

/// The axis's line, broken at each seam.
fn draw_rule(scene: &mut Scene, view: &View, layout: &Layout) {
    let axis = layout.axis;
    let seams = view
        .encoding
        .scale
        .seams_in(view.window.from, view.window.to);
    let are_too_many = seams.len() as f64 * LEAST_SEAM_PITCH > axis.width;

    // Half its width up, so that it lies wholly above what follows.
    let y = axis.bottom() - 0.5;
    let dash = if are_too_many {
        Dash::Dotted
    } else {
        Dash::Solid
    };
    let rule = [point(axis.x, y), point(axis.right(), y)];
    scene.on(Layer::Links).line(rule, LINK, 1.0).dash(dash);
    if are_too_many {
        return;
    }

    let item = scene.on(Layer::Links);
    for seam in seams {
        let left = layout.x(seam.idle.start);
        let width = layout.x(seam.idle.end) - left;
        let band = rect(left, axis.bottom(), width, layout.foot() - axis.bottom());
        if width >= LEAST_BAND_WIDTH {
            item.rect(band, 0.0).fill(SUNKEN);
        }
        seam_mark(item, point(band.centre().x, y));

        let text = words::idle_for(seam.idle.end - seam.idle.start, view.lang);
        if width > LEAST_BAND_WIDTH && text_width(&text, SEAM_LABEL_SIZE) < width {
            item.text(band.centre(), text, SEAM_LABEL_SIZE, INK_3);
        }
    }
}

/// A slanted cut across a line, as on any broken axis.
pub(super) fn seam_mark(item: &mut Item, centre: Point) {
    let area = Rect::around(centre, BREAK_SIZE);
    item.rect(area, 0.0).fill(STAGE);
    item.line([area.at(0.0, 1.0), area.at(1.0, 0.0)], INK_3, 1.0);
}
