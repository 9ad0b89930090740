//! A classroom schedule as steps: the input, each decision that the real scheduler made, and the
//! result.

use std::rc::Rc;

use super::explored::Explored;
use crate::choice::{Order, Placement};
use crate::explore::{SIDES, Side, Timeline};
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
        if !is_small(timeline) || explored.events.is_empty() {
            return None;
        }

        let mut events = explored.events.clone();
        events.retain(decides_something);

        let step_of = |circuit: usize| {
            let place = events
                .iter()
                .position(|event| sets_up(event, timeline, circuit));
            1 + place.unwrap_or(events.len())
        };
        let decided_at = (0..timeline.len()).map(step_of).collect();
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
        let stages = self.explored.settings.stages();
        stages.map_or(Order::Lp, |stages| stages.order)
    }

    pub fn placement(&self) -> Placement {
        let stages = self.explored.settings.stages();
        stages.map_or(Placement::EarliestFinish, |stages| stages.placement)
    }

    /// The core of a flow, once it has been given one.
    pub fn core_of(&self, flow: u32, step: usize) -> Option<u8> {
        let told = self.events.iter().take(step);
        let (_, core) = told
            .filter_map(choice_of_core)
            .find(|&(chooser, _)| chooser == flow)?;
        Some(core)
    }

    /// Whether the step is about this flow, and whether it leaves it waiting.
    pub fn part_of(&self, flow: u32, step: usize) -> (bool, bool) {
        let event = self.event(step);
        if let Some(Event::Dispatched {
            started, blocked, ..
        }) = event
        {
            let is_waiting = blocked.iter().any(|waiting| waiting.flow == flow);
            return (started.contains(&flow), is_waiting);
        }

        let choice = event.and_then(choice_of_core);
        (choice.is_some_and(|(chooser, _)| chooser == flow), false)
    }
}

fn is_small(timeline: &Timeline) -> bool {
    let has_few_ports = |&side: &Side| timeline.ports(side).len() <= MOST_PORTS;
    timeline.order.len() <= MOST_COFLOWS && SIDES.iter().all(has_few_ports)
}

/// An instant at which circuits only end is not worth a step.
fn decides_something(event: &Event) -> bool {
    match event {
        Event::Dispatched {
            started, blocked, ..
        } => !started.is_empty() || !blocked.is_empty(),
        _ => true,
    }
}

/// The flow and its core, if the event gives a flow one.
fn choice_of_core(event: &Event) -> Option<(u32, u8)> {
    match *event {
        Event::Assigned { flow, core, .. } | Event::Booked { flow, core, .. } => Some((flow, core)),
        _ => None,
    }
}

fn sets_up(event: &Event, timeline: &Timeline, circuit: usize) -> bool {
    let its_start = timeline.start[circuit];
    let is_its_flow = |&flow: &u32| {
        let flow = timeline.workload.flows[flow as usize];
        flow.coflow == timeline.coflow[circuit]
            && usize::from(flow.ingress) == timeline.port_of(Side::Ingress, circuit)
            && usize::from(flow.egress) == timeline.port_of(Side::Egress, circuit)
    };

    match event {
        Event::Dispatched { time, started, .. } => {
            *time == its_start && started.iter().any(is_its_flow)
        }
        Event::Booked { flow, start, .. } => *start == its_start && is_its_flow(flow),
        _ => false,
    }
}
