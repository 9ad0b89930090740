//! Where each processor's card goes, and how large it can be.

use super::key_look::{KeyLooks, SMALLEST_TEXT};
use super::prelude::*;
use lockstep_sorting::topology::Kind;

pub(super) struct Placement {
    /// By label.
    pub cards: Vec<Rect>,
    /// The height of the part of a card that shows its label; 0 when there is no room for it.
    pub footer: f64,
    pub holds_blocks: bool,
}

/// A hypercube node sits at the sum of the vectors of its set bits. With these, no link crosses an unrelated node.
const CUBE_VECTORS: [&[(f64, f64)]; 7] = [
    &[],
    &[(400.0, 0.0)],
    &[(400.0, 0.0), (0.0, 280.0)],
    &[(400.0, 0.0), (0.0, 250.0), (190.0, -120.0)],
    &[(224.0, 0.0), (0.0, 196.0), (112.0, -80.0), (476.0, 100.0)],
    &[
        (220.0, 0.0),
        (0.0, 106.0),
        (90.0, -42.0),
        (433.0, 52.0),
        (57.0, 219.0),
    ],
    &[
        (105.0, 0.0),
        (0.0, 105.0),
        (24.0, -29.0),
        (179.0, 30.0),
        (30.0, 214.0),
        (380.0, -47.0),
    ],
];
const UPRIGHT_4_CUBE: &[(f64, f64)] = &[(145.0, 0.0), (0.0, 120.0), (83.0, -46.0), (-77.0, 242.0)];

/// Positions in the unit square, the size that they would like to span, and the least distance between cards in card sizes.
struct Plan {
    spots: Vec<Point>,
    /// The gaps between spots that no other gap is smaller than in both directions. Only they can limit a card.
    closest: Vec<Point>,
    span: Point,
    clearance: Point,
}

impl Plan {
    fn new(positions: Vec<Point>, clearance: (f64, f64)) -> Plan {
        let bounds = positions
            .iter()
            .map(|&at| Rect::around(at, ORIGIN))
            .reduce(Rect::union)
            .unwrap_or_default();
        let share = |offset: f64, length: f64| if length > 1.0 { offset / length } else { 0.5 };
        let spot = |at: &Point| {
            point(
                share(at.x - bounds.x, bounds.width),
                share(at.y - bounds.y, bounds.height),
            )
        };
        let spots: Vec<_> = positions.iter().map(spot).collect();
        Plan {
            closest: closest_gaps(&spots),
            spots,
            span: bounds.size(),
            clearance: point(clearance.0, clearance.1),
        }
    }

    /// The largest factor by which cards of `size` can be scaled and stay clear of each other.
    fn fit(&self, size: Point, area: Rect) -> f64 {
        let limit = |apart: f64, room: f64, card: f64, clearance: f64| {
            apart * room / (card * (clearance + apart))
        };
        let mut scale = (area.width / size.x).min(area.height / size.y);
        for gap in &self.closest {
            let across = limit(gap.x, area.width, size.x, self.clearance.x);
            scale = scale.min(across.max(limit(gap.y, area.height, size.y, self.clearance.y)));
        }
        scale
    }

    fn cards(&self, size: Point, area: Rect) -> Vec<Rect> {
        // A few cards are kept together rather than pushed into the corners; on a ring they are half a span apart.
        let apart = point(size.x * self.clearance.x, size.y * self.clearance.y) * 2.0;
        let widest = point(
            (1.3 * self.span.x).max(apart.x),
            (1.6 * self.span.y).max(apart.y),
        );
        let centres = area.inset(size.x / 2.0, size.y / 2.0);
        let centres = if self.spots.len() <= 4 {
            centres.at_most(widest)
        } else {
            centres
        };
        self.spots
            .iter()
            .map(|spot| Rect::around(centres.at(spot.x, spot.y), size))
            .collect()
    }
}

fn closest_gaps(spots: &[Point]) -> Vec<Point> {
    let is_within =
        |inner: Point, outer: Point| inner.x <= outer.x + 1e-9 && inner.y <= outer.y + 1e-9;
    let mut closest: Vec<Point> = Vec::new();
    for (index, a) in spots.iter().enumerate() {
        for b in &spots[..index] {
            let gap = point((a.x - b.x).abs(), (a.y - b.y).abs());
            if !closest.iter().any(|&known| is_within(known, gap)) {
                closest.retain(|&known| !is_within(gap, known));
                closest.push(gap);
            }
        }
    }
    closest
}

fn plan(view: &View, area: Rect, holds_blocks: bool) -> Plan {
    let (topology, labels) = (view.frame.run.topology, 0..view.processors());
    let (is_upright, d) = (area.width < 1.05 * area.height, topology.dimension());
    let cell = |column: usize, row: usize| point(column as f64 * 360.0, row as f64 * 200.0);
    match topology.kind {
        Kind::Hypercube => {
            let vectors = if is_upright && d == 4 {
                UPRIGHT_4_CUBE
            } else {
                CUBE_VECTORS[d.min(6)]
            };
            let position = |label: usize| {
                let set = vectors
                    .iter()
                    .enumerate()
                    .filter(|(bit, _)| label >> bit & 1 == 1);
                set.fold(ORIGIN, |sum, (_, &(x, y))| {
                    sum + if is_upright && d > 4 {
                        point(y, x)
                    } else {
                        point(x, y)
                    }
                })
            };
            let clearance = match d {
                5.. => (1.08, 1.08),
                _ if holds_blocks => (1.3, 1.55),
                _ => (1.7, 1.4),
            };
            Plan::new(labels.map(position).collect(), clearance)
        }
        Kind::Mesh => {
            let clearance = if topology.processors > 36 || holds_blocks {
                (1.4, 1.45)
            } else {
                (1.9, 1.55)
            };
            Plan::new(
                labels
                    .map(|label| cell(label % topology.columns, label / topology.columns))
                    .collect(),
                clearance,
            )
        }
        Kind::Line => {
            // A long line folds back and forth.
            let per_row =
                ((area.width / if holds_blocks { 75.0 } else { 48.0 }) as usize).clamp(2, 16);
            let per_row = topology
                .processors
                .div_ceil(topology.processors.div_ceil(per_row));
            let column = |label: usize| {
                if label / per_row % 2 == 1 {
                    per_row - 1 - label % per_row
                } else {
                    label % per_row
                }
            };
            let across = if per_row > 8 { 1.3 } else { 1.5 };
            Plan::new(
                labels
                    .map(|label| cell(column(label), label / per_row))
                    .collect(),
                (across, 1.4),
            )
        }
        _ => {
            let turn = std::f64::consts::TAU / topology.processors as f64;
            let start = if topology.processors == 2 {
                -turn / 2.0
            } else {
                0.0
            };
            let on_ring = |angle: f64| point(260.0 * libm::sin(angle), -180.0 * libm::cos(angle));
            let clearance = if topology.processors > 16 {
                (1.1, 1.1)
            } else {
                (1.35, 1.85)
            };
            Plan::new(
                labels
                    .map(|label| on_ring(start + turn * label as f64))
                    .collect(),
                clearance,
            )
        }
    }
}

impl Placement {
    /// Where a line from the centre of a card towards `other` leaves it.
    pub(super) fn edge(&self, label: usize, other: Point) -> Point {
        let card = self.cards[label];
        if self.footer > 0.0 || self.holds_blocks {
            return card.edge_towards(other);
        }
        let away = other - card.centre();
        card.centre()
            + away * (0.5 / point(away.x / card.width, away.y / card.height).length()).min(1.0)
    }
}

pub(super) fn of_topology(view: &View, area: Rect) -> Placement {
    let load = view.frame.run.totals.largest_load as usize;
    let holds_blocks = load > 1;
    let plan = plan(view, area, holds_blocks);
    let (size, footer) = if holds_blocks {
        block_card(view, &plan, area)
    } else {
        key_card(view, &plan, area)
    };
    Placement {
        cards: plan.cards(size, area),
        footer,
        holds_blocks,
    }
}

fn key_card(view: &View, plan: &Plan, area: Rect) -> (Point, f64) {
    let labelled = point((view.looks.widest * 30.0 + 20.0).max(86.0), 80.0);
    let scale = plan.fit(labelled, area).min(view.em(1.0));
    if view.density == Density::Thumbnail {
        return (
            point(1.0, 1.0) * plan.fit(point(1.0, 1.0), area).min(44.0),
            0.0,
        );
    }
    if scale >= 0.42 && view.processors() <= 64 {
        let size = labelled * scale;
        // A narrow card is made taller, so that its key stays as large as its width allows.
        let size = if scale < 0.65 && plan.span.y < 1.0 {
            point(size.x, area.height.min(56.0))
        } else {
            size
        };
        return (size, (size.y * 0.33).max(13.0));
    }
    let bare = point((view.looks.widest * 17.0 + 8.0).clamp(30.0, 70.0), 28.0);
    (bare * plan.fit(bare, area).min(1.4), 0.0)
}

/// The arrangement of cells that shows the keys largest, or a card for bars if none can be read.
fn block_card(view: &View, plan: &Plan, area: Rect) -> (Point, f64) {
    let run = view.frame.run;
    // One overloaded processor may use smaller cells, so that it does not shrink everyone's.
    let usual = view.key_count().div_ceil(view.processors());
    let load = (run.totals.largest_load as usize).min(2 * usual + 1).max(2);
    let (cell, footer) = (
        point((view.looks.widest * 20.0 + 10.0).max(36.0), 34.0),
        26.0,
    );
    let largest = view.em(if view.processors() <= 4 { 1.45 } else { 1.1 });
    let arrangements = (1..=load.min(12)).map(|rows| {
        let size = point(
            (load.div_ceil(rows) as f64 * cell.x + 10.0).max(76.0),
            rows as f64 * cell.y + 10.0 + footer,
        );
        (size, plan.fit(size, area).min(largest))
    });
    let arrangements = arrangements.filter(|(size, _)| size.y <= 1.15 * size.x);
    let (size, scale) = arrangements
        .rev()
        .max_by(|a, b| a.1.total_cmp(&b.1))
        .unwrap_or_default();
    if KeyLooks::text_size(view.looks.widest, cell * (0.86 * scale)) >= SMALLEST_TEXT + 1.0 {
        return (size * scale, (footer * scale).clamp(14.0, view.em(24.0)));
    }
    let size =
        [point(2.0, 1.0), point(1.3, 1.0)].map(|shape| shape * plan.fit(shape, area).min(170.0));
    let size = if size[0].x * size[0].y > size[1].x * size[1].y {
        size[0]
    } else {
        size[1]
    };
    (
        size,
        if size.y >= 22.0 {
            (size.y * 0.3).clamp(11.0, 22.0)
        } else {
            0.0
        },
    )
}

pub(super) fn master_above_workers(view: &View, mut area: Rect) -> Placement {
    let (workers, n) = (view.processors() - 1, view.key_count());
    let per_row = workers.div_ceil(workers.div_ceil(((area.width / 50.0) as usize).max(1)));
    let (rows, footer) = (
        workers.div_ceil(per_row),
        view.em(22.0).min(area.height / 14.0).max(13.0),
    );
    let list_height = if n > 16 { 120.0 } else { view.em(64.0) };
    let master = area
        .cut_top((list_height + footer).min(0.33 * area.height))
        .at_most(point((n as f64 * view.em(70.0)).max(150.0), 999.0));
    let below = area.cut_bottom((rows as f64 * view.em(104.0)).min(0.72 * area.height));
    let worker = |index: usize| {
        let cell = below
            .row(index / per_row, rows)
            .column(index % per_row, per_row);
        cell.inset(0.06 * cell.width, 0.14 * cell.height)
            .at_most(point(view.em(110.0), 999.0))
    };
    Placement {
        cards: [master]
            .into_iter()
            .chain((0..workers).map(worker))
            .collect(),
        footer,
        holds_blocks: true,
    }
}
