//! A stage for a figure that cannot be read below some height. It scrolls rather than shrink it.

use crate::app::prelude::*;

#[derive(Properties, PartialEq)]
pub(crate) struct TallStageProps {
    /// For a width.
    pub least_height: Callback<f64, f64>,
    /// The figure's box.
    pub children: Html,
}

#[component]
pub(crate) fn TallStage(props: &TallStageProps) -> Html {
    let node = use_node_ref();
    let size = use_size(&node);
    let least_height = if size.x > 0.0 {
        props.least_height.emit(size.x)
    } else {
        0.0
    };
    let scrolls = least_height > size.y;

    html! {
        <div
            ref={node}
            class={classes!("stage", "tall-stage", scrolls.then_some("scrolls"))}
            style={format!("--least-height:{least_height}px")}
            tabindex={scrolls.then_some("0")}
        >
            { props.children.clone() }
        </div>
    }
}
