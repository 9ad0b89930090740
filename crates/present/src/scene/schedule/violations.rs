//! Where a schedule breaks the rules, marked on its Gantt chart.

use lockstep_coflow::explore::{Side, Timeline};
use lockstep_coflow::job::verify::Violation;
use lockstep_coflow::verify::Spot;

use super::layout::Layout;
use super::view::{Rows, View};
use crate::scene::geometry::{Point, point};
use crate::scene::token::{ERROR, STAGE};
use crate::scene::{Item, Layer, Scene};

const DISC_RADIUS: f64 = 7.0;
const DISC_OUTLINE: f64 = 1.5;
/// How far each arm of the cross reaches, across and down.
const ARM: f64 = 3.0;
const ARM_WIDTH: f64 = 1.6;

/// The row that a violation is marked in. One with no core, such as a flow that has no circuit, is
/// marked on the first.
pub fn row_of(timeline: &Timeline, rows: Rows, spot: Spot) -> Option<usize> {
    match rows.side() {
        Some(side) => {
            let port = spot.ports[side as usize]?;
            Some(spot.core.unwrap_or(0) * timeline.ports(side).len() + port)
        }
        None => Some(timeline.rank[spot.coflow?] as usize),
    }
}

/// The rows in which it can be seen: `current` if they will do.
pub fn rows_for(timeline: &Timeline, violation: &Violation, current: Rows) -> Rows {
    match violation.port() {
        Some((Side::Ingress, _)) => return Rows::Ingress,
        Some((Side::Egress, _)) => return Rows::Egress,
        None => {}
    }
    let mut choices = [current, Rows::Ingress, Rows::Egress, Rows::Coflows].into_iter();
    let has_it = |&rows: &Rows| row_of(timeline, rows, violation.spot).is_some();
    choices.find(has_it).unwrap_or(current)
}

/// One that belongs to no row is marked on the axis.
pub(super) fn draw(scene: &mut Scene, view: &View, layout: &Layout) {
    let item = scene.on(Layer::Tags);
    for &Violation { spot, .. } in view.violations {
        if !layout.shows(spot.time) {
            continue;
        }
        match row_of(view.timeline, view.rows, spot) {
            Some(row) if layout.visible_rows().contains(&row) => {
                cross(item, layout.bar_of(row, spot.time, spot.time).centre());
            }
            Some(_) => {}
            None => cross(item, point(layout.x(spot.time), layout.axis.bottom())),
        }
    }
}

pub(super) fn cross(item: &mut Item, centre: Point) {
    item.disc(centre, DISC_RADIUS)
        .fill(ERROR)
        .stroke(STAGE, DISC_OUTLINE);
    for arm in [point(ARM, ARM), point(ARM, -ARM)] {
        item.line([centre - arm, centre + arm], STAGE, ARM_WIDTH);
    }
}
