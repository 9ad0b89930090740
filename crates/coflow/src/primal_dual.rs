//! Sincronia's primal-dual rule, which fills the order from its last place and proves a lower bound
//! as it goes.

use std::mem;

use serde::{Deserialize, Serialize};

use crate::loads::{Relaxation, Resource};
use crate::observer::{Observer, Stage};
use crate::ranking::{ascending, first_largest};

/// A sum is made afresh when a load leaves less than this share of itself in it, since that is
/// mostly rounding error.
const TRUSTED_REMAINDER: f64 = 1e-3;
/// Placed coflows slow the scans, so at every so many places they are swept out.
const PLACES_BETWEEN_SWEEPS: usize = 256;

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

    for place in (1..=coflows).rev() {
        let is_placed = |coflow: &mut u32| places[*coflow as usize] > 0.0;
        while by_release.pop_if(is_placed).is_some() {}
        let latest = by_release[by_release.len() - 1] as usize;
        let busiest = first_largest(&unplaced.totals);

        let last = if releases[latest] > unplaced.totals[busiest] / 2.0 {
            bound += weights[latest] * releases[latest];
            latest
        } else {
            charge(&unplaced.resources[busiest], &mut weights, &mut bound).unwrap_or(latest)
        };

        places[last] = place as f64;
        unplaced.remove(last, place.is_multiple_of(PLACES_BETWEEN_SWEEPS));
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
