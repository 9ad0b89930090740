//! The key to a Gantt chart.

use super::axis::seam_mark;
use super::bars::{self, Bar};
use super::coflow_rows::{LARGEST_DISC_RADIUS, THICKEST_LINE, release_mark};
use super::highlights::overtaking_mark;
use super::look::Colour;
use super::view::{Rows, View};
use super::violations::cross;
use crate::scene::geometry::{ORIGIN, Point, Rect, point, rect};
use crate::scene::mark::{shortened, text_width};
use crate::scene::token::{ACT, BLOCK, INK, INK_2, LINK, Token, WARN};
use crate::scene::{Item, Layer, Scene};
use crate::text::Phrase;
use crate::text::page::chart as words;
use crate::text::page::coflows::coflow_name;

const LEFT_MARGIN: f64 = 1.0;
const LINE_HEIGHT: f64 = 18.0;
const SAMPLE_SIZE: Point = point(17.0, 12.0);
const SAMPLE_RADIUS: f64 = 1.0;
const TRIANGLE_RADIUS: f64 = 4.5;
const SAMPLED_COLOURS: usize = 3;
const RAMP_WIDTH: f64 = 80.0;
/// Between a sample and a word beside it.
const NAME_GAP: f64 = 6.0;
const NAME_SIZE: f64 = 12.0;
const WIDEST_COFLOW_LABEL: f64 = 120.0;
const ENTRY_GAP: f64 = 10.0;
/// How far an entry may run past the end of a line.
const OVERHANG: f64 = 10.0;

/// Something in the chart that the key explains.
#[derive(Clone, Copy)]
enum GanttSymbol {
    Released,
    Waiting,
    Done,
    Reconfiguration,
    /// The whole palette, between two words.
    Ramp,
    Seam,
    Solid(Token),
    Overtaking,
    CoflowColours,
    Violation,
}

struct Entry {
    /// Only a ramp has a word before its sample.
    before: String,
    symbol: GanttSymbol,
    name: String,
}

/// Wraps to as many lines as it needs; the scene is as high as they are.
pub fn draw(view: &View, width: f64) -> Scene {
    let mut scene = Scene::new(ORIGIN);
    let mut at = point(LEFT_MARGIN, LINE_HEIGHT / 2.0);

    for Entry {
        before,
        symbol,
        name,
    } in entries(view)
    {
        let (indent, sample_width) = match symbol {
            GanttSymbol::Ramp => (text_width(&before, NAME_SIZE) + NAME_GAP / 2.0, RAMP_WIDTH),
            _ => (0.0, SAMPLE_SIZE.x),
        };
        let room = indent + sample_width + NAME_GAP + text_width(&name, NAME_SIZE) + ENTRY_GAP;
        if at.x + room > width + OVERHANG && at.x > LEFT_MARGIN {
            at = point(LEFT_MARGIN, at.y + LINE_HEIGHT);
        }

        let item = scene.on(Layer::Tags);
        let left = (at.x + indent).round();
        let sample = rect(
            left,
            at.y - SAMPLE_SIZE.y / 2.0,
            sample_width,
            SAMPLE_SIZE.y,
        );
        if !before.is_empty() {
            item.text(at, before, NAME_SIZE, INK_2).start();
        }
        draw_sample(item, view, symbol, sample);
        item.text(
            point(sample.right() + NAME_GAP, at.y),
            name,
            NAME_SIZE,
            INK_2,
        )
        .start();
        at.x += room;
    }

    scene.size = point(width, at.y + LINE_HEIGHT / 2.0);
    scene
}

fn entries(view: &View) -> Vec<Entry> {
    let mut entries = vec![colour_entry(view)];
    let mut add = |symbol, name: Phrase| entries.push(Entry::new(symbol, name.of(view.lang)));

    if view.rows == Rows::Coflows {
        add(GanttSymbol::Released, words::RELEASED);
        add(GanttSymbol::Waiting, words::WAITING);
        add(GanttSymbol::Solid(LINK), words::SERVED);
        add(GanttSymbol::Done, words::DONE);
    } else {
        if view.selection.is_some() {
            add(GanttSymbol::Solid(BLOCK), words::AHEAD);
            add(GanttSymbol::Overtaking, words::LESS_URGENT);
        }
        if view.timeline.network.delta > 0.0 {
            add(GanttSymbol::Reconfiguration, words::RECONFIGURATION);
            add(GanttSymbol::Solid(LINK), words::TRANSFER);
        }
    }
    if view.encoding.scale.is_folded() {
        add(GanttSymbol::Seam, words::FOLDED);
    }
    if !view.violations.is_empty() {
        add(GanttSymbol::Violation, words::VIOLATION);
    }
    entries
}

fn colour_entry(view: &View) -> Entry {
    let lang = view.lang;
    if let Some(selection) = view.selection {
        let label = view.timeline.label_of(selection.coflow);
        let label = shortened(label, NAME_SIZE, WIDEST_COFLOW_LABEL);
        return Entry::new(GanttSymbol::Solid(ACT), coflow_name(&label, lang));
    }

    let ramp = |before: String, name: String| Entry {
        before,
        symbol: GanttSymbol::Ramp,
        name,
    };
    match view.encoding.look.colour {
        Colour::Coflow => Entry::new(GanttSymbol::CoflowColours, words::COLOUR_BY_COFLOW.of(lang)),
        Colour::Priority => ramp(
            words::MOST_URGENT.of(lang).into(),
            words::LEAST_URGENT.of(lang).into(),
        ),
        Colour::Slowdown => ramp(
            words::least_slowdown(lang),
            words::or_more(view.encoding.slowdowns.ramp_end, lang),
        ),
    }
}

impl Entry {
    fn new(symbol: GanttSymbol, name: impl Into<String>) -> Entry {
        Entry {
            before: String::new(),
            symbol,
            name: name.into(),
        }
    }
}

fn draw_bands(item: &mut Item, area: Rect, colours: &[Token]) {
    for (nth, &colour) in colours.iter().enumerate() {
        item.rect(area.column(nth, colours.len()), 0.0).fill(colour);
    }
}

fn draw_sample(item: &mut Item, view: &View, symbol: GanttSymbol, area: Rect) {
    match symbol {
        GanttSymbol::Released => release_mark(item, area.centre(), LARGEST_DISC_RADIUS),
        GanttSymbol::Waiting => {
            item.line([area.at(0.0, 0.5), area.at(1.0, 0.5)], LINK, THICKEST_LINE);
        }
        GanttSymbol::Done => {
            item.disc(area.centre(), LARGEST_DISC_RADIUS).fill(INK);
        }
        GanttSymbol::Reconfiguration => {
            // It is hatched in the chart only where it is wide, so the sample is both.
            bars::paint(item, &[Bar::parted(area, area.width)], LINK);
            item.rect(area.column(0, 2), 0.0)
                .fill(LINK.tinted(bars::PALE));
        }
        GanttSymbol::Ramp => draw_bands(item, area, view.encoding.palette()),
        GanttSymbol::Seam => {
            item.line([area.at(0.0, 0.5), area.at(1.0, 0.5)], LINK, 1.0);
            seam_mark(item, area.centre());
        }
        GanttSymbol::Solid(colour) => {
            item.rect(area, SAMPLE_RADIUS).fill(colour);
        }
        GanttSymbol::Overtaking => {
            item.rect(area, SAMPLE_RADIUS).fill(WARN);
            overtaking_mark(item, area.centre(), TRIANGLE_RADIUS);
        }
        GanttSymbol::CoflowColours => {
            draw_bands(item, area, &view.encoding.palette()[..SAMPLED_COLOURS])
        }
        GanttSymbol::Violation => cross(item, area.centre()),
    }
}
