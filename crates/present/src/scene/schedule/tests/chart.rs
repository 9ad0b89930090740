//! What must hold of a chart whatever its trace and its look.

use lockstep_coflow::explore::selection::Selection;
use lockstep_coflow::explore::{SIDES, Side};
use lockstep_common::Named;

use super::*;
use crate::scene::geometry::{Rect, rect};
use crate::scene::schedule::hit::Hit;
use crate::scene::schedule::layout::Layout;
use crate::scene::schedule::look::{Colour, Look, TimeAxis, Track, Wishes};
use crate::scene::schedule::{Encoding, Rows, View, Window, gantt, minimap, poster};
use crate::scene::token::{ON_ACT, ON_INK, STAGE, Theme, contrast};
use crate::scene::{Layer, svg};

/// One short flow each half minute, on ports of its own.
fn sparse(coflows: usize) -> Explored {
    table((0..coflows).map(|nth| format!("c{nth},{},{},10,{}", nth % 150, nth % 149, nth * 30_000)))
}

fn on_axis(explored: &Explored, axis: TimeAxis) -> Encoding {
    let wishes = Wishes {
        axis: Some(axis),
        ..Wishes::default()
    };
    Encoding::of(explored, wishes)
}

/// The best contrast with the stage of any circuit's ink in `area`.
fn contrast_in(scene: &Scene, area: Rect, theme: Theme) -> f64 {
    let mut colours = vec![STAGE.rgb(theme)];
    let of_circuits = scene
        .items
        .iter()
        .filter(|item| matches!(item.layer, Layer::Backdrop | Layer::Nodes));
    for mark in of_circuits.flat_map(|item| &item.marks) {
        match &mark.shape {
            Shape::Rect { rect, .. } if rect.overlaps(area) => {
                colours.extend(mark.fill.map(|fill| fill.rgb(theme)));
            }
            Shape::Raster(raster) => {
                let line = (area.y - raster.rect.y) as usize * raster.columns;
                let first = (area.x - raster.rect.x) as usize;
                let end = ((area.right() - raster.rect.x).ceil() as usize).min(raster.columns);
                let pixels = &raster.pixels[line + first..line + end];
                colours.extend(
                    pixels
                        .iter()
                        .map(|&[red, green, blue, _]| [red, green, blue]),
                );
            }
            _ => {}
        }
    }
    let contrasts = colours
        .into_iter()
        .map(|colour| contrast(colour, STAGE.rgb(theme)));
    contrasts.fold(1.0, f64::max)
}

/// The least, over the circuits, of the contrast at each one's place.
fn faintest_circuit(explored: &Explored, axis: TimeAxis, theme: Theme) -> f64 {
    let timeline = &explored.timeline;
    let encoding = on_axis(explored, axis);
    let view = View {
        theme,
        ..View::whole(timeline, &encoding, Lang::En)
    };
    let layout = Layout::new(&view, SIZE);
    let scene = gantt::draw(&view, SIZE);

    let contrast_of = |circuit: usize| {
        let row = timeline.row_of(Side::Ingress, circuit);
        let bar = layout.bar_of(row, timeline.start[circuit], timeline.end[circuit]);
        let area = rect(bar.x - 0.51, bar.y, bar.width + 1.02, bar.height);
        contrast_in(&scene, area, theme)
    };
    (0..timeline.len())
        .map(contrast_of)
        .fold(f64::MAX, f64::min)
}

#[test]
fn a_lone_circuit_stands_out_as_a_shape_and_as_a_pixel() {
    for explored in [sparse(120), sparse(700)] {
        for theme in [Theme::Light, Theme::Dark] {
            for axis in [TimeAxis::Linear, TimeAxis::Folded] {
                assert!(
                    faintest_circuit(&explored, axis, theme) >= 3.0,
                    "{axis:?} {theme:?}"
                );
            }
        }
    }
}

#[test]
fn no_circuit_of_a_dense_chart_vanishes() {
    let explored = sample(
        Sample::Cluster,
        &[("coflows", "40"), ("release-scale", "300")],
    );
    for &axis in TimeAxis::ALL {
        assert!(
            faintest_circuit(&explored, axis, Theme::Light) > 1.2,
            "{axis:?}"
        );
    }
}

#[test]
fn the_look_suits_the_trace() {
    let look_of = |explored: &Explored| {
        let Look {
            colour,
            axis,
            track,
        } = Encoding::of(explored, Wishes::default()).look;
        (colour, axis, track)
    };
    let one_giant =
        (0..40).map(|nth| format!("c{nth},{nth},{nth},{},0", if nth == 0 { 1e6 } else { 1.0 }));

    assert_eq!(
        look_of(&sample(Sample::Classroom, &[])),
        (Colour::Coflow, TimeAxis::Linear, Track::Spans)
    );
    assert_eq!(
        look_of(&sample(Sample::Cluster, &[])),
        (Colour::Priority, TimeAxis::Linear, Track::Spans)
    );
    assert_eq!(
        look_of(&sparse(120)),
        (Colour::Slowdown, TimeAxis::Folded, Track::Slowdown)
    );
    assert_eq!(
        look_of(&table(one_giant)),
        (Colour::Priority, TimeAxis::Log, Track::Spans)
    );
}

#[test]
fn the_area_of_the_track_is_the_cost() {
    let explored = sample(Sample::Cluster, &[]);
    let encoding = Encoding::of(&explored, Wishes::default());
    let view = View {
        pixel_ratio: 4.0,
        ..View::whole(&explored.timeline, &encoding, Lang::En)
    };
    let track = Layout::new(&view, SIZE).track;

    let scene = gantt::draw(&view, SIZE);
    let spans = &scene
        .items
        .iter()
        .find(|item| item.layer == Layer::Nodes)
        .unwrap()
        .marks;
    let areas = spans.iter().map(|mark| match mark.shape {
        Shape::Rect { rect, .. } => rect.width * rect.height,
        _ => 0.0,
    });
    let share = areas.sum::<f64>() / (track.width * track.height);
    let cost = share * explored.summary.total_weight * explored.timeline.makespan;
    assert!((cost / explored.report().unwrap().weighted_cct - 1.0).abs() < 0.01);
}

#[test]
fn a_circuit_is_hit_where_it_is_drawn_on_every_axis() {
    let explored = sample(Sample::Classroom, &[("release-scale", "100")]);
    let timeline = &explored.timeline;

    for &axis in TimeAxis::ALL {
        let encoding = on_axis(&explored, axis);
        for (side, rows) in SIDES.into_iter().zip([Rows::Ingress, Rows::Egress]) {
            let view = View {
                rows,
                ..View::whole(timeline, &encoding, Lang::En)
            };
            let layout = Layout::new(&view, SIZE);
            for circuit in 0..timeline.len() {
                let row = timeline.row_of(side, circuit);
                let bar = layout.bar_of(row, timeline.start[circuit], timeline.end[circuit]);
                assert_eq!(
                    Hit::at(&view, &layout, bar.centre()),
                    Some(Hit::Circuit(circuit))
                );
            }
        }
    }
}

#[test]
fn the_slowest_coflow_is_named_in_either_track_and_its_name_selects_it() {
    let explored = sample(Sample::Cluster, &[]);
    let slowest = explored.findings.slowest[0].coflow;
    let name = format!("Coflow {}:", explored.timeline.label_of(slowest));

    for track in [Track::Spans, Track::Slowdown] {
        let wishes = Wishes {
            track: Some(track),
            ..Wishes::default()
        };
        let encoding = Encoding::of(&explored, wishes);
        let view = View::whole(&explored.timeline, &encoding, Lang::En);
        let scene = gantt::draw(&view, SIZE);

        let (_, text, _) = texts(&scene)
            .into_iter()
            .find(|(words, ..)| words.starts_with(&name))
            .unwrap();
        assert_eq!(
            Hit::at(&view, &Layout::new(&view, SIZE), text.at),
            Some(Hit::Coflow(slowest))
        );
    }
}

#[test]
fn flags_leave_the_axis_two_labels_and_both_stay_readable() {
    let explored = sparse(120);
    let timeline = &explored.timeline;
    let encoding = on_axis(&explored, TimeAxis::Linear);
    let selection = Selection::of(timeline, 100);
    let end = timeline.completions[100];

    for tenth in 0..=10 {
        let window = Window {
            from: end - 30.0,
            to: end + 30.0,
        };
        let unflagged = View {
            window,
            ..View::whole(timeline, &encoding, Lang::En)
        };
        let flagged = View {
            selection: Some(&selection),
            cursor: Some(window.from + 6.0 * f64::from(tenth)),
            ..unflagged
        };
        let [before, after] = [unflagged, flagged].map(|view| {
            let scene = gantt::draw(&view, point(360.0, 400.0));
            let times = texts(&scene)
                .into_iter()
                .filter(|(words, ..)| words.contains("min"));
            let (flags, labels): (Vec<_>, Vec<_>) = times.partition(|(_, text, _)| text.bold);
            (flags.len(), labels.len())
        });
        assert!(
            after.0 == 2 && after.1 >= before.1.min(2) && before.1 > 0,
            "{before:?} {after:?}"
        );
    }
}

#[test]
fn no_flag_cuts_through_a_title() {
    let explored = sample(Sample::Cluster, &[]);
    let timeline = &explored.timeline;
    let selection = Selection::of(timeline, 19);

    for &track in Track::ALL {
        let wishes = Wishes {
            track: Some(track),
            ..Wishes::default()
        };
        let encoding = Encoding::of(&explored, wishes);
        let whole = View::whole(timeline, &encoding, Lang::En);
        for twentieth in 0..=20 {
            let view = View {
                selection: Some(&selection),
                cursor: Some(whole.window.to * f64::from(twentieth) / 20.0),
                ..whole
            };
            let scene = gantt::draw(&view, point(240.0, 400.0));
            let texts = texts(&scene);
            let flags = texts
                .iter()
                .filter(|(.., ink)| matches!(*ink, Some(ON_INK | ON_ACT)));
            let titles = texts.iter().filter(|(_, text, _)| text.pieces.len() > 1);
            assert_eq!(flags.clone().count(), 2);
            assert!(titles.clone().count() >= 2);

            for (time, flag, _) in flags {
                for (words, title, _) in titles.clone() {
                    let is_cut = flag.bounds().overlaps(title.bounds());
                    assert!(!is_cut, "{time} lies over {words}");
                }
            }
        }
    }
}

#[test]
fn extreme_traces_draw_in_every_look() {
    let traces = [
        &["a,0,0,1e-15,0"][..],
        &["a,0,0,1e-15,1e15"],
        &["a,0,0,1e15,0", "b,0,0,1e-15,0", "c,1,1,1,1e15"],
    ];
    for rows in traces {
        for delta in ["0", "8"] {
            let text = format!("coflow,src,dst,size,release\n{}\n", rows.join("\n"));
            let explored = scheduled(&Source::File(text.into()), &[("delta", delta)]);
            for (&axis, &colour) in TimeAxis::ALL.iter().zip(Colour::ALL) {
                for &track in Track::ALL {
                    let wishes = Wishes {
                        colour: Some(colour),
                        axis: Some(axis),
                        track: Some(track),
                    };
                    draw_at_every_zoom(&explored, &Encoding::of(&explored, wishes));
                }
            }
        }
    }
}

fn draw_at_every_zoom(explored: &Explored, encoding: &Encoding) {
    let selection = Selection::of(&explored.timeline, 0);
    for zoom in [1.0, 1e6, 1e300] {
        let window = Window::whole(&encoding.scale).zoomed(zoom, 1.0, &encoding.scale);
        let view = View {
            window,
            selection: Some(&selection),
            cursor: Some(window.to),
            ..View::whole(&explored.timeline, encoding, Lang::En)
        };
        let panel = poster::Panel {
            title: String::new(),
            explored,
            view,
        };
        let scenes = [
            poster::draw(&[panel], explored.bound.as_ref(), ""),
            gantt::draw(&view, point(0.0, 0.0)),
            minimap::draw(&view, point(300.0, 66.0)),
        ];
        for scene in scenes {
            let shapes = format!("{scene:?}");
            assert!(
                !shapes.contains("NaN") && !shapes.contains("inf"),
                "{}",
                svg::for_page(&scene)
            );
        }
    }
}
