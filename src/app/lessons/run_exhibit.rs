//! One or two views of a run at some step, with that step's sentence.

use lockstep_present::catalogue::View;
use lockstep_present::scene::sorting::Viewpoint;
use lockstep_present::teaching::walkthrough::Walkthrough;
use lockstep_state::lessons::RunShow;
use lockstep_state::playback::Playback;

use crate::app::figure::{FigureBox, drawing};
use crate::app::prelude::*;

pub(super) fn run_exhibit(show: &RunShow, step: usize, speed: f64, viewpoint: Viewpoint) -> Html {
    let viewpoint = Viewpoint {
        followed: show.followed,
        inspected: show.inspected,
        ..viewpoint
    };
    let figure = |view| {
        let is_main = view == show.staging.first;
        html! { <RunFigure run={show.walkthrough.clone()} {view} {viewpoint} {step} {speed} {is_main} /> }
    };

    html! {
        <>
            <div class={classes!("exhibit", if show.staging.is_stacked() { "stacked" } else { "side-by-side" })}>
                { for show.staging.in_order().into_iter().map(figure) }
            </div>
            { narration(&show.walkthrough.sentence(step, viewpoint.lang)) }
        </>
    }
}

#[derive(Properties, PartialEq)]
pub(super) struct RunFigureProps {
    pub run: Shared<Walkthrough>,
    pub view: View,
    pub viewpoint: Viewpoint,
    pub step: usize,
    #[prop_or(1.0)]
    pub speed: f64,
    #[prop_or(true)]
    pub is_main: bool,
}

#[component]
pub(super) fn RunFigure(props: &RunFigureProps) -> Html {
    let RunFigureProps {
        ref run,
        view,
        viewpoint,
        step,
        ..
    } = *props;

    let drawing = use_memo((run.clone(), viewpoint, view), |(run, ..)| {
        let run = run.clone();
        drawing(move |at, size| {
            let viewpoint = Viewpoint {
                beat: at.beat,
                ..viewpoint
            };
            run.view(view, at.step, viewpoint, size)
        })
    });

    html! {
        <FigureBox
            test_id={props.is_main.then_some("stage")}
            drawing={(*drawing).clone()}
            playback={Playback::showing(run.has_messages(), step, props.speed)}
            label={run.sentence(step, viewpoint.lang).plain()}
        />
    }
}
