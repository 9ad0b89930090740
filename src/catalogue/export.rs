//! An entry's pictures that stand alone: a thumbnail, and one step with its title and sentence.

use super::Entry;
use crate::scene::Scene;
use crate::scene::caption::captioned;
use crate::scene::geometry::point;
use crate::scene::sorting::{Density, Viewpoint};
use crate::sorting::request::SortRequest;
use crate::sorting::run::Frame;
use crate::text::page::shell::step_of;

impl Entry {
    /// A busy step from the middle of the entry's own example.
    pub(crate) fn thumbnail(&self) -> Option<Scene> {
        let run = SortRequest::new(&self.program).record(&self.program).ok()?;
        let middle = run.last_step().div_ceil(3)..=(2 * run.last_step()).div_ceil(3);
        let is_busy = |&index: &usize| run.steps[index].messages.len() + run.steps[index].comparisons.len().min(1);
        let viewpoint = Viewpoint { density: Density::Thumbnail, ..Viewpoint::default() };
        Some(self.figures.stage.draw(&run.frame(middle.max_by_key(is_busy)?), viewpoint, point(380.0, 230.0)))
    }

    pub(crate) fn step_picture(&self, frame: &Frame, viewpoint: Viewpoint) -> Scene {
        let (lang, strip_height) = (viewpoint.lang, if self.figures.strip.is_some() { 150.0 } else { 0.0 });
        let heading = format!("{} · {}", self.script.title(lang), step_of(frame.index, frame.run.last_step(), lang));
        let sentence = self.script.sentence(frame, viewpoint.beat, lang).plain();
        captioned(&heading, &sentence, 528.0 + strip_height, |scene, mut area| {
            let strip = area.cut_bottom(strip_height);
            for (figure, place) in
                [(self.figures.stage, area)].into_iter().chain(self.figures.strip.map(|figure| (figure, strip)))
            {
                scene.place(figure.draw(frame, viewpoint, place.size()), place.at(0.0, 0.0));
            }
        })
    }
}
