//! The time axis, and the lines that cross all rows.

use super::Window;
use super::prelude::*;
use crate::scene::chart::nice_step;
use crate::scene::pill_size;

/// Enough decimals to tell apart times that are `step` apart.
fn decimals(step: f64) -> usize {
    (-libm::log10(step) - 1e-9).ceil().clamp(0.0, 15.0) as usize
}

/// Round times across `width` pixels, with their labels.
pub(super) fn ticks(window: Window, width: f64, size: f64, lang: Lang) -> Vec<(f64, String)> {
    let longest = text_width(
        &number::fixed(window.to, decimals(window.span() / 10.0), lang),
        size,
    );
    let step = nice_step(window.span() * (longest + 3.0 * size).max(60.0) / width.max(1.0));
    let first = (window.from / step).ceil();
    let times = (0..100)
        .map(|nth| (first + f64::from(nth)) * step)
        .take_while(|&time| time <= window.to);
    times
        .map(|time| (time, number::fixed(time, decimals(step), lang)))
        .collect()
}

pub(super) fn draw(scene: &mut Scene, view: &View, layout: &Layout) {
    let (axis, size) = (layout.axis, 11.0 * view.scale);
    let completion = view.selection.map(|selection| {
        (
            view.timeline.completions[selection.coflow],
            ACT,
            ON_ACT,
            Dash::Dashed,
        )
    });
    let mut taken: Vec<Rect> = Vec::new();
    for (time, colour, ink, dash) in view
        .cursor
        .map(|time| (time, INK, ON_INK, Dash::Solid))
        .into_iter()
        .chain(completion)
    {
        if layout.shows(time) {
            let (x, item) = (layout.x(time), scene.on(Layer::Outlines));
            let text = format!(
                "{} ms",
                number::fixed(time, decimals(view.window.span() / 500.0), view.lang)
            );
            let half = pill_size(&text, size).x / 2.0;
            let flag = Rect::around(
                point(
                    x.min(axis.right() + 10.0 - half).max(axis.x + half - 14.0),
                    axis.at(0.0, 0.4).y,
                ),
                pill_size(&text, size),
            );
            item.line(
                [
                    point(x, flag.bottom()),
                    point(
                        x,
                        layout
                            .top(layout.groups * layout.rows_per_group)
                            .min(layout.plot.bottom()),
                    ),
                ],
                colour,
                1.3,
            )
            .dash(dash);
            if taken.iter().all(|other| {
                (other.centre().x - flag.centre().x).abs() > other.width.midpoint(flag.width)
            }) {
                item.pill(flag.centre(), &text, size, ink).fill(colour);
                taken.push(flag);
            }
        }
    }
    let (item, y) = (scene.on(Layer::Outlines), axis.at(0.0, 0.4).y);
    item.text(point(0.0, y), "ms", size, INK_3).start();
    item.line(
        [axis.at(0.0, 1.0), axis.at(1.0, 1.0)].map(|at| at - point(0.0, 0.5)),
        LINK,
        1.0,
    );
    for (time, label) in ticks(view.window, axis.width, size, view.lang) {
        let (x, half) = (layout.x(time), text_width(&label, size) / 2.0);
        item.line(
            [point(x, axis.bottom() - 5.0), point(x, axis.bottom())],
            LINK,
            1.0,
        );
        let is_clear = taken
            .iter()
            .all(|flag| (flag.centre().x - x).abs() > flag.width / 2.0 + half + 2.0);
        if is_clear && x - half > 2.0 * size && x + half < axis.right() + 12.0 {
            item.text(point(x, y), label, size, INK_3);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ticks_are_exact_and_distinct_at_the_end_of_an_hour() {
        let labels: Vec<_> = ticks(
            Window {
                from: 3_629_243.000_1,
                to: 3_629_243.000_62,
            },
            700.0,
            11.0,
            Lang::En,
        )
        .into_iter()
        .map(|tick| tick.1)
        .collect();
        assert_eq!(
            labels,
            (1..=6)
                .map(|digit| format!("3,629,243.000{digit}"))
                .collect::<Vec<_>>()
        );
    }
}
