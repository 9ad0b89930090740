//! Questions about the scheduler's next decision: which core, which flow, and when.

use super::question::{Choice, Question};
use crate::scene::Picked;
use crate::text::Lang;
use crate::text::coflow::decisions::flow_name;
use crate::text::page::coflows::{core_name, milliseconds};
use crate::text::page::teaching::{which_core, which_flow, which_time};
use crate::text::spans::Marked;
use lockstep_coflow::choice::{Dispatch, Placement};
use lockstep_coflow::job::decisions::Decisions;
use lockstep_coflow::observer::Event;

pub(super) fn ask(decisions: &Decisions, step: usize, lang: Lang) -> Option<Question> {
    let timeline = decisions.timeline();
    match decisions.event(step)? {
        Event::Assigned { flow, core, .. } => {
            let choice = |other| Choice {
                label: core_name(other, lang),
                picked: Some(Picked::Choice(other)),
                is_right: other == usize::from(*core),
            };
            let prompt = which_core(
                &flow_name(decisions, *flow),
                timeline.workload.flows[*flow as usize].size,
                lang,
            );
            Question::new(step, prompt, (0..timeline.network.cores()).map(choice))
        }
        Event::Dispatched {
            core,
            time,
            started,
            blocked,
            ..
        } => {
            let mut flows: Vec<_> = started
                .iter()
                .copied()
                .chain(blocked.iter().map(|waiting| waiting.flow))
                .collect();
            flows.sort_unstable();
            let choice = |flow: u32| Choice {
                label: Marked(flow_name(decisions, flow)).plain(),
                picked: Some(Picked::Choice(flow as usize)),
                is_right: started.contains(&flow),
            };
            Question::new(
                step,
                which_flow(usize::from(*core), *time, lang),
                flows.into_iter().map(choice),
            )
        }
        Event::Booked {
            flow, core, start, ..
        } if matches!(
            decisions.placement(),
            Placement::Circuits(_, Dispatch::Reserve)
        ) =>
        {
            let booked = (0..timeline.len()).filter(|&circuit| {
                decisions.decided_at[circuit] < step && timeline.core[circuit] == *core
            });
            let release = timeline
                .workload
                .release_of(timeline.workload.flows[*flow as usize]);
            let mut times: Vec<_> = booked
                .map(|circuit| timeline.end[circuit])
                .chain([release, *start])
                .collect();
            times.sort_by(f64::total_cmp);
            times.dedup();
            let choice = |time: f64| Choice {
                label: milliseconds(time, lang),
                picked: None,
                is_right: time == *start,
            };
            Question::new(
                step,
                which_time(&flow_name(decisions, *flow), usize::from(*core), lang),
                times.into_iter().map(choice),
            )
        }
        _ => None,
    }
}
