//! What lies under a point of the Gantt chart.

use lockstep_coflow::explore::{Lanes, Timeline};

use super::layout::Layout;
use super::track;
use super::view::View;
use crate::scene::geometry::Point;

/// How far to the side of a circuit the pointer may be.
const SLACK: f64 = 3.0;
const SELECTED_SLACK: f64 = 2.0;
/// Rows that are closer than this cannot be aimed at, so the neighbours count too.
const LEAST_PITCH_TO_AIM_AT: f64 = 4.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hit {
    Circuit(usize),
    Coflow(usize),
}

impl Hit {
    pub fn at(view: &View, layout: &Layout, at: Point) -> Option<Hit> {
        if !layout.plot.contains(at) {
            return track::coflow_at(view, layout, at).map(Hit::Coflow);
        }

        let timeline = view.timeline;
        let slack = if layout.pitch < LEAST_PITCH_TO_AIM_AT {
            SLACK
        } else {
            0.0
        };
        let rows = layout.rows_near(at.y, slack);
        let Some(side) = view.rows.side() else {
            return Some(Hit::Coflow(timeline.order[*rows.first()?] as usize));
        };

        // A circuit thinner than the pointer can still be hit, and a selected one first.
        let time = layout.time(at.x);
        let near = |lanes: &Lanes, slack: f64| {
            let from = layout.time(at.x - slack);
            let to = layout.time(at.x + slack).next_up();
            rows.iter().find_map(|&row| {
                let circuits = timeline.within(lanes.row(row), from, to);
                let ended =
                    circuits.partition_point(|&circuit| timeline.end[circuit as usize] <= time);
                let circuit = circuits.get(ended).or(circuits.last())?;
                Some(Hit::Circuit(*circuit as usize))
            })
        };
        view.selection
            .and_then(|selection| near(&selection.own[side as usize], SELECTED_SLACK))
            .or_else(|| near(&timeline.lanes[side as usize], SLACK))
    }

    pub fn coflow(self, timeline: &Timeline) -> usize {
        match self {
            Hit::Circuit(circuit) => timeline.coflow[circuit] as usize,
            Hit::Coflow(coflow) => coflow,
        }
    }
}
