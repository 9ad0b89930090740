//! The index against plain sums over the circuits.

use super::selection::Selection;
use super::*;
use crate::job::explored::Explored;
use crate::job::schedule::{ScheduleRequest, schedule};
use crate::job::source::Source;
use crate::limits::Limits;
use crate::samples::Sample;
use crate::settings::Settings;
use lockstep_common::Random;

#[test]
fn a_rows_shares_equal_the_sums_over_its_circuits() {
    let timeline = explored(&Source::Sample(Sample::Cluster), Settings::default()).timeline;
    let mut random = Random::new(1, 0);
    for (side, row) in SIDES
        .into_iter()
        .flat_map(|side| (0..30).map(move |row| (side, row)))
    {
        // From a few long steps, which are searched for, to many short ones.
        let (from, count) = (
            random.unit() * timeline.makespan / 9.0,
            [1, 2, 30, 400][row % 4],
        );
        let (step, mut spent) = (
            random.unit() * timeline.makespan / count as f64,
            vec![[0.0; 2]; count],
        );
        timeline.each_busy_step((side, row), (from, step, count), |steps, of| {
            spent[steps].fill([of.reconfiguring, of.sending])
        });
        let in_row: Vec<_> = (0..timeline.len())
            .filter(|&circuit| timeline.row_of(side, circuit) == row)
            .collect();
        for (nth, spent) in spent.into_iter().enumerate() {
            let edge = from + nth as f64 * step;
            let inside = |start: f64, end: f64| (end.min(edge + step) - start.max(edge)).max(0.0);
            let reconfiguring: f64 = in_row
                .iter()
                .map(|&one| inside(timeline.start[one], timeline.ready(one)))
                .sum();
            let sending: f64 = in_row
                .iter()
                .map(|&one| inside(timeline.ready(one), timeline.end[one]))
                .sum();
            assert!((spent[0] - reconfiguring).abs() < 1e-6 && (spent[1] - sending).abs() < 1e-6);
        }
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
    assert_eq!(
        (wait.ingress_busy, wait.only_egress_busy, wait.both_free),
        (10.0, 98.0, 0.0)
    );
    assert_eq!(wait.holders, [(1, 108.0), (0, 10.0)]);
    assert_eq!(
        selection.overtaking[0]
            .circuits
            .iter()
            .map(|&circuit| timeline.coflow[circuit as usize])
            .collect::<Vec<_>>(),
        [1]
    );
    assert_eq!(
        [
            timeline.at(0, 0.0).count(),
            timeline.at(0, 10.0).count(),
            timeline.at(0, 117.0).count()
        ],
        [2, 1, 0]
    );
}

fn explored(source: &Source, settings: Settings) -> Explored {
    let request = ScheduleRequest::new(settings, Limits::BROWSER);
    schedule(source, request, &mut |_| {}).unwrap().into()
}
