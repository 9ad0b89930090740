//! The whole schedule in a strip. Pressing or dragging in it moves the window.

use lockstep_present::scene::schedule::minimap;

use super::chart_canvas::{ChartProps, capture_pointer, use_chart_canvas};
use crate::app::browser::pointer_in;
use crate::app::prelude::*;

/// `buttons` when the main one alone is down.
const MAIN_BUTTON_HELD: u16 = 1;

#[component]
pub(super) fn Minimap(props: &ChartProps) -> Html {
    let node = use_node_ref();
    let size = use_size(&node);
    let canvas = use_chart_canvas(props, size, minimap::draw);

    let store = props.store.clone();
    let pressed = node.clone();
    let track = minimap::track(size);
    let centre_here = Callback::from(move |event: PointerEvent| {
        if event.buttons() == MAIN_BUTTON_HELD {
            capture_pointer(&pressed, &event);
            let share = (pointer_in(pressed.cast(), &event).x - track.x) / track.width;
            store.update(|viewer| viewer.centre_on(share));
        }
    });

    html! {
        <div
            ref={node}
            class="minimap"
            data-testid="minimap"
            onpointerdown={&centre_here}
            onpointermove={centre_here}
        >
            { canvas }
        </div>
    }
}
