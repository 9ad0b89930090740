//! A classroom schedule as steps: the input, each decision that the real scheduler made, and the result.

use std::rc::Rc;

use super::explored::Explored;
use crate::choice::{Order, Placement};
use crate::explore::{SIDES, Timeline};
use crate::observer::Event;

/// What fits the figure and the editor.
pub const MOST_COFLOWS: usize = 12;
pub const MOST_PORTS: usize = 6;

pub struct Decisions {
    pub explored: Rc<Explored>,
    /// Step k tells `events[k − 1]`.
    events: Vec<Event>,
    /// By circuit, the step that sets it up.
    pub decided_at: Vec<usize>,
}

impl Decisions {
    /// None for a workload too large to tell.
    pub fn of(explored: Rc<Explored>) -> Option<Decisions> {
        let timeline = &explored.timeline;
        let is_small = timeline.order.len() <= MOST_COFLOWS
            && SIDES
                .iter()
                .all(|&side| timeline.ports(side).len() <= MOST_PORTS);
        if !is_small || explored.events.is_empty() {
            return None;
        }
        let decides = |event: &&Event| !matches!(event, Event::Dispatched { started, blocked, .. } if started.is_empty() && blocked.is_empty());
        let events: Vec<_> = explored.events.iter().filter(decides).cloned().collect();
        let decided_at = |circuit: usize| {
            let is_its_flow = |&flow: &u32| {
                let flow = timeline.workload.flows[flow as usize];
                (flow.coflow, flow.ingress, flow.egress)
                    == (
                        timeline.coflow[circuit],
                        timeline.port[0][circuit],
                        timeline.port[1][circuit],
                    )
            };
            let sets_it_up = |event: &Event| match event {
                Event::Dispatched { time, started, .. } => {
                    *time == timeline.start[circuit] && started.iter().any(is_its_flow)
                }
                Event::Booked { flow, start, .. } => {
                    *start == timeline.start[circuit] && is_its_flow(flow)
                }
                _ => false,
            };
            1 + events.iter().position(sets_it_up).unwrap_or(events.len())
        };
        let decided_at = (0..timeline.len()).map(decided_at).collect();
        Some(Decisions {
            explored,
            events,
            decided_at,
        })
    }

    pub fn timeline(&self) -> &Timeline {
        &self.explored.timeline
    }

    pub fn last_step(&self) -> usize {
        self.events.len() + 1
    }

    /// None for the first step and the last.
    pub fn event(&self, step: usize) -> Option<&Event> {
        self.events.get(step.checked_sub(1)?)
    }

    pub fn order_rule(&self) -> Order {
        self.explored
            .settings
            .stages()
            .map_or(Order::Lp, |stages| stages.order)
    }

    pub fn placement(&self) -> Placement {
        self.explored
            .settings
            .stages()
            .map_or(Placement::EarliestFinish, |stages| stages.placement)
    }

    /// The core of a flow, once it has been given one.
    pub fn core_of(&self, flow: u32, step: usize) -> Option<u8> {
        self.events
            .iter()
            .take(step)
            .find_map(|event| match *event {
                Event::Assigned {
                    flow: other, core, ..
                }
                | Event::Booked {
                    flow: other, core, ..
                } if other == flow => Some(core),
                _ => None,
            })
    }

    /// Whether the step is about this flow, and whether it leaves it waiting.
    pub fn part_of(&self, flow: u32, step: usize) -> (bool, bool) {
        match self.event(step) {
            Some(Event::Assigned { flow: other, .. } | Event::Booked { flow: other, .. }) => {
                (*other == flow, false)
            }
            Some(Event::Dispatched {
                started, blocked, ..
            }) => (
                started.contains(&flow),
                blocked.iter().any(|waiting| waiting.flow == flow),
            ),
            _ => (false, false),
        }
    }
}
