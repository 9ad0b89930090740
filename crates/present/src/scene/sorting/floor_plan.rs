//! Where a topology's processors stand in relation to each other, before their cards have a size.

use std::f64::consts::TAU;

use lockstep_sorting::topology::{Kind, Topology};

use crate::scene::geometry::{ORIGIN, Point, Rect, point};

/// A hypercube node sits at the sum of the vectors of its set bits. With these, no link crosses an
/// unrelated node. By dimension.
const CUBE_VECTORS: [&[Point]; 7] = [
    &[],
    &[point(400.0, 0.0)],
    &[point(400.0, 0.0), point(0.0, 280.0)],
    &[point(400.0, 0.0), point(0.0, 250.0), point(190.0, -120.0)],
    &[
        point(224.0, 0.0),
        point(0.0, 196.0),
        point(112.0, -80.0),
        point(476.0, 100.0),
    ],
    &[
        point(220.0, 0.0),
        point(0.0, 106.0),
        point(90.0, -42.0),
        point(433.0, 52.0),
        point(57.0, 219.0),
    ],
    &[
        point(105.0, 0.0),
        point(0.0, 105.0),
        point(24.0, -29.0),
        point(179.0, 30.0),
        point(30.0, 214.0),
        point(380.0, -47.0),
    ],
];
const UPRIGHT_4_CUBE: &[Point] = &[
    point(145.0, 0.0),
    point(0.0, 120.0),
    point(83.0, -46.0),
    point(-77.0, 242.0),
];

/// An area is upright if its width over its height is less than this.
const UPRIGHT_ASPECT: f64 = 1.05;
const GRID_PITCH: Point = point(360.0, 200.0);
const RING_RADII: Point = point(260.0, 180.0);

/// The width that a processor needs in a row of a line.
const LINE_KEY_ROOM: f64 = 48.0;
const LINE_BLOCK_ROOM: f64 = 75.0;
const SHORTEST_FOLDED_ROW: usize = 2;
const LONGEST_ROW: usize = 16;

/// Past these sizes, cards stand closer together.
const LARGEST_ROOMY_CUBE_DIMENSION: usize = 4;
const LARGEST_ROOMY_MESH: usize = 36;
const LONGEST_ROOMY_ROW: usize = 8;
const LARGEST_ROOMY_RING: usize = 16;

/// The least distance between the centres of cards, in card sizes.
const KEY_CUBE_CLEARANCE: Point = point(1.7, 1.4);
const BLOCK_CUBE_CLEARANCE: Point = point(1.3, 1.55);
const CROWDED_CUBE_CLEARANCE: Point = point(1.08, 1.08);
const MESH_CLEARANCE: Point = point(1.9, 1.55);
const CROWDED_MESH_CLEARANCE: Point = point(1.4, 1.45);
const LINE_CLEARANCE: Point = point(1.5, 1.4);
const CROWDED_LINE_CLEARANCE: Point = point(1.3, 1.4);
const RING_CLEARANCE: Point = point(1.35, 1.85);
const CROWDED_RING_CLEARANCE: Point = point(1.1, 1.1);

/// A plan of this few cards is stretched by no more than these factors.
const MOST_CARDS_KEPT_TOGETHER: usize = 4;
const GREATEST_STRETCH: Point = point(1.3, 1.6);

/// Gaps that differ by less than this are the same.
const ROUNDING_ERROR: f64 = 1e-9;

pub(super) struct FloorPlan {
    /// By label, in the unit square.
    spots: Vec<Point>,
    /// The gaps between spots that no other gap is smaller than in both directions. Only they can
    /// limit a card.
    closest: Vec<Point>,
    /// The size that the spots would like to span.
    span: Point,
    /// The least distance between cards, in card sizes.
    clearance: Point,
}

impl FloorPlan {
    pub(super) fn of(topology: Topology, area: Rect, holds_blocks: bool) -> FloorPlan {
        match topology.kind {
            Kind::Hypercube => FloorPlan::hypercube(topology, area, holds_blocks),
            Kind::Mesh => FloorPlan::mesh(topology, holds_blocks),
            Kind::Line => FloorPlan::line(topology.processors, area, holds_blocks),
            _ => FloorPlan::ring(topology.processors),
        }
    }

    fn hypercube(topology: Topology, area: Rect, holds_blocks: bool) -> FloorPlan {
        let dimension = topology.dimension();
        let is_upright = area.width < UPRIGHT_ASPECT * area.height;
        let vectors = cube_vectors(dimension, is_upright);
        let position = |label: usize| {
            let set_bits = (0..vectors.len()).filter(|bit| label >> bit & 1 == 1);
            set_bits.fold(ORIGIN, |sum, bit| sum + vectors[bit])
        };

        let clearance = if dimension > LARGEST_ROOMY_CUBE_DIMENSION {
            CROWDED_CUBE_CLEARANCE
        } else if holds_blocks {
            BLOCK_CUBE_CLEARANCE
        } else {
            KEY_CUBE_CLEARANCE
        };
        FloorPlan::new(topology.processors, position, clearance)
    }

    fn mesh(topology: Topology, holds_blocks: bool) -> FloorPlan {
        let position = |label: usize| on_grid(label % topology.columns, label / topology.columns);

        let is_crowded = topology.processors > LARGEST_ROOMY_MESH || holds_blocks;
        let clearance = if is_crowded {
            CROWDED_MESH_CLEARANCE
        } else {
            MESH_CLEARANCE
        };
        FloorPlan::new(topology.processors, position, clearance)
    }

    /// A long line folds back and forth.
    fn line(processors: usize, area: Rect, holds_blocks: bool) -> FloorPlan {
        let room = if holds_blocks {
            LINE_BLOCK_ROOM
        } else {
            LINE_KEY_ROOM
        };
        let fitting = (area.width / room) as usize;
        let per_row = even_row_length(processors, fitting.clamp(SHORTEST_FOLDED_ROW, LONGEST_ROW));

        let position = |label: usize| {
            let row = label / per_row;
            let place = label % per_row;
            let runs_back = row % 2 == 1;
            let column = if runs_back {
                per_row - 1 - place
            } else {
                place
            };
            on_grid(column, row)
        };

        let clearance = if per_row > LONGEST_ROOMY_ROW {
            CROWDED_LINE_CLEARANCE
        } else {
            LINE_CLEARANCE
        };
        FloorPlan::new(processors, position, clearance)
    }

    /// Clockwise from the top.
    fn ring(processors: usize) -> FloorPlan {
        let turn = TAU / processors as f64;

        // Two stand side by side, not one over the other.
        let start = if processors == 2 { -turn / 2.0 } else { 0.0 };
        let position = |label: usize| {
            let angle = start + turn * label as f64;
            point(
                RING_RADII.x * libm::sin(angle),
                -RING_RADII.y * libm::cos(angle),
            )
        };

        let clearance = if processors > LARGEST_ROOMY_RING {
            CROWDED_RING_CLEARANCE
        } else {
            RING_CLEARANCE
        };
        FloorPlan::new(processors, position, clearance)
    }

    fn new(processors: usize, position: impl Fn(usize) -> Point, clearance: Point) -> FloorPlan {
        let positions: Vec<_> = (0..processors).map(position).collect();
        let dots = positions.iter().map(|&at| Rect::around(at, ORIGIN));
        let bounds = dots.reduce(Rect::union).unwrap_or_default();

        // In a direction in which the plan has no extent, it is centred.
        let share = |offset: f64, length: f64| if length > 1.0 { offset / length } else { 0.5 };
        let spot = |at: &Point| {
            let across = share(at.x - bounds.x, bounds.width);
            let down = share(at.y - bounds.y, bounds.height);
            point(across, down)
        };
        let spots: Vec<_> = positions.iter().map(spot).collect();

        FloorPlan {
            closest: closest_gaps(&spots),
            spots,
            span: bounds.size(),
            clearance,
        }
    }

    pub(super) fn is_one_row(&self) -> bool {
        self.span.y < 1.0
    }

    /// The largest factor by which cards of `size` can be scaled and stay clear of each other.
    pub(super) fn fit(&self, size: Point, area: Rect) -> f64 {
        // Centres spread over the room less one card, so this solves
        // gap × (room − scale × card) = clearance × scale × card.
        let limit = |gap: f64, room: f64, card: f64, clearance: f64| {
            gap * room / (card * (clearance + gap))
        };

        let mut scale = (area.width / size.x).min(area.height / size.y);
        for gap in &self.closest {
            let across = limit(gap.x, area.width, size.x, self.clearance.x);
            let down = limit(gap.y, area.height, size.y, self.clearance.y);

            // Two cards need only be clear in one direction.
            scale = scale.min(across.max(down));
        }
        scale
    }

    /// By label.
    pub(super) fn cards(&self, size: Point, area: Rect) -> Vec<Rect> {
        let mut centres = area.inset(size.x / 2.0, size.y / 2.0);

        // A few cards are kept together rather than pushed into the corners.
        if self.spots.len() <= MOST_CARDS_KEPT_TOGETHER {
            // Doubled, since on a ring they are half a span apart.
            let needed = point(size.x * self.clearance.x, size.y * self.clearance.y) * 2.0;
            let width = (GREATEST_STRETCH.x * self.span.x).max(needed.x);
            let height = (GREATEST_STRETCH.y * self.span.y).max(needed.y);
            centres = centres.at_most(point(width, height));
        }

        let card_on = |spot: &Point| Rect::around(centres.at(spot.x, spot.y), size);
        self.spots.iter().map(card_on).collect()
    }
}

/// The length of a row, when `count` cards are spread over the fewest rows of at most `longest`.
pub(super) fn even_row_length(count: usize, longest: usize) -> usize {
    let rows = count.div_ceil(longest);
    count.div_ceil(rows)
}

fn cube_vectors(dimension: usize, is_upright: bool) -> Vec<Point> {
    let wide = CUBE_VECTORS[dimension.min(CUBE_VECTORS.len() - 1)];
    if !is_upright || dimension < UPRIGHT_4_CUBE.len() {
        wide.to_vec()
    } else if dimension == UPRIGHT_4_CUBE.len() {
        UPRIGHT_4_CUBE.to_vec()
    } else {
        wide.iter()
            .map(|vector| point(vector.y, vector.x))
            .collect()
    }
}

fn on_grid(column: usize, row: usize) -> Point {
    point(column as f64 * GRID_PITCH.x, row as f64 * GRID_PITCH.y)
}

fn closest_gaps(spots: &[Point]) -> Vec<Point> {
    let is_within = |inner: Point, outer: Point| {
        inner.x <= outer.x + ROUNDING_ERROR && inner.y <= outer.y + ROUNDING_ERROR
    };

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
