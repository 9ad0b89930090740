//! The index against plain sums over the circuits.

use super::selection::Selection;
use super::*;
use crate::coflow::samples::Sample;
use crate::job::explored::Explored;
use crate::job::schedule::{Settings, Source};
use crate::random::Random;

#[test]
fn a_rows_shares_equal_the_sums_over_its_circuits() {
    let timeline = Explored::of(&Source::Sample(Sample::Cluster), Settings::default()).unwrap().timeline;
    let mut random = Random::new(1, 0);
    for (side, row) in SIDES.into_iter().flat_map(|side| (0..30).map(move |row| (side, row))) {
        let (mut cursor, mut time) = (timeline.cursor(side, row), 0.0);
        while time < timeline.makespan {
            time += random.unit().powi(4) * timeline.makespan / 3.0;
            let in_row = || (0..timeline.len()).filter(|&circuit| timeline.row_of(side, circuit) == row);
            let before = |from: f64, to: f64| (to.min(time) - from).max(0.0);
            let reconfiguring: f64 =
                in_row().map(|circuit| before(timeline.start[circuit], timeline.ready(circuit))).sum();
            let sending: f64 = in_row().map(|circuit| before(timeline.ready(circuit), timeline.end[circuit])).sum();
            let spent = cursor.spent_by(time);
            assert!((spent.reconfiguring - reconfiguring).abs() < 1e-6 && (spent.sending - sending).abs() < 1e-6);
        }
    }
}

#[test]
fn a_wait_names_the_less_urgent_flow_that_took_the_port() {
    let trace = "coflow,src,dst,size,weight\nurgent,a,x,20,100\nurgent,a,y,10,100\nbulk,b,y,1000,1\n";
    let settings = Settings { rates: vec![10.0], ..Settings::default() };
    let timeline = Explored::of(&Source::File(trace.into()), settings).unwrap().timeline;
    let selection = Selection::of(&timeline, 0);
    let wait = selection.wait.unwrap();
    // Its own first flow holds ingress a for 8 + 2 ms, and bulk holds egress y for 8 + 100.
    assert_eq!((wait.ingress_busy, wait.only_egress_busy, wait.both_free), (10.0, 98.0, 0.0));
    assert_eq!(wait.holders, [(1, 108.0), (0, 10.0)]);
    assert_eq!(
        selection.overtaking[0].circuits.iter().map(|&circuit| timeline.coflow[circuit as usize]).collect::<Vec<_>>(),
        [1]
    );
    assert_eq!([timeline.at(0, 0.0).count(), timeline.at(0, 10.0).count(), timeline.at(0, 117.0).count()], [2, 1, 0]);
}
