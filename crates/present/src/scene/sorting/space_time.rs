//! Processors against time: when each computes, sends or idles, and who waits for whom.

use std::ops::Range;

use lockstep_sorting::step::{Activity, Step};

use super::legend::{self, LegendEntry, Swatch};
use super::pen::Pen;
use super::sizes::{LANE_LABEL_ROOM, LANE_LABEL_TEXT};
use super::viewed_frame::ViewedFrame;
use crate::scene::geometry::{Rect, point, rect};
use crate::scene::mark::{Dash, label_stride};
use crate::scene::token::{ACT, BLOCK, INK, INK_2, INK_3, SERIES, SUNKEN, Token};
use crate::scene::{Item, Layer, Scene, Target};
use crate::text::number;
use crate::text::sorting::figures as words;

/// A long run shows the steps around the current one that fit in this many activities.
const MOST_ACTIVITIES: usize = 1200;
/// A large machine may pass that limit, to show this many steps in which every processor is busy.
const FEWEST_FULL_STEPS: usize = 8;
const MOST_STEPS: usize = 120;
/// Stands in for the duration of steps that take no time.
const SHORTEST_DURATION: f64 = 1e-9;

const LABELS_WIDTH: f64 = 26.0;
const THREE_DIGIT_LABELS_WIDTH: f64 = 32.0;
const MOST_TWO_DIGIT_LABELS: usize = 100;
const TOP_MARGIN: f64 = 4.0;

const AXIS_HEIGHT: f64 = 18.0;
const AXIS_TEXT: f64 = 11.0;
const AXIS_TEXT_DROP: f64 = 11.0;

const TALLEST_LANE: f64 = 64.0;
const LANE_MARGIN_SHARE: f64 = 0.1;
const WIDEST_LANE_MARGIN: f64 = 3.0;

const SENDING_COLOUR: Token = SERIES[1];
const SENDING_SWATCH: Swatch = Swatch::Line(Pen::new(SENDING_COLOUR, 4.0), Dash::Solid);
const SENDING_MARGIN_SHARE: f64 = 0.27;
const SHORTEST_LANE_WITH_THIN_BARS: f64 = 5.0;
const BAR_GAP: f64 = 0.4;
const NARROWEST_BAR: f64 = 0.6;
const MESSAGE_PEN: Pen = Pen::new(INK_2, 0.8);
/// In square pixels.
const AREA_PER_MESSAGE: f64 = 900.0;
const MOST_MESSAGES_DRAWN: usize = 64;
const PATH_PEN: Pen = Pen::new(INK, 2.5);
/// How far down its lane the path runs: inside it, and clear of the bar of a message.
const PATH_DEPTH: f64 = 0.86;
const FUTURE_OPACITY: f64 = 0.35;
const FUTURE_SWATCH: Token = BLOCK.tinted(35);

/// The outline round the current step.
const CURSOR_OVERHANG: f64 = 2.0;
const CURSOR_RADIUS: f64 = 2.0;
const CURSOR_STROKE: f64 = 2.0;

/// A lane for each processor, over a stretch of time.
struct TimeLanes {
    area: Rect,
    processors: usize,
    start: f64,
    end: f64,
}

impl TimeLanes {
    fn x(&self, time: f64) -> f64 {
        let duration = (self.end - self.start).max(SHORTEST_DURATION);
        self.area.at((time - self.start) / duration, 0.0).x
    }

    fn pitch(&self) -> f64 {
        self.area.height / self.processors as f64
    }

    fn lane(&self, label: usize) -> Rect {
        let margin = (self.pitch() * LANE_MARGIN_SHARE).min(WIDEST_LANE_MARGIN);
        self.area.row(label, self.processors).inset(0.0, margin)
    }

    /// `margin_share` of the lane is left clear on each side, unless the lane is too thin.
    fn bar(&self, label: usize, time: Range<f64>, margin_share: f64) -> Rect {
        let lane = self.lane(label);
        let left = self.x(time.start);
        let width = (self.x(time.end) - left - BAR_GAP).max(NARROWEST_BAR);
        let margin = if lane.height > SHORTEST_LANE_WITH_THIN_BARS {
            margin_share * lane.height
        } else {
            0.0
        };

        rect(left, lane.y, width, lane.height).inset(0.0, margin)
    }
}

pub(super) fn draw(scene: &mut Scene, view: &ViewedFrame, mut area: Rect) {
    let entries = [
        LegendEntry::new(view, Swatch::Patch(BLOCK), words::COMPUTING),
        LegendEntry::new(view, SENDING_SWATCH, words::SENDING),
        LegendEntry::new(view, Swatch::Patch(SUNKEN), words::IDLE),
        LegendEntry::new(view, Swatch::Patch(FUTURE_SWATCH), words::STILL_TO_COME),
        LegendEntry::new(view, Swatch::Arrow(MESSAGE_PEN), words::MESSAGE),
        LegendEntry::new(
            view,
            Swatch::Line(PATH_PEN, Dash::Solid),
            words::CRITICAL_PATH,
        ),
    ];
    legend::long_footer(scene, view, &mut area, &entries);

    let processors = view.processors();
    let labels_width = if processors > MOST_TWO_DIGIT_LABELS {
        THREE_DIGIT_LABELS_WIDTH
    } else {
        LABELS_WIDTH
    };
    let labels = area.cut_left(labels_width);
    area.cut_top(TOP_MARGIN);

    let height = (area.height - AXIS_HEIGHT).min(processors as f64 * TALLEST_LANE);
    let steps = current_page(view);
    let chart = TimeLanes {
        area: area.cut_top(height),
        processors,
        start: time_after(view, steps.start - 1),
        end: time_after(view, steps.end - 1),
    };

    draw_lanes(scene, &chart, labels);
    for index in steps.clone() {
        draw_step(scene, view, &chart, index);
    }
    draw_messages(scene.on(Layer::Keys), view, &chart, steps.clone());
    draw_critical_path(scene.on(Layer::Keys), view, &chart, steps);

    let item = scene.on(Layer::Tags);
    draw_cursor(item, view, &chart);
    draw_axis(item, view, &chart);
}

fn time_after(view: &ViewedFrame, step: usize) -> f64 {
    view.frame.run.steps[step].totals.time
}

fn draw_lanes(scene: &mut Scene, chart: &TimeLanes, labels: Rect) {
    let stride = label_stride(LANE_LABEL_ROOM, chart.pitch());

    for label in 0..chart.processors {
        let lane = chart.lane(label);
        let item = scene.on(Layer::Backdrop);
        item.target = Some(Target::Processor(label));
        item.rect(lane, 1.0).fill(SUNKEN);

        if label % stride == 0 {
            let at = point(labels.x, lane.centre().y);
            item.text(at, format!("P{label}"), LANE_LABEL_TEXT, INK_3)
                .mono()
                .start();
        }
    }
}

/// Sending is drawn from the step's start, and computing up to its end.
fn draw_step(scene: &mut Scene, view: &ViewedFrame, chart: &TimeLanes, index: usize) {
    let start = time_after(view, index - 1);
    let end = time_after(view, index);
    let activities = &view.frame.run.steps[index].activities;

    let item = scene.on(Layer::Nodes);
    if index > view.frame.index {
        item.opacity = FUTURE_OPACITY;
    }

    // Sending is a thinner bar, so that the two differ by more than colour.
    for activity in activities {
        let time = start..start + activity.sending;
        if !time.is_empty() {
            let bar = chart.bar(activity.processor, time, SENDING_MARGIN_SHARE);
            item.rect(bar, 0.0).fill(SENDING_COLOUR);
        }
    }

    for activity in activities {
        let time = end - activity.computing..end;
        if !time.is_empty() {
            let bar = chart.bar(activity.processor, time, 0.0);
            item.rect(bar, 0.0).fill(BLOCK);
        }
    }
}

/// From the sender as the step starts, to the receiver once the sender has finished. Where all of
/// them would be a smudge, only the current step's are drawn.
fn draw_messages(item: &mut Item, view: &ViewedFrame, chart: &TimeLanes, steps: Range<usize>) {
    let all = &view.frame.run.steps;
    let count: usize = all[steps.clone()]
        .iter()
        .map(|step| step.messages.len())
        .sum();
    let is_crowded = count as f64 * AREA_PER_MESSAGE > chart.area.width * chart.area.height;

    for index in steps.filter(|&index| index <= view.frame.index) {
        let is_current = index == view.frame.index;
        let step = &all[index];
        if step.messages.len() > MOST_MESSAGES_DRAWN || (is_crowded && !is_current) {
            continue;
        }

        let start = time_after(view, index - 1);
        let colour = if is_current { ACT } else { MESSAGE_PEN.colour };
        for message in &step.messages {
            let sending = step
                .activity(message.from)
                .map_or(0.0, |sender| sender.sending);
            let from = point(chart.x(start), chart.lane(message.from).centre().y);
            let to = point(chart.x(start + sending), chart.lane(message.to).centre().y);
            item.arrow(&[from, to], colour, MESSAGE_PEN.width);
        }
    }
}

/// Every step waits for its slowest processor, so the path through those is as long as the run.
fn draw_critical_path(item: &mut Item, view: &ViewedFrame, chart: &TimeLanes, steps: Range<usize>) {
    let mut path = Vec::new();
    let mut on_it = 0;
    for index in steps {
        on_it = slowest_near(&view.frame.run.steps[index], on_it);
        let y = chart.lane(on_it).at(0.0, PATH_DEPTH).y;
        let times = [index - 1, index].map(|step| time_after(view, step));
        path.extend(times.map(|time| point(chart.x(time), y)));
    }
    item.line(
        path,
        PATH_PEN.colour,
        PATH_PEN.width.min(chart.pitch() / 2.0),
    );
}

/// Of several that are as slow, the nearest to `label`, so that the path wanders no more than it must.
fn slowest_near(step: &Step, label: usize) -> usize {
    let duration = |activity: &Activity| activity.computing + activity.sending;
    let distance = |activity: &Activity| activity.processor.abs_diff(label);
    let slowest = step.activities.iter().max_by(|a, b| {
        let by_duration = duration(a).total_cmp(&duration(b));
        by_duration.then(distance(b).cmp(&distance(a)))
    });
    slowest.map_or(label, |activity| activity.processor)
}

fn draw_cursor(item: &mut Item, view: &ViewedFrame, chart: &TimeLanes) {
    let current = view.frame.index;
    let left = chart.x(time_after(view, current.saturating_sub(1)));
    let right = chart.x(time_after(view, current));

    let top = chart.area.y - CURSOR_OVERHANG;
    let height = chart.area.height + 2.0 * CURSOR_OVERHANG;
    let outline = rect(left, top, (right - left).max(1.0), height);
    item.rect(outline, CURSOR_RADIUS).stroke(ACT, CURSOR_STROKE);
}

fn draw_axis(item: &mut Item, view: &ViewedFrame, chart: &TimeLanes) {
    let below = |across: f64| chart.area.at(across, 1.0) + point(0.0, AXIS_TEXT_DROP);
    let start = number::brief(chart.start, view.lang);
    let title = format!("{} →", view.say(words::TIME));
    let end = number::brief(chart.end, view.lang);

    item.text(below(0.0), start, AXIS_TEXT, INK_3).start();
    item.text(below(0.5), title, AXIS_TEXT, INK_3);
    item.text(below(1.0), end, AXIS_TEXT, INK_3).end();
}

/// The page of steps that holds the current one. Pages are fixed, so that the picture stands still
/// while stepping.
fn current_page(view: &ViewedFrame) -> Range<usize> {
    let steps = &view.frame.run.steps;
    let most_activities = MOST_ACTIVITIES.max(FEWEST_FULL_STEPS * view.processors());

    // Step 0 is the input.
    let mut first = 1;
    let mut activities = 0;
    for (index, step) in steps.iter().enumerate().skip(1) {
        let overflows = activities + step.activities.len() > most_activities;
        let is_full = overflows || index - first >= MOST_STEPS;

        if is_full && index > first {
            if index > view.frame.index {
                return first..index;
            }
            first = index;
            activities = 0;
        }
        activities += step.activities.len();
    }
    first..steps.len()
}
