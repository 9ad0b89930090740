//! The index against plain sums over the circuits.

use lockstep_common::Random;

use super::selection::Selection;
use super::spent::Spent;
use super::*;
use crate::job::explored::Explored;
use crate::job::schedule::{ScheduleRequest, schedule};
use crate::job::source::Source;
use crate::limits::Limits;
use crate::samples::Sample;
use crate::settings::Settings;

/// From a few long steps, which are searched for, to many short ones.
const STEP_COUNTS: [usize; 4] = [1, 2, 30, 400];
const TOLERANCE: f64 = 1e-6;

#[test]
fn a_rows_shares_equal_the_sums_over_its_circuits() {
    let timeline = explored(&Source::Sample(Sample::Cluster), Settings::default()).timeline;
    let mut random = Random::new(1, 0);
    for side in SIDES {
        for row in 0..30 {
            check_steps_of(&timeline, side, row, &mut random);
        }
    }
}

fn check_steps_of(timeline: &Timeline, side: Side, row: usize, random: &mut Random) {
    let count = STEP_COUNTS[row % STEP_COUNTS.len()];
    let from = random.unit() * timeline.makespan / 9.0;
    let step = random.unit() * timeline.makespan / count as f64;

    let mut by_step = vec![Spent::default(); count];
    timeline.each_busy_step((side, row), (from, step, count), |steps, spent| {
        by_step[steps].fill(spent)
    });

    let in_row: Vec<_> = (0..timeline.len())
        .filter(|&circuit| timeline.row_of(side, circuit) == row)
        .collect();
    for (nth, spent) in by_step.into_iter().enumerate() {
        let edge = from + nth as f64 * step;
        let inside = |start: f64, end: f64| (end.min(edge + step) - start.max(edge)).max(0.0);

        let mut reconfiguring = 0.0;
        let mut sending = 0.0;
        for &circuit in &in_row {
            reconfiguring += inside(timeline.start[circuit], timeline.ready(circuit));
            sending += inside(timeline.ready(circuit), timeline.end[circuit]);
        }
        assert!((spent.reconfiguring - reconfiguring).abs() < TOLERANCE);
        assert!((spent.sending - sending).abs() < TOLERANCE);
    }
}

#[test]
fn a_wait_names_the_less_urgent_flow_that_took_the_port() {
    let trace =
        "coflow,src,dst,size,weight\nurgent,a,x,20,100\nurgent,a,y,10,100\nbulk,b,y,1000,1\n";
    let settings = Settings {
        rates: vec![10.0],
        ..Settings::default()
    };
    let timeline = explored(&Source::File(trace.into()), settings).timeline;
    let selection = Selection::of(&timeline, 0);
    let wait = selection.wait.unwrap();

    // Its own first flow holds ingress a for 8 + 2 ms, and bulk holds egress y for 8 + 100.
    assert_eq!(wait.ingress_busy, 10.0);
    assert_eq!(wait.only_egress_busy, 98.0);
    assert_eq!(wait.both_free, 0.0);
    assert_eq!(wait.holders, [(1, 108.0), (0, 10.0)]);

    let coflow_of = |&circuit: &u32| timeline.coflow[circuit as usize];
    let overtakers: Vec<_> = selection.overtaking[0]
        .circuits
        .iter()
        .map(coflow_of)
        .collect();
    assert_eq!(overtakers, [1]);

    let circuits_up = [0.0, 10.0, 117.0].map(|time| timeline.at(0, time).count());
    assert_eq!(circuits_up, [2, 1, 0]);
}

fn explored(source: &Source, settings: Settings) -> Explored {
    let request = ScheduleRequest::new(settings, Limits::BROWSER);
    schedule(source, request, &mut |_| {}).unwrap().into()
}
