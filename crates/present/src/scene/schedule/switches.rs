//! Each core as a switch at one instant: ingress ports above, egress ports below, and the circuits
//! between them.

use lockstep_coflow::explore::{SIDES, Side};

use super::view::View;
use crate::scene::geometry::{Point, Rect, point};
use crate::scene::mark::{Dash, label_stride, mono_width, shortened};
use crate::scene::token::{INK, INK_3, LINK, NODE_EDGE, STAGE, SUNKEN};
use crate::scene::{Item, Layer, Scene};
use crate::text::page::coflows as words;

const CORE_MARGIN: Point = point(1.0, 5.0);
const TITLE_HEIGHT: f64 = 20.0;
/// How far down its strip the title is centred, as a share.
const TITLE_LEVEL: f64 = 0.4;
const NAME_SIZE: f64 = 12.0;
const STATE_SIZE: f64 = 11.5;
const BODY_RADIUS: f64 = 4.0;

/// A circuit's line is this many times thinner than the distance between ports.
const LINES_PER_PORT: f64 = 3.0;
const THINNEST_LINE: f64 = 0.9;
const THICKEST_LINE: f64 = 2.6;
/// The share of that width which a line has while it reconfigures.
const RECONFIGURING_SHARE: f64 = 0.6;

const PORT_RADIUS: f64 = 2.8;
const LEAST_PITCH_FOR_PORTS: f64 = 7.0;
const SIDE_NAMES_WIDTH: f64 = 28.0;
const LABELS_HEIGHT: f64 = 15.0;
/// How far down its strip an ingress label is centred, and how much lower an egress one, as shares.
const LABEL_LEVEL: f64 = 0.35;
const EGRESS_LABEL_DROP: f64 = 0.3;
const LABEL_SIZE: f64 = 10.0;
const LABEL_GAP: f64 = 5.0;
/// Labels are spaced as if none were wider than the first of these, and cut to the second.
const WIDEST_SPACED_LABEL: f64 = 44.0;
const WIDEST_LABEL: f64 = 46.0;

pub fn draw(view: &View, time: f64, size: Point) -> Scene {
    let mut scene = Scene::new(size);
    let cores = view.timeline.network.cores();

    for core in 0..cores {
        let mut area = Rect::of_size(size)
            .row(core, cores)
            .inset(CORE_MARGIN.x, CORE_MARGIN.y);
        let title = area.cut_top(TITLE_HEIGHT);
        let side_names = area.cut_left(SIDE_NAMES_WIDTH);
        let above = area.cut_top(LABELS_HEIGHT);
        let below = area.cut_bottom(LABELS_HEIGHT);
        let switch = CoreSwitch {
            view,
            time,
            core,
            circuits: view.timeline.at(core, time).collect(),
            body: area,
        };

        let item = scene.on(Layer::Nodes);
        switch.draw_title(item, title);
        item.rect(switch.body, BODY_RADIUS).fill(SUNKEN);
        switch.draw_circuits(item);

        let ingress_y = above.at(0.0, LABEL_LEVEL).y;
        let egress_y = below.at(0.0, LABEL_LEVEL + EGRESS_LABEL_DROP).y;
        switch.draw_ports(item, Side::Ingress, point(side_names.x, ingress_y));
        switch.draw_ports(item, Side::Egress, point(side_names.x, egress_y));
    }
    scene
}

struct CoreSwitch<'a> {
    view: &'a View<'a>,
    time: f64,
    core: usize,
    /// Those that it holds at `time`.
    circuits: Vec<usize>,
    /// The box that they cross.
    body: Rect,
}

impl CoreSwitch<'_> {
    fn port_spot(&self, side: Side, port: usize) -> Point {
        let column = self.body.column(port, self.view.timeline.ports(side).len());
        match side {
            Side::Ingress => column.at(0.5, 0.0),
            Side::Egress => column.at(0.5, 1.0),
        }
    }

    fn port_pitch(&self, side: Side) -> f64 {
        self.body.width / self.view.timeline.ports(side).len() as f64
    }

    fn is_reconfiguring(&self, circuit: usize) -> bool {
        self.time < self.view.timeline.ready(circuit)
    }

    fn draw_title(&self, item: &mut Item, strip: Rect) {
        let name = words::core_name(self.core, self.view.lang);
        item.text(strip.at(0.0, TITLE_LEVEL), name, NAME_SIZE, INK)
            .bold()
            .start();

        let reconfiguring = self
            .circuits
            .iter()
            .filter(|&&circuit| self.is_reconfiguring(circuit))
            .count();
        let sending = self.circuits.len() - reconfiguring;
        let state = words::switch_state(sending, reconfiguring, self.view.lang);
        item.text(strip.at(1.0, TITLE_LEVEL), state, STATE_SIZE, INK_3)
            .end();
    }

    fn draw_circuits(&self, item: &mut Item) {
        let timeline = self.view.timeline;
        let width =
            (self.port_pitch(Side::Ingress) / LINES_PER_PORT).clamp(THINNEST_LINE, THICKEST_LINE);

        for &circuit in &self.circuits {
            let colour = self.view.colour_or(timeline.coflow[circuit] as usize, LINK);
            let ends = SIDES.map(|side| self.port_spot(side, timeline.port_of(side, circuit)));
            if self.is_reconfiguring(circuit) {
                item.line(ends, colour, RECONFIGURING_SHARE * width)
                    .dash(Dash::Dashed);
            } else {
                item.line(ends, colour, width);
            }
        }
    }

    /// The side's name starts at `name_at`, and the ports' labels are level with it.
    fn draw_ports(&self, item: &mut Item, side: Side, name_at: Point) {
        let name = words::port_name(side, "", self.view.lang);
        item.text(name_at, name, LABEL_SIZE, INK_3).mono().start();

        let labels = self.view.timeline.ports(side);
        let widths = labels.iter().map(|label| mono_width(label, LABEL_SIZE));
        let widest = widths.fold(0.0, f64::max).min(WIDEST_SPACED_LABEL);
        let pitch = self.port_pitch(side);
        let stride = label_stride(widest + LABEL_GAP, pitch);

        for (port, label) in labels.iter().enumerate() {
            let spot = self.port_spot(side, port);
            if pitch >= LEAST_PITCH_FOR_PORTS {
                item.disc(spot, PORT_RADIUS)
                    .fill(STAGE)
                    .stroke(NODE_EDGE, 1.0);
            }
            if port % stride == 0 {
                let label = shortened(label, LABEL_SIZE, WIDEST_LABEL);
                item.text(point(spot.x, name_at.y), label, LABEL_SIZE, INK_3)
                    .mono();
            }
        }
    }
}
