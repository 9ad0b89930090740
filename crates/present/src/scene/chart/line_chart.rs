//! A whole chart: its title, its key, its axes and its lines.

use plotters::coord::ranged1d::Ranged;
use plotters::prelude::{
    ChartBuilder, Color, IntoDrawingArea, LineSeries, ShapeStyle, TRANSPARENT, TextStyle,
};
use plotters::style::text_anchor::Pos;

use super::axis::{Axis, Scale, TICK_LABEL_SIZE};
use super::backend::{SUBPIXELS, SceneBackend, ink, to_point};
use super::series::{MARKERS_IN_A_SET, Series};
use super::{frame, legend};
use crate::scene::geometry::{Point, point};
use crate::scene::mark::Dash;
use crate::scene::token::{INK_3, LINK, RULE, Token};
use crate::scene::{Layer, Scene};
use crate::text::{Lang, number};

/// With no more room than this, the plot is left out.
const LEAST_PLOT_WIDTH: f64 = 90.0;
const LEAST_PLOT_HEIGHT: f64 = 50.0;
const PLOT_TOP_MARGIN: f64 = 8.0;
/// Beyond the half of the last tick's label that sticks out.
const PLOT_RIGHT_MARGIN: f64 = 3.0;
const ROOM_PER_X_TICK: f64 = 70.0;
const ROOM_PER_LABEL_WIDTH: f64 = 1.6;
const ROOM_PER_Y_TICK: f64 = 38.0;
const Y_TICKS_PADDING: f64 = 10.0;
const TICK_LENGTH: f64 = 3.0;
const USUAL_Y_TICKS_WIDTH: f64 = 45.0;
/// Beyond the first and the last named tick, as a share of the way between them.
const X_MARGIN: f64 = 0.04;
const ERROR_CAP_WIDTH: f64 = 7.0;
/// Of the least value.
const LOWEST_BAR_SHARE: f64 = 0.6;

/// A series with more points than this is a curve, and only a few of them are marked.
const MOST_MARKED_POINTS: usize = 24;
const MARKERS_ON_A_CURVE: usize = 5;
const HALO_WIDTH: f64 = 4.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Chart {
    /// Names the y axis, with its unit, unless that has a label.
    pub title: String,
    /// Under the title. This and `y_label` may be empty.
    pub note: String,
    pub x_label: String,
    pub y_label: String,
    /// Each with its label, in ascending order. If there are none, it has round ones.
    pub x_ticks: Vec<(f64, String)>,
    /// Whether x is only a kind, so that no line joins the points.
    pub is_of_kinds: bool,
    pub x_scale: Scale,
    pub y_scale: Scale,
    pub series: Vec<Series>,
    pub lang: Lang,
}

/// A point of a series, and where it fell in the plot.
struct PlottedPoint {
    at: Point,
    /// The ends of its error bar.
    bar: Option<[Point; 2]>,
    /// Whether that runs on below the axis.
    is_open_below: bool,
    x: f64,
    y: f64,
}

impl Chart {
    pub fn new(title: String, x_label: String, series: Vec<Series>, lang: Lang) -> Self {
        Self {
            title,
            note: String::new(),
            x_label,
            y_label: String::new(),
            x_ticks: Vec::new(),
            is_of_kinds: false,
            x_scale: Scale::Linear,
            y_scale: Scale::Linear,
            series,
            lang,
        }
    }

    /// For a paper, whose caption says what the title does. The y axis keeps its name.
    pub fn without_title(&self) -> Self {
        Self {
            title: String::new(),
            note: String::new(),
            y_label: self.y_name().into(),
            ..self.clone()
        }
    }

    pub fn y_name(&self) -> &str {
        match self.y_label.is_empty() {
            true => &self.title,
            false => &self.y_label,
        }
    }

    /// A kind is its nearest tick.
    pub fn x_words(&self, x: f64) -> String {
        let distance = |(tick, _): &&(f64, String)| (tick - x).abs();
        let kinds = self.x_ticks.iter().filter(|_| self.is_of_kinds);
        let nearest = kinds.min_by(|a, b| distance(a).total_cmp(&distance(b)));
        nearest.map_or_else(|| number::brief(x, self.lang), |(_, name)| name.clone())
    }

    pub fn draw(&self, size: Point) -> Scene {
        let mut scene = Scene::new(size);
        let mut area = frame::titled(&mut scene, &self.title);
        frame::note(&mut scene, &self.note, &mut area);
        legend::draw(&mut scene, &self.series, &mut area);
        frame::x_label(&mut scene, &self.x_label, &mut area);
        frame::y_label(&mut scene, &self.y_label, &mut area);

        if area.width > LEAST_PLOT_WIDTH && area.height > LEAST_PLOT_HEIGHT {
            scene.place(self.plot(area.size()), area.at(0.0, 0.0));
        }
        scene
    }

    fn plot(&self, size: Point) -> Scene {
        let mut scene = Scene::new(size);
        // The back end cannot fail.
        let plotted = self.draw_axes_and_lines(&mut scene).unwrap_or_default();
        for (series, points) in self.series.iter().zip(plotted) {
            for point in &points {
                draw_error_bar(&mut scene, point, series.colour());
            }
            self.draw_markers(&mut scene, series, &points);
        }
        scene
    }

    fn can_show(&self, (x, y): (f64, f64)) -> bool {
        self.x_scale.can_show(x) && self.y_scale.can_show(y)
    }

    fn shown_points(&self, series: &Series) -> impl Iterator<Item = (f64, f64)> + Clone {
        series
            .points
            .iter()
            .copied()
            .filter(|&at| self.can_show(at))
    }

    fn x_axis(&self, width: f64) -> Axis {
        if !self.x_ticks.is_empty() {
            let margin = match self.is_of_kinds {
                true => 0.5 / (self.x_ticks.len() - 1) as f64,
                false => X_MARGIN,
            };
            let length = width - USUAL_Y_TICKS_WIDTH;
            return Axis::through(&self.x_ticks, margin, self.x_scale, length, self.lang);
        }

        let with_room = |room_per_tick: f64| {
            let points = self
                .series
                .iter()
                .flat_map(|series| self.shown_points(series));
            let most_ticks = (width / room_per_tick) as usize;
            Axis::covering(points.map(|(x, _)| x), self.x_scale, most_ticks, self.lang)
        };
        let widest_label = with_room(ROOM_PER_X_TICK).widest_label();
        with_room(ROOM_PER_X_TICK.max(ROOM_PER_LABEL_WIDTH * widest_label))
    }

    fn y_axis(&self, height: f64) -> Axis {
        let points = self
            .series
            .iter()
            .flat_map(|series| self.shown_points(series));
        let ys = points.map(|(_, y)| y);
        // An interval that nears zero would stretch a logarithmic axis without end.
        let lowest = match self.y_scale {
            Scale::Ratios => LOWEST_BAR_SHARE * ys.clone().fold(f64::INFINITY, f64::min),
            _ => f64::NEG_INFINITY,
        };
        let spreads = self.series.iter().flat_map(|series| &series.spread);
        let values = ys.chain(spreads.flat_map(|&(low, high)| [low.max(lowest), high]));
        let most_ticks = (height / ROOM_PER_Y_TICK) as usize;
        Axis::covering(values, self.y_scale, most_ticks, self.lang)
    }

    /// Returns where each series' points fell.
    fn draw_axes_and_lines(&self, scene: &mut Scene) -> Option<Vec<Vec<PlottedPoint>>> {
        let x_axis = self.x_axis(scene.size.x);
        let y_axis = self.y_axis(scene.size.y);
        let overhang = x_axis.overhang(scene.size.x - USUAL_Y_TICKS_WIDTH);
        let foot = y_axis.range().start;
        let root = SceneBackend { scene }.into_drawing_area();
        let mut chart = ChartBuilder::on(&root)
            .margin_top(subpixels(PLOT_TOP_MARGIN))
            .margin_right(subpixels(overhang + PLOT_RIGHT_MARGIN))
            .x_label_area_size(subpixels(frame::X_TICKS_HEIGHT))
            .y_label_area_size(subpixels(y_axis.widest_label() + Y_TICKS_PADDING))
            .build_cartesian_2d(x_axis, y_axis)
            .ok()?;

        chart
            .configure_mesh()
            .max_light_lines(0)
            .light_line_style(TRANSPARENT)
            .bold_line_style(thin_line(RULE))
            .axis_style(thin_line(LINK))
            .set_all_tick_mark_size(subpixels(TICK_LENGTH))
            .label_style(tick_label_style())
            .draw()
            .ok()?;

        let mut plotted = Vec::new();
        for (place, series) in self.series.iter().enumerate() {
            // It shows on both sides of a later line that would hide it.
            let is_hidden = self.series[place + 1..]
                .iter()
                .any(|later| later.hides(series));
            let width = subpixels(series.line_width() + if is_hidden { HALO_WIDTH } else { 0.0 });
            let style = ink(series.colour(), series.dash).stroke_width(width);
            if !self.is_of_kinds {
                let line = LineSeries::new(self.shown_points(series), style);
                chart.draw_series(line).ok()?;
            }

            let locate = |x, y| to_point(chart.backend_coord(&(x, y)));
            let plot = |(nth, &(x, y)): (usize, &(f64, f64))| {
                let bar = series.spread.get(nth).filter(|(low, high)| low < high);
                self.can_show((x, y)).then(|| PlottedPoint {
                    at: locate(x, y),
                    bar: bar.map(|&(low, high)| [locate(x, low), locate(x, high)]),
                    is_open_below: bar.is_some_and(|&(low, _)| low < foot),
                    x,
                    y,
                })
            };
            plotted.push(series.points.iter().enumerate().filter_map(plot).collect());
        }
        Some(plotted)
    }

    fn draw_markers(&self, scene: &mut Scene, series: &Series, points: &[PlottedPoint]) {
        let is_curve = points.len() > MOST_MARKED_POINTS;
        let measured = self.series.iter().filter(|series| !series.is_reference());
        let is_the_only_curve = is_curve && measured.count() == 1;
        if series.is_reference() || is_the_only_curve {
            return;
        }

        let mut first = 0;
        let mut stride = 1;
        if is_curve {
            // Each style starts a little later, so that curves which coincide show all markers.
            let turn = series.style % MARKERS_IN_A_SET;
            first = turn * points.len() / (MARKERS_IN_A_SET * MARKERS_ON_A_CURVE);
            stride = points.len() / MARKERS_ON_A_CURVE;
        }

        for point in points.iter().skip(first).step_by(stride) {
            let x = self.x_words(point.x);
            let y = number::brief(point.y, self.lang);
            let item = scene.on(Layer::Tags);
            series.draw_marker(item, point.at);
            item.tooltip = Some(format!("{}: {x} → {y}", series.name).into());
        }
    }
}

fn draw_error_bar(scene: &mut Scene, plotted: &PlottedPoint, colour: Token) {
    let Some(ends) = plotted.bar else {
        return;
    };
    let half_cap = point(ERROR_CAP_WIDTH / 2.0, 0.0);
    let item = scene.on(Layer::Links);
    item.line(ends, colour, 1.0);
    for &end in &ends[usize::from(plotted.is_open_below)..] {
        item.line([end - half_cap, end + half_cap], colour, 1.0);
    }
}

fn subpixels(pixels: f64) -> u32 {
    (pixels * SUBPIXELS) as u32
}

fn thin_line(colour: Token) -> ShapeStyle {
    ink(colour, Dash::Solid).stroke_width(subpixels(1.0))
}

fn tick_label_style() -> TextStyle<'static> {
    TextStyle {
        font: ("sans-serif", TICK_LABEL_SIZE * SUBPIXELS).into(),
        color: ink(INK_3, Dash::Solid).to_backend_color(),
        pos: Pos::default(),
    }
}
