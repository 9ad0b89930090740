//! One figure of a run, ready for a figure box.

use lockstep_present::scene::sorting::{Figure, Viewpoint};
use lockstep_sorting::run::Run;

use crate::app::figure::{Drawing, drawing};
use crate::app::prelude::*;

/// The same drawing for as long as its inputs stay the same, which is what lets a figure animate.
#[hook]
pub(super) fn use_run_drawing(
    run: &Shared<Run>,
    figure: Option<Figure>,
    viewpoint: Viewpoint,
) -> Option<Drawing> {
    let made = use_memo((run.clone(), figure, viewpoint), |(run, ..)| {
        let run = run.clone();
        let figure = figure?;
        Some(drawing(move |at, size| {
            let viewpoint = Viewpoint {
                beat: at.beat,
                ..viewpoint
            };
            figure.draw(&run.frame(at.step), viewpoint, size)
        }))
    });
    (*made).clone()
}
