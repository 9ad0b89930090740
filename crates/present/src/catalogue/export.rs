//! An entry's pictures that stand alone: a thumbnail, and one step for a file.

use std::ops::RangeInclusive;

use lockstep_coflow::refusal::quotation;
use lockstep_sorting::run::{Frame, Run};

use super::entry::Entry;
use super::view::{Staging, View};
use crate::scene::Scene;
use crate::scene::caption::{bare, captioned};
use crate::scene::geometry::{Point, Rect, point};
use crate::scene::sorting::{Density, Viewpoint};
use crate::text::Lang;
use crate::text::page::export::bad_steps;
use crate::text::page::shell::step_of;

const THUMBNAIL_SIZE: Point = point(380.0, 230.0);
const SAVED_STAGE_HEIGHT: f64 = 528.0;
const SAVED_STRIP_HEIGHT: f64 = 150.0;
const LONE_STRIP_HEIGHT: f64 = 260.0;
const LONE_CODE_HEIGHT: f64 = 380.0;
const GAP_BETWEEN_VIEWS: f64 = 16.0;

/// A GIF or a Beamer frame with more would be too long to watch, and TeX would run out of memory.
pub const MOST_STEPS_IN_A_FILE: usize = 200;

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

    /// The machine, and the low figure under it if there is one.
    pub fn desk_staging(&self) -> Staging {
        self.staging_near(Staging::MACHINE.toggled(View::Bars))
    }

    pub fn step_picture(
        &self,
        frame: &Frame,
        viewpoint: Viewpoint,
        staging: Staging,
        has_caption: bool,
    ) -> Scene {
        let views = staging.in_order();
        let height = match views[..] {
            [View::Bars] => LONE_STRIP_HEIGHT,
            [View::Code] => LONE_CODE_HEIGHT,
            _ if staging.is_stacked() => SAVED_STAGE_HEIGHT + SAVED_STRIP_HEIGHT,
            _ => SAVED_STAGE_HEIGHT,
        };
        let fill = |scene: &mut Scene, area: Rect| {
            for (&view, space) in views.iter().zip(spaces_for(staging, area)) {
                scene.place(
                    self.draw(view, frame, viewpoint, space.size()),
                    space.at(0.0, 0.0),
                );
            }
        };
        if !has_caption {
            return bare(height, fill);
        }

        let lang = viewpoint.lang;
        let place = step_of(frame.index, frame.run.last_step(), lang);
        let heading = format!("{} · {place}", self.script.title(lang));
        let sentence = self.script.sentence(frame, viewpoint.beat, lang).plain();
        captioned(&heading, &sentence, height, fill)
    }
}

fn spaces_for(staging: Staging, mut area: Rect) -> Vec<Rect> {
    if staging.is_stacked() {
        let strip = area.cut_bottom(SAVED_STRIP_HEIGHT);
        vec![area, strip]
    } else if staging.second.is_some() {
        let half = |nth| area.column(nth, 2).inset(GAP_BETWEEN_VIEWS / 2.0, 0.0);
        vec![half(0), half(1)]
    } else {
        vec![area]
    }
}

/// Reads `3-8`, or a lone `3`. The error is a sentence.
pub fn read_steps(
    text: &str,
    last_step: usize,
    lang: Lang,
) -> Result<RangeInclusive<usize>, String> {
    let (first, last) = text.split_once(['-', '–']).unwrap_or((text, text));
    let read = |step: &str| step.trim().parse::<usize>().ok();
    match (read(first), read(last)) {
        (Some(first), Some(last))
            if first <= last && last <= last_step && last - first < MOST_STEPS_IN_A_FILE =>
        {
            Ok(first..=last)
        }
        _ => Err(bad_steps(
            &quotation(text),
            last_step,
            MOST_STEPS_IN_A_FILE,
            lang,
        )),
    }
}
