//! An entry's pictures that stand alone: a thumbnail, and one step with its title and sentence.

use super::Entry;
use crate::scene::geometry::{Rect, point};
use crate::scene::mark::text_width;
use crate::scene::sorting::{Density, Viewpoint};
use crate::scene::token::{INK, INK_3};
use crate::scene::{Layer, Scene};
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

/// A heading and a sentence, over an area of `height` that `fill` draws in.
pub(crate) fn captioned(heading: &str, sentence: &str, height: f64, fill: impl FnOnce(&mut Scene, Rect)) -> Scene {
    let mut scene = Scene::new(point(960.0, height + 132.0));
    let mut area = Rect::of_size(scene.size).inset(24.0, 16.0);
    scene.on(Layer::Tags).text(area.cut_top(24.0).at(0.0, 0.4), heading, 13.0, INK_3).start();
    let caption = area.cut_top(76.0);
    for (row, line) in wrap(sentence, 18.0, caption.width).into_iter().enumerate() {
        scene.on(Layer::Tags).text(caption.row(row, 3).at(0.0, 0.4), line, 18.0, INK).start();
    }
    fill(&mut scene, area);
    scene
}

fn wrap(text: &str, size: f64, width: f64) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut() {
            Some(line) if text_width(&format!("{line} {word}"), size) <= width => *line = format!("{line} {word}"),
            _ => lines.push(word.into()),
        }
    }
    lines
}
