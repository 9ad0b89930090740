//! The Gantt chart, and the pointer's part in it.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_events::{EventListener, EventListenerOptions};
use lockstep_present::scene::geometry::{Point, Rect, point};
use lockstep_present::scene::schedule::hit::Hit;
use lockstep_present::scene::schedule::layout::Layout;
use lockstep_present::scene::schedule::{View, gantt};
use lockstep_present::text::page::chart as words;
use lockstep_state::coflows::{Gesture, Subject, Viewer};
use wasm_bindgen::JsCast;

use super::chart_canvas::{ChartProps, capture_pointer, use_chart_canvas};
use super::tooltip::tooltip;
use crate::app::browser::pointer_in;
use crate::app::prelude::*;

const MAIN_BUTTON: i16 = 0;

/// For a wheel that counts in lines or pages.
const PIXELS_IN_A_NOTCH: f64 = 30.0;
/// So many pixels of the wheel zoom by a factor of e.
const WHEEL_ZOOM_PIXELS: f64 = 100.0;
/// A mouse sends far larger steps than a trackpad.
const MOST_ZOOM_PIXELS: f64 = 50.0;

#[component]
pub(super) fn Gantt(props: &ChartProps) -> Html {
    let ChartProps {
        subject,
        viewer,
        store,
    } = props;
    let lang = use_shell().lang;
    let node = use_node_ref();
    let size = use_size(&node);
    let canvas = use_chart_canvas(props, size, gantt::draw);

    let pixel_ratio = use_screen().pixel_ratio;
    let view = View {
        pixel_ratio,
        ..viewer.view(subject, lang)
    };
    let hover = use_state_eq(|| None);
    let pointer = Rc::new(PointerHandler {
        node: node.clone(),
        store: store.clone(),
        subject: subject.clone(),
        layout: Layout::new(&view, size),
        gesture: use_mut_ref(Gesture::default),
        set_hover: hover.setter(),
        lang,
    });
    let layout = &pointer.layout;
    use_wheel(&node, store, layout.plot);

    let has_been_laid_out = size.x > 0.0;
    if has_been_laid_out {
        store.update_quietly(|viewer| viewer.fit_rows_to(layout));
    }
    let revealer = pointer.clone();
    use_effect_with(viewer.row_to_reveal, move |row| {
        if row.is_some() {
            revealer
                .store
                .update(|viewer| viewer.reveal_row(&revealer.layout));
        }
    });

    let handle = |method: fn(&PointerHandler, &PointerEvent)| {
        let pointer = pointer.clone();
        Callback::from(move |event| method(&pointer, &event))
    };
    let hit = hover.and_then(|at| Hit::at(&view, layout, at));

    html! {
        <div
            ref={node}
            class={classes!("gantt", hit.map(|_| "over"))}
            tabindex="0"
            role="img"
            aria-label={words::GANTT.of(lang)}
            data-testid="gantt"
            data-circuits={has_been_laid_out.then(|| view.timeline.len().to_string())}
            onpointerdown={handle(PointerHandler::down)}
            onpointermove={handle(PointerHandler::moved)}
            onpointerup={handle(PointerHandler::up)}
            onpointercancel={handle(PointerHandler::cancelled)}
            onpointerleave={handle(PointerHandler::left)}
        >
            { canvas }
            if let Some((at, hit)) = hover.zip(hit) {
                { tooltip(view.timeline, hit, at, size, lang) }
            }
        </div>
    }
}

struct PointerHandler {
    node: NodeRef,
    store: Store<Viewer>,
    subject: Subject,
    layout: Layout,
    gesture: Rc<RefCell<Gesture>>,
    set_hover: UseStateSetter<Option<Point>>,
    lang: Lang,
}

impl PointerHandler {
    fn down(&self, event: &PointerEvent) {
        // A context menu swallows the release, which would leave the drag on.
        if event.button() != MAIN_BUTTON {
            return;
        }

        capture_pointer(&self.node, event);
        let at = pointer_in(self.node.cast(), event);
        self.store.update(|viewer| {
            self.gesture
                .borrow_mut()
                .press(event.pointer_id(), at, viewer, &self.layout);
        });
    }

    fn moved(&self, event: &PointerEvent) {
        let at = pointer_in(self.node.cast(), event);
        let is_dragging = self.gesture.borrow().is_dragging();
        self.set_hover.set((!is_dragging).then_some(at));
        self.store
            .update_quietly(|viewer| viewer.pointer_share = Some(self.layout.share(at.x)));

        if is_dragging {
            self.store.update(|viewer| {
                self.gesture
                    .borrow_mut()
                    .drag(event.pointer_id(), at, viewer, &self.layout);
            });
        }
    }

    /// A click selects the coflow under it, or none.
    fn up(&self, event: &PointerEvent) {
        let at = pointer_in(self.node.cast(), event);
        let is_click = self.gesture.borrow_mut().release(event.pointer_id());
        if !is_click || !self.layout.body().contains(at) {
            return;
        }

        let timeline = &self.subject.explored.timeline;
        self.store.update(|viewer| {
            let hit = Hit::at(&viewer.view(&self.subject, self.lang), &self.layout, at);
            viewer.saved.side = self.subject.side;
            viewer.select(hit.map(|hit| timeline.label_of(hit.coflow(timeline))));
        });
    }

    fn cancelled(&self, event: &PointerEvent) {
        self.gesture.borrow_mut().release(event.pointer_id());
    }

    fn left(&self, _: &PointerEvent) {
        self.set_hover.set(None);
        self.store
            .update_quietly(|viewer| viewer.pointer_share = None);
    }
}

/// Yew's own wheel listener is passive, and could not keep Ctrl+wheel from zooming the page.
#[hook]
fn use_wheel(node: &NodeRef, store: &Store<Viewer>, plot: Rect) {
    let node = node.clone();
    let store = store.clone();

    use_effect_with(plot, move |_| {
        let target = node.get();
        let on_wheel = move |event: &Event| {
            event.prevent_default();
            let wheel: &WheelEvent = event.unchecked_ref();
            let at = pointer_in(node.cast(), wheel);
            store.update(|viewer| turn_wheel(wheel, at, plot, viewer));
        };

        let options = EventListenerOptions::enable_prevent_default();
        let listener = target
            .map(|target| EventListener::new_with_options(&target, "wheel", options, on_wheel));
        move || drop(listener)
    });
}

fn turn_wheel(wheel: &WheelEvent, at: Point, plot: Rect, viewer: &mut Viewer) {
    let unit = match wheel.delta_mode() {
        WheelEvent::DOM_DELTA_PIXEL => 1.0,
        _ => PIXELS_IN_A_NOTCH,
    };
    let delta = point(wheel.delta_x(), wheel.delta_y()) * unit;

    // A pinch on a trackpad comes as Ctrl and the wheel.
    if wheel.ctrl_key() || wheel.meta_key() {
        let pixels = delta.y.clamp(-MOST_ZOOM_PIXELS, MOST_ZOOM_PIXELS);
        let factor = libm::exp(-pixels / WHEEL_ZOOM_PIXELS);
        viewer.zoom(factor, (at.x - plot.x) / plot.width);
    } else if wheel.shift_key() {
        // Some browsers turn Shift and the wheel sideways themselves, and some do not.
        viewer.pan((delta.x + delta.y) / plot.width);
    } else {
        viewer.pan(delta.x / plot.width);
        viewer.scroll_by(delta.y);
    }
}
