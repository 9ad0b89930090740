//! One view of a run, ready for a figure box.

use lockstep_present::catalogue::{Entry, View};
use lockstep_present::scene::sorting::Viewpoint;
use lockstep_state::sorting::Recorded;

use crate::app::figure::{Drawing, drawing};
use crate::app::prelude::*;

/// The same drawing for as long as its inputs stay the same, which is what lets a figure animate.
#[hook]
pub(super) fn use_run_drawing(recorded: &Recorded, view: View, viewpoint: Viewpoint) -> Drawing {
    let entry = Entry::of_sorter(&recorded.request.sorter);
    let made = use_memo((recorded.run.clone(), view, viewpoint), |(run, ..)| {
        let run = run.clone();
        drawing(move |at, size| {
            let viewpoint = Viewpoint {
                beat: at.beat,
                ..viewpoint
            };
            entry.draw(view, &run.frame(at.step), viewpoint, size)
        })
    });
    (*made).clone()
}
