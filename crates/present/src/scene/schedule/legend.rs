//! The key to a Gantt chart.

use super::coflow_rows::{LARGEST_DISC_RADIUS, THICKEST_LINE, release_mark};
use super::highlights::overtaking_mark;
use super::view::{Rows, View, colour_of};
use super::violations::cross;
use crate::scene::geometry::{ORIGIN, Point, Rect, point, rect};
use crate::scene::mark::{shortened, text_width};
use crate::scene::token::{ACT, BLOCK, INK, INK_2, LINK, Token, WARN};
use crate::scene::{Item, Layer, Scene};
use crate::text::Phrase;
use crate::text::page::coflows as words;

const LEFT_MARGIN: f64 = 1.0;
const LINE_HEIGHT: f64 = 18.0;
const SAMPLE_SIZE: Point = point(17.0, 12.0);
const SAMPLE_RADIUS: f64 = 1.0;
const TRIANGLE_RADIUS: f64 = 4.5;
const SAMPLED_COLOURS: usize = 3;
const NAME_INDENT: f64 = 23.0;
const NAME_SIZE: f64 = 12.0;
const WIDEST_COFLOW_LABEL: f64 = 120.0;
/// An entry's width without its name, but with the gap that follows it.
const ENTRY_PADDING: f64 = 32.0;
/// How far an entry may run past the end of a line.
const OVERHANG: f64 = 10.0;
/// Where the selected coflow goes among the entries.
const SELECTION_PLACE: usize = 2;

/// Something in the chart that the key explains.
#[derive(Clone, Copy)]
enum GanttSymbol {
    Released,
    Waiting,
    Done,
    Stripes,
    Solid(Token),
    Overtaking,
    CoflowColours,
    Violation,
}

/// Wraps to as many lines as it needs; the scene is as high as they are.
pub fn draw(view: &View, width: f64) -> Scene {
    let mut scene = Scene::new(ORIGIN);
    let mut at = point(LEFT_MARGIN, LINE_HEIGHT / 2.0);

    for (symbol, name) in entries(view) {
        let room = ENTRY_PADDING + text_width(&name, NAME_SIZE);
        if at.x + room > width + OVERHANG && at.x > LEFT_MARGIN {
            at = point(LEFT_MARGIN, at.y + LINE_HEIGHT);
        }

        let top = at.y - SAMPLE_SIZE.y / 2.0;
        let sample = rect(at.x, top, SAMPLE_SIZE.x, SAMPLE_SIZE.y);
        draw_sample(scene.on(Layer::Tags), symbol, sample);
        scene
            .on(Layer::Tags)
            .text(at + point(NAME_INDENT, 0.0), name, NAME_SIZE, INK_2)
            .start();
        at.x += room;
    }

    scene.size = point(width, at.y + LINE_HEIGHT / 2.0);
    scene
}

fn entries(view: &View) -> Vec<(GanttSymbol, String)> {
    let mut entries = Vec::new();
    let mut add = |symbol, name: Phrase| entries.push((symbol, name.of(view.lang).into()));

    if view.rows == Rows::Coflows {
        add(GanttSymbol::Released, words::RELEASED);
        add(GanttSymbol::Waiting, words::WAITING);
        add(GanttSymbol::Solid(LINK), words::SERVED);
        add(GanttSymbol::Done, words::DONE);
    } else {
        add(GanttSymbol::Stripes, words::RECONFIGURATION);
        add(GanttSymbol::Solid(LINK), words::TRANSFER);
        if view.selection.is_some() {
            add(GanttSymbol::Solid(BLOCK), words::AHEAD);
            add(GanttSymbol::Overtaking, words::LESS_URGENT);
        } else {
            add(GanttSymbol::CoflowColours, words::COLOUR_BY_COFLOW);
        }
    }
    if !view.violations.is_empty() {
        add(GanttSymbol::Violation, words::VIOLATION);
    }

    if let Some(selection) = view.selection {
        let label = view.timeline.label_of(selection.coflow);
        let label = shortened(label, NAME_SIZE, WIDEST_COFLOW_LABEL);
        let name = words::coflow_name(&label, view.lang);
        entries.insert(SELECTION_PLACE, (GanttSymbol::Solid(ACT), name));
    }
    entries
}

fn draw_sample(item: &mut Item, symbol: GanttSymbol, area: Rect) {
    match symbol {
        GanttSymbol::Released => release_mark(item, area.centre(), LARGEST_DISC_RADIUS),
        GanttSymbol::Waiting => {
            item.line([area.at(0.0, 0.5), area.at(1.0, 0.5)], LINK, THICKEST_LINE);
        }
        GanttSymbol::Done => {
            item.disc(area.centre(), LARGEST_DISC_RADIUS).fill(INK);
        }
        GanttSymbol::Stripes => {
            item.hatch(area, LINK);
        }
        GanttSymbol::Solid(colour) => {
            item.rect(area, SAMPLE_RADIUS).fill(colour);
        }
        GanttSymbol::Overtaking => {
            item.rect(area, SAMPLE_RADIUS).fill(WARN);
            overtaking_mark(item, area.centre(), TRIANGLE_RADIUS);
        }
        GanttSymbol::CoflowColours => {
            for coflow in 0..SAMPLED_COLOURS {
                let band = area.column(coflow, SAMPLED_COLOURS);
                item.rect(band, 0.0).fill(colour_of(coflow));
            }
        }
        GanttSymbol::Violation => cross(item, area.centre()),
    }
}
