//! Questions about the scheduler's next decision: which core, which flow, and when.

use lockstep_coflow::choice::{Dispatch, Placement};
use lockstep_coflow::job::decisions::Decisions;
use lockstep_coflow::observer::{Blocked, Event};

use super::question::{Choice, Question};
use crate::scene::Picked;
use crate::text::Lang;
use crate::text::coflow::decisions::{flow_name, sentence};
use crate::text::page::coflows::{core_name, milliseconds};
use crate::text::questions::schedule::{self as words, Booking};
use crate::text::sorting::wording::and_list;
use crate::text::spans::Marked;

const MOST_FLOWS_NAMED: usize = 4;

/// One of each kind that fits the step and can be answered wrongly.
pub(super) fn all_about(decisions: &Decisions, step: usize, lang: Lang) -> Vec<Question> {
    let timeline = decisions.timeline();
    let placement = decisions.placement();
    let told = || sentence(decisions, step, lang).0;
    let mut questions = Vec::new();

    match decisions.event(step) {
        Some(&Event::Assigned { flow, core, .. }) => {
            let size = timeline.workload.flows[flow as usize].size;
            let wording = words::which_core(flow_name(decisions, flow), size, told(), lang);
            questions.extend(Question::new(
                step,
                "core",
                wording,
                core_choices(decisions, core, lang),
            ));
        }
        Some(Event::Dispatched {
            core,
            time,
            started,
            blocked,
            ..
        }) => {
            let names: Vec<_> = started
                .iter()
                .map(|&flow| flow_name(decisions, flow))
                .collect();
            let names = and_list(&names, MOST_FLOWS_NAMED, lang);
            let wording = words::which_flow(usize::from(*core), *time, &names, placement, lang);
            questions.extend(Question::new(
                step,
                "flow",
                wording,
                flow_choices(decisions, started, blocked),
            ));
        }
        Some(&Event::Booked {
            flow,
            core,
            start,
            end,
            ..
        }) => {
            let name = flow_name(decisions, flow);
            if matches!(placement, Placement::Circuits(_, Dispatch::Reserve)) {
                let wording =
                    words::which_start(name.clone(), usize::from(core), start, &told(), lang);
                let times = possible_starts(decisions, step, flow, core);
                questions.extend(Question::new(
                    step,
                    "start",
                    wording,
                    time_choices(times, start, lang),
                ));
            }

            let (delta, rate) = (
                timeline.network.delta,
                timeline.network.rates[usize::from(core)],
            );
            let size = (end - start - delta) * rate;
            let booking = Booking {
                start,
                delta,
                size,
                rate,
                end,
            };
            // Without δ, with it twice, without the data, and without the start.
            let slips = vec![end - delta, end + delta, start + delta, end - start];
            let wording = words::which_end(name, &booking, lang);
            questions.extend(Question::new(
                step,
                "end",
                wording,
                time_choices(slips, end, lang),
            ));
        }
        _ => {}
    }
    questions
}

fn core_choices(decisions: &Decisions, right: u8, lang: Lang) -> Vec<Choice> {
    let cores = decisions.timeline().network.cores();
    let choice = |core| {
        Choice::new(
            core_name(core, lang),
            Some(Picked::Choice(core)),
            core == usize::from(right),
        )
    };
    (0..cores).map(choice).collect()
}

fn flow_choices(decisions: &Decisions, started: &[u32], blocked: &[Blocked]) -> Vec<Choice> {
    let mut flows = started.to_vec();
    flows.extend(blocked.iter().map(|waiting| waiting.flow));
    // Otherwise the right answers would come first.
    flows.sort_unstable();

    let choice = |flow: u32| {
        Choice::new(
            Marked(flow_name(decisions, flow)).plain(),
            Some(Picked::Choice(flow as usize)),
            started.contains(&flow),
        )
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

/// Times that are written alike are one choice.
fn time_choices(mut times: Vec<f64>, right: f64, lang: Lang) -> Vec<Choice> {
    times.push(right);
    times.sort_by(f64::total_cmp);
    let mut labels: Vec<_> = times
        .into_iter()
        .map(|time| milliseconds(time, lang))
        .collect();
    labels.dedup();

    let right = milliseconds(right, lang);
    let choice = |label: String| Choice::new(label.clone(), None, label == right);
    labels.into_iter().map(choice).collect()
}
