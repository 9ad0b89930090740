//! The time axis, and the lines that cross all rows.

use super::layout::{Layout, RIGHT_MARGIN};
use super::view::View;
use super::window::Window;
use crate::scene::chart::nice_step;
use crate::scene::geometry::{Rect, point};
use crate::scene::mark::{Dash, text_width};
use crate::scene::token::{ACT, INK, INK_3, LINK, ON_ACT, ON_INK, Token};
use crate::scene::{Item, Layer, Scene, pill_size};
use crate::text::{Lang, number};

const LABEL_SIZE: f64 = 11.0;
/// How far down the axis's strip its labels are centred, as a share.
const LABEL_LEVEL: f64 = 0.4;
const TICK_LENGTH: f64 = 5.0;
const LEAST_TICK_PITCH: f64 = 60.0;
const MOST_TICKS: u32 = 100;
/// The labels decide the step, so their length is first guessed as if there were this many ticks.
const GUESSED_TICKS: f64 = 10.0;
/// Between two labels, in text sizes.
const LABEL_GAP: f64 = 3.0;
/// Kept for "ms" at the far left, in text sizes.
const UNIT_WIDTH: f64 = 2.0;

/// A flag's time is exact to one in this many parts of the window.
const FLAG_RESOLUTION: f64 = 500.0;
const FLAG_LINE_WIDTH: f64 = 1.3;
const FLAG_LEFT_OVERHANG: f64 = 14.0;
const FLAG_RIGHT_OVERHANG: f64 = 10.0;
/// Between a flag and a tick's label.
const FLAG_CLEARANCE: f64 = 2.0;

/// Enough decimals to tell apart times that are `step` apart.
fn decimals(step: f64) -> usize {
    /// Keeps a power of ten from gaining a decimal by rounding.
    const ROUNDING: f64 = 1e-9;
    const MOST_DECIMALS: f64 = 15.0;

    let needed = (-libm::log10(step) - ROUNDING).ceil();
    needed.clamp(0.0, MOST_DECIMALS) as usize
}

/// Round times across `width` pixels, with their labels.
pub(super) fn ticks(window: Window, width: f64, size: f64, lang: Lang) -> Vec<(f64, String)> {
    let longest = number::fixed(window.to, decimals(window.span() / GUESSED_TICKS), lang);
    let pitch = (text_width(&longest, size) + LABEL_GAP * size).max(LEAST_TICK_PITCH);
    let step = nice_step(window.span() * pitch / width.max(1.0));

    let first = (window.from / step).ceil();
    (0..MOST_TICKS)
        .map(|nth| (first + f64::from(nth)) * step)
        .take_while(|&time| time <= window.to)
        .map(|time| (time, number::fixed(time, decimals(step), lang)))
        .collect()
}

/// A line across all rows, with its time in a pill on the axis.
struct TimeFlag {
    time: f64,
    colour: Token,
    ink: Token,
    dash: Dash,
}

pub(super) fn draw(scene: &mut Scene, view: &View, layout: &Layout) {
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
            draw_flag(scene.on(Layer::Outlines), view, layout, &flag, &mut pills);
        }
    }
    draw_ticks(scene.on(Layer::Outlines), view, layout, &pills);
}

/// Its pill joins `pills`, or is left out if it would cover one of them.
fn draw_flag(
    item: &mut Item,
    view: &View,
    layout: &Layout,
    flag: &TimeFlag,
    pills: &mut Vec<Rect>,
) {
    let axis = layout.axis;
    let size = LABEL_SIZE * view.scale;
    let decimals = decimals(view.window.span() / FLAG_RESOLUTION);
    let text = format!("{} ms", number::fixed(flag.time, decimals, view.lang));

    let x = layout.x(flag.time);
    let extent = pill_size(&text, size);
    let half_width = extent.x / 2.0;
    let leftmost = axis.x + half_width - FLAG_LEFT_OVERHANG;
    let rightmost = axis.right() + FLAG_RIGHT_OVERHANG - half_width;
    let centre = point(x.min(rightmost).max(leftmost), axis.at(0.0, LABEL_LEVEL).y);
    let pill = Rect::around(centre, extent);

    let end_of_rows = layout.top(layout.groups * layout.rows_per_group);
    let foot = point(x, end_of_rows.min(layout.plot.bottom()));
    let line = [point(x, pill.bottom()), foot];
    item.line(line, flag.colour, FLAG_LINE_WIDTH)
        .dash(flag.dash);

    let is_clear_of = |other: &Rect| {
        (other.centre().x - pill.centre().x).abs() > other.width.midpoint(pill.width)
    };
    if pills.iter().all(is_clear_of) {
        item.pill(pill.centre(), &text, size, flag.ink)
            .fill(flag.colour);
        pills.push(pill);
    }
}

fn draw_ticks(item: &mut Item, view: &View, layout: &Layout, pills: &[Rect]) {
    let axis = layout.axis;
    let size = LABEL_SIZE * view.scale;
    let y = axis.at(0.0, LABEL_LEVEL).y;
    item.text(point(0.0, y), "ms", size, INK_3).start();

    // Half its width up, so that the rule lies wholly above the plot.
    let rule = [axis.at(0.0, 1.0), axis.at(1.0, 1.0)].map(|at| at - point(0.0, 0.5));
    item.line(rule, LINK, 1.0);

    for (time, label) in ticks(view.window, axis.width, size, view.lang) {
        let x = layout.x(time);
        let foot = point(x, axis.bottom());
        item.line([point(x, foot.y - TICK_LENGTH), foot], LINK, 1.0);

        let half_width = text_width(&label, size) / 2.0;
        let is_clear_of = |pill: &Rect| {
            (pill.centre().x - x).abs() > pill.width / 2.0 + half_width + FLAG_CLEARANCE
        };
        let fits =
            x - half_width > UNIT_WIDTH * size && x + half_width < axis.right() + RIGHT_MARGIN;
        if fits && pills.iter().all(is_clear_of) {
            item.text(point(x, y), label, size, INK_3);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ticks_are_exact_and_distinct_at_the_end_of_an_hour() {
        let window = Window {
            from: 3_629_243.000_1,
            to: 3_629_243.000_62,
        };
        let ticks = ticks(window, 700.0, 11.0, Lang::En);

        let labels: Vec<_> = ticks.into_iter().map(|(_, label)| label).collect();
        let expected: Vec<_> = (1..=6)
            .map(|digit| format!("3,629,243.000{digit}"))
            .collect();
        assert_eq!(labels, expected);
    }
}
