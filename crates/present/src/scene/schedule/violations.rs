//! Where a schedule breaks the rules, marked on its Gantt chart.

use lockstep_coflow::explore::Side;
use lockstep_coflow::job::verify::Violation;

use super::layout::Layout;
use super::view::View;
use crate::scene::geometry::{Point, point};
use crate::scene::token::{ERROR, STAGE};
use crate::scene::{Item, Layer, Scene};

const DISC_RADIUS: f64 = 7.0;
const DISC_OUTLINE: f64 = 1.5;
/// How far each arm of the cross reaches, across and down.
const ARM: f64 = 3.0;
const ARM_WIDTH: f64 = 1.6;

/// The row and the time of a violation, if it has a place.
pub fn place_of(view: &View, violation: &Violation) -> Option<(usize, f64)> {
    let timeline = view.timeline;
    let [coflow, ingress, egress] = violation.labels.as_ref()?;

    let row = match view.rows.side() {
        Some(side) => {
            let wanted = match side {
                Side::Ingress => ingress,
                Side::Egress => egress,
            };
            let ports = timeline.ports(side);
            let port = ports.iter().position(|label| label == wanted)?;
            usize::from(violation.core?) * ports.len() + port
        }
        None => {
            let coflows = &timeline.workload.coflows;
            let index = coflows.iter().position(|known| known.label == *coflow)?;
            timeline.rank[index] as usize
        }
    };
    Some((row, violation.time?))
}

pub(super) fn draw(scene: &mut Scene, view: &View, layout: &Layout) {
    let item = scene.on(Layer::Tags);
    for violation in view.violations {
        // The time comes first, because finding the row takes a search.
        if violation.time.is_some_and(|time| layout.shows(time))
            && let Some((row, time)) = place_of(view, violation)
            && layout.visible_rows().contains(&row)
        {
            cross(item, layout.bar_of(row, time, time).centre());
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
