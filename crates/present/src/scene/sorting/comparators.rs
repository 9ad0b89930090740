//! One round of a sorting network: an arrow for each comparator, or a band for each group of them.

use lockstep_sorting::run::Run;

use super::pen::Pen;
use crate::scene::Item;
use crate::scene::geometry::{Rect, point};
use crate::scene::token::{ACT, LINK_FAINT, ON_ACT, Token};

/// With less room than this for a lane or a wire, a round is drawn as bands.
const NARROWEST_LANE: f64 = 2.5;
const LEAST_WIRE_PITCH: f64 = 5.0;

/// How much the radius of the dot at an arrow's tail exceeds its stroke.
const DOT_EXTRA_RADIUS: f64 = 0.9;

const BAND_OUTLINE: f64 = 0.6;
const SHORTEST_BAND_WITH_HEAD: f64 = 9.0;
const BAND_HEAD_LENGTH: f64 = 6.0;

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Comparator {
    /// The wire that keeps the minimum.
    pub low: usize,
    /// The wire that keeps the maximum.
    pub high: usize,
}

impl Comparator {
    fn top(self) -> usize {
        self.low.min(self.high)
    }
}

pub(super) struct ComparatorRound {
    pub step: usize,
    /// Comparators this far apart overlap, and need this many lanes.
    pub reach: usize,
    pub comparators: Vec<Comparator>,
    wires: usize,
}

impl ComparatorRound {
    /// One for each step that has compare-splits.
    pub(super) fn all_of(run: &Run) -> Vec<ComparatorRound> {
        let wires = run.topology.processors;
        let mut wire_of = vec![0; wires];
        for (wire, &label) in run.order.iter().enumerate() {
            wire_of[label] = wire;
        }
        let on_wires = |(low, high): (usize, usize)| Comparator {
            low: wire_of[low],
            high: wire_of[high],
        };

        let mut rounds = Vec::new();
        for (step, recorded) in run.steps.iter().enumerate() {
            let comparators: Vec<_> = recorded.comparators().map(on_wires).collect();
            let lengths = comparators.iter().map(|one| one.low.abs_diff(one.high));

            if let Some(reach) = lengths.max() {
                rounds.push(ComparatorRound {
                    step,
                    reach,
                    comparators,
                    wires,
                });
            }
        }
        rounds
    }

    pub(super) fn draw(&self, item: &mut Item, column: Rect, pen: Pen) {
        let is_dense = column.width < NARROWEST_LANE * self.reach as f64
            || column.height < LEAST_WIRE_PITCH * self.wires as f64;

        for &comparator in &self.comparators {
            let lane = comparator.top() % self.reach;
            if !is_dense {
                self.draw_arrow(item, column, comparator, lane, pen);
            } else if lane == 0 {
                // Too close to draw apart: the group is one band, with one arrow for its direction.
                self.draw_band(item, column, comparator, pen.colour);
            }
        }
    }

    fn wire_y(&self, column: Rect, wire: usize) -> f64 {
        column.row(wire, self.wires).centre().y
    }

    fn draw_arrow(
        &self,
        item: &mut Item,
        column: Rect,
        comparator: Comparator,
        lane: usize,
        pen: Pen,
    ) {
        let x = column.column(lane, self.reach).centre().x;
        let tail = point(x, self.wire_y(column, comparator.low));
        let tip = point(x, self.wire_y(column, comparator.high));

        item.disc(tail, DOT_EXTRA_RADIUS + pen.width)
            .fill(pen.colour);
        item.arrow(&[tail, tip], pen.colour, pen.width);
    }

    fn draw_band(&self, item: &mut Item, column: Rect, first: Comparator, colour: Token) {
        let first_top = first.top();
        let last_top = first_top + self.reach - 1;
        let corner = |x: f64, wire: usize| point(x, self.wire_y(column, wire));
        let top_left = corner(column.x, first_top);
        let bottom_left = corner(column.x, first_top + self.reach);
        let bottom_right = corner(column.right(), last_top + self.reach);
        let top_right = corner(column.right(), last_top);

        let is_current = colour == ACT;
        let fill = if is_current { ACT } else { LINK_FAINT };
        let corners = [top_left, bottom_left, bottom_right, top_right];
        item.polygon(corners, fill).stroke(colour, BAND_OUTLINE);

        if bottom_left.y - top_left.y > SHORTEST_BAND_WITH_HEAD {
            let down = if first.low < first.high { 1.0 } else { -1.0 };
            let middle = top_left.towards(bottom_right, 0.5);
            let tip = middle + point(0.0, down * BAND_HEAD_LENGTH / 2.0);
            let ink = if is_current { ON_ACT } else { colour };
            item.arrowhead(middle, tip, BAND_HEAD_LENGTH, ink);
        }
    }
}
