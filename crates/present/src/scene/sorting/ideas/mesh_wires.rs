//! A sorting network's wires as they lie on a mesh, and how many messages share each link.

use std::collections::BTreeMap;

use crate::scene::geometry::{Point, Rect, point};
use crate::scene::mark::Dash;
use crate::scene::sorting::legend::{self, LegendEntry, Swatch};
use crate::scene::sorting::links::ORDER_PEN;
use crate::scene::sorting::pen::Pen;
use crate::scene::sorting::sizes::SMALLEST_TEXT;
use crate::scene::sorting::viewed_frame::ViewedFrame;
use crate::scene::token::{ACT, INK, LINK_FAINT, NODE_EDGE, STAGE, Token};
use crate::scene::{Layer, Scene, Target};
use crate::text::sorting::ideas as words;

const WIDEST_CELL: Point = point(150.0, 110.0);
const NODE_RADIUS_SHARE: f64 = 0.24;
const LARGEST_NODE_RADIUS: f64 = 17.0;
const LOAD_COLOUR: Token = ACT.tinted(45);
const WIDTH_PER_MESSAGE: f64 = 6.0;
const PAIR_PEN: Pen = Pen::new(ACT, 2.5);
const COUNT_TEXT: f64 = 11.0;
const ORDER_STROKE: f64 = 1.4;
/// How far along the way to the next wire its arrowhead is.
const HEAD_SHARE: f64 = 0.62;

struct Mesh {
    /// By label.
    nodes: Vec<Point>,
    radius: f64,
}

pub(crate) fn draw(scene: &mut Scene, view: &ViewedFrame, mut area: Rect) {
    legend::note(scene, view, &mut area, view.say(words::WIRES_ON_A_MESH));
    let totals = view.frame.run.totals;
    let cost = words::hops_of_the_run(totals.hops, totals.rounds, view.lang);
    legend::title(scene, &mut area, &cost, INK);

    let order_swatch = Swatch::Arrow(Pen::new(ORDER_PEN.colour, ORDER_STROKE));
    let load_swatch = Swatch::Line(Pen::new(LOAD_COLOUR, WIDTH_PER_MESSAGE), Dash::Solid);
    let entries = [
        LegendEntry::new(view, order_swatch, words::WIRE_ORDER),
        LegendEntry::new(view, load_swatch, words::MESSAGES_ON_LINK),
        LegendEntry::new(view, Swatch::Line(PAIR_PEN, Dash::Solid), words::ONE_PAIR),
    ];
    legend::long_footer(scene, view, &mut area, &entries);

    let topology = view.frame.run.topology;
    let (rows, columns) = (topology.rows(), topology.columns);
    let area = area.at_most(point(
        columns as f64 * WIDEST_CELL.x,
        rows as f64 * WIDEST_CELL.y,
    ));
    let cell_of = |label: usize| {
        area.row(label / columns, rows)
            .column(label % columns, columns)
    };
    let cell = cell_of(0);
    let mesh = Mesh {
        nodes: (0..topology.processors)
            .map(|label| cell_of(label).centre())
            .collect(),
        radius: (NODE_RADIUS_SHARE * cell.width.min(cell.height)).min(LARGEST_NODE_RADIUS),
    };

    let item = scene.on(Layer::Backdrop);
    for (low, high) in topology.links() {
        item.line([mesh.nodes[low], mesh.nodes[high]], LINK_FAINT, 1.0);
    }
    draw_loads(scene, view, &mesh);
    draw_order(scene, view, &mesh);
    draw_farthest_pair(scene, view, &mesh);
}

/// The partners that this step waits for, and the route between them.
fn draw_farthest_pair(scene: &mut Scene, view: &ViewedFrame, mesh: &Mesh) {
    let topology = view.frame.run.topology;
    // Backwards, so that the first of several wins.
    let messages = view.frame.step.messages.iter().rev();
    let routes = messages.map(|message| topology.route(message.from, message.to));
    let Some(route) = routes.max_by_key(Vec::len) else {
        return;
    };

    let path: Vec<_> = route.iter().map(|&label| mesh.nodes[label]).collect();
    scene
        .on(Layer::Links)
        .line(&path[..], PAIR_PEN.colour, PAIR_PEN.width);
    let item = scene.on(Layer::Outlines);
    for end in [path[0], path[path.len() - 1]] {
        item.disc(end, mesh.radius)
            .stroke(PAIR_PEN.colour, PAIR_PEN.width);
    }
}

/// By link, the lower label first: the messages that cross it in its busier direction.
fn loads(view: &ViewedFrame) -> BTreeMap<(usize, usize), usize> {
    let mut one_way = BTreeMap::new();
    for message in &view.frame.step.messages {
        for hop in view
            .frame
            .run
            .topology
            .route(message.from, message.to)
            .windows(2)
        {
            *one_way.entry((hop[0], hop[1])).or_insert(0) += 1;
        }
    }

    let mut loads = BTreeMap::new();
    for ((from, to), count) in one_way {
        let load = loads.entry((from.min(to), from.max(to))).or_insert(0);
        *load = count.max(*load);
    }
    loads
}

fn draw_loads(scene: &mut Scene, view: &ViewedFrame, mesh: &Mesh) {
    let loads = loads(view);
    let heaviest = loads.values().copied().max().unwrap_or(1);
    let unit = WIDTH_PER_MESSAGE.min(2.0 * mesh.radius / heaviest as f64);

    for ((low, high), load) in loads {
        let ends = [mesh.nodes[low], mesh.nodes[high]];
        let width = unit * load as f64;
        scene.on(Layer::Backdrop).line(ends, LOAD_COLOUR, width);

        if mesh.radius >= SMALLEST_TEXT {
            let aside = (ends[1] - ends[0]).unit().right() * -(width / 2.0 + 0.6 * COUNT_TEXT);
            let at = ends[0].towards(ends[1], 0.5) + aside;
            scene
                .on(Layer::Tags)
                .text(at, load.to_string(), COUNT_TEXT, ACT)
                .bold();
        }
    }
}

fn draw_order(scene: &mut Scene, view: &ViewedFrame, mesh: &Mesh) {
    let order = &view.frame.run.order;
    let path: Vec<_> = order.iter().map(|&label| mesh.nodes[label]).collect();
    let item = scene.on(Layer::Links);
    item.line(&path[..], ORDER_PEN.colour, ORDER_STROKE);
    for leg in path.windows(2) {
        let tip = leg[0].towards(leg[1], HEAD_SHARE);
        item.arrowhead(leg[0], tip, 0.55 * mesh.radius, ORDER_PEN.colour);
    }

    for (wire, (&label, &at)) in order.iter().zip(&path).enumerate() {
        let item = scene.on(Layer::Nodes);
        item.target = Some(Target::Processor(label));
        item.tooltip = Some(format!("P{label}").into());
        item.disc(at, mesh.radius)
            .fill(STAGE)
            .stroke(NODE_EDGE, 1.0);
        if mesh.radius >= SMALLEST_TEXT {
            item.text(at, wire.to_string(), mesh.radius, INK).bold();
        }
    }
}
