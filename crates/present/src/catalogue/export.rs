//! An entry's pictures that stand alone: a thumbnail, and one step with its title and sentence.

use lockstep_sorting::run::{Frame, Run};

use super::entry::Entry;
use crate::scene::Scene;
use crate::scene::caption::captioned;
use crate::scene::geometry::{Point, point};
use crate::scene::sorting::{Density, Viewpoint};
use crate::text::page::shell::step_of;

const THUMBNAIL_SIZE: Point = point(380.0, 230.0);
const SAVED_STAGE_HEIGHT: f64 = 528.0;
const SAVED_STRIP_HEIGHT: f64 = 150.0;

impl Entry {
    /// The busiest step in the middle third of the run.
    pub fn thumbnail(&self, run: &Run) -> Scene {
        let first = run.last_step().div_ceil(3);
        let last = (2 * run.last_step()).div_ceil(3);
        let busyness = |&index: &usize| {
            let step = &run.steps[index];
            step.messages.len() + usize::from(!step.comparisons.is_empty())
        };
        let busiest = (first..=last).max_by_key(busyness).unwrap_or(first);

        let viewpoint = Viewpoint {
            density: Density::Thumbnail,
            ..Viewpoint::default()
        };
        self.figures
            .stage
            .draw(&run.frame(busiest), viewpoint, THUMBNAIL_SIZE)
    }

    pub fn step_picture(&self, frame: &Frame, viewpoint: Viewpoint) -> Scene {
        let lang = viewpoint.lang;
        let place = step_of(frame.index, frame.run.last_step(), lang);
        let heading = format!("{} · {place}", self.script.title(lang));
        let sentence = self.script.sentence(frame, viewpoint.beat, lang).plain();

        let strip_height = self.figures.strip.map_or(0.0, |_| SAVED_STRIP_HEIGHT);
        captioned(
            &heading,
            &sentence,
            SAVED_STAGE_HEIGHT + strip_height,
            |scene, mut area| {
                let strip_area = area.cut_bottom(strip_height);
                let stage = self.figures.stage.draw(frame, viewpoint, area.size());
                scene.place(stage, area.at(0.0, 0.0));

                if let Some(strip) = self.figures.strip {
                    let strip = strip.draw(frame, viewpoint, strip_area.size());
                    scene.place(strip, strip_area.at(0.0, 0.0));
                }
            },
        )
    }
}
