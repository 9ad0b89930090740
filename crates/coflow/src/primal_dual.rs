//! Sincronia's primal-dual rule, which fills the order from its last place and proves a lower bound as it goes.

use serde::{Deserialize, Serialize};

use crate::loads::{Relaxation, Resource};
use crate::observer::{Observer, Stage};
use crate::ranking::ascending;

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
        mut resources,
    } = relaxation;
    let coflows = weights.len();
    observer.begin(stage, coflows);
    let mut loaded: Vec<Vec<u16>> = vec![Vec::new(); coflows];
    for (index, resource) in resources.iter().enumerate() {
        resource
            .entries()
            .for_each(|(coflow, _)| loaded[coflow].push(index as u16));
    }
    let mut unplaced_load: Vec<f64> = resources
        .iter()
        .map(|resource| resource.loads.iter().sum())
        .collect();
    let mut by_release = ascending(coflows, |coflow| releases[coflow]);
    let (mut places, mut bound) = (vec![0.0; coflows], 0.0);
    for place in (1..=coflows).rev() {
        while by_release
            .pop_if(|coflow| places[*coflow as usize] > 0.0)
            .is_some()
        {}
        let latest = by_release[by_release.len() - 1] as usize;
        let busiest = (0..resources.len()).fold(0, |best, q| {
            if unplaced_load[q] > unplaced_load[best] {
                q
            } else {
                best
            }
        });
        let last = if releases[latest] > unplaced_load[busiest] / 2.0 {
            bound += weights[latest] * releases[latest];
            latest
        } else {
            bound_step(&resources[busiest], &mut weights, &mut bound).unwrap_or(latest)
        };
        places[last] = place as f64;
        for index in loaded[last].iter().map(|&index| usize::from(index)) {
            let resource = &mut resources[index];
            let entry = resource
                .coflows
                .partition_point(|&coflow| (coflow as usize) < last);
            let load = std::mem::take(&mut resource.loads[entry]);
            unplaced_load[index] -= load;
            // Taking a large load from the sum leaves mostly rounding error; placed coflows also slow the scans.
            if unplaced_load[index] < 1e-3 * load || place % 256 == 0 {
                (resource.coflows, resource.loads) = resource
                    .entries()
                    .filter(|entry| entry.1 > 0.0)
                    .map(|(coflow, load)| (coflow as u32, load))
                    .unzip();
                unplaced_load[index] = resource.loads.iter().sum();
            }
        }
        observer.advance(1);
    }
    PrimalDual { places, bound }
}

/// Finds the coflow with the least weight for its load, and charges every coflow of the resource at that rate.
fn bound_step(resource: &Resource, weights: &mut [f64], bound: &mut f64) -> Option<usize> {
    let (mut last, mut rate, mut total, mut squares) = (None, f64::INFINITY, 0.0, 0.0);
    for (coflow, load) in resource.entries() {
        (total, squares) = (total + load, squares + load * load);
        if load > 0.0 && weights[coflow] / load <= rate {
            (last, rate) = (Some(coflow), weights[coflow] / load);
        }
    }
    last?;
    resource
        .entries()
        .for_each(|(coflow, load)| weights[coflow] = (weights[coflow] - rate * load).max(0.0));
    *bound += rate * (total * total + squares) / 2.0;
    last
}
