//! Puts a scene in a figure's box: as SVG, or for a large one as a canvas under its top layers in
//! SVG.

use std::cell::RefCell;
use std::rc::Rc;

use lockstep_present::scene::geometry::{Point, point};
use lockstep_present::scene::{Item, Picked, Scene, Target, svg};
use lockstep_sorting::keys::Key;
use wasm_bindgen::JsValue;
use web_sys::{Element, HtmlCanvasElement, MouseEvent};
use yew::NodeRef;

use crate::app::browser::{closest, log_error, new_canvas, pointer_in};
use crate::app::canvas::paint;
use crate::app::hooks::Screen;

/// A browser's time goes by the number of elements, and a page of three figures affords about this
/// many in each.
const MOST_MARKS: usize = 400;
const MOST_MARKS_OVER_CANVAS: usize = 160;
/// Outlines and tags may hang this far over a scene's edge.
const BLEED: f64 = 8.0;

pub(super) struct Surface {
    node: NodeRef,
    painted: RefCell<Option<Painted>>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Motion {
    Moving,
    AtRest,
}

/// What is on the canvas.
struct Painted {
    canvas: HtmlCanvasElement,
    scene: Rc<Scene>,
    keys: Vec<Key>,
}

/// The topmost of each that is painted at some point.
#[derive(Default)]
struct UnderPointer {
    target: Option<Target>,
    tooltip: Option<Rc<str>>,
}

impl Surface {
    pub(super) fn new(node: NodeRef) -> Self {
        Self {
            node,
            painted: RefCell::default(),
        }
    }

    fn element(&self) -> Result<Element, JsValue> {
        self.node
            .cast()
            .ok_or_else(|| "the figure is not in the page".into())
    }

    pub(super) fn show(&self, scene: Rc<Scene>, screen: Screen, motion: Motion) {
        let items = scene.in_paint_order();
        let (below, above) = items.split_at(count_for_canvas(&items));

        log_error(self.show_on_canvas(&scene, below, screen));
        log_error(self.show_as_svg(scene.size, above, motion));
    }

    fn show_as_svg(&self, size: Point, items: &[&Item], motion: Motion) -> Result<(), JsValue> {
        let element = self.element()?;
        element.toggle_attribute_with_force("data-moving", motion == Motion::Moving)?;

        if let Some(old) = element
            .last_element_child()
            .filter(|last| last.local_name() == "svg")
        {
            old.remove();
        }
        element.insert_adjacent_html("beforeend", &svg::items_for_page(size, items))
    }

    fn show_on_canvas(
        &self,
        scene: &Rc<Scene>,
        items: &[&Item],
        screen: Screen,
    ) -> Result<(), JsValue> {
        let mut painted = self.painted.borrow_mut();
        if items.is_empty() {
            if let Some(old) = painted.take() {
                old.canvas.remove();
            }
            return Ok(());
        }

        let painted = match &mut *painted {
            Some(painted) => painted,
            None => {
                let canvas = new_canvas()?;
                self.element()?.prepend_with_node_1(&canvas)?;
                painted.insert(Painted {
                    canvas,
                    scene: scene.clone(),
                    keys: Vec::new(),
                })
            }
        };
        painted.scene = scene.clone();
        painted.list_keys(keys_among(items));

        let bleed = point(BLEED, BLEED);
        let size = scene.size + bleed * 2.0;
        let style = format!("inset:-{BLEED}px;{}", screen.size_style(size));
        painted.canvas.set_attribute("style", &style)?;
        paint(&painted.canvas, items, size, bleed, screen)
    }

    pub(super) fn picked_by(&self, event: &MouseEvent) -> Option<Picked> {
        let number_in = |attribute: &str| -> Option<u32> {
            let element = closest(event, &format!("[{attribute}]"))?;
            element.get_attribute(attribute)?.parse().ok()
        };

        if let Some(id) = number_in("data-follow") {
            return Some(Picked::Key(id));
        }
        if let Some(label) = number_in("data-processor") {
            return Some(Picked::Processor(label as usize));
        }
        if let Some(choice) = number_in("data-choice") {
            return Some(Picked::Choice(choice as usize));
        }
        self.painted_under(event).target.map(Picked::from)
    }

    /// Gives the canvas the tooltip and the cursor that an element of SVG has by itself.
    pub(super) fn hover(&self, event: &MouseEvent) {
        let Ok(element) = self.element() else {
            return;
        };

        let UnderPointer { target, tooltip } = self.painted_under(event);
        let _ = match tooltip {
            Some(tooltip) => element.set_attribute("title", &tooltip),
            None => element.remove_attribute("title"),
        };
        let _ = element.toggle_attribute_with_force("data-over-target", target.is_some());
    }

    fn painted_under(&self, event: &MouseEvent) -> UnderPointer {
        let Some(Painted { scene, .. }) = &*self.painted.borrow() else {
            return UnderPointer::default();
        };

        let at = pointer_in(self.node.cast(), event);
        let mut under = scene.in_paint_order();
        under.retain(|item| item.covers(at));
        UnderPointer {
            target: under.iter().rev().find_map(|item| item.target),
            tooltip: under.iter().rev().find_map(|item| item.tooltip.clone()),
        }
    }
}

impl Painted {
    /// So that `[data-key]` finds every key that is drawn. A canvas's children are never laid out.
    fn list_keys(&mut self, keys: Vec<Key>) {
        if keys != self.keys {
            let element = |key: &Key| format!(r#"<i data-key="{}"></i>"#, key.value);
            self.canvas
                .set_inner_html(&keys.iter().map(element).collect::<String>());
            self.keys = keys;
        }
    }
}

/// How many of `items`, which are in paint order, go on the canvas. A layer is never split.
fn count_for_canvas(items: &[&Item]) -> usize {
    let marks_in = |items: &[&Item]| items.iter().map(|item| item.marks.len()).sum::<usize>();
    let mut marks_in_svg = marks_in(items);
    if marks_in_svg <= MOST_MARKS {
        return 0;
    }

    let mut count = 0;
    for layer in items.chunk_by(|a, b| a.layer == b.layer) {
        if marks_in_svg <= MOST_MARKS_OVER_CANVAS {
            break;
        }
        count += layer.len();
        marks_in_svg -= marks_in(layer);
    }
    count
}

/// By id, so that the list stays the same while the keys move.
fn keys_among(items: &[&Item]) -> Vec<Key> {
    let key_of = |item: &&Item| match item.target {
        Some(Target::Key(key)) => Some(key),
        _ => None,
    };
    let mut keys: Vec<_> = items.iter().filter_map(key_of).collect();
    keys.sort_unstable_by_key(|key| key.id);
    keys
}

#[cfg(test)]
mod tests {
    use lockstep_present::scene::Layer;
    use lockstep_present::scene::geometry::ORIGIN;

    use super::*;

    fn on_canvas(links: usize, keys: usize) -> usize {
        let mut scene = Scene::new(ORIGIN);
        for (layer, count) in [
            (Layer::Links, links),
            (Layer::Keys, keys),
            (Layer::Tags, 10),
        ] {
            for _ in 0..count {
                scene.on(layer).disc(ORIGIN, 1.0);
            }
        }
        count_for_canvas(&scene.in_paint_order())
    }

    #[test]
    fn a_small_scene_is_all_svg_and_a_large_one_keeps_its_top_layers_so() {
        assert_eq!(on_canvas(100, 200), 0);
        assert_eq!(on_canvas(900, 100), 900);
        assert_eq!(on_canvas(100, 900), 1000);
    }
}
