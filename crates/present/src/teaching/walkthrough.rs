//! A sort or a schedule as steps with sentences and figures: what lessons, practice and printing
//! need of either.

use std::rc::Rc;

use lockstep_coflow::job::decisions::Decisions;
use lockstep_common::Random;
use lockstep_sorting::run::{Beat, Run};
use lockstep_sorting::settings::{Setting, Settings};

use super::pause::Pause;
use super::question::Question;
use super::{schedule_questions, sort_questions};
use crate::catalogue::{Entry, View};
use crate::scene::Scene;
use crate::scene::geometry::Point;
use crate::scene::schedule::explain;
use crate::scene::sorting::Viewpoint;
use crate::text::Lang;
use crate::text::coflow::decisions as narration;
use crate::text::page::explain as schedule_words;
use crate::text::sorting::settings::{label, value_name};
use crate::text::spans::Marked;

const MOST_QUESTIONS: usize = 12;
const MOST_OF_ONE_KIND: usize = 6;
/// In each stretch of the run, before giving up on a question from it.
const MOST_STEPS_TRIED: usize = 12;
pub(super) const QUESTIONS_STREAM: u64 = 300;

#[derive(Clone)]
pub enum Walkthrough {
    Sort(Box<Entry>, Rc<Run>),
    Schedule(Rc<Decisions>),
}

impl Walkthrough {
    pub fn title(&self, lang: Lang) -> String {
        match self {
            Self::Sort(entry, _) => entry.script.title(lang),
            Self::Schedule(_) => schedule_words::TITLE.of(lang).into(),
        }
    }

    pub fn last_step(&self) -> usize {
        match self {
            Self::Sort(_, run) => run.last_step(),
            Self::Schedule(decisions) => decisions.last_step(),
        }
    }

    /// For each step, whether it is a round with three beats.
    pub fn has_messages(&self) -> Vec<bool> {
        match self {
            Self::Sort(_, run) => run.has_messages(),
            Self::Schedule(_) => vec![false; self.last_step() + 1],
        }
    }

    pub fn sentence(&self, step: usize, lang: Lang) -> Marked {
        match self {
            Self::Sort(entry, run) => entry.script.sentence(&run.frame(step), Beat::Keep, lang),
            Self::Schedule(decisions) => narration::sentence(decisions, step, lang),
        }
    }

    pub fn figure(&self, step: usize, viewpoint: Viewpoint, size: Point) -> Scene {
        match self {
            Self::Sort(entry, run) => entry.figures.stage.draw(&run.frame(step), viewpoint, size),
            Self::Schedule(decisions) => {
                let scale = viewpoint.density.scale();
                explain::draw(decisions, step, scale, viewpoint.lang, size)
            }
        }
    }

    /// What its figure needs at this width. A sort's figures adapt to any height.
    pub fn least_height(&self, width: f64) -> f64 {
        match self {
            Self::Sort(..) => 0.0,
            Self::Schedule(decisions) => explain::least_height(decisions, width),
        }
    }

    /// Any view that it lacks is its main figure.
    pub fn view(&self, view: View, step: usize, viewpoint: Viewpoint, size: Point) -> Scene {
        match self {
            Self::Sort(entry, run) if entry.has(view) => {
                entry.draw(view, &run.frame(step), viewpoint, size)
            }
            _ => self.figure(step, viewpoint, size),
        }
    }

    /// All that can be known just before the question's step, with its subject marked.
    pub fn figure_for(&self, question: &Question, viewpoint: Viewpoint, size: Point) -> Scene {
        match self {
            Self::Sort(entry, run) => {
                let viewpoint = viewpoint.marking(question.focus);
                Pause::before(run, question.step).draw(entry.figures.stage, viewpoint, size)
            }
            Self::Schedule(decisions) => {
                let scale = viewpoint.density.scale();
                explain::draw_undecided(decisions, question.step, scale, viewpoint.lang, size)
            }
        }
    }

    /// The options that its answers depend on, in a line. Empty if it has none.
    pub fn options(&self, lang: Lang) -> String {
        match self {
            Self::Sort(entry, run) => {
                let settings = Settings {
                    options: run.options,
                    ..Settings::default()
                };
                let stated = |&option: &Setting| {
                    format!(
                        "{}: {}",
                        label(option).of(lang),
                        value_name(&settings, option, lang).to_lowercase()
                    )
                };
                // Where the keys start is plain from the figure.
                let options = entry.algorithm.iter().flat_map(|own| own.program().options);
                let deciding = options.filter(|&&option| option != Setting::Distribution);
                let options: Vec<_> = deciding.map(stated).collect();
                options.join(" · ")
            }
            Self::Schedule(decisions) => narration::rules_in_use(decisions, lang),
        }
    }

    /// One from each stretch of the run, in order, and as varied as the run allows. The seed picks
    /// the steps and what is asked.
    pub fn questions(&self, seed: u64, lang: Lang) -> Vec<Question> {
        let mut random = Random::new(seed, QUESTIONS_STREAM);
        let mut steps: Vec<_> = (1..=self.last_step()).collect();
        let stretch_length = steps.len().div_ceil(MOST_QUESTIONS).max(1);

        let mut questions = Vec::new();
        for stretch in steps.chunks_mut(stretch_length) {
            random.shuffle(stretch);
            let tried = stretch.iter().take(MOST_STEPS_TRIED);
            let mut candidates: Vec<_> = tried
                .flat_map(|&step| self.all_about(step, &mut random, lang))
                .collect();
            random.shuffle(&mut candidates);

            let fresh = candidates
                .into_iter()
                .filter_map(|question| Some((sameness(&question, &questions)?, question)));
            let freshest = fresh.min_by_key(|&(sameness, _)| sameness);
            questions.extend(freshest.map(|(_, question)| question));
        }
        questions
    }

    pub(super) fn all_about(&self, step: usize, random: &mut Random, lang: Lang) -> Vec<Question> {
        match self {
            Self::Sort(entry, run) => {
                sort_questions::all_about(**entry, &run.frame(step), random, lang)
            }
            Self::Schedule(decisions) => schedule_questions::all_about(decisions, step, lang),
        }
    }
}

/// How many earlier questions share its kind or its answer. None if it would only repeat them.
fn sameness(question: &Question, earlier: &[Question]) -> Option<usize> {
    let answers = question.right_answers();
    let of_its_kind = || earlier.iter().filter(|other| other.kind == question.kind);
    let is_repeat = of_its_kind()
        .any(|other| other.subject == question.subject && other.right_answers() == answers);
    let with_its_answer = earlier
        .iter()
        .filter(|other| other.right_answers() == answers)
        .count();

    let of_its_kind = of_its_kind().count();
    (!is_repeat && of_its_kind < MOST_OF_ONE_KIND).then_some(of_its_kind + with_its_answer)
}
