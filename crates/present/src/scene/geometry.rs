//! Points and rectangles.

use std::ops::{Add, Mul, Sub};

use lockstep_coflow::float::greater;

/// Stands in for a length of zero in a division.
const LEAST_LENGTH: f64 = 1e-9;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

pub const fn point(x: f64, y: f64) -> Point {
    Point { x, y }
}

pub const ORIGIN: Point = point(0.0, 0.0);

impl Add for Point {
    type Output = Point;
    fn add(self, other: Point) -> Point {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Point;
    fn sub(self, other: Point) -> Point {
        point(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Point {
    type Output = Point;
    fn mul(self, factor: f64) -> Point {
        point(self.x * factor, self.y * factor)
    }
}

impl Point {
    pub fn length(self) -> f64 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    pub fn unit(self) -> Point {
        self * (1.0 / self.length().max(LEAST_LENGTH))
    }

    /// A quarter turn to the right of one who walks along this vector.
    pub fn right(self) -> Point {
        point(-self.y, self.x)
    }

    pub fn towards(self, other: Point, share: f64) -> Point {
        self + (other - self) * share
    }
}

/// The point `share` of the way along a path.
pub(crate) fn along(path: &[Point], share: f64) -> Point {
    let length_of = |leg: &[Point]| (leg[1] - leg[0]).length();
    let whole_length: f64 = path.windows(2).map(length_of).sum();

    let mut to_go = share * whole_length;
    for leg in path.windows(2) {
        let length = length_of(leg);
        if to_go < length {
            return leg[0].towards(leg[1], to_go / length);
        }
        to_go -= length;
    }
    path.last().copied().unwrap_or_default()
}

/// A cubic Bézier curve as a path.
pub(crate) fn curve(controls: [Point; 4]) -> Vec<Point> {
    const PIECES: u32 = 14;

    // De Casteljau's construction.
    let at = |t: f64| {
        let [a, b, c] = [0, 1, 2].map(|place| controls[place].towards(controls[place + 1], t));
        a.towards(b, t).towards(b.towards(c, t), t)
    };
    (0..=PIECES)
        .map(|piece| at(f64::from(piece) / f64::from(PIECES)))
        .collect()
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
}

/// A negative width or height becomes zero.
pub fn rect(x: f64, y: f64, width: f64, height: f64) -> Rect {
    Rect {
        x,
        y,
        width: greater(0.0, width),
        height: greater(0.0, height),
    }
}

impl Rect {
    pub(crate) fn of_size(size: Point) -> Rect {
        rect(0.0, 0.0, size.x, size.y)
    }

    pub fn around(centre: Point, size: Point) -> Rect {
        let left = centre.x - size.x / 2.0;
        let top = centre.y - size.y / 2.0;
        rect(left, top, size.x, size.y)
    }

    pub fn size(self) -> Point {
        point(self.width, self.height)
    }

    pub fn right(self) -> f64 {
        self.x + self.width
    }

    pub fn bottom(self) -> f64 {
        self.y + self.height
    }

    /// The point at these shares of the width and height.
    pub fn at(self, across: f64, down: f64) -> Point {
        point(self.x + across * self.width, self.y + down * self.height)
    }

    pub fn centre(self) -> Point {
        self.at(0.5, 0.5)
    }

    pub fn contains(self, at: Point) -> bool {
        (self.x..self.right()).contains(&at.x) && (self.y..self.bottom()).contains(&at.y)
    }

    pub(crate) fn overlaps(self, other: Rect) -> bool {
        let across = self.x < other.right() && other.x < self.right();
        let down = self.y < other.bottom() && other.y < self.bottom();
        across && down
    }

    /// Less these margins on each side. Negative ones make it larger.
    pub fn inset(self, across: f64, down: f64) -> Rect {
        Rect::around(self.centre(), self.size() - point(2.0 * across, 2.0 * down))
    }

    /// The same centre, and no larger than `size`.
    pub(crate) fn at_most(self, size: Point) -> Rect {
        let size = point(self.width.min(size.x), self.height.min(size.y));
        Rect::around(self.centre(), size)
    }

    pub(crate) fn union(self, other: Rect) -> Rect {
        let left = self.x.min(other.x);
        let top = self.y.min(other.y);
        let right = self.right().max(other.right());
        let bottom = self.bottom().max(other.bottom());
        rect(left, top, right - left, bottom - top)
    }

    /// Takes a strip off the top, and returns the strip.
    pub(crate) fn cut_top(&mut self, height: f64) -> Rect {
        let strip = rect(self.x, self.y, self.width, height.min(self.height));
        let height_left = self.height - strip.height;
        *self = rect(self.x, strip.bottom(), self.width, height_left);
        strip
    }

    pub(crate) fn cut_bottom(&mut self, height: f64) -> Rect {
        let rest = self.cut_top((self.height - height).max(0.0));
        std::mem::replace(self, rest)
    }

    pub(crate) fn cut_left(&mut self, width: f64) -> Rect {
        let strip = rect(self.x, self.y, width.min(self.width), self.height);
        *self = rect(strip.right(), self.y, self.width - strip.width, self.height);
        strip
    }

    pub(crate) fn cut_right(&mut self, width: f64) -> Rect {
        let rest = self.cut_left((self.width - width).max(0.0));
        std::mem::replace(self, rest)
    }

    /// One of `count` equal columns.
    pub fn column(self, index: usize, count: usize) -> Rect {
        let width = self.width / count.max(1) as f64;
        rect(self.x + index as f64 * width, self.y, width, self.height)
    }

    pub fn row(self, index: usize, count: usize) -> Rect {
        let height = self.height / count.max(1) as f64;
        rect(self.x, self.y + index as f64 * height, self.width, height)
    }

    /// Less a margin that keeps neighbouring cells apart, and shrinks with them.
    pub(crate) fn spaced(self) -> Rect {
        const MARGIN_SHARE: f64 = 0.07;
        const WIDEST_MARGIN: f64 = 2.0;

        let margin = |side: f64| (side * MARGIN_SHARE).min(WIDEST_MARGIN);
        self.inset(margin(self.width), margin(self.height))
    }

    /// Where a ray from the centre towards `other` leaves the rectangle.
    pub(crate) fn edge_towards(self, other: Point) -> Point {
        let away = other - self.centre();
        let share_to_side = self.width / 2.0 / away.x.abs().max(LEAST_LENGTH);
        let share_to_top_or_bottom = self.height / 2.0 / away.y.abs().max(LEAST_LENGTH);
        self.centre() + away * share_to_side.min(share_to_top_or_bottom).min(1.0)
    }

    pub fn towards(self, other: Rect, share: f64) -> Rect {
        Rect::around(
            self.centre().towards(other.centre(), share),
            self.size().towards(other.size(), share),
        )
    }
}
