//! What is worth saying about a legal schedule: who suffered, and where the cost went.

use lockstep_common::CompactSort;
use serde::{Deserialize, Serialize};

use super::selection::Wait;
use super::timeline::Timeline;
use crate::ranking::first_largest;
use crate::spent::{Part, Spent};

/// A coflow that took less than this many times its time alone was not held up to speak of.
pub const NOTABLE_SLOWDOWN: f64 = 1.1;
const MOST_SLOWEST: usize = 5;
const MOST_CAUSES: usize = 2;
/// A second cause of waiting is named from this share of the cost.
const NOTABLE_SHARE: f64 = 0.1;
/// A coflow of at least this many circuits is lopsided if one core has this share of them.
const FEWEST_CIRCUITS_TO_SPREAD: usize = 10;
const LOPSIDED_SHARE: f64 = 0.9;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Findings {
    /// How many coflows have a notable slowdown.
    pub slowed: usize,
    /// The worst of those, worst first.
    pub slowest: Vec<Sufferer>,
    /// The costliest kinds of waiting, costliest first.
    pub causes: Vec<CostlyWait>,
    /// How many coflows have circuits enough to spread over the cores, and how many of those do not.
    pub spreadable: usize,
    pub lopsided: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sufferer {
    pub coflow: usize,
    /// Its longest wait, or `Own` if it is slow for being on a slow core.
    pub cause: Part,
    /// The coflow that held its ports longest, among those of that cause.
    pub behind: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct CostlyWait {
    pub part: Part,
    /// Of Σ w·(T − a).
    pub share: f64,
    /// How many coflows waited so, and the one that it cost most.
    pub coflows: usize,
    pub costliest: usize,
}

impl Findings {
    /// `spent` is the schedule's weighted sum.
    pub fn of(timeline: &Timeline, spent: Spent) -> Self {
        let accounts = &timeline.accounts;
        let mut slowed = timeline.slowest_first();
        slowed.retain(|&coflow| accounts[coflow as usize].slowdown() >= NOTABLE_SLOWDOWN);
        let slowest = slowed.iter().take(MOST_SLOWEST);

        let spreadable = (0..accounts.len()).filter(|&coflow| {
            timeline.network.cores() > 1
                && timeline.by_coflow.row(coflow).len() >= FEWEST_CIRCUITS_TO_SPREAD
        });
        let is_lopsided = |&coflow: &usize| share_on_one_core(timeline, coflow) >= LOPSIDED_SHARE;

        Self {
            slowed: slowed.len(),
            slowest: slowest
                .map(|&coflow| Sufferer::of(timeline, coflow as usize))
                .collect(),
            causes: costly_waits(timeline, spent),
            spreadable: spreadable.clone().count(),
            lopsided: spreadable.filter(is_lopsided).count(),
        }
    }
}

impl Sufferer {
    pub fn of(timeline: &Timeline, coflow: usize) -> Self {
        let account = timeline.accounts[coflow];
        let beyond_alone = account.spent.on(Part::Own) - account.alone;
        let cause = account
            .spent
            .longest_wait()
            .filter(|&wait| account.spent.on(wait) >= beyond_alone)
            .unwrap_or(Part::Own);

        let rank = timeline.rank[coflow];
        let is_to_blame = |&holder: &usize| match cause {
            Part::MoreUrgent => timeline.rank[holder] < rank,
            Part::LessUrgent => timeline.rank[holder] > rank,
            Part::Own | Part::OwnFlows | Part::Idle => false,
        };
        let holders = Wait::of(timeline, coflow).map_or(Vec::new(), |wait| wait.holders);
        let mut longest_first = holders.into_iter().map(|(holder, _)| holder);

        Self {
            coflow,
            cause,
            behind: longest_first.find(is_to_blame),
        }
    }
}

fn costly_waits(timeline: &Timeline, spent: Spent) -> Vec<CostlyWait> {
    let mut waits: Vec<Part> = spent.parts().filter(|&part| part != Part::Own).collect();
    waits.order_by(|&a, &b| spent.on(b).total_cmp(&spent.on(a)));

    let mut causes = Vec::new();
    for part in waits.into_iter().take(MOST_CAUSES) {
        if !causes.is_empty() && spent.share_of(part) < NOTABLE_SHARE {
            break;
        }
        let coflows = timeline.workload.coflows.iter().zip(&timeline.accounts);
        let costs: Vec<f64> = coflows
            .map(|(coflow, account)| coflow.weight * account.spent.on(part))
            .collect();
        causes.push(CostlyWait {
            part,
            share: spent.share_of(part),
            coflows: costs.iter().filter(|&&cost| cost > 0.0).count(),
            costliest: first_largest(&costs),
        });
    }
    causes
}

fn share_on_one_core(timeline: &Timeline, coflow: usize) -> f64 {
    let circuits = timeline.by_coflow.row(coflow);
    let mut by_core = vec![0_u32; timeline.network.cores()];
    for &circuit in circuits {
        by_core[usize::from(timeline.core[circuit as usize])] += 1;
    }
    let most = by_core.into_iter().max().unwrap_or(0);
    f64::from(most) / circuits.len() as f64
}
