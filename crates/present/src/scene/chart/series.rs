//! One line of a chart, and how it is told from the others.

use crate::scene::Item;
use crate::scene::geometry::{Point, Rect, point};
use crate::scene::mark::Dash;
use crate::scene::token::{SERIES, STAGE, Token};

const MEASURED_WIDTH: f64 = 2.0;
const REFERENCE_WIDTH: f64 = 1.3;
const MOST_DISTRIBUTION_STEPS: usize = 200;

/// The style whose colour belongs to nobody.
pub(crate) const GREY_STYLE: usize = 5;
/// Each has a colour and a marker of its own.
pub(crate) const STYLES: usize = SERIES.len();

/// So many shapes are filled, then the same are hollow, and then come as many other shapes.
const SHAPES_IN_A_SET: usize = 4;
pub(super) const MARKERS_IN_A_SET: usize = 2 * SHAPES_IN_A_SET;
const MARKER_OUTLINE: f64 = 1.3;
const DISC_RADIUS: f64 = 3.3;
const SQUARE: Point = point(5.6, 5.6);
const TRIANGLE: [Point; 3] = [point(0.0, -4.0), point(3.8, 3.0), point(-3.8, 3.0)];
const DIAMOND: [Point; 4] = [
    point(0.0, -4.2),
    point(4.2, 0.0),
    point(0.0, 4.2),
    point(-4.2, 0.0),
];
const PENTAGON: [Point; 5] = [
    point(0.0, -4.0),
    point(3.8, -1.2),
    point(2.4, 3.2),
    point(-2.4, 3.2),
    point(-3.8, -1.2),
];

#[derive(Clone, Debug, PartialEq)]
pub struct Series {
    pub name: String,
    /// Decides the colour, and the marker or dash that says the same in grey.
    pub style: usize,
    pub points: Vec<(f64, f64)>,
    /// For each point, the ends of its error bar.
    pub spread: Vec<(f64, f64)>,
    /// Solid for what was measured, which alone has markers.
    pub dash: Dash,
}

impl Series {
    pub fn measured(name: String, style: usize, points: Vec<(f64, f64)>) -> Series {
        Series {
            name,
            style,
            points,
            spread: Vec::new(),
            dash: Dash::Solid,
        }
    }

    /// A dashed line without markers: a formula or a bound.
    pub(crate) fn reference(name: String, style: usize, points: Vec<(f64, f64)>) -> Series {
        Series {
            dash: Dash::Dashed,
            ..Series::measured(name, style, points)
        }
    }

    /// A dotted line: the best that could be.
    pub(crate) fn ideal(name: String, style: usize, points: Vec<(f64, f64)>) -> Series {
        Series {
            dash: Dash::Dotted,
            ..Series::measured(name, style, points)
        }
    }

    /// The share of `values` that are at most x, thinned to what a chart can show.
    pub fn distribution(name: String, style: usize, mut values: Vec<f64>) -> Series {
        values.sort_by(f64::total_cmp);
        let count = values.len();
        let stride = count.div_ceil(MOST_DISTRIBUTION_STEPS).max(1);
        let percent = |rank: usize| 100.0 * rank as f64 / count as f64;

        let mut corners = Vec::new();
        for first in (0..count).step_by(stride) {
            let end = (first + stride).min(count);
            corners.push((values[first], percent(first)));
            corners.push((values[end - 1], percent(end)));
        }
        Series::measured(name, style, corners)
    }

    pub(super) fn hides(&self, other: &Series) -> bool {
        !self.is_reference() && !other.is_reference() && self.points == other.points
    }

    pub(super) fn colour(&self) -> Token {
        SERIES[self.style % SERIES.len()]
    }

    pub(super) fn is_reference(&self) -> bool {
        self.dash != Dash::Solid
    }

    pub(super) fn line_width(&self) -> f64 {
        if self.is_reference() {
            REFERENCE_WIDTH
        } else {
            MEASURED_WIDTH
        }
    }

    pub(super) fn draw_marker(&self, item: &mut Item, at: Point) {
        let is_filled = self.style % MARKERS_IN_A_SET < SHAPES_IN_A_SET;
        let is_in_first_set = self.style % STYLES < MARKERS_IN_A_SET;
        let fill = if is_filled { self.colour() } else { STAGE };
        let on_its_side = |corner: Point| point(corner.y, corner.x);

        let mark = match (is_in_first_set, self.style % SHAPES_IN_A_SET) {
            (true, 0) => item.disc(at, DISC_RADIUS),
            (true, 1) => item.rect(Rect::around(at, SQUARE), 0.0),
            (true, 2) => item.polygon(TRIANGLE.map(|corner| at + corner), fill),
            (true, _) => item.polygon(DIAMOND.map(|corner| at + corner), fill),
            (false, 0) => item.polygon(TRIANGLE.map(|corner| at - corner), fill),
            (false, 1) => item.polygon(PENTAGON.map(|corner| at + corner), fill),
            (false, 2) => item.polygon(TRIANGLE.map(|corner| at + on_its_side(corner)), fill),
            (false, _) => item.polygon(TRIANGLE.map(|corner| at - on_its_side(corner)), fill),
        };
        mark.fill(fill).stroke(self.colour(), MARKER_OUTLINE);
    }
}
