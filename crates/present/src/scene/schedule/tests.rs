//! What must hold of a chart whatever its trace and its look.

use std::rc::Rc;

use lockstep_coflow::explore::selection::Selection;
use lockstep_coflow::explore::{SIDES, Side};
use lockstep_coflow::job::decisions::Decisions;
use lockstep_coflow::job::explored::Explored;
use lockstep_coflow::job::source::Source;
use lockstep_coflow::samples::Sample;
use lockstep_coflow::settings::Settings;
use lockstep_common::Named;

use super::hit::Hit;
use super::layout::Layout;
use super::look::{Colour, Look, TimeAxis, Track, Wishes};
use super::{Encoding, Rows, View, Window, charts, explain, gantt, minimap, poster};
use crate::scene::geometry::{Point, Rect, point, rect};
use crate::scene::mark::{Shape, Text};
use crate::scene::print::PrintSize;
use crate::scene::token::{ON_ACT, ON_INK, Palette, STAGE, Theme, Token, contrast};
use crate::scene::{Layer, Scene, svg};
use crate::testing::explored;
use crate::text::Lang;

const SIZE: Point = point(800.0, 600.0);

fn sample(sample: Sample, settings: &[(&str, &str)]) -> Explored {
    scheduled(&Source::Sample(sample), settings)
}

fn scheduled(source: &Source, changes: &[(&str, &str)]) -> Explored {
    let mut settings = Settings::default();
    // This order needs no LP.
    for (name, text) in [("order", "wspt"), ("bound", "quick")]
        .iter()
        .chain(changes)
    {
        settings.set_named(name, text).unwrap();
    }
    explored(source, settings)
}

/// Each row is `coflow,src,dst,size,release`.
fn table(rows: impl Iterator<Item = String>) -> Explored {
    let rows: Vec<_> = rows.collect();
    let text = format!("coflow,src,dst,size,release\n{}\n", rows.join("\n"));
    scheduled(&Source::File(text.into()), &[])
}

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

fn texts(scene: &Scene) -> Vec<(String, &Text, Option<Token>)> {
    let mut texts = Vec::new();
    for mark in scene.items.iter().flat_map(|item| &item.marks) {
        if let Shape::Text(text) = &mark.shape {
            let words = text.pieces.iter().map(|piece| piece.0.as_str());
            texts.push((words.collect(), text, mark.fill));
        }
    }
    texts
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

/// As many as Step by step takes, with two flows each.
fn twelve_coflows_on_six_ports() -> Decisions {
    let flow = |nth: usize| {
        format!(
            "{},{},{},{},0",
            (b'A' + nth as u8 / 2) as char,
            nth % 6,
            nth * 5 / 4 % 6,
            120 + 30 * (nth % 5)
        )
    };
    Decisions::of(Rc::new(table((0..24).map(flow)))).unwrap()
}

#[test]
fn at_its_least_height_a_step_shows_every_name_and_badge() {
    const LEAST_LEGIBLE: f64 = 7.0;

    let decisions = twelve_coflows_on_six_ports();
    for width in [374.0, 700.0, 900.0] {
        let size = point(width, explain::least_height(&decisions, width));
        let scene = explain::draw(&decisions, decisions.last_step(), 1.0, Lang::En, size);
        let mut texts = texts(&scene);
        texts.retain(|(_, text, _)| text.size >= LEAST_LEGIBLE);

        let badges = texts.iter().filter(|(.., ink)| *ink == Some(ON_INK));
        let is_a_name = |words: &str| words.len() == 1 && words >= "A" || words.contains('→');
        let names = texts.iter().filter(|(words, ..)| is_a_name(words));
        // Each coflow's card has its name too.
        assert_eq!((badges.count(), names.count()), (24, 24 + 12), "{width}");
    }
}

#[test]
fn a_core_counts_only_the_circuits_decided_so_far() {
    let decisions = twelve_coflows_on_six_ports();
    let counted_at = |step: usize| -> usize {
        let scene = explain::draw(&decisions, step, 1.0, Lang::En, SIZE);
        let count = |words: String| {
            words
                .split_once("MB/ms · ")?
                .1
                .split(' ')
                .next()?
                .parse::<usize>()
                .ok()
        };
        texts(&scene)
            .into_iter()
            .filter_map(|(words, ..)| count(words))
            .sum()
    };
    assert_eq!([0, decisions.last_step()].map(counted_at), [0, 24]);
}

#[test]
fn on_paper_a_chart_keeps_its_width_and_no_type_is_under_eight_points() {
    let dense = sample(Sample::Cluster, &[]);
    let encoding = Encoding::of(&dense, Wishes::default());
    let panel = || poster::Panel {
        title: "A method with a long name (lp → prefix → greedy)".into(),
        explored: &dense,
        view: View::whole(&dense.timeline, &encoding, Lang::Es),
    };
    let chart = charts::prefix(&[(panel().title, 0, dense.report().unwrap())], Lang::Es);
    let figures: [&dyn Fn(Point) -> Scene; 3] = [
        &|size| poster::draw_within(size, false, &[panel()], None, None),
        &|size| poster::draw_within(size, false, &[panel(), panel()], None, Some("cluster")),
        &|size| chart.draw(size),
    ];

    for (&size, points) in PrintSize::ALL.iter().zip([240.0, 504.0, 384.0]) {
        for figure in figures {
            let printed = size.lay_out(figure);
            let scale = points / printed.scene.size.x;
            assert!(
                printed
                    .svg("", Palette::Colour)
                    .contains(&format!(r#"width="{points}pt""#))
            );
            for (words, text, _) in texts(&printed.scene) {
                assert!(text.size * scale >= 8.0, "{size:?}: {words}");
            }

            let files = printed.tikz("figure", Palette::Colour);
            let picture = String::from_utf8_lossy(&files[0].bytes);
            assert_eq!(picture.matches("includegraphics").count(), files.len() - 1);
            assert!(files[1..].iter().all(|image| picture.contains(&image.name)));
        }
    }
}
