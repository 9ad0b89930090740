//! Line charts, laid out by plotters and drawn into a scene.

mod axis;
mod backend;

use plotters::prelude::*;
use plotters::style::text_anchor::Pos;

pub use axis::{Scale, nice_step};

use super::geometry::{Point, Rect, point};
use super::mark::{Dash, text_width};
use super::token::{INK, INK_2, INK_3, LINK, RULE, SERIES, STAGE, Token};
use super::{Item, Layer, Scene};
use crate::text::{Lang, number};
use axis::Axis;
use backend::{SUBPIXELS, SceneBackend, ink};

#[derive(Clone, Debug, PartialEq)]
pub struct Chart {
    /// Names the y axis, with its unit.
    pub title: String,
    pub x_label: String,
    pub x_scale: Scale,
    pub y_scale: Scale,
    pub series: Vec<Series>,
    pub lang: Lang,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Series {
    pub name: String,
    /// Decides the colour, and the marker or dash that says the same in grey.
    pub style: usize,
    pub points: Vec<(f64, f64)>,
    /// For each point, the least and the greatest value seen.
    pub spread: Vec<(f64, f64)>,
    pub is_reference: bool,
}

/// Where a point fell, and its values.
type Placed = (Point, (f64, f64));

impl Series {
    pub fn measured(name: String, style: usize, points: Vec<(f64, f64)>) -> Series {
        Series {
            name,
            style,
            points,
            spread: Vec::new(),
            is_reference: false,
        }
    }

    /// A dashed line without markers: a formula or a bound.
    pub fn reference(name: String, style: usize, points: Vec<(f64, f64)>) -> Series {
        Series {
            is_reference: true,
            ..Series::measured(name, style, points)
        }
    }

    /// The share of `values` that are at most x, thinned to what a chart can show.
    pub fn distribution(name: String, style: usize, mut values: Vec<f64>) -> Series {
        values.sort_by(f64::total_cmp);
        let (count, stride) = (values.len(), values.len().div_ceil(200).max(1));
        let percent = |rank: usize| 100.0 * rank as f64 / count as f64;
        let ranks = (0..count)
            .step_by(stride)
            .map(|first| (first, (first + stride).min(count)));
        let corners = ranks.flat_map(|(first, end)| {
            [
                (values[first], percent(first)),
                (values[end - 1], percent(end)),
            ]
        });
        Series::measured(name, style, corners.collect())
    }

    fn colour(&self) -> Token {
        SERIES[self.style % SERIES.len()]
    }

    fn dash(&self) -> Dash {
        if self.is_reference {
            Dash::Dashed
        } else {
            Dash::Solid
        }
    }
}

impl Chart {
    pub fn draw(&self, size: Point) -> Scene {
        let (mut scene, mut area) = (Scene::new(size), Rect::of_size(size).inset(2.0, 2.0));
        let title_size = (area.width / text_width(&self.title, 1.0)).min(13.0);
        scene
            .on(Layer::Tags)
            .text(
                area.cut_top(20.0).at(0.0, 0.45),
                &self.title,
                title_size,
                INK,
            )
            .bold()
            .start();
        self.draw_legend(&mut scene, &mut area);
        scene.on(Layer::Tags).text(
            area.cut_bottom(15.0).at(0.5, 0.5),
            &self.x_label,
            11.5,
            INK_2,
        );
        let points = || {
            self.series
                .iter()
                .flat_map(|series| &series.points)
                .filter(|&&at| self.can_show(at))
        };
        let spreads = self
            .series
            .iter()
            .flat_map(|series| &series.spread)
            .flat_map(|&(low, high)| [low, high]);
        let x = Axis::covering(
            points().map(|at| at.0),
            self.x_scale,
            (area.width / 70.0) as usize,
            self.lang,
        );
        let y = Axis::covering(
            points().map(|at| at.1).chain(spreads),
            self.y_scale,
            (area.height / 38.0) as usize,
            self.lang,
        );
        if area.width > 90.0 && area.height > 50.0 {
            let mut plot = Scene::new(area.size());
            // The back end cannot fail.
            let places = self.plot(&mut plot, x, y).unwrap_or_default();
            self.series
                .iter()
                .zip(places)
                .for_each(|(series, places)| self.draw_markers(&mut plot, series, &places));
            scene.place(plot, area.at(0.0, 0.0));
        }
        scene
    }

    fn can_show(&self, (x, y): (f64, f64)) -> bool {
        self.x_scale.can_show(x) && self.y_scale.can_show(y)
    }

    /// Draws the axes and lines, and returns where each series' points fell.
    fn plot(&self, scene: &mut Scene, x: Axis, y: Axis) -> Option<Vec<Vec<Placed>>> {
        let fine = |pixels: f64| (pixels * SUBPIXELS) as u32;
        let root = SceneBackend(scene).into_drawing_area();
        let mut builder = ChartBuilder::on(&root);
        builder
            .margin_top(fine(8.0))
            .margin_right(fine(x.widest_label() / 2.0 + 3.0));
        builder
            .x_label_area_size(fine(20.0))
            .y_label_area_size(fine(y.widest_label() + 10.0));
        let mut chart = builder.build_cartesian_2d(x, y).ok()?;
        let label = TextStyle {
            font: ("sans-serif", 11.0 * SUBPIXELS).into(),
            color: ink(INK_3, Dash::Solid).to_backend_color(),
            pos: Pos::default(),
        };
        let thin = |colour| ink(colour, Dash::Solid).stroke_width(fine(1.0));
        let mut mesh = chart.configure_mesh();
        mesh.max_light_lines(0)
            .light_line_style(TRANSPARENT)
            .bold_line_style(thin(RULE))
            .axis_style(thin(LINK));
        mesh.set_all_tick_mark_size(fine(3.0))
            .label_style(label)
            .draw()
            .ok()?;
        let mut places = Vec::new();
        for series in &self.series {
            let shown = || {
                series
                    .points
                    .iter()
                    .copied()
                    .filter(|&at| self.can_show(at))
            };
            let style = ink(series.colour(), series.dash())
                .stroke_width(fine(if series.is_reference { 1.3 } else { 2.0 }));
            chart.draw_series(LineSeries::new(shown(), style)).ok()?;
            let bars = series
                .points
                .iter()
                .zip(&series.spread)
                .filter(|(at, _)| self.can_show(**at));
            chart
                .draw_series(bars.map(|(at, &(low, high))| {
                    PathElement::new([(at.0, low), (at.0, high)], thin(series.colour()))
                }))
                .ok()?;
            places.push(
                shown()
                    .map(|at| (backend::to_point(chart.backend_coord(&at)), at))
                    .collect(),
            );
        }
        Some(places)
    }

    fn draw_markers(&self, scene: &mut Scene, series: &Series, places: &[Placed]) {
        let is_curve = places.len() > 24;
        if series.is_reference
            || is_curve
                && self
                    .series
                    .iter()
                    .filter(|series| !series.is_reference)
                    .count()
                    == 1
        {
            return;
        }
        let (first, stride) = if is_curve {
            (series.style % 8 * places.len() / 40, places.len() / 5)
        } else {
            (0, 1)
        };
        for &(at, (x, y)) in places.iter().skip(first).step_by(stride) {
            let item = scene.on(Layer::Tags);
            marker(item, at, series);
            item.tooltip = Some(
                format!(
                    "{}: {} → {}",
                    series.name,
                    number::brief(x, self.lang),
                    number::brief(y, self.lang)
                )
                .into(),
            );
        }
    }

    fn draw_legend(&self, scene: &mut Scene, area: &mut Rect) {
        let mut row = Rect::default();
        for series in self.series.iter().filter(|series| !series.name.is_empty()) {
            let size = ((area.width - 30.0) / text_width(&series.name, 1.0)).clamp(1.0, 11.5);
            let width = 34.0 + text_width(&series.name, size);
            if row.width < width - 8.0 {
                row = area.cut_top(16.0);
            }
            let (entry, item) = (row.cut_left(width), scene.on(Layer::Tags));
            let start = entry.at(0.0, 0.5);
            item.line(
                [start, start + point(20.0, 0.0)],
                series.colour(),
                if series.is_reference { 1.3 } else { 2.0 },
            )
            .dash(series.dash());
            if !series.is_reference {
                marker(item, start + point(10.0, 0.0), series);
            }
            item.text(start + point(25.0, 0.0), &series.name, size, INK_2)
                .start();
        }
    }
}

/// Disc, square, triangle and diamond, filled and then hollow.
fn marker(item: &mut Item, at: Point, series: &Series) {
    let corners = |corners: &[(f64, f64)]| {
        corners
            .iter()
            .map(|&(x, y)| at + point(x, y))
            .collect::<Vec<_>>()
    };
    let mark = match series.style % 4 {
        0 => item.disc(at, 3.3),
        1 => item.rect(Rect::around(at, point(5.6, 5.6)), 0.0),
        2 => item.polygon(corners(&[(0.0, -4.0), (3.8, 3.0), (-3.8, 3.0)]), STAGE),
        _ => item.polygon(
            corners(&[(0.0, -4.2), (4.2, 0.0), (0.0, 4.2), (-4.2, 0.0)]),
            STAGE,
        ),
    };
    mark.fill(if series.style % 8 < 4 {
        series.colour()
    } else {
        STAGE
    })
    .stroke(series.colour(), 1.3);
}
