//! The names on circuits, wherever one has room.

use lockstep_coflow::explore::{Lanes, Side, Timeline};

use super::bars::{Bar, opposite};
use super::highlights::OVERTAKING_MARK_ROOM;
use super::layout::Layout;
use super::view::View;
use crate::scene::geometry::point;
use crate::scene::mark::text_width;
use crate::scene::token::{ACT, BLOCK, IDLE_FILL, INK_3, Token, WARN};
use crate::scene::{Item, Layer, Scene};
use crate::text::page::chart as words;

/// The size of a name, as a share of the bar's height, and its limits.
const NAME_SHARE: f64 = 0.85;
const LARGEST_NAME: f64 = 12.0;
const LEAST_NAME: f64 = 8.5;
const PADDING: f64 = 4.0;
const KEY_SIZE: f64 = 11.0;
const LEAST_WIDTH_FOR_KEY: f64 = 380.0;
/// Circuits are looked for at this distance, in text sizes. No name is narrower with its padding.
const PROBE_PITCH: f64 = 0.8;

/// Its coflow, and its other port as seen from a row of `side`.
pub(super) fn circuit_name(timeline: &Timeline, side: Side, circuit: usize) -> String {
    let coflow = timeline.label_of(timeline.coflow[circuit] as usize);
    let far_port = timeline.port_label(opposite(side), circuit);
    format!("{coflow} {}", words::towards(side, far_port))
}

/// It looks along each row and not through its circuits, which may be thousands to a pixel.
pub(super) fn draw(scene: &mut Scene, view: &View, layout: &Layout, side: Side) {
    let size = (NAME_SHARE * layout.bar).min(LARGEST_NAME * view.scale);
    if size < LEAST_NAME {
        return;
    }
    let mut labeller = Labeller {
        view,
        side,
        size,
        inks: Vec::new(),
    };

    let item = scene.on(Layer::Keys);
    for row in layout.visible_rows() {
        let circuits = view.timeline.lanes[side as usize].row(row);
        let mut x = layout.plot.x;
        while x < layout.plot.right() {
            let time = layout.time(x);
            if let Some(&circuit) = view.timeline.within(circuits, time, time.next_up()).first() {
                let bar = Bar::of(view, layout, row, circuit as usize);
                if bar.whole.height > size && bar.whole.width > size {
                    labeller.label(item, row, circuit as usize, bar);
                }
                x = x.max(bar.whole.right());
            }
            x += PROBE_PITCH * size;
        }
    }

    // Beside the first core's title, since "2 → 5" would otherwise read as two ports.
    if !item.marks.is_empty() && layout.plot.width >= LEAST_WIDTH_FOR_KEY && layout.scroll == 0.0 {
        let at = point(layout.plot.right(), layout.plot.y + layout.header / 2.0);
        let key = words::key_to_names(side, view.lang);
        scene
            .on(Layer::Outlines)
            .text(at, key, KEY_SIZE * view.scale, INK_3)
            .end();
    }
}

struct Labeller<'a> {
    view: &'a View<'a>,
    side: Side,
    size: f64,
    /// The ink for each colour that has been written on so far.
    inks: Vec<(Token, Token)>,
}

impl Labeller<'_> {
    /// The full name if it fits either part of the bar, or else the coflow's.
    fn label(&mut self, item: &mut Item, row: usize, circuit: usize, bar: Bar) {
        let timeline = self.view.timeline;
        let colour = self.colour_of(row, circuit);
        let mut parts = [
            (bar.sending, colour),
            (bar.reconfiguring, bar.pale_colour(colour)),
        ];
        if colour == WARN {
            for (part, _) in &mut parts {
                part.cut_left((bar.whole.x + OVERTAKING_MARK_ROOM - part.x).max(0.0));
            }
        }

        let full_name = circuit_name(timeline, self.side, circuit);
        for name in [
            &full_name,
            timeline.label_of(timeline.coflow[circuit] as usize),
        ] {
            let width = text_width(name, self.size) + PADDING;
            if let Some(&(part, behind)) = parts.iter().find(|(part, _)| part.width >= width) {
                let ink = self.ink_over(behind);
                item.text(part.centre(), name, self.size, ink).bold();
                return;
            }
        }
    }

    fn colour_of(&self, row: usize, circuit: usize) -> Token {
        let timeline = self.view.timeline;
        let Some(selection) = self.view.selection else {
            return self
                .view
                .encoding
                .colour_of(timeline.coflow[circuit] as usize);
        };

        let start = timeline.start[circuit];
        let has_it = |lanes: &[Lanes; 2]| {
            let row = lanes[self.side as usize].row(row);
            let at_its_start = timeline.within(row, start, start.next_up());
            at_its_start.contains(&(circuit as u32))
        };
        let kinds = [
            (&selection.own, ACT),
            (&selection.overtaking, WARN),
            (&selection.ahead, BLOCK),
        ];
        let kind = kinds.into_iter().find(|(lanes, _)| has_it(lanes));
        kind.map_or(IDLE_FILL, |(_, colour)| colour)
    }

    fn ink_over(&mut self, behind: Token) -> Token {
        if let Some(&(_, ink)) = self.inks.iter().find(|(known, _)| *known == behind) {
            return ink;
        }
        let ink = behind.ink_over(self.view.theme);
        self.inks.push((behind, ink));
        ink
    }
}
