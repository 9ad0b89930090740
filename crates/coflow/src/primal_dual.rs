//! Sincronia's primal-dual rule, which fills the order from its last place and proves a lower bound
//! as it goes.

use std::mem;

use lockstep_common::CompactSort;
use serde::{Deserialize, Serialize};

use crate::loads::{Relaxation, Resource};
use crate::observer::{Observer, Stage};
use crate::ranking::{ascending, first_largest};

/// A sum is made afresh when a load leaves less than this share of itself in it, since that is
/// mostly rounding error.
const TRUSTED_REMAINDER: f64 = 1e-3;
/// Placed coflows slow the scans, so they are swept out: after this many places, or this share of
/// those that are left if that is more.
const PLACES_BETWEEN_SWEEPS: usize = 256;
const SHARE_BETWEEN_SWEEPS: usize = 16;
/// A resource with this many coflows that is busiest so many times running is sorted once, and is
/// then no longer scanned for each place.
const FEWEST_COFLOWS_SORTED: usize = 1000;
const TURNS_BEFORE_SORTING: usize = 20;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct PrimalDual {
    /// By coflow, from 1.
    pub places: Vec<f64>,
    /// The value of the dual solution.
    pub bound: f64,
}

/// Reports its progress under `stage`, since it serves both as an order and as a bound.
pub(crate) fn solve(relaxation: Relaxation, stage: Stage, observer: &mut Observer) -> PrimalDual {
    let Relaxation {
        mut weights,
        floors: releases,
        resources,
    } = relaxation;
    let coflows = weights.len();
    observer.begin(stage, coflows);

    let mut unplaced = Unplaced::new(resources, coflows);
    let mut by_release = ascending(coflows, |coflow| releases[coflow]);
    let mut places = vec![0.0; coflows];
    let mut bound = 0.0;
    let mut streak = Streak::default();

    for place in (1..=coflows).rev() {
        let is_placed = |coflow: &mut u32| places[*coflow as usize] > 0.0;
        while by_release.pop_if(is_placed).is_some() {}
        let latest = by_release[by_release.len() - 1] as usize;
        let busiest = first_largest(&unplaced.totals);

        let last = if releases[latest] > unplaced.totals[busiest] / 2.0 {
            streak.end(&mut weights);
            bound += weights[latest] * releases[latest];
            latest
        } else {
            streak
                .charge(
                    busiest,
                    &unplaced.resources[busiest],
                    &mut weights,
                    &mut bound,
                )
                .unwrap_or(latest)
        };

        places[last] = place as f64;
        let period = PLACES_BETWEEN_SWEEPS.max((place / SHARE_BETWEEN_SWEEPS).next_power_of_two());
        unplaced.remove(last, place.is_multiple_of(period));
        observer.advance(1);
    }
    PrimalDual { places, bound }
}

/// Finds the coflow with the least weight for its load, and charges every coflow of the resource at
/// that rate.
fn charge(resource: &Resource, weights: &mut [f64], bound: &mut f64) -> Option<usize> {
    let mut cheapest = None;
    let mut rate = f64::INFINITY;
    let mut total = 0.0;
    let mut squares = 0.0;
    for (coflow, load) in resource.entries() {
        total += load;
        squares += load * load;
        if load > 0.0 && weights[coflow] / load <= rate {
            cheapest = Some(coflow);
            rate = weights[coflow] / load;
        }
    }
    let cheapest = cheapest?;

    for (coflow, load) in resource.entries() {
        weights[coflow] = (weights[coflow] - rate * load).max(0.0);
    }
    *bound += rate * (total * total + squares) / 2.0;
    Some(cheapest)
}

/// The turns for which one resource has been busiest. Charging its coflows lowers all their weights
/// for load alike, so their order holds until it ends.
#[derive(Default)]
struct Streak {
    resource: usize,
    turns: usize,
    /// Empty until it is worth sorting. The cheapest is last.
    sorted: Vec<Debtor>,
    /// What has been charged for each unit of load, and not yet taken from the weights.
    owed: f64,
}

struct Debtor {
    coflow: usize,
    load: f64,
    /// The factor on the rate in the bound, while this is the cheapest.
    worth: f64,
}

impl Streak {
    /// As [`charge`], for the resource with this index.
    fn charge(
        &mut self,
        index: usize,
        resource: &Resource,
        weights: &mut [f64],
        bound: &mut f64,
    ) -> Option<usize> {
        if index != self.resource {
            self.end(weights);
            self.resource = index;
        }
        self.turns += 1;
        if self.turns == TURNS_BEFORE_SORTING && resource.coflows.len() >= FEWEST_COFLOWS_SORTED {
            self.sort(resource, weights);
        }

        let Some(Debtor {
            coflow,
            load,
            worth,
        }) = self.sorted.pop()
        else {
            return charge(resource, weights, bound);
        };
        let owed = weights[coflow] / load;
        *bound += (owed - self.owed) * worth;
        self.owed = owed;
        Some(coflow)
    }

    fn sort(&mut self, resource: &Resource, weights: &[f64]) {
        let mut entries = Vec::from_iter(resource.entries().filter(|&(_, load)| load > 0.0));
        let rate = |&(coflow, load): &(usize, f64)| weights[coflow] / load;
        entries.order_by(|a, b| rate(b).total_cmp(&rate(a)));

        let mut total = 0.0;
        let mut squares = 0.0;
        for (coflow, load) in entries {
            total += load;
            squares += load * load;
            let worth = (total * total + squares) / 2.0;
            self.sorted.push(Debtor {
                coflow,
                load,
                worth,
            });
        }
    }

    fn end(&mut self, weights: &mut [f64]) {
        for Debtor { coflow, load, .. } in self.sorted.drain(..) {
            weights[coflow] = (weights[coflow] - self.owed * load).max(0.0);
        }
        self.turns = 0;
        self.owed = 0.0;
    }
}

/// The loads of the coflows that have no place yet.
struct Unplaced {
    /// A placed coflow has a load of zero, until it is swept out.
    resources: Vec<Resource>,
    /// By resource.
    totals: Vec<f64>,
    /// By coflow, the resources that it loads.
    loaded_by: Vec<Vec<u16>>,
}

impl Unplaced {
    fn new(resources: Vec<Resource>, coflows: usize) -> Self {
        let mut loaded_by = vec![Vec::new(); coflows];
        for (index, resource) in resources.iter().enumerate() {
            for (coflow, _) in resource.entries() {
                loaded_by[coflow].push(index as u16);
            }
        }

        Self {
            totals: resources.iter().map(Resource::total).collect(),
            resources,
            loaded_by,
        }
    }

    fn remove(&mut self, coflow: usize, is_sweep_due: bool) {
        for &index in &self.loaded_by[coflow] {
            let resource = &mut self.resources[usize::from(index)];
            let total = &mut self.totals[usize::from(index)];

            let entry = resource
                .coflows
                .partition_point(|&other| (other as usize) < coflow);
            let load = mem::take(&mut resource.loads[entry]);
            *total -= load;

            if *total < TRUSTED_REMAINDER * load || is_sweep_due {
                *resource = without_placed(resource);
                *total = resource.total();
            }
        }
    }
}

fn without_placed(resource: &Resource) -> Resource {
    let (coflows, loads) = resource
        .entries()
        .filter(|&(_, load)| load > 0.0)
        .map(|(coflow, load)| (coflow as u32, load))
        .unzip();
    Resource { coflows, loads }
}

#[cfg(test)]
mod tests {
    use lockstep_common::Random;

    use super::*;

    #[test]
    fn a_long_streak_charges_as_each_turn_alone_would() {
        let coflows = 3 * FEWEST_COFLOWS_SORTED;
        let mut random = Random::new(1, 0);
        let mut draw = || Vec::from_iter((0..coflows).map(|_| 1.0 + 99.0 * random.unit()));
        let resource = |loads| Resource {
            coflows: (0..coflows as u32).collect(),
            loads,
        };
        let mut resources = [resource(draw()), resource(draw())];
        let mut weights = [draw(), Vec::new()];
        weights[1] = weights[0].clone();

        let [plain_weights, lazy_weights] = &mut weights;
        let mut bounds = [0.0; 2];
        let mut streak = Streak::default();
        for turn in 0..coflows {
            let index = turn / 700 % 2;
            let plain = charge(&resources[index], plain_weights, &mut bounds[0]).unwrap();
            let lazy = streak.charge(index, &resources[index], lazy_weights, &mut bounds[1]);
            assert_eq!(lazy, Some(plain), "{turn}");
            resources
                .iter_mut()
                .for_each(|resource| resource.loads[plain] = 0.0);
        }
        assert!((bounds[0] / bounds[1] - 1.0).abs() < 1e-9, "{bounds:?}");
    }
}
