//! What the Gantt chart and the minimap have in common: a canvas that follows the viewer.

use lockstep_present::scene::Scene;
use lockstep_present::scene::geometry::{ORIGIN, Point};
use lockstep_present::scene::schedule::View;
use lockstep_state::coflows::{Subject, Viewer};
use web_sys::Element;

use crate::app::browser::log_error;
use crate::app::canvas::paint;
use crate::app::prelude::*;

#[derive(Properties, PartialEq)]
pub(super) struct ChartProps {
    pub subject: Subject,
    /// The store's value, so that the chart renders when that changes.
    pub viewer: Viewer,
    pub store: Store<Viewer>,
}

/// A canvas of `size`, painted whenever what it shows changes.
#[hook]
pub(super) fn use_chart_canvas(
    props: &ChartProps,
    size: Point,
    draw: fn(&View, Point) -> Scene,
) -> Html {
    let lang = use_shell().lang;
    let screen = use_screen();
    let node = use_node_ref();

    let canvas = node.clone();
    let shown = (
        props.subject.clone(),
        props.viewer.as_painted(),
        size,
        screen,
        lang,
    );
    use_effect_with(shown, move |(subject, viewer, ..)| {
        let Some(canvas) = canvas.cast().filter(|_| size.x > 0.0 && size.y > 0.0) else {
            return;
        };

        let view = View {
            pixel_ratio: screen.pixel_ratio,
            theme: screen.theme,
            ..viewer.view(subject, lang)
        };
        let scene = draw(&view, size);
        log_error(paint(
            &canvas,
            &scene.in_paint_order(),
            size,
            ORIGIN,
            screen,
        ));
    });

    html! { <canvas ref={node} style={screen.size_style(size)} /> }
}

/// Keeps a drag going when the pointer leaves the element.
pub(super) fn capture_pointer(node: &NodeRef, event: &PointerEvent) {
    if let Some(element) = node.cast::<Element>() {
        let _ = element.set_pointer_capture(event.pointer_id());
    }
}
