//! Questions about the scheduler's next decision: which core, which flow, and when.

use lockstep_coflow::choice::{Dispatch, Placement};
use lockstep_coflow::job::decisions::Decisions;
use lockstep_coflow::observer::{Blocked, Event};

use super::question::{Choice, Question};
use crate::scene::Picked;
use crate::text::Lang;
use crate::text::coflow::decisions::flow_name;
use crate::text::page::coflows::{core_name, milliseconds};
use crate::text::page::teaching::{which_core, which_flow, which_time};
use crate::text::spans::Marked;

pub(super) fn ask(decisions: &Decisions, step: usize, lang: Lang) -> Option<Question> {
    let reserves_ports = matches!(
        decisions.placement(),
        Placement::Circuits(_, Dispatch::Reserve)
    );

    match *decisions.event(step)? {
        Event::Assigned { flow, core, .. } => {
            let size = decisions.timeline().workload.flows[flow as usize].size;
            let prompt = which_core(&flow_name(decisions, flow), size, lang);
            Question::new(step, prompt, core_choices(decisions, core, lang))
        }
        Event::Dispatched {
            core,
            time,
            ref started,
            ref blocked,
            ..
        } => {
            let prompt = which_flow(usize::from(core), time, lang);
            Question::new(step, prompt, flow_choices(decisions, started, blocked))
        }
        Event::Booked {
            flow, core, start, ..
        } if reserves_ports => {
            let prompt = which_time(&flow_name(decisions, flow), usize::from(core), lang);
            let times = possible_starts(decisions, step, flow, core);
            Question::new(step, prompt, time_choices(times, start, lang))
        }
        _ => None,
    }
}

fn core_choices(decisions: &Decisions, right: u8, lang: Lang) -> Vec<Choice> {
    let cores = decisions.timeline().network.cores();
    let choice = |core| Choice {
        label: core_name(core, lang),
        picked: Some(Picked::Choice(core)),
        is_right: core == usize::from(right),
    };
    (0..cores).map(choice).collect()
}

fn flow_choices(decisions: &Decisions, started: &[u32], blocked: &[Blocked]) -> Vec<Choice> {
    let mut flows = started.to_vec();
    flows.extend(blocked.iter().map(|waiting| waiting.flow));
    // Otherwise the right answers would come first.
    flows.sort_unstable();

    let choice = |flow: u32| Choice {
        label: Marked(flow_name(decisions, flow)).plain(),
        picked: Some(Picked::Choice(flow as usize)),
        is_right: started.contains(&flow),
    };
    flows.into_iter().map(choice).collect()
}

/// The end of each circuit that was booked on `core` before `step`, and the flow's release.
fn possible_starts(decisions: &Decisions, step: usize, flow: u32, core: u8) -> Vec<f64> {
    let timeline = decisions.timeline();
    let workload = &timeline.workload;

    let mut times: Vec<_> = (0..timeline.len())
        .filter(|&circuit| decisions.decided_at[circuit] < step && timeline.core[circuit] == core)
        .map(|circuit| timeline.end[circuit])
        .collect();
    times.push(workload.release_of(workload.flows[flow as usize]));
    times
}

fn time_choices(mut times: Vec<f64>, right: f64, lang: Lang) -> Vec<Choice> {
    times.push(right);
    times.sort_by(f64::total_cmp);
    times.dedup();

    let choice = |time: f64| Choice {
        label: milliseconds(time, lang),
        picked: None,
        is_right: time == right,
    };
    times.into_iter().map(choice).collect()
}
