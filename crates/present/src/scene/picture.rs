//! A whole picture: its size and its items.

use super::geometry::Point;
use super::item::{Id, Item, Layer};
use super::mark::Shape;

/// How many times thicker a thumbnail's strokes are.
const THUMBNAIL_THICKENING: f64 = 1.5;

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
        self.items.push_mut(Item::new(layer))
    }

    /// An item that fades in, moves and fades out.
    pub fn moving(&mut self, layer: Layer, id: Id, at: Point) -> &mut Item {
        let item = self.on(layer);
        item.id = Some(id);
        item.at = at;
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

    /// A picture of `size` whose text and strokes are `factor` times as large as `draw` makes them.
    pub fn enlarged(size: Point, factor: f64, draw: impl FnOnce(Point) -> Scene) -> Scene {
        let mut scene = draw(size * factor.recip());
        scene.size = size;
        for item in &mut scene.items {
            item.at = item.at * factor;
            item.via.iter_mut().for_each(|at| *at = *at * factor);
            item.marks.iter_mut().for_each(|mark| mark.scale(factor));
        }
        scene
    }

    /// The shapes alone, with strokes that survive being shrunk to a thumbnail.
    pub(crate) fn without_words(mut self) -> Scene {
        self.items.retain(|item| item.layer != Layer::Tags);
        for item in &mut self.items {
            item.target = None;
            item.tooltip = None;
            item.marks
                .retain(|mark| !matches!(mark.shape, Shape::Text(_)));
            for mark in &mut item.marks {
                mark.width *= THUMBNAIL_THICKENING;
            }
        }
        self
    }
}
