//! One view of a run in its box, and the buttons that save that view.

use lockstep_present::catalogue::{Entry, Staging, View};
use lockstep_present::scene::Picked;
use lockstep_present::scene::sorting::{Density, Viewpoint};
use lockstep_sorting::run::Beat;
use lockstep_state::playback::{Playback, Position};
use lockstep_state::sorting::Recorded;

use super::run_drawing::use_run_drawing;
use crate::app::figure::FigureBox;
use crate::app::prelude::*;
use crate::app::saving::{SaveButtons, Saveable};

#[derive(Properties, PartialEq)]
pub(super) struct PaneProps {
    pub shown: Recorded,
    pub view: View,
    pub viewpoint: Viewpoint,
    pub playback: Playback,
    /// Its place on the page: `stage`, `strip`, `second` or `side`.
    pub place: &'static str,
    pub label: AttrValue,
    pub on_pick: Callback<Picked>,
}

#[component]
pub(super) fn Pane(props: &PaneProps) -> Html {
    let drawing = use_run_drawing(&props.shown, props.view, props.viewpoint);
    html! {
        <FigureBox
            {drawing}
            class={props.place}
            test_id={props.place}
            label={&props.label}
            playback={props.playback.clone()}
            on_pick={&props.on_pick}
        />
    }
}

pub(super) fn save_buttons(
    shown: &Recorded,
    view: View,
    at: Position,
    viewpoint: Viewpoint,
) -> Html {
    let entry = Entry::of_sorter(&shown.request.sorter);
    let name = match view {
        View::Machine => entry.id.to_owned(),
        _ => format!("{}-{}", entry.id, view.id()),
    };

    let run = shown.run.clone();
    let draw = move |step, has_caption| {
        let viewpoint = Viewpoint {
            beat: if step == at.step { at.beat } else { Beat::Keep },
            density: Density::Desk,
            ..viewpoint
        };
        entry.step_picture(&run.frame(step), viewpoint, Staging::of(view), has_caption)
    };
    html! { <SaveButtons figure={Saveable::of_steps(&name, at.step, shown.run.last_step(), draw)} /> }
}
