//! The model's space-time diagram over the measured one, on one axis of time.

use lockstep_sorting::language::real::{Doing, Span, Timeline};

use super::axis::TICK_LABEL_SIZE;
use super::frame::{self, TICK_GAP, X_TICKS_HEIGHT};
use super::legend;
use crate::scene::geometry::{Point, Rect, point, rect};
use crate::scene::mark::{label_stride, shortened, text_width};
use crate::scene::token::{BLOCK, INK, INK_2, LINK_FAINT, SERIES, SUNKEN, Token};
use crate::scene::{Layer, Scene};
use crate::text::page::measure as words;
use crate::text::sorting::figures::{COMPUTING, SENDING};
use crate::text::{Lang, Phrase, number, time};

const HEADING_HEIGHT: f64 = 26.0;
const HEADING_LEVEL: f64 = 0.6;
const HEADING_SIZE: f64 = 12.0;
const HEADING_GAP: f64 = 12.0;
const LABELS_WIDTH: f64 = 28.0;
const LABEL_ROOM: f64 = 13.0;
const RIGHT_MARGIN: f64 = 22.0;
const ROOM_PER_TICK: f64 = 80.0;
const LANE_MARGIN_SHARE: f64 = 0.08;

const SENDING_COLOUR: Token = SERIES[1];
/// Sending is a thinner bar, so that the two differ by more than colour.
const SENDING_THICKNESS: f64 = 0.5;
/// In pixels. Spans that are closer than this are one bar, which bounds their number.
const NARROWEST_BAR: f64 = 1.0;
/// More arrows would be a smudge.
const MOST_FLIGHTS: usize = 64;
const FLIGHT_WIDTH: f64 = 0.8;

#[derive(Clone, Debug, PartialEq)]
pub struct Timelines {
    pub title: String,
    pub predicted: Timeline,
    pub measured: Timeline,
    pub lang: Lang,
}

/// The lanes of one timeline, whose whole width is `longest`.
#[derive(Clone, Copy)]
struct Lanes {
    area: Rect,
    count: usize,
    longest: f64,
}

impl Lanes {
    fn x(self, time: f64) -> f64 {
        self.area.at(time / self.longest, 0.0).x
    }

    fn bar(self, label: usize, start: f64, end: f64, thickness: f64) -> Rect {
        let row = self.area.row(label, self.count);
        let lane = row.inset(0.0, LANE_MARGIN_SHARE * row.height);
        let width = (self.x(end) - self.x(start)).max(NARROWEST_BAR);
        let margin = (1.0 - thickness) / 2.0 * lane.height;
        rect(self.x(start), lane.y, width, lane.height).inset(0.0, margin)
    }

    fn joined(self, spans: &[Span], doing: Doing) -> Vec<Span> {
        let mut bars: Vec<Span> = Vec::new();
        let takes_time = |span: &&Span| span.doing == doing && span.end > span.start;
        for span in spans.iter().filter(takes_time) {
            match bars.last_mut() {
                Some(bar) if self.x(span.start) - self.x(bar.end) < NARROWEST_BAR => {
                    bar.end = span.end;
                }
                _ => bars.push(*span),
            }
        }
        bars
    }
}

impl Timelines {
    pub fn draw(&self, size: Point) -> Scene {
        let lang = self.lang;
        let mut scene = Scene::new(size);
        let mut area = frame::titled(&mut scene, &self.title);
        let key = [
            (COMPUTING.of(lang), BLOCK, 1.0),
            (SENDING.of(lang), SENDING_COLOUR, SENDING_THICKNESS),
            (words::WAITING.of(lang), SUNKEN, 1.0),
        ];
        legend::of_bars(&mut scene, &key, &mut area);

        let ticks = area.cut_bottom(X_TICKS_HEIGHT);
        let longest = self.predicted.duration.max(self.measured.duration);
        let panels = [
            (words::PREDICTED, &self.predicted),
            (words::MEASURED, &self.measured),
        ];
        for (place, (name, timeline)) in panels.into_iter().enumerate() {
            let mut panel = area.row(place, panels.len());
            self.draw_heading(&mut scene, name, timeline, panel.cut_top(HEADING_HEIGHT));
            panel.cut_left(LABELS_WIDTH);
            panel.cut_right(RIGHT_MARGIN);

            let lanes = Lanes {
                area: panel,
                count: timeline.lanes.len(),
                longest: longest.max(f64::MIN_POSITIVE),
            };
            let tick_level = (place + 1 == panels.len()).then_some(ticks.centre().y);
            self.draw_grid(&mut scene, lanes, tick_level);
            self.draw_lanes(&mut scene, lanes, timeline);
            draw_flights(&mut scene, lanes, timeline);
        }
        scene
    }

    fn draw_heading(&self, scene: &mut Scene, name: Phrase, timeline: &Timeline, mut strip: Rect) {
        let lang = self.lang;
        let name = format!(
            "{}: {}",
            name.of(lang),
            time::duration(timeline.duration, lang)
        );
        let room = strip.cut_left(text_width(&name, HEADING_SIZE) + HEADING_GAP);
        let item = scene.on(Layer::Tags);
        item.text(room.at(0.0, HEADING_LEVEL), name, HEADING_SIZE, INK)
            .bold()
            .start();

        let shares = shortened(&words::shares(timeline, lang), TICK_LABEL_SIZE, strip.width);
        item.text(strip.at(0.0, HEADING_LEVEL), shares, TICK_LABEL_SIZE, INK_2)
            .start();
    }

    fn draw_grid(&self, scene: &mut Scene, lanes: Lanes, tick_level: Option<f64>) {
        let most_steps = (lanes.area.width / ROOM_PER_TICK).max(2.0);
        let step = number::nice_step(lanes.longest / most_steps);
        let ticks = (0..=most_steps as u32).map(|nth| f64::from(nth) * step);

        for tick in ticks.filter(|&tick| tick <= lanes.longest) {
            let x = lanes.x(tick);
            let ends = [point(x, lanes.area.y), point(x, lanes.area.bottom())];
            scene.on(Layer::Backdrop).line(ends, LINK_FAINT, 1.0);
            if let Some(y) = tick_level {
                frame::tick_label(scene, point(x, y), &time::duration(tick, self.lang));
            }
        }
    }

    fn draw_lanes(&self, scene: &mut Scene, lanes: Lanes, timeline: &Timeline) {
        let stride = label_stride(LABEL_ROOM, lanes.area.height / lanes.count as f64);
        for (label, spans) in timeline.lanes.iter().enumerate() {
            let whole = lanes.bar(label, 0.0, timeline.duration, 1.0);
            let item = scene.on(Layer::Nodes);
            item.tooltip = Some(words::lane(timeline, label, self.lang).into());
            item.rect(whole, 0.0).fill(SUNKEN);

            for (doing, colour, thickness) in [
                (Doing::Computing, BLOCK, 1.0),
                (Doing::Sending, SENDING_COLOUR, SENDING_THICKNESS),
            ] {
                for Span { start, end, .. } in lanes.joined(spans, doing) {
                    item.rect(lanes.bar(label, start, end, thickness), 0.0)
                        .fill(colour);
                }
            }
            if label % stride == 0 {
                let at = whole.at(0.0, 0.5) - point(TICK_GAP, 0.0);
                frame::tick_label(scene, at, &format!("P{label}"))
                    .mono()
                    .end();
            }
        }
    }
}

fn draw_flights(scene: &mut Scene, lanes: Lanes, timeline: &Timeline) {
    if timeline.flights.len() > MOST_FLIGHTS {
        return;
    }
    let at = |label, time| point(lanes.x(time), lanes.area.row(label, lanes.count).centre().y);
    let item = scene.on(Layer::Keys);
    for flight in &timeline.flights {
        let ends = [
            at(flight.from, flight.sent_at),
            at(flight.to, flight.taken_at),
        ];
        item.arrow(&ends, INK_2, FLIGHT_WIDTH);
    }
}
