//! Sentences and figures, pinned.

use std::fmt::Write;
use std::rc::Rc;

use crate::catalogue::{self, cost_study};
use crate::coflow::explore::selection::Selection;
use crate::coflow::samples::Sample;
use crate::job::explored::Explored;
use crate::job::schedule::{Settings, Source};
use crate::job::story::Story;
use crate::saved::link::Link;
use crate::saved::sort_link::SortLink;
use crate::scene::geometry::point;
use crate::scene::schedule::{self, View};
use crate::scene::sorting::{Figure, Viewpoint, trails};
use crate::scene::{Scene, qr_code, svg};
use crate::sorting::request::SortRequest;
use crate::sorting::run::{Beat, Run};
use crate::text::Lang;
use crate::text::spans::Marked;

fn pin(folder: &str, name: &str, text: &str) {
    let mut settings = insta::Settings::clone_current();
    settings.set_snapshot_path(format!("snapshots/{folder}"));
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    settings.bind(|| insta::assert_snapshot!(name, text));
}

fn pin_figure(name: &str, scene: &Scene) {
    pin("figures", name, &svg::for_page(scene).replace("><g", ">\n<g"));
}

fn with_emphasis(sentence: &Marked) -> String {
    let mut shown = String::new();
    for span in sentence.spans() {
        let styles = [(span.strong, "strong"), (span.active, "active"), (span.code, "code")];
        let styles: Vec<_> = styles.iter().filter(|style| style.0).map(|style| style.1).collect();
        if styles.is_empty() {
            shown += &span.text
        } else {
            shown += &format!("⟦{}: {}⟧", styles.join(" "), span.text)
        }
    }
    shown
}

fn run_of(link: &str) -> Run {
    let (state, _) = SortLink::read(&Link::parse(link));
    state.request.record(&catalogue::known(&state.request.algorithm).program).unwrap()
}

fn explored(pairs: &str) -> Explored {
    let mut settings = Settings::default();
    for (name, value) in pairs.split(' ').filter_map(|pair| pair.split_once('=')) {
        settings.set(name, value).unwrap();
    }
    Explored::of(&Source::Sample(Sample::ThreeCoflows), settings).unwrap()
}

#[test]
fn sort_narration() {
    for entry in catalogue::entries() {
        let run = SortRequest::new(&entry.program).record(&entry.program).unwrap();
        let (mut text, mut seen) = (String::new(), Vec::new());
        for (index, step) in run.steps.iter().enumerate() {
            let mut lines: Vec<_> = step.activities.iter().map(|activity| activity.line).collect();
            lines.push(step.line);
            lines.sort_unstable();
            lines.dedup();
            let times = seen.iter().filter(|other| **other == lines).count();
            seen.push(lines);
            if times >= 2 && index != run.last_step() {
                continue;
            }
            let [en, es] = Lang::ALL.map(|lang| entry.script.phase_of(step, lang));
            writeln!(text, "Step {index} | {en} | {es} | {}", entry.script.variables(step)).unwrap();
            let beats = if times == 0 && !step.messages.is_empty() { &Beat::ALL[..] } else { &[Beat::Keep] };
            for &beat in beats {
                for lang in Lang::ALL {
                    let sentence = entry.script.sentence(&run.frame(index), beat, lang);
                    writeln!(text, "  {} {}: {}", beat.id(), lang.code(), with_emphasis(&sentence)).unwrap();
                }
            }
        }
        pin("narration", entry.program.id, &text);
    }
}

#[test]
fn schedule_narration() {
    for method in crate::coflow::choice::Method::ALL {
        let story = Story::of(Rc::new(explored(&format!("method={} rates=10,20", method.id())))).unwrap();
        let (mut text, mut seen) = (String::new(), Vec::new());
        for step in 0..=story.last_step() {
            let kind = story.event(step).map(std::mem::discriminant);
            let times = seen.iter().filter(|other| **other == kind).count();
            seen.push(kind);
            if times >= 3 {
                continue;
            }
            let [en, es] = Lang::ALL.map(|lang| crate::text::coflow::story::phase(&story, step, lang));
            writeln!(text, "Step {step} | {en} | {es}").unwrap();
            for lang in Lang::ALL {
                let sentence = crate::text::coflow::story::sentence(&story, step, lang);
                writeln!(text, "  {}: {}", lang.code(), with_emphasis(&sentence)).unwrap();
            }
        }
        pin("narration", &format!("coflows-{}", method.id()), &text);
    }
}

#[test]
fn figures() {
    let size = point(640.0, 400.0);
    for (name, figure, link, step) in [
        ("machine-hypercube", Figure::Machine, "bitonic-hypercube?keys=4,1,3,2", 2),
        ("machine-mesh", Figure::Machine, "bitonic-mesh?keys=4,1,3,2", 2),
        ("machine-complete", Figure::Machine, "sample?keys=6,1,5,2,4,3&p=2", 4),
        ("machine-and-history", Figure::MachineAndHistory, "odd-even?keys=3,1,2", 1),
        ("master-and-workers", Figure::MasterAndWorkers, "rank-messages?keys=3,1,2", 3),
        ("bars", Figure::Bars, "odd-even?keys=3,1,2", 1),
        ("history", Figure::History, "bubble?keys=3,1,2", 2),
        ("sorting-network", Figure::SortingNetwork, "bitonic-hypercube?keys=4,1,3,2", 2),
        ("space-time", Figure::SpaceTime, "odd-even?keys=3,1,2", 2),
        ("number-line", Figure::NumberLine, "bucket-parallel?keys=6,1,5,2&p=2", 3),
        ("array", Figure::Array, "quicksort?keys=3,1,4,2", 2),
        ("buckets", Figure::Buckets, "bucket?keys=9,1,5&buckets=2", 6),
        ("digits", Figure::Digits, "radix?keys=9,6", 6),
        ("grid", Figure::Grid, "rank-n2?keys=3,1,2", 2),
        ("pivot-tree", Figure::PivotTree, "quicksort-pram?keys=3,1,2", 2),
        ("task-tree", Figure::TaskTree, "quicksort-tasks?keys=3,1,4,2&p=2", 2),
    ] {
        pin_figure(name, &figure.draw(&run_of(&format!("sort/{link}")).frame(step), Viewpoint::default(), size));
    }
    let run = run_of("sort/odd-even?keys=3,1,2");
    pin_figure("trails", &trails::draw(&run, size));
    let saved = catalogue::known("compare-exchange")
        .step_picture(&run_of("sort/compare-exchange").frame(1), Viewpoint::default());
    pin("figures", "saved-step", &svg::for_file(&saved, "Title").replace("><g", ">\n<g"));
    pin_figure("qr-code", &qr_code::draw("#/").unwrap());

    let program = &catalogue::known("odd-even").program;
    let plan =
        cost_study::plan(&SortRequest { n: Some(8), ..SortRequest::new(program) }, cost_study::Against::Processors);
    let counted = plan.into_iter().map(|request| (request.clone(), request.count(program).unwrap().totals)).collect();
    pin_figure("cost-chart", &cost_study::charts(&[counted], cost_study::Against::Processors, Lang::En)[0].draw(size));

    let explored = Rc::new(explored("rates=10,20"));
    let timeline = &explored.timeline;
    let selection = Selection::of(timeline, 1);
    let view = View::whole(timeline, Lang::En);
    pin_figure("gantt", &schedule::gantt::draw(&view, size));
    pin_figure(
        "gantt-selected",
        &schedule::gantt::draw(&View { selection: Some(&selection), cursor: Some(20.0), ..view }, size),
    );
    pin_figure("gantt-by-coflow", &schedule::gantt::draw(&View { rows: schedule::Rows::Coflows, ..view }, size));
    pin_figure("gantt-legend", &schedule::legend::draw(&view, size.x));
    pin_figure("minimap", &schedule::minimap::draw(&view, timeline.makespan, point(120.0, 40.0)));
    pin_figure("switches", &schedule::switches::draw(&view, 10.0, size));
    pin_figure("demand", &schedule::demand::draw(timeline, &selection, Lang::En, size));
    pin_figure(
        "distribution-chart",
        &schedule::charts::distribution(&[("paper".into(), timeline)], Lang::En).draw(size),
    );
    pin_figure("explain", &schedule::explain::draw(&Story::of(explored.clone()).unwrap(), 6, 1.0, Lang::En, size));
}
