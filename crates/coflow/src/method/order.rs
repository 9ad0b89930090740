//! Stage 1: the order of the coflows.

use serde::{Deserialize, Serialize};

use crate::choice::Order;
use crate::instance::{Instance, LpsWanted};
use crate::loads;
use crate::observer::{Observer, Stage};
use crate::ranking::{ascending, places_in};
use crate::refusal::Cause;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Priorities {
    /// The coflows, most urgent first.
    pub order: Vec<u32>,
    /// By coflow, what the rule sorted on: the LP's T, w/(δ + ρ/R), ρ, the release, or for `bssi`
    /// the place.
    pub values: Vec<f64>,
}

impl Priorities {
    pub(super) fn of_order(order: &[u32]) -> Self {
        let places = places_in(order).into_iter();
        Self {
            order: order.to_vec(),
            values: places.map(|place| f64::from(place + 1)).collect(),
        }
    }
}

/// `lps` matters only to the `lp` rule, which goes by the tightest of them.
pub(crate) fn prioritise(
    instance: &mut Instance,
    rule: Order,
    lps: LpsWanted,
    observer: &mut Observer,
) -> Result<Priorities, Cause> {
    let trace = instance.trace;
    observer.begin(Stage::Ordering, trace.coflows.len());

    let values = match rule {
        Order::Lp => instance.solve_lps(lps, observer)?.completions,
        Order::Wspt => weights_over_times(instance),
        Order::Sebf => loads::bottlenecks(trace),
        Order::Fifo => trace.coflows.iter().map(|coflow| coflow.release).collect(),
        Order::Bssi => instance.primal_dual(observer).places.clone(),
    };

    let largest_first = rule == Order::Wspt;
    let sign = if largest_first { -1.0 } else { 1.0 };
    let order = ascending(values.len(), |coflow| sign * values[coflow]);
    Ok(Priorities { order, values })
}

/// Each coflow's weight over the time that it would take alone.
fn weights_over_times(instance: &Instance) -> Vec<f64> {
    let Instance { trace, network, .. } = instance;
    let bottlenecks = trace.coflows.iter().zip(loads::bottlenecks(trace));
    bottlenecks
        .map(|(coflow, volume)| coflow.weight / (network.delta + volume / network.total_rate()))
        .collect()
}
