//! Marks that move together, and the ways to add one.

use std::rc::Rc;

use lockstep_sorting::keys::Key;

use super::geometry::{ORIGIN, Point, Rect, point};
use super::mark::{Anchor, Mark, Shape, Text, TextPiece, text_width};
use super::token::Token;

/// How far outside a mark a pointer still counts as on it.
const POINTER_SLACK: f64 = 0.5;

/// Half of an arrowhead's width, as a share of its length.
const HEAD_SPREAD: f64 = 0.48;
const HEAD_BASE_LENGTH: f64 = 3.0;
const HEAD_LENGTH_PER_WIDTH: f64 = 2.6;
/// The share of the head that the shaft stops short of, so that it does not blunt the tip.
const SHAFT_SETBACK: f64 = 0.9;

/// In text sizes.
const PILL_HEIGHT: f64 = 1.55;

/// Items are painted layer by layer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layer {
    Backdrop,
    Links,
    Nodes,
    Keys,
    Outlines,
    Tags,
}

/// What a click on an item means.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {
    Key(Key),
    /// A picture of a key that is really somewhere else.
    Copy(Key),
    Processor(usize),
    /// A bucket, a core or a flow, by its number, for answering a question.
    Choice(usize),
}

/// A target, as it comes back from a click.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Picked {
    Key(u32),
    Processor(usize),
    Choice(usize),
}

impl From<Target> for Picked {
    fn from(target: Target) -> Picked {
        match target {
            Target::Key(key) | Target::Copy(key) => Picked::Key(key.id),
            Target::Processor(label) => Picked::Processor(label),
            Target::Choice(number) => Picked::Choice(number),
        }
    }
}

/// Names an item from one scene to the next, so that animation can follow it.
pub type Id = (&'static str, usize);

/// Marks that move together. Their coordinates are relative to `at`.
#[derive(Clone, Debug, PartialEq)]
pub struct Item {
    pub id: Option<Id>,
    pub layer: Layer,
    pub at: Point,
    /// The points that it passes on its way here from the scene before.
    pub via: Vec<Point>,
    pub opacity: f64,
    pub target: Option<Target>,
    pub tooltip: Option<Rc<str>>,
    pub marks: Vec<Mark>,
}

impl Item {
    pub(super) fn new(layer: Layer) -> Item {
        Item {
            id: None,
            layer,
            at: ORIGIN,
            via: Vec::new(),
            opacity: 1.0,
            target: None,
            tooltip: None,
            marks: Vec::new(),
        }
    }

    /// Whether one of its boxes or words is under a pointer at `at`.
    pub fn covers(&self, at: Point) -> bool {
        self.marks
            .iter()
            .filter_map(Mark::bounds)
            .map(|bounds| bounds.inset(-POINTER_SLACK, -POINTER_SLACK))
            .any(|bounds| bounds.contains(at - self.at))
    }

    pub fn add(&mut self, shape: Shape) -> &mut Mark {
        self.marks.push_mut(Mark::new(shape))
    }

    pub fn rect(&mut self, rect: Rect, radius: f64) -> &mut Mark {
        self.add(Shape::Rect {
            rect,
            top_radius: radius,
            bottom_radius: radius,
        })
    }

    /// Diagonal stripes, which always mean reconfiguration.
    pub fn hatch(&mut self, rect: Rect, colour: Token) -> &mut Mark {
        self.add(Shape::Hatch(rect)).fill(colour)
    }

    pub fn disc(&mut self, centre: Point, radius: f64) -> &mut Mark {
        let diameter = 2.0 * radius;
        self.rect(Rect::around(centre, point(diameter, diameter)), radius)
    }

    pub fn line(&mut self, points: impl Into<Vec<Point>>, colour: Token, width: f64) -> &mut Mark {
        self.add(Shape::Line(points.into())).stroke(colour, width)
    }

    pub(crate) fn polygon(&mut self, points: impl Into<Vec<Point>>, colour: Token) -> &mut Mark {
        self.add(Shape::Polygon(points.into())).fill(colour)
    }

    /// A triangle whose tip is at `tip`, pointing away from `from`.
    pub(crate) fn arrowhead(&mut self, from: Point, tip: Point, length: f64, colour: Token) {
        let along = (tip - from).unit() * length;
        let across = along.right() * HEAD_SPREAD;
        let base = tip - along;
        self.polygon([tip, base + across, base - across], colour);
    }

    /// A line with a head at its last point.
    pub fn arrow(&mut self, points: &[Point], colour: Token, width: f64) -> &mut Mark {
        let mut shaft = points.to_vec();
        if let [.., from, tip] = &mut shaft[..] {
            let last_leg = *tip - *from;
            let length = (HEAD_BASE_LENGTH + HEAD_LENGTH_PER_WIDTH * width).min(last_leg.length());
            self.arrowhead(*from, *tip, length, colour);
            *tip = *tip - last_leg.unit() * (SHAFT_SETBACK * length);
        }
        self.line(shaft, colour, width)
    }

    /// Text centred on `at`.
    pub fn text(
        &mut self,
        at: Point,
        text: impl Into<String>,
        size: f64,
        colour: Token,
    ) -> &mut Mark {
        self.text_in_pieces(at, vec![TextPiece::plain(text)], size, colour)
    }

    /// Text in several styles, centred on `at`.
    pub(crate) fn text_in_pieces(
        &mut self,
        at: Point,
        pieces: Vec<TextPiece>,
        size: f64,
        colour: Token,
    ) -> &mut Mark {
        let text = Text {
            at,
            pieces,
            size,
            anchor: Anchor::Middle,
            bold: false,
            mono: false,
            is_turned: false,
        };
        self.add(Shape::Text(text)).fill(colour)
    }

    /// Text in a rounded outline or fill; returns the shape behind it.
    pub(crate) fn pill(
        &mut self,
        centre: Point,
        text: &str,
        size: f64,
        colour: Token,
    ) -> &mut Mark {
        let behind = self.marks.len();
        self.rect(Rect::around(centre, pill_size(text, size)), size);
        self.text(centre, text, size, colour).bold();

        &mut self.marks[behind]
    }
}

/// Never narrower than it is high.
pub(crate) fn pill_size(text: &str, size: f64) -> Point {
    let height = PILL_HEIGHT * size;
    let width = text_width(text, size) + size;
    point(width.max(height), height)
}
