//! A sort or a schedule as steps with sentences and figures: what lessons, practice and printing need of either.

use std::rc::Rc;

use super::question::Question;
use super::{schedule_questions, sort_questions};
use crate::catalogue::Entry;
use crate::job::story::Story;
use crate::random::Random;
use crate::scene::Scene;
use crate::scene::geometry::Point;
use crate::scene::schedule::explain;
use crate::scene::sorting::Viewpoint;
use crate::sorting::run::{Beat, Run};
use crate::text::Lang;
use crate::text::coflow::story as narration;
use crate::text::page::explain as schedule_words;
use crate::text::spans::Marked;

const MOST_QUESTIONS: usize = 12;

#[derive(Clone)]
pub(crate) enum Walkthrough {
    Sort(&'static Entry, Rc<Run>),
    Schedule(Rc<Story>),
}

impl Walkthrough {
    pub(crate) fn title(&self, lang: Lang) -> String {
        match self {
            Walkthrough::Sort(entry, _) => entry.script.title(lang),
            Walkthrough::Schedule(_) => schedule_words::TITLE.of(lang).into(),
        }
    }

    /// For each step, whether it is a round with three beats.
    pub(crate) fn has_messages(&self) -> Vec<bool> {
        match self {
            Walkthrough::Sort(_, run) => run.has_messages(),
            Walkthrough::Schedule(story) => vec![false; story.last_step() + 1],
        }
    }

    pub(crate) fn sentence(&self, step: usize, lang: Lang) -> Marked {
        match self {
            Walkthrough::Sort(entry, run) => entry.script.sentence(&run.frame(step), Beat::Keep, lang),
            Walkthrough::Schedule(story) => narration::sentence(story, step, lang),
        }
    }

    pub(crate) fn figure(&self, step: usize, viewpoint: Viewpoint, size: Point) -> Scene {
        match self {
            Walkthrough::Sort(entry, run) => entry.figures.stage.draw(&run.frame(step), viewpoint, size),
            Walkthrough::Schedule(story) => explain::draw(story, step, viewpoint.density.scale(), viewpoint.lang, size),
        }
    }

    pub(crate) fn strip(&self, step: usize, viewpoint: Viewpoint, size: Point) -> Option<Scene> {
        let Walkthrough::Sort(entry, run) = self else { return None };
        Some(entry.figures.strip?.draw(&run.frame(step), viewpoint, size))
    }

    /// All that can be known just before `step`, and nothing of its outcome.
    pub(crate) fn figure_before(&self, step: usize, viewpoint: Viewpoint, size: Point) -> Scene {
        match self {
            Walkthrough::Sort(..) => self.figure(step - 1, viewpoint, size),
            Walkthrough::Schedule(story) => {
                explain::draw_undecided(story, step, viewpoint.density.scale(), viewpoint.lang, size)
            }
        }
    }

    /// Up to a dozen, in the order of the run and spread over it. The seed picks the steps and what is asked of each.
    pub(crate) fn questions(&self, seed: u64, lang: Lang) -> Vec<Question> {
        const STREAM: u64 = 300;
        const MOST_STEPS_TRIED: usize = 30;
        let (mut random, mut steps): (_, Vec<_>) =
            (Random::new(seed, STREAM), (1..self.has_messages().len()).collect());
        let stretch = steps.len().div_ceil(MOST_QUESTIONS).max(1);
        let one_of = |steps: &mut [usize]| {
            random.shuffle(steps);
            steps.iter().take(MOST_STEPS_TRIED).find_map(|&step| match self {
                Walkthrough::Sort(entry, run) => {
                    sort_questions::ask(&entry.script, &run.frame(step), &mut random, lang)
                }
                Walkthrough::Schedule(story) => schedule_questions::ask(story, step, lang),
            })
        };
        steps.chunks_mut(stretch).filter_map(one_of).collect()
    }
}
