//! The Gantt chart and its minimap, on canvases, with their pointer gestures.

use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlCanvasElement};

use super::tooltip::{coflow_of, tooltip};
use super::viewer::{Subject, Tab, Viewer};
use super::words;
use crate::app::canvas::paint;
use crate::app::prelude::*;
use crate::app::screen::use_screen;
use crate::scene::Scene;
use crate::scene::geometry::{ORIGIN, Point, point};
use crate::scene::schedule::layout::Layout;
use crate::scene::schedule::{View, Window, gantt, minimap};

/// A press that moves less than this is a click.
const CLICK_SLACK: f64 = 4.0;

#[derive(Properties, PartialEq)]
pub(super) struct ChartProps {
    pub subject: Subject,
    pub viewer: Viewer,
    pub store: Store<Viewer>,
}

fn place_in(node: &NodeRef, event: &MouseEvent) -> Point {
    let corner = node.cast::<Element>().map(|element| element.get_bounding_client_rect());
    point(event.client_x().into(), event.client_y().into())
        - corner.map_or(Point::default(), |corner| point(corner.x(), corner.y()))
}

fn capture(node: &NodeRef, event: &PointerEvent) {
    let _ = node.cast::<Element>().map(|element| element.set_pointer_capture(event.pointer_id()));
}

/// A canvas that fills `node`, painted whenever what it shows changes.
#[hook]
fn use_canvas(props: &ChartProps, size: Point, draw: fn(&View, f64, Point) -> Scene) -> Html {
    let (lang, canvas, screen) = (use_shell().lang, use_node_ref(), use_screen());
    let (node, viewer) =
        (canvas.clone(), Viewer { focus: None, tab: Tab::Summary, is_playing: false, ..props.viewer.clone() });
    use_effect_with(
        (props.subject.clone(), viewer, size, screen, lang),
        move |&(ref subject, ref viewer, size, screen, lang)| {
            if let Some(canvas) = node.cast::<HtmlCanvasElement>().filter(|_| size.x > 0.0 && size.y > 0.0) {
                let view = View { pixel_ratio: screen.pixel_ratio, theme: screen.theme, ..viewer.view(subject, lang) };
                paint(&canvas, &draw(&view, viewer.end, size).in_paint_order(), size, ORIGIN, screen)
                    .unwrap_or_else(|error| web_sys::console::error_1(&error));
            }
        },
    );
    html! { <canvas ref={canvas} style={screen.size_style(size)} /> }
}

/// The pointers that are down, where each was last seen, and how far they have moved in all.
#[derive(Default)]
struct Gesture {
    pointers: Vec<(i32, Point)>,
    travelled: f64,
    moves_cursor: bool,
    moves_scroll_bar: bool,
}

impl Gesture {
    fn follow(&mut self, id: i32, to: Point, viewer: &mut Viewer, layout: &Layout) {
        let Some(place) = self.pointers.iter().position(|pointer| pointer.0 == id) else { return };
        let from = std::mem::replace(&mut self.pointers[place].1, to);
        self.travelled += (to - from).length();
        match self.pointers.iter().find(|pointer| pointer.0 != id) {
            Some(&(_, other)) => {
                viewer.zoom((to - other).length().max(1.0) / (from - other).length().max(1.0), layout.share(other.x))
            }
            None if self.moves_cursor => {
                viewer.saved.cursor = Some(layout.time(to.x).clamp(layout.window.from, layout.window.to))
            }
            None if self.moves_scroll_bar => {
                viewer.scroll += (to.y - from.y) * (1.0 + layout.most_scroll / layout.plot.height)
            }
            None if self.travelled > CLICK_SLACK => {
                viewer.pan((from.x - to.x) / layout.plot.width);
                viewer.scroll += from.y - to.y;
            }
            None => {}
        }
    }
}

#[component]
pub(super) fn Gantt(props: &ChartProps) -> Html {
    let (ChartProps { subject, viewer, store }, lang, node) = (props, use_shell().lang, use_node_ref());
    let (size, pixel_ratio, gesture, hover) =
        (use_size(&node), use_screen().pixel_ratio, use_mut_ref(Gesture::default), use_state_eq(|| None));
    let canvas = use_canvas(props, size, |view, _, size| gantt::draw(view, size));
    let view = View { pixel_ratio, ..viewer.view(subject, lang) };
    let (layout, timeline) = (Rc::new(Layout::new(&view, size)), view.timeline);
    store.prepare(|viewer| viewer.scroll = viewer.scroll.clamp(0.0, layout.most_scroll));
    let (revealer, geometry) = (store.clone(), layout.clone());
    use_effect_with(viewer.reveals, move |row| {
        if let Some(row) = *row {
            revealer.update(|viewer| {
                (viewer.scroll, viewer.reveals) = (geometry.scroll + geometry.top(row) - geometry.plot.centre().y, None)
            });
        }
    });
    use_wheel(&node, store, layout.plot);

    let hit = hover.and_then(|at| layout.hit(&view, at));
    let onpointerdown = {
        let (node, gesture, layout) = (node.clone(), gesture.clone(), layout.clone());
        store.on(move |viewer, event: PointerEvent| {
            // A context menu swallows the release, which would leave the drag on.
            if event.button() != 0 {
                return;
            }
            let (at, mut gesture) = (place_in(&node, &event), gesture.borrow_mut());
            capture(&node, &event);
            gesture.pointers.push((event.pointer_id(), at));
            gesture.travelled = if gesture.pointers.len() > 1 { f64::INFINITY } else { 0.0 };
            (gesture.moves_cursor, gesture.moves_scroll_bar) = (layout.axis.contains(at), at.x > layout.plot.right());
            if gesture.moves_cursor {
                (viewer.saved.cursor, viewer.tab) = (Some(layout.time(at.x)), Tab::Switches);
            }
        })
    };
    let onpointermove = {
        let (node, gesture, layout, store, hover) =
            (node.clone(), gesture.clone(), layout.clone(), store.clone(), hover.setter());
        move |event: PointerEvent| {
            let (at, is_dragging) = (place_in(&node, &event), !gesture.borrow().pointers.is_empty());
            hover.set((!is_dragging).then_some(at));
            store.prepare(|viewer| viewer.focus = Some(layout.share(at.x)));
            if is_dragging {
                store.update(|viewer| gesture.borrow_mut().follow(event.pointer_id(), at, viewer, &layout));
            }
        }
    };
    let onpointerup = {
        let (node, layout, subject) = (node.clone(), layout.clone(), subject.clone());
        store.on(move |viewer, event: PointerEvent| {
            let (at, mut gesture) = (place_in(&node, &event), gesture.borrow_mut());
            let was_down = gesture.pointers.extract_if(.., |pointer| pointer.0 == event.pointer_id()).count() > 0;
            if was_down && event.type_() == "pointerup" && gesture.travelled <= CLICK_SLACK && layout.plot.contains(at)
            {
                let timeline = &subject.explored.timeline;
                viewer.side = subject.side;
                viewer.select(
                    layout.hit(&viewer.view(&subject, lang), at).map(|hit| timeline.label_of(coflow_of(timeline, hit))),
                );
            }
        })
    };
    let (leaver, unhover) = (store.clone(), hover.setter());
    let onpointerleave = move |_| {
        unhover.set(None);
        leaver.prepare(|viewer| viewer.focus = None);
    };
    html! {
        <div
            ref={node}
            class={classes!("gantt", hit.map(|_| "over"))}
            tabindex="0"
            role="img"
            aria-label={words::GANTT.of(lang)}
            data-testid="gantt"
            data-circuits={(size.x > 0.0).then(|| timeline.len().to_string())}
            onpointercancel={&onpointerup}
            {onpointerdown}
            {onpointermove}
            {onpointerup}
            {onpointerleave}
        >
            { canvas }
            if let Some((at, hit)) = hover.zip(hit) { { tooltip(timeline, hit, at, size, lang) } }
        </div>
    }
}

/// Yew's own wheel listener is passive, and could not keep Ctrl+wheel from zooming the page.
#[hook]
fn use_wheel(node: &NodeRef, store: &Store<Viewer>, plot: crate::scene::geometry::Rect) {
    use_effect_with((node.clone(), store.clone(), plot), |(node, store, plot)| {
        let (target, node, store, plot) = (node.get(), node.clone(), store.clone(), *plot);
        let on_wheel = move |event: &Event| {
            let wheel: &WheelEvent = event.unchecked_ref();
            let delta = point(wheel.delta_x(), wheel.delta_y())
                * if wheel.delta_mode() == WheelEvent::DOM_DELTA_PIXEL { 1.0 } else { 30.0 };
            event.prevent_default();
            store.update(|viewer| match (wheel.ctrl_key() || wheel.meta_key(), wheel.shift_key()) {
                (true, _) => viewer.zoom(
                    libm::exp(-delta.y.clamp(-50.0, 50.0) / 100.0),
                    (place_in(&node, wheel).x - plot.x) / plot.width,
                ),
                (_, true) => viewer.pan((delta.x + delta.y) / plot.width),
                _ => {
                    viewer.pan(delta.x / plot.width);
                    viewer.scroll += delta.y;
                }
            });
        };
        let listener = target.map(|target| {
            EventListener::new_with_options(&target, "wheel", EventListenerOptions::enable_prevent_default(), on_wheel)
        });
        move || drop(listener)
    });
}

#[component]
pub(super) fn Minimap(props: &ChartProps) -> Html {
    let node = use_node_ref();
    let size = use_size(&node);
    let canvas = use_canvas(props, size, minimap::draw);
    let (pressed, track) = (node.clone(), minimap::track(size));
    let centre_here = props.store.on(move |viewer, event: PointerEvent| {
        if event.buttons() != 1 {
            return;
        }
        capture(&pressed, &event);
        let (span, time) =
            (viewer.window().span(), (place_in(&pressed, &event).x - track.x) / track.width * viewer.end);
        viewer.show(Window::within(time - span / 2.0, span, viewer.end));
    });
    let dragged = centre_here.clone();
    let onpointermove = move |event: PointerEvent| {
        if event.buttons() == 1 {
            dragged.emit(event);
        }
    };
    html! {
        <div ref={node} class="minimap" data-testid="minimap" onpointerdown={centre_here} {onpointermove}>
            { canvas }
        </div>
    }
}
