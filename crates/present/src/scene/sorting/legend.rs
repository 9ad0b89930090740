//! Titles and legends.

use super::prelude::*;

#[derive(Clone, Copy)]
pub(super) enum Swatch {
    Line(Token, f64, Dash),
    Patch(Token),
    Side(Tint),
    Trade,
    Diamond,
    Shades,
}

/// Takes a strip off the top of `area` for a title and a legend.
pub(super) fn heading(
    scene: &mut Scene,
    view: &View,
    area: &mut Rect,
    title: &str,
    entries: &[(Swatch, String)],
) {
    if view.density != Density::Thumbnail {
        let (mut strip, size) = (area.cut_top(view.em(22.0)), view.em(13.0));
        let taken = strip.cut_left(text_width(title, size) + 16.0);
        scene
            .on(Layer::Tags)
            .text(taken.at(0.0, 0.4), title, size, INK)
            .bold()
            .start();
        row(scene, view, strip, entries, true);
    }
}

/// Takes a strip off the bottom of `area` for a legend.
pub(super) fn footer(
    scene: &mut Scene,
    view: &View,
    area: &mut Rect,
    entries: &[(Swatch, String)],
) {
    if view.density != Density::Thumbnail {
        row(scene, view, area.cut_bottom(view.em(19.0)), entries, false);
    }
}

/// As many entries as fit.
fn row(
    scene: &mut Scene,
    view: &View,
    strip: Rect,
    entries: &[(Swatch, String)],
    to_the_right: bool,
) {
    let size = view.em(12.0);
    let mark_width = |swatch| {
        size * if matches!(swatch, Swatch::Shades) {
            5.8
        } else {
            1.9
        }
    };
    let width =
        |(swatch, label): &(Swatch, String)| mark_width(*swatch) + text_width(label, size) + size;
    let mut shown = entries;
    while shown.iter().map(width).sum::<f64>() > strip.width + size {
        shown = &shown[..shown.len() - 1];
    }
    let mut x = if to_the_right {
        strip.right() + size - shown.iter().map(width).sum::<f64>()
    } else {
        strip.x
    };
    let (item, y) = (
        scene.on(Layer::Tags),
        strip.at(0.0, if to_the_right { 0.4 } else { 0.6 }).y,
    );
    for entry in shown {
        swatch(
            item,
            entry.0,
            rect(
                x,
                y - 0.6 * size,
                mark_width(entry.0) - 0.45 * size,
                1.2 * size,
            ),
        );
        item.text(point(x + mark_width(entry.0), y), &entry.1, size, INK_2)
            .start();
        x += width(entry);
    }
}

fn swatch(item: &mut Item, swatch: Swatch, space: Rect) {
    let centre = space.centre();
    match swatch {
        Swatch::Line(colour, width, dash) => {
            item.line([space.at(0.0, 0.5), space.at(1.0, 0.5)], colour, width)
                .dash(dash);
        }
        Swatch::Patch(colour) => {
            item.rect(space.inset(0.0, 1.5), 2.0)
                .fill(colour)
                .stroke(LINK, 0.7);
        }
        Swatch::Side(tint) => {
            let (fill, ink, up) = if tint == Tint::Larger {
                (6, ON_KEY_HIGH, 1.0)
            } else {
                (1, ON_KEY_LOW, -1.0)
            };
            item.rect(space, 3.0)
                .fill(KEY_SHADES[fill])
                .stroke(NODE_EDGE, 0.7);
            item.arrowhead(
                centre,
                centre - point(0.0, up * 0.27 * space.height),
                0.55 * space.height,
                ink,
            );
        }
        Swatch::Trade => trade_disc(item, centre, 0.6 * space.height),
        Swatch::Diamond => diamond(item, centre, 0.45 * space.height),
        Swatch::Shades => {
            for (index, shade) in KEY_SHADES.into_iter().enumerate() {
                item.rect(space.inset(0.0, 2.0).column(index, 8), 0.0)
                    .fill(shade)
                    .stroke(NODE_EDGE, 0.3);
            }
        }
    }
}

/// Two arrows in a disc: this pair trades keys.
pub(super) fn trade_disc(item: &mut Item, centre: Point, radius: f64) {
    item.disc(centre, radius)
        .fill(ACT)
        .stroke(STAGE, radius / 7.0);
    for way in [radius, -radius] {
        let barbed =
            [(-0.5, -0.2), (0.48, -0.2), (0.2, -0.48)].map(|(x, y)| centre + point(x, y) * way);
        item.line(barbed, ON_ACT, radius / 7.0);
    }
}

pub(super) fn diamond(item: &mut Item, centre: Point, radius: f64) {
    let corners = [(0.0, -1.0), (1.0, 0.0), (0.0, 1.0), (-1.0, 0.0)]
        .map(|(x, y)| centre + point(x, y) * radius);
    item.add(Shape::Polygon(corners.into())).stroke(INK, 1.4);
}

pub(super) fn sides(view: &View) -> [(Swatch, String); 2] {
    [
        (Tint::Smaller, words::SMALLER),
        (Tint::Larger, words::LARGER),
    ]
    .map(|(tint, name)| (Swatch::Side(tint), view.say(name).into()))
}

pub(super) fn shades(view: &View) -> (Swatch, String) {
    (
        Swatch::Shades,
        format!(
            "{} → {}",
            view.say(words::SMALL),
            view.say(words::LARGE).to_lowercase()
        ),
    )
}
