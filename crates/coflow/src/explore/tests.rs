//! The index against plain sums over the circuits.

use lockstep_common::Random;

use super::findings::Sufferer;
use super::selection::Selection;
use super::*;
use crate::job::explored::Explored;
use crate::job::schedule::{ScheduleRequest, schedule};
use crate::job::source::Source;
use crate::limits::Limits;
use crate::samples::Sample;
use crate::settings::Settings;
use crate::spent::Part;

/// From a few long pixels, which are searched for, to many short ones.
const PIXEL_COUNTS: [usize; 5] = [1, 2, 7, 30, 400];
const TOLERANCE: f64 = 1e-6;

#[test]
fn a_rows_shares_equal_the_sums_over_its_circuits() {
    let timeline = explored(&Source::Sample(Sample::Cluster), Settings::default()).timeline;
    let mut random = Random::new(1, 0);

    for (side, row) in SIDES
        .into_iter()
        .flat_map(|side| (0..30).map(move |row| (side, row)))
    {
        let count = PIXEL_COUNTS[row % PIXEL_COUNTS.len()];
        let mut edges: Vec<_> = (0..=count)
            .map(|_| random.unit() * timeline.makespan)
            .collect();
        edges.sort_by(f64::total_cmp);

        check_pixels_of(
            &timeline,
            side,
            row,
            &Pixels::even(edges[0], edges[count], count),
        );
        check_pixels_of(&timeline, side, row, &Pixels::between(edges));
    }
}

fn check_pixels_of(timeline: &Timeline, side: Side, row: usize, pixels: &Pixels) {
    let mut by_pixel = vec![None; pixels.count()];
    timeline.each_busy_pixel((side, row), pixels, |busy, used| {
        by_pixel[busy].fill(Some(used))
    });

    let in_row: Vec<_> = (0..timeline.len())
        .filter(|&circuit| timeline.row_of(side, circuit) == row)
        .collect();
    for (pixel, used) in by_pixel.into_iter().enumerate() {
        let period = pixels.period(pixel);
        let inside = |start: f64, end: f64| {
            (end.min(period.end) - start.max(period.start)).max(0.0) / (period.end - period.start)
        };

        let mut reconfiguring = 0.0;
        let mut sending = 0.0;
        for &circuit in &in_row {
            reconfiguring += inside(timeline.start[circuit], timeline.ready(circuit));
            sending += inside(timeline.ready(circuit), timeline.end[circuit]);
        }
        assert_eq!(used.is_some(), reconfiguring + sending > 0.0);
        let used = used.unwrap_or_default();
        assert!((used.reconfiguring - reconfiguring).abs() < TOLERANCE);
        assert!((used.sending - sending).abs() < TOLERANCE);
    }
}

#[test]
fn the_findings_name_who_suffered_and_behind_whom() {
    let trace =
        "coflow,src,dst,size,weight\nurgent,a,x,20,100\nurgent,a,y,10,100\nbulk,b,y,1000,1\n";
    let settings = Settings {
        rates: vec![10.0],
        ..Settings::default()
    };
    let findings = explored(&Source::File(trace.into()), settings).findings;

    let urgent = Sufferer {
        coflow: 0,
        cause: Part::LessUrgent,
        behind: Some(1),
    };
    assert_eq!(findings.slowest, [urgent]);
    let causes: Vec<_> = findings
        .causes
        .iter()
        .map(|cause| (cause.part, cause.share))
        .collect();
    assert_eq!(causes, [(Part::LessUrgent, 9800.0 / 11808.0)]);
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
