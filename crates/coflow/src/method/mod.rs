//! The methods, each behind the one [`Scheduler`] interface.

mod assign;
mod board;
mod diagonals;
mod dispatch;
mod earliest;
mod earliest_finish;
mod free_time;
mod narration;
mod online;
mod order;
mod scheduler;
mod slot_finder;
mod staged;

pub use order::Priorities;
pub(crate) use order::prioritise;
pub(crate) use scheduler::{Proposal, Scheduler};

use crate::choice::{OnlineRule, Placement, Stages};
use crate::given::Given;
use crate::refusal::{Cause, Refusal};
use crate::settings::Settings;
use earliest_finish::EarliestFinish;
use staged::Staged;

/// The scheduler that the settings describe, or why their stages do not go together.
pub(crate) fn chosen_by(settings: &Settings, given: Given) -> Result<Box<dyn Scheduler>, Refusal> {
    let Stages { order, placement } = settings.stages()?;
    if !given.is_empty() && placement.assign().is_none() {
        return Err(Cause::FixedStages(settings.method).into());
    }

    Ok(match placement {
        Placement::Circuits(assign, _) | Placement::Packets(assign) => Box::new(Staged {
            order,
            assign,
            dispatch: placement.dispatch(),
            given,
        }),
        Placement::EarliestFinish => Box::new(EarliestFinish {
            order,
            search: earliest::Search {
                effort: settings.effort,
                seed: settings.workload.seed,
            },
        }),
        Placement::Online(OnlineRule::AfterPrefix(rule)) => {
            Box::new(online::Baseline { order, rule })
        }
        Placement::Online(OnlineRule::Soonest) => Box::new(online::Ours),
        Placement::Online(OnlineRule::Queues) => Box::new(online::Aalo),
    })
}
