//! Sentences and figures, pinned. After a change that is meant, `INSTA_UPDATE=always cargo test`
//! writes them again for review.

use std::fmt::Write;
use std::rc::Rc;

use lockstep_coflow::choice::Method;
use lockstep_coflow::explore::selection::Selection;
use lockstep_coflow::job::decisions::Decisions;
use lockstep_coflow::job::explored::Explored;
use lockstep_coflow::job::schedule::{ScheduleRequest, schedule};
use lockstep_coflow::job::source::Source;
use lockstep_coflow::limits::Limits;
use lockstep_coflow::samples::Sample;
use lockstep_coflow::settings::Settings;
use lockstep_common::Named;
use lockstep_present::catalogue::cost_charts;
use lockstep_present::catalogue::cost_study::{self, Against, Counted};
use lockstep_present::catalogue::{self, Entry};
use lockstep_present::saved::parameters::Parameters;
use lockstep_present::scene::geometry::{Point, point};
use lockstep_present::scene::schedule::look::{Colour, TimeAxis, Track, Wishes};
use lockstep_present::scene::schedule::{
    Encoding, Rows, View, charts, demand, explain, gantt, legend, minimap, poster, scatter,
    switches,
};
use lockstep_present::scene::sorting::{Figure, Viewpoint, trails};
use lockstep_present::scene::token::Palette;
use lockstep_present::scene::{Scene, qr_code, svg};
use lockstep_present::text::Lang;
use lockstep_present::text::coflow::decisions as narration;
use lockstep_present::text::spans::Marked;
use lockstep_sorting::algorithms::Algorithm;
use lockstep_sorting::request::SortRequest;
use lockstep_sorting::run::{Beat, Run};
use lockstep_sorting::step::{Line, Step};

const SIZE: Point = point(640.0, 400.0);

fn pin(folder: &str, name: &str, text: &str) {
    let mut settings = insta::Settings::clone_current();
    settings.set_snapshot_path(format!("snapshots/{folder}"));
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    settings.bind(|| insta::assert_snapshot!(name, text));
}

/// With a line for each group, so that a change is easy to find.
fn pin_svg(name: &str, svg: &str) {
    pin("figures", name, &svg.replace("><g", ">\n<g"));
}

fn pin_figure(name: &str, scene: &Scene) {
    pin_svg(name, &svg::for_page(scene));
}

/// Shows the emphasis as the page gets it, whatever the templates' markup.
fn with_emphasis(sentence: &Marked) -> String {
    let mut shown = String::new();
    for span in sentence.spans() {
        let styles = [
            span.strong.then_some("strong"),
            span.active.then_some("active"),
            span.code.then_some("code"),
        ];
        let styles: Vec<_> = styles.into_iter().flatten().collect();
        if styles.is_empty() {
            shown += &span.text;
        } else {
            shown += &format!("⟦{}: {}⟧", styles.join(" "), span.text);
        }
    }
    shown
}

/// How many times `kind` has been seen before this one.
fn times_seen<T: PartialEq>(seen: &mut Vec<T>, kind: T) -> usize {
    let times = seen.iter().filter(|other| **other == kind).count();
    seen.push(kind);
    times
}

/// As in `odd-even?keys=3,1,2`.
fn request(link: &str) -> SortRequest {
    let (id, query) = link.split_once('?').unwrap_or((link, ""));
    let mut request = SortRequest::new(Algorithm::named(id).unwrap());
    for (name, text) in Parameters::parse(query).iter() {
        request.set_named(name, text).unwrap();
    }
    request
}

fn run(link: &str) -> Run {
    request(link).record().unwrap()
}

fn three_coflows_on_two_cores(method: Method) -> Rc<Explored> {
    let settings = Settings {
        method,
        rates: vec![10.0, 20.0],
        ..Settings::default()
    };
    let request = ScheduleRequest {
        narrate: true,
        ..ScheduleRequest::new(settings, Limits::BROWSER)
    };
    let outcome = schedule(&Source::Sample(Sample::ThreeCoflows), request, &mut |_| {});
    Rc::new(Explored::told(outcome.unwrap(), &mut |_| {}).unwrap())
}

fn lines_run_in(step: &Step) -> Vec<Line> {
    let mut lines: Vec<_> = step
        .activities
        .iter()
        .map(|activity| activity.line)
        .collect();
    lines.push(step.line);
    lines.sort_unstable();
    lines.dedup();
    lines
}

/// The first two steps of each kind, and the last. The first of a kind has all its beats.
#[test]
fn each_algorithm_is_narrated_as_it_was() {
    for algorithm in catalogue::algorithms() {
        let script = Entry::of(algorithm).script;
        let run = SortRequest::new(algorithm).record().unwrap();
        let mut text = String::new();
        let mut seen = Vec::new();

        for (index, step) in run.steps.iter().enumerate() {
            let times = times_seen(&mut seen, lines_run_in(step));
            if times >= 2 && index != run.last_step() {
                continue;
            }

            let [en, es] = [Lang::En, Lang::Es].map(|lang| script.phase_of(&run, step, lang));
            writeln!(
                text,
                "Step {index} | {en} | {es} | {}",
                script.variables(&run, step)
            )
            .unwrap();

            let shows_beats = times == 0 && !step.messages.is_empty();
            for &beat in if shows_beats {
                Beat::ALL
            } else {
                &[Beat::Keep]
            } {
                for &lang in Lang::ALL {
                    let sentence = with_emphasis(&script.sentence(&run.frame(index), beat, lang));
                    writeln!(text, "  {} {}: {sentence}", beat.id(), lang.id()).unwrap();
                }
            }
        }
        pin("narration", algorithm.id(), &text);
    }
}

/// The first three decisions of each kind.
#[test]
fn each_method_is_narrated_as_it_was() {
    for &method in Method::ALL {
        let decisions = Decisions::of(three_coflows_on_two_cores(method)).unwrap();
        let mut text = String::new();
        let mut seen = Vec::new();

        for step in 0..=decisions.last_step() {
            if times_seen(&mut seen, decisions.event(step).map(std::mem::discriminant)) >= 3 {
                continue;
            }

            let [en, es] =
                [Lang::En, Lang::Es].map(|lang| narration::phase(&decisions, step, lang));
            writeln!(text, "Step {step} | {en} | {es}").unwrap();
            for &lang in Lang::ALL {
                let sentence = with_emphasis(&narration::sentence(&decisions, step, lang));
                writeln!(text, "  {}: {sentence}", lang.id()).unwrap();
            }
        }
        pin("narration", &format!("coflows-{}", method.id()), &text);
    }
}

/// A snapshot's name, its figure, its run and its step.
#[rustfmt::skip]
const SORTING_FIGURES: [(&str, Figure, &str, usize); 24] = [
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
    ("envelopes", Figure::Envelopes, "bitonic-merge?keys=1,4,3,2", 1),
    ("merges-and-runs", Figure::MergesAndRuns, "bitonic-hypercube?keys=4,1,3,2", 1),
    ("mesh-wires", Figure::MeshWires, "bitonic-mesh?keys=4,1,3,2", 2),
    ("snake", Figure::Snake, "shearsort?keys=4,1,3,2", 2),
    ("mirrors", Figure::Mirrors, "shellsort?keys=4,1,3,2&p=4", 1),
    ("sub-blocks", Figure::SubBlocks, "sample?keys=6,1,5,2,4,3&p=2", 7),
    ("digit-scatter", Figure::Scatter, "radix?keys=9,6", 6),
    ("decision-tree", Figure::DecisionTree, "bubble?keys=3,1,2", 1),
    ("task-tree", Figure::TaskTree, "quicksort-tasks?keys=3,1,4,2", 2),
];

#[test]
fn each_figure_of_a_sort_is_drawn_as_it_was() {
    for (name, figure, link, step) in SORTING_FIGURES {
        pin_figure(
            name,
            &figure.draw(&run(link).frame(step), Viewpoint::default(), SIZE),
        );
    }
    pin_figure("trails", &trails::draw(&run("odd-even?keys=3,1,2"), SIZE));
}

#[test]
fn a_saved_step_and_a_qr_code_are_drawn_as_they_were() {
    let entry = Entry::of(Algorithm::CompareExchange);
    let picture = entry.step_picture(
        &run("compare-exchange").frame(1),
        Viewpoint::default(),
        entry.desk_staging(),
        true,
    );

    pin_svg(
        "saved-step",
        &svg::for_file(&picture, "Title", Palette::Colour),
    );
    pin_figure("qr-code", &qr_code::draw("#/").unwrap());
}

#[test]
fn a_cost_chart_is_drawn_as_it_was() {
    let count = |request: SortRequest| Counted {
        count: request.count().unwrap().count().into(),
        request,
    };
    let plan = cost_study::plan(&request("odd-even?n=8"), Against::Processors);
    let counted = plan.into_iter().map(count).collect();

    let (_, time_chart) = &cost_charts::charts(&[counted], Against::Processors, Lang::En)[0];
    pin_figure("cost-chart", &time_chart.draw(SIZE));
}

#[test]
fn each_figure_of_a_schedule_is_drawn_as_it_was() {
    let explored = three_coflows_on_two_cores(Method::Paper);
    let timeline = &explored.timeline;
    let selection = Selection::of(timeline, 1);

    let encoding = Encoding::of(&explored, Wishes::default());
    let view = View::whole(timeline, &encoding, Lang::En);
    let selected = View {
        selection: Some(&selection),
        cursor: Some(20.0),
        ..view
    };
    let by_coflow = View {
        rows: Rows::Coflows,
        ..view
    };
    pin_figure("gantt", &gantt::draw(&view, SIZE));
    pin_figure("gantt-selected", &gantt::draw(&selected, SIZE));
    pin_figure("gantt-by-coflow", &gantt::draw(&by_coflow, SIZE));
    pin_figure("gantt-legend", &legend::draw(&view, SIZE.x));
    pin_figure("minimap", &minimap::draw(&view, point(120.0, 40.0)));
    pin_figure("switches", &switches::draw(&view, 10.0, SIZE));
    pin_figure(
        "demand",
        &demand::draw(timeline, &selection, Lang::En, SIZE),
    );

    let distribution = charts::distribution(&[("paper".into(), timeline)], Lang::En);
    pin_figure("distribution-chart", &distribution.draw(SIZE));

    let rival = three_coflows_on_two_cores(Method::BvnS);
    let scatter = scatter::draw([timeline, &rival.timeline], Some(1), Lang::En, SIZE);
    pin_figure("scatter", &scatter);

    let wishes = Wishes {
        colour: Some(Colour::Slowdown),
        axis: Some(TimeAxis::Log),
        track: Some(Track::Slowdown),
    };
    let encoding = Encoding::of(&explored, wishes);
    let panel = poster::Panel {
        title: "Title".into(),
        explored: &explored,
        view: View::whole(timeline, &encoding, Lang::Es),
    };
    pin_figure(
        "poster",
        &poster::draw(&[panel], explored.bound.as_ref(), "Caption"),
    );

    let decisions = Decisions::of(explored.clone()).unwrap();
    pin_figure(
        "explain",
        &explain::draw(&decisions, 6, 1.0, Lang::En, SIZE),
    );
}
