//! The cheapest schedule so far.

use crate::alone::times_alone;
use crate::circuits::Circuits;
use crate::limits::Limits;
use crate::method::board::{Booking, completions};
use crate::network::Network;
use crate::refusal::Cause;
use crate::trace::Trace;

pub(crate) struct Best<'a> {
    pub(super) trace: &'a Trace,
    /// By flow.
    pub(super) bookings: Vec<Booking>,
}

impl<'a> Best<'a> {
    pub(super) fn of(trace: &'a Trace, bookings: Vec<Booking>) -> Self {
        Self { trace, bookings }
    }

    fn cost_of(&self, bookings: &[Booking]) -> f64 {
        self.trace.weighted_sum(&completions(self.trace, bookings))
    }

    /// Whether the coflows take so nearly their times alone that no search could show a gain.
    pub(super) fn is_at_the_bound(&self, network: &Network) -> bool {
        const NEAR: f64 = 1.0001;

        let trace = self.trace;
        let ends = completions(trace, &self.bookings);
        let coflows = ends.iter().zip(&trace.coflows);
        let ccts = Vec::from_iter(coflows.map(|(end, coflow)| end - coflow.release));
        trace.weighted_sum(&ccts) <= NEAR * trace.weighted_sum(&times_alone(trace, network))
    }

    /// Keeps `bookings` if they are better, and returns their cost.
    pub(super) fn offer(&mut self, bookings: Vec<Booking>) -> f64 {
        let cost = self.cost_of(&bookings);
        if cost < self.cost_of(&self.bookings) {
            self.bookings = bookings;
        }
        cost
    }

    /// The same for another method's circuits, which have one for each flow.
    pub(crate) fn offer_circuits(&mut self, circuits: &Circuits) {
        let trace = self.trace;
        let cost = trace.weighted_sum(&circuits.completions(trace.coflows.len()));
        if cost >= self.cost_of(&self.bookings) {
            return;
        }

        // In the order of their coflows and ports, the flows and the circuits go in pairs.
        let flows = in_order(trace.flows.len(), |index| {
            let flow = trace.flows[index];
            (flow.coflow, flow.ingress, flow.egress)
        });
        let theirs = in_order(circuits.len(), |own| {
            (
                circuits.coflow[own],
                circuits.ingress[own],
                circuits.egress[own],
            )
        });

        for (flow, circuit) in flows.zip(theirs) {
            self.bookings[flow] = Booking {
                core: circuits.core[circuit].into(),
                start: circuits.start[circuit],
                end: circuits.end[circuit],
            };
        }
    }

    pub(crate) fn circuits(&self, order: &[u32], limits: Limits) -> Result<Circuits, Cause> {
        let flows = &self.trace.flows;
        let mut circuits = Circuits::default();
        circuits.reserve(flows.len().min(limits.circuits));
        for flow in self.trace.flows_by_priority(order) {
            let Booking { core, start, end } = self.bookings[flow];
            circuits.push(flows[flow], core, start, end, limits.circuits)?;
        }
        Ok(circuits)
    }
}

/// The indices below `count`, by the coflow and the two ports that `place_of` gives each.
fn in_order(
    count: usize,
    place_of: impl Fn(usize) -> (u32, u16, u16),
) -> impl Iterator<Item = usize> {
    let mut placed = Vec::from_iter((0..count).map(|index| (place_of(index), index as u32)));
    placed.sort_unstable();
    placed.into_iter().map(|(_, index)| index as usize)
}
