//! Puts a scene in a figure's box: as SVG, or for a large one as a canvas under its top layers in SVG.

use std::cell::{Cell, RefCell};

use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlCanvasElement};

use crate::app::browser::{closest, document};
use crate::app::canvas::paint;
use crate::app::prelude::*;
use crate::app::screen::Screen;
use crate::scene::geometry::{Point, point};
use crate::scene::{Item, Picked, Scene, Target, svg};
use crate::sorting::keys::Key;

/// A browser's time goes by the number of elements, and a page of three figures affords about this many in each.
const MOST_MARKS: usize = 400;
const MOST_MARKS_OVER_CANVAS: usize = 160;
/// Outlines and tags may hang this far over a scene's edge.
const BLEED: f64 = 8.0;

pub(super) struct Surface {
    element: Element,
    pub screen: Cell<Screen>,
    painted: RefCell<Option<Painted>>,
}

/// What is on the canvas.
struct Painted {
    canvas: HtmlCanvasElement,
    scene: Rc<Scene>,
    keys: Vec<Key>,
}

/// How many of `items`, which are in paint order, go on the canvas. A layer is never split.
fn count_for_canvas(items: &[&Item]) -> usize {
    let marks = |items: &[&Item]| items.iter().map(|item| item.marks.len()).sum::<usize>();
    let mut left = marks(items);
    let most = if left <= MOST_MARKS { left } else { MOST_MARKS_OVER_CANVAS };
    let mut count = 0;
    for layer in items.chunk_by(|a, b| a.layer == b.layer) {
        if left > most {
            (count, left) = (count + layer.len(), left - marks(layer));
        }
    }
    count
}

impl Surface {
    pub(super) fn new(element: Element, screen: Screen) -> Surface {
        Surface { element, screen: Cell::new(screen), painted: RefCell::default() }
    }

    pub(super) fn show(&self, scene: Rc<Scene>, is_moving: bool) {
        let items = scene.in_paint_order();
        let (below, above) = items.split_at(count_for_canvas(&items));
        let shown = self.element.toggle_attribute_with_force("data-moving", is_moving);
        let shown = shown.and(self.show_on_canvas(&scene, below)).and(self.show_as_svg(scene.size, above));
        shown.unwrap_or_else(|error| web_sys::console::error_1(&error));
    }

    fn show_as_svg(&self, size: Point, items: &[&Item]) -> Result<(), JsValue> {
        self.element.last_element_child().filter(|last| last.local_name() == "svg").iter().for_each(Element::remove);
        self.element.insert_adjacent_html("beforeend", &svg::items_for_page(size, items))
    }

    fn show_on_canvas(&self, scene: &Rc<Scene>, items: &[&Item]) -> Result<(), JsValue> {
        let old = self.painted.take();
        if items.is_empty() {
            old.iter().for_each(|old| old.canvas.remove());
            return Ok(());
        }
        let (canvas, old_keys) = match old {
            Some(Painted { canvas, keys, .. }) => (canvas, keys),
            None => {
                let canvas = document().create_element("canvas")?;
                self.element.prepend_with_node_1(&canvas)?;
                (canvas.unchecked_into(), Vec::new())
            }
        };
        let keys = keys_among(items);
        if keys != old_keys {
            // `[data-key]` finds every key that is drawn. A canvas's children are never laid out.
            canvas.set_inner_html(
                &keys.iter().map(|key| format!(r#"<i data-key="{}"></i>"#, key.value)).collect::<String>(),
            );
        }
        let (screen, bleed) = (self.screen.get(), point(BLEED, BLEED));
        let size = scene.size + bleed * 2.0;
        canvas.set_attribute("style", &format!("inset:-{BLEED}px;{}", screen.size_style(size)))?;
        let done = paint(&canvas, items, size, bleed, screen);
        self.painted.replace(Some(Painted { canvas, scene: scene.clone(), keys }));
        done
    }

    pub(super) fn picked_by(&self, event: &MouseEvent) -> Option<Picked> {
        let number = |name: &str| closest(event, &format!("[{name}]"))?.get_attribute(name)?.parse::<u32>().ok();
        (number("data-follow").map(Picked::Key))
            .or_else(|| number("data-processor").map(|label| Picked::Processor(label as usize)))
            .or_else(|| number("data-choice").map(|number| Picked::Choice(number as usize)))
            .or_else(|| self.painted_under(event).0.map(Picked::from))
    }

    /// Gives the canvas the tooltip and the cursor that an element of SVG has by itself.
    pub(super) fn hover(&self, event: &MouseEvent) {
        let (target, tooltip) = self.painted_under(event);
        let _ = match tooltip {
            Some(tooltip) => self.element.set_attribute("title", &tooltip),
            None => self.element.remove_attribute("title"),
        };
        let _ = self.element.toggle_attribute_with_force("data-over-target", target.is_some());
    }

    /// The topmost target and the topmost tooltip under the pointer.
    fn painted_under(&self, event: &MouseEvent) -> (Option<Target>, Option<Rc<str>>) {
        let Some(Painted { scene, .. }) = &*self.painted.borrow() else { return (None, None) };
        let corner = self.element.get_bounding_client_rect();
        let at = point(f64::from(event.client_x()) - corner.x(), f64::from(event.client_y()) - corner.y());
        let under: Vec<_> = scene.in_paint_order().into_iter().rev().filter(|item| item.covers(at)).collect();
        (under.iter().find_map(|item| item.target), under.iter().find_map(|item| item.tooltip.clone()))
    }
}

/// By id, so that the list stays the same while the keys move.
fn keys_among(items: &[&Item]) -> Vec<Key> {
    let key_of = |item: &&Item| if let Some(Target::Key(key)) = item.target { Some(key) } else { None };
    let mut keys: Vec<_> = items.iter().filter_map(key_of).collect();
    keys.sort_unstable_by_key(|key| key.id);
    keys
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scene::Layer;
    use crate::scene::geometry::ORIGIN;

    #[test]
    fn a_small_scene_is_all_svg_and_a_large_one_keeps_its_top_layers_so() {
        let on_canvas = |links: usize, keys: usize| {
            let mut scene = Scene::new(ORIGIN);
            for (layer, count) in [(Layer::Links, links), (Layer::Keys, keys), (Layer::Tags, 10)] {
                (0..count).for_each(|_| _ = scene.on(layer).disc(ORIGIN, 1.0));
            }
            count_for_canvas(&scene.in_paint_order())
        };
        assert_eq!([on_canvas(100, 200), on_canvas(900, 100), on_canvas(100, 900)], [0, 900, 1000]);
    }
}
