//! Titles and legends.

use super::chip::{LARGER_SHADE, SMALLER_SHADE, Tint, ink_on};
use super::merges;
use super::pen::Pen;
use super::sizes::HAIRLINE;
use super::viewed_frame::ViewedFrame;
use crate::scene::caption::wrap;
use crate::scene::geometry::{Point, Rect, point, rect};
use crate::scene::mark::{Dash, Shape, text_width};
use crate::scene::token::{ACT, INK, INK_2, KEY_SHADES, LINK, NODE_EDGE, ON_ACT, STAGE, Token};
use crate::scene::{Item, Layer, Scene};
use crate::text::Phrase;
use crate::text::sorting::figures as words;

const HEADING_HEIGHT: f64 = 22.0;
const FOOTER_HEIGHT: f64 = 19.0;
const TITLE_TEXT: f64 = 13.0;
const SMALL_TITLE_HEIGHT: f64 = 18.0;
const NOTE_TEXT: f64 = 12.0;
const NOTE_LINE_EMS: f64 = 1.25;
const NOTE_GAP_EMS: f64 = 0.5;
const TALLEST_NOTE_SHARE: f64 = 0.3;
const TITLE_GAP: f64 = 16.0;
const ENTRY_TEXT: f64 = 12.0;

/// How far down its strip the text lies. Both lean away from the figure.
const HEADING_LINE_SHARE: f64 = 0.4;
const FOOTER_LINE_SHARE: f64 = 0.6;

/// The room for a swatch, with the gap before its label.
const SWATCH_ROOM_EMS: f64 = 1.9;
const SHADES_ROOM_EMS: f64 = 5.8;
const SWATCH_GAP_EMS: f64 = 0.45;
const SWATCH_HEIGHT_EMS: f64 = 1.2;

const TRADE_RADIUS_PER_STROKE: f64 = 7.0;
const DIAMOND_OUTLINE: f64 = 1.4;

#[derive(Clone, Copy)]
pub(super) enum Swatch {
    Line(Pen, Dash),
    Patch(Token),
    Outline(Token),
    Side(Tint),
    Trade,
    Diamond,
    Shades,
    Arrow(Pen),
    Merge { rises: bool },
}

#[derive(Clone)]
pub(super) struct LegendEntry {
    pub swatch: Swatch,
    pub label: String,
}

impl LegendEntry {
    pub(super) fn new(view: &ViewedFrame, swatch: Swatch, label: Phrase) -> LegendEntry {
        LegendEntry {
            swatch,
            label: view.say(label).into(),
        }
    }

    fn swatch_room(&self, size: f64) -> f64 {
        match self.swatch {
            Swatch::Shades => size * SHADES_ROOM_EMS,
            _ => size * SWATCH_ROOM_EMS,
        }
    }

    /// With a gap of one em after it.
    fn width(&self, size: f64) -> f64 {
        self.swatch_room(size) + text_width(&self.label, size) + size
    }
}

/// The entries for the two sides of a pivot.
pub(super) fn sides(view: &ViewedFrame) -> Vec<LegendEntry> {
    vec![
        LegendEntry::new(view, Swatch::Side(Tint::Smaller), words::SMALLER),
        LegendEntry::new(view, Swatch::Side(Tint::Larger), words::LARGER),
    ]
}

/// The entry for keys that are shaded by rank.
pub(super) fn shades(view: &ViewedFrame) -> LegendEntry {
    let small = view.say(words::SMALL);
    let large = view.say(words::LARGE).to_lowercase();

    LegendEntry {
        swatch: Swatch::Shades,
        label: format!("{small} → {large}"),
    }
}

/// Takes a strip off the top of `area` for a title and a legend.
pub(super) fn heading(
    scene: &mut Scene,
    view: &ViewedFrame,
    area: &mut Rect,
    title: &str,
    entries: &[LegendEntry],
) {
    if view.is_thumbnail() {
        return;
    }
    let mut strip = area.cut_top(view.em(HEADING_HEIGHT));

    let title_size = view.em(TITLE_TEXT);
    let title_space = strip.cut_left(text_width(title, title_size) + TITLE_GAP);
    let at = title_space.at(0.0, HEADING_LINE_SHARE);
    scene
        .on(Layer::Tags)
        .text(at, title, title_size, INK)
        .bold()
        .start();

    let size = view.em(ENTRY_TEXT);
    let shown = those_that_fit(entries, size, strip);
    let x = strip.right() + size - total_width(shown, size);
    let y = strip.at(0.0, HEADING_LINE_SHARE).y;
    draw_entries(scene, shown, point(x, y), size);
}

/// Takes a strip off the bottom of `area` for a legend.
pub(super) fn footer(
    scene: &mut Scene,
    view: &ViewedFrame,
    area: &mut Rect,
    entries: &[LegendEntry],
) {
    if view.is_thumbnail() {
        return;
    }
    let strip = area.cut_bottom(view.em(FOOTER_HEIGHT));

    let size = view.em(ENTRY_TEXT);
    let shown = those_that_fit(entries, size, strip);
    draw_entries(scene, shown, strip.at(0.0, FOOTER_LINE_SHARE), size);
}

/// As [`footer`], but on as many lines as its entries need.
pub(super) fn long_footer(
    scene: &mut Scene,
    view: &ViewedFrame,
    area: &mut Rect,
    entries: &[LegendEntry],
) {
    let fitting = those_that_fit(entries, view.em(ENTRY_TEXT), *area).len();
    let (first_line, rest) = entries.split_at(fitting);
    if !rest.is_empty() {
        footer(scene, view, area, rest);
    }
    footer(scene, view, area, first_line);
}

/// Takes a strip off the bottom of `area` for a few lines of text, if the figure can spare it.
pub(super) fn note(scene: &mut Scene, view: &ViewedFrame, area: &mut Rect, text: &str) {
    let size = view.em(NOTE_TEXT);
    let lines = wrap(text, size, area.width);
    let height = (NOTE_LINE_EMS * lines.len() as f64 + NOTE_GAP_EMS) * size;
    if view.is_thumbnail() || height > TALLEST_NOTE_SHARE * area.height {
        return;
    }

    let mut strip = area.cut_bottom(height);
    strip.cut_top(NOTE_GAP_EMS * size);
    let item = scene.on(Layer::Tags);
    for (row, line) in lines.iter().enumerate() {
        let at = strip.row(row, lines.len()).at(0.0, 0.5);
        item.text(at, line, size, INK_2).start();
    }
}

/// Takes a strip off the top of `area` for a title alone, which shrinks rather than overflow.
pub(super) fn title(scene: &mut Scene, area: &mut Rect, text: &str, colour: Token) {
    let strip = area.cut_top(SMALL_TITLE_HEIGHT);
    let size = ENTRY_TEXT.min(strip.width / text_width(text, 1.0));
    let at = strip.at(0.0, HEADING_LINE_SHARE);
    scene
        .on(Layer::Tags)
        .text(at, text, size, colour)
        .bold()
        .start();
}

fn total_width(entries: &[LegendEntry], size: f64) -> f64 {
    entries.iter().map(|entry| entry.width(size)).sum()
}

fn those_that_fit(mut entries: &[LegendEntry], size: f64, strip: Rect) -> &[LegendEntry] {
    // The gap after the last entry may hang over the edge.
    while total_width(entries, size) > strip.width + size {
        entries = &entries[..entries.len() - 1];
    }
    entries
}

fn draw_entries(scene: &mut Scene, entries: &[LegendEntry], mut at: Point, size: f64) {
    let item = scene.on(Layer::Tags);
    let height = SWATCH_HEIGHT_EMS * size;

    for entry in entries {
        let room = entry.swatch_room(size);
        let width = room - SWATCH_GAP_EMS * size;
        let space = rect(at.x, at.y - height / 2.0, width, height);
        draw_swatch(item, entry.swatch, space);

        item.text(point(at.x + room, at.y), &entry.label, size, INK_2)
            .start();
        at.x += entry.width(size);
    }
}

fn draw_swatch(item: &mut Item, swatch: Swatch, space: Rect) {
    match swatch {
        Swatch::Line(pen, dash) => {
            let ends = [space.at(0.0, 0.5), space.at(1.0, 0.5)];
            item.line(ends, pen.colour, pen.width).dash(dash);
        }
        Swatch::Arrow(pen) => {
            item.arrow(
                &[space.at(0.0, 0.5), space.at(1.0, 0.5)],
                pen.colour,
                pen.width,
            );
        }
        Swatch::Merge { rises } => merges::draw_box(item, space, rises),
        Swatch::Patch(colour) => {
            let patch = space.inset(0.0, 1.5);
            item.rect(patch, 2.0).fill(colour).stroke(LINK, HAIRLINE);
        }
        Swatch::Outline(colour) => {
            item.rect(space.inset(0.0, 1.5), 2.0)
                .stroke(colour, 2.0 * HAIRLINE);
        }
        Swatch::Side(tint) => draw_side_swatch(item, tint == Tint::Larger, space),
        Swatch::Trade => draw_trade_disc(item, space.centre(), 0.6 * space.height),
        Swatch::Diamond => draw_diamond(item, space.centre(), 0.45 * space.height),
        Swatch::Shades => {
            let ramp = space.inset(0.0, 2.0);
            for (index, shade) in KEY_SHADES.into_iter().enumerate() {
                let patch = ramp.column(index, KEY_SHADES.len());
                item.rect(patch, 0.0).fill(shade).stroke(NODE_EDGE, 0.3);
            }
        }
    }
}

fn draw_side_swatch(item: &mut Item, is_larger: bool, space: Rect) {
    let fill = if is_larger {
        LARGER_SHADE
    } else {
        SMALLER_SHADE
    };
    item.rect(space, 3.0).fill(fill).stroke(NODE_EDGE, HAIRLINE);

    let up = if is_larger { 1.0 } else { -1.0 };
    let tip = space.centre() - point(0.0, up * 0.27 * space.height);
    item.arrowhead(space.centre(), tip, 0.55 * space.height, ink_on(fill));
}

/// Two arrows in a disc: this pair trades keys.
pub(super) fn draw_trade_disc(item: &mut Item, centre: Point, radius: f64) {
    let stroke = radius / TRADE_RADIUS_PER_STROKE;
    item.disc(centre, radius).fill(ACT).stroke(STAGE, stroke);

    let arrow = [point(-0.5, -0.2), point(0.48, -0.2), point(0.2, -0.48)];
    for scale in [radius, -radius] {
        item.line(arrow.map(|at| centre + at * scale), ON_ACT, stroke);
    }
}

pub(super) fn draw_diamond(item: &mut Item, centre: Point, radius: f64) {
    let directions = [
        point(0.0, -1.0),
        point(1.0, 0.0),
        point(0.0, 1.0),
        point(-1.0, 0.0),
    ];
    let corners = directions.map(|direction| centre + direction * radius);

    item.add(Shape::Polygon(corners.into()))
        .stroke(INK, DIAMOND_OUTLINE);
}
