//! The viewer, on real schedules.

use lockstep_present::saved::saved_view::PanelTab;
use lockstep_present::scene::geometry::point;
use lockstep_present::scene::schedule::layout::Layout;
use lockstep_present::scene::schedule::{Rows, Window};

use super::*;

/// The last of the workbench's schedules, and a viewer with its link's view.
fn viewing(bench: &Bench) -> (Subject, Viewer) {
    let schedules: Vec<_> = bench
        .schedule()
        .into_iter()
        .chain(bench.rival())
        .cloned()
        .collect();
    let view = bench.state().view.clone();
    let subject = Subject::for_each(&schedules, None, view.wishes, Lang::En)
        .pop()
        .unwrap();

    let mut viewer = Viewer::of(view);
    viewer.fit_to(&subject);
    (subject, viewer)
}

fn holds(window: Window, time: f64) -> bool {
    (window.from..=window.to).contains(&time)
}

#[test]
fn a_short_press_is_a_click_and_a_long_one_pans() {
    let (subject, mut viewer) = viewing(&opened("sample=three-coflows&window=10,20"));
    let layout = Layout::new(&viewer.view(&subject, Lang::En), point(900.0, 500.0));

    let mut drag_left_by = |pixels: f64| {
        let mut gesture = Gesture::default();
        let start = layout.plot.centre();
        gesture.press(1, start, &mut viewer, &layout);
        gesture.drag(1, start - point(pixels, 0.0), &mut viewer, &layout);
        (gesture.release(1), viewer.window().from.round())
    };

    assert_eq!(drag_left_by(2.0), (true, 10.0));
    assert_eq!(drag_left_by(layout.plot.width / 2.0), (false, 15.0));
}

#[test]
fn a_window_past_the_end_of_a_shorter_schedule_is_given_up() {
    let (_, viewer) = viewing(&opened("sample=three-coflows&window=2000,6000"));
    assert_eq!(viewer.saved.window, None);
}

#[test]
fn a_coflows_last_circuit_is_framed_on_every_axis() {
    for axis in ["linear", "folded", "log"] {
        let query = format!("sample=cluster&release-scale=1000&rows=coflows&axis={axis}");
        let (subject, mut viewer) = viewing(&opened(&query));
        let timeline = &subject.explored.timeline;
        let last = timeline.last_circuit_of(40).unwrap();
        viewer.frame_last_circuit(timeline, 40);

        let layout = Layout::new(&viewer.view(&subject, Lang::En), point(900.0, 500.0));
        let width = layout.x(timeline.end[last]) - layout.x(timeline.start[last]);
        assert!(
            width > 60.0 && holds(viewer.window(), timeline.end[last]),
            "{axis}: {width}"
        );
        assert_eq!(viewer.saved.rows, Rows::Ingress);
    }
}

#[test]
fn every_kind_of_violation_leads_somewhere() {
    let trace = "coflow,src,dst,size,release\na,0,1,60,0\nb,2,1,60,0\nc,3,3,60,900\n";
    // b overlaps a at their egress, z is no coflow, and c has no circuit.
    let circuits = format!("{ITS_CIRCUIT}b,2,1,1,5,19,60\nz,0,3,2,500,511,60\n");
    let mut bench = opened("sample=three-coflows");
    upload(&mut bench, Slot::Trace, "trace.csv", trace);
    upload(&mut bench, Slot::Circuits, "circuits.csv", &circuits);

    let (subject, fresh) = viewing(&bench);
    let after_click_on = |kind: &str| {
        let violations = &subject.explored.violations;
        let violation = violations
            .iter()
            .find(|found| found.kind() == kind)
            .unwrap();
        let mut viewer = fresh.clone();
        viewer.frame_violation(&subject, violation);

        assert!(viewer.row_to_reveal.is_some() && viewer.saved.window.is_some());
        assert!(holds(viewer.window(), viewer.saved.cursor.unwrap()));
        assert_eq!(viewer.tab(true), PanelTab::Versus);
        (
            viewer.saved.rows,
            viewer.saved.cursor,
            viewer.saved.selected,
        )
    };

    assert_eq!(after_click_on("overlap"), (Rows::Egress, Some(5.0), None));
    assert_eq!(
        after_click_on("unknown-label"),
        (Rows::Ingress, Some(500.0), None)
    );
    assert_eq!(
        after_click_on("wrong-volume"),
        (Rows::Ingress, Some(900.0), Some("c".into()))
    );
}
