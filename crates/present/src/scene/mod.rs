//! Pictures as values. Pure functions make scenes; a painter turns one into SVG or canvas calls.
//!
//! Units are CSS pixels, and y points down.

pub mod caption;
pub mod chart;
pub mod geometry;
pub mod mark;
pub mod qr_code;
pub mod schedule;
pub mod sorting;
pub mod svg;
pub mod token;
pub mod tween;

use std::rc::Rc;

use geometry::{Point, Rect, point};
use lockstep_sorting::keys::Key;
use mark::{Anchor, Mark, Shape, Text, TextPiece, text_width};
use token::Token;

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

#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub size: Point,
    pub items: Vec<Item>,
}

impl Scene {
    pub fn new(size: Point) -> Self {
        Scene {
            size,
            items: Vec::new(),
        }
    }

    /// An item that is simply replaced from one step to the next.
    pub fn on(&mut self, layer: Layer) -> &mut Item {
        let at = Point::default();
        let item = Item {
            id: None,
            layer,
            at,
            via: vec![],
            opacity: 1.0,
            target: None,
            tooltip: None,
            marks: vec![],
        };
        self.items.push_mut(item)
    }

    /// An item that fades in, moves and fades out.
    pub fn moving(&mut self, layer: Layer, id: Id, at: Point) -> &mut Item {
        let item = self.on(layer);
        (item.id, item.at) = (Some(id), at);
        item
    }

    pub fn in_paint_order(&self) -> Vec<&Item> {
        let mut items: Vec<_> = self
            .items
            .iter()
            .filter(|item| item.opacity > 0.0 && !item.marks.is_empty())
            .collect();
        items.sort_by_key(|item| item.layer);
        items
    }

    /// Adds another scene with its corner at `corner`, as when a page's figures are saved together.
    pub fn place(&mut self, other: Scene, corner: Point) {
        self.items.extend(other.items.into_iter().map(|item| Item {
            id: None,
            at: item.at + corner,
            ..item
        }));
    }

    /// The shapes alone, with strokes that survive being shrunk to a thumbnail.
    pub fn without_words(mut self) -> Scene {
        self.items.retain(|item| item.layer != Layer::Tags);
        for item in &mut self.items {
            (item.target, item.tooltip) = (None, None);
            item.marks
                .retain(|mark| !matches!(mark.shape, Shape::Text(_)));
            item.marks.iter_mut().for_each(|mark| mark.width *= 1.5);
        }
        self
    }
}

impl Item {
    /// Whether one of its boxes or words is under a pointer at `at`.
    pub fn covers(&self, at: Point) -> bool {
        self.marks
            .iter()
            .filter_map(Mark::bounds)
            .any(|bounds| bounds.inset(-0.5, -0.5).contains(at - self.at))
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
        self.rect(
            Rect::around(centre, point(2.0 * radius, 2.0 * radius)),
            radius,
        )
    }

    pub fn line(&mut self, points: impl Into<Vec<Point>>, colour: Token, width: f64) -> &mut Mark {
        self.add(Shape::Line(points.into())).stroke(colour, width)
    }

    pub fn polygon(&mut self, points: impl Into<Vec<Point>>, colour: Token) -> &mut Mark {
        self.add(Shape::Polygon(points.into())).fill(colour)
    }

    /// A triangle whose tip is at `tip`, pointing away from `from`.
    pub fn arrowhead(&mut self, from: Point, tip: Point, length: f64, colour: Token) {
        let along = (tip - from).unit() * length;
        let (base, across) = (tip - along, along.right() * 0.48);
        self.polygon([tip, base + across, base - across], colour);
    }

    /// A line with a head at its last point.
    pub fn arrow(&mut self, points: &[Point], colour: Token, width: f64) -> &mut Mark {
        let mut shaft = points.to_vec();
        if let [.., from, tip] = &mut shaft[..] {
            let length = (3.0 + 2.6 * width).min((*tip - *from).length());
            self.arrowhead(*from, *tip, length, colour);
            *tip = *tip - (*tip - *from).unit() * (0.9 * length);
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
        self.runs(at, vec![TextPiece::plain(text)], size, colour)
    }

    pub fn runs(&mut self, at: Point, runs: Vec<TextPiece>, size: f64, colour: Token) -> &mut Mark {
        self.add(Shape::Text(Text {
            at,
            runs,
            size,
            anchor: Anchor::Middle,
            bold: false,
            mono: false,
        }))
        .fill(colour)
    }

    /// Text in a rounded outline or fill; returns the shape behind it.
    pub fn pill(&mut self, centre: Point, text: &str, size: f64, colour: Token) -> &mut Mark {
        self.rect(Rect::around(centre, pill_size(text, size)), size);
        self.text(centre, text, size, colour).bold();
        let behind = self.marks.len() - 2;
        &mut self.marks[behind]
    }
}

pub fn pill_size(text: &str, size: f64) -> Point {
    point(
        (text_width(text, size) + size).max(1.55 * size),
        1.55 * size,
    )
}
