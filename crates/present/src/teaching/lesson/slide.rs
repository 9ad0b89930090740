//! A lesson, once it has been read.

use std::ops::Range;

use lockstep_sorting::refusal::Refusal;

use super::mistake::Mistake;
use super::prose::{Prose, plain};
use crate::saved::link::Link;
use crate::teaching::homework::{Homework, Task};
use crate::teaching::recipe::Unfit;
use crate::text::Lang;

#[derive(Clone, Debug, PartialEq)]
pub struct Lesson {
    /// Never empty.
    pub slides: Vec<Slide>,
    /// In the order of their lines.
    pub mistakes: Vec<Mistake>,
    pub tasks: Vec<Task>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Slide {
    /// For links, which then survive a change in the order of the slides.
    pub name: Option<String>,
    /// Of the lesson's text.
    pub lines: Range<usize>,
    pub is_a_title: bool,
    pub(super) prose: Prose,
    pub(super) translations: Vec<(Lang, Prose)>,
    pub content: Content,
}

/// What a slide has under its text.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Content {
    #[default]
    Nothing,
    View(Exhibit),
    /// By its place among the lesson's tasks.
    Question(usize),
    /// One of the two, with a mistake in it.
    Broken {
        is_a_question: bool,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Exhibit {
    /// That of its link.
    pub(super) line: usize,
    pub(super) steps_line: usize,
    pub(super) figures_line: usize,
    pub link: Link,
    pub steps: Steps,
    /// By the names that its kind of page gives them. Empty for the usual ones.
    pub figures: Vec<String>,
}

/// Stretches of a run, each from its first step to its last. None stands for the run's end.
#[derive(Clone, Debug, PartialEq)]
pub struct Steps(pub(super) Vec<(Option<usize>, Option<usize>)>);

impl Exhibit {
    pub fn line_to_blame_for(&self, unfit: &Unfit) -> usize {
        match unfit {
            Unfit::Sort(Refusal::NoSuchStep { .. }) => self.steps_line,
            Unfit::UnknownFigure { .. } | Unfit::TooManyFigures { .. } => self.figures_line,
            _ => self.line,
        }
    }
}

impl Steps {
    /// In order, and each once.
    pub fn of_run(&self, last: usize) -> Result<Vec<usize>, Unfit> {
        let mut is_shown = vec![false; last + 1];
        for &(from, to) in &self.0 {
            let [from, to] = [from, to].map(|step| step.unwrap_or(last));
            let given = from.max(to);
            if given > last {
                return Err(Refusal::NoSuchStep { given, last }.into());
            }
            is_shown[from.min(to)..=given].fill(true);
        }
        Ok((0..=last).filter(|&step| is_shown[step]).collect())
    }
}

impl Slide {
    pub fn prose(&self, lang: Lang) -> &Prose {
        let translation = self.translations.iter().find(|(own, _)| *own == lang);
        translation.map_or(&self.prose, |(_, prose)| prose)
    }

    /// False if its view or its question has a mistake.
    pub fn has_its_content(&self) -> bool {
        !matches!(self.content, Content::Broken { .. })
    }

    pub fn title(&self, lang: Lang) -> String {
        plain(&self.prose(lang).title)
    }
}

impl Lesson {
    /// That of its first slide.
    pub fn title(&self, lang: Lang) -> String {
        self.slides[0].title(lang)
    }

    pub fn slide_on_line(&self, line: usize) -> usize {
        let later = self
            .slides
            .partition_point(|slide| slide.lines.start <= line);
        later.saturating_sub(1)
    }

    pub fn mistakes_on(&self, slide: usize) -> impl Iterator<Item = &Mistake> {
        let all = self.mistakes.iter();
        all.filter(move |mistake| self.slide_on_line(mistake.line) == slide)
    }

    /// None if it has no questions.
    pub fn homework(&self) -> Option<Homework> {
        (!self.tasks.is_empty()).then(|| Homework::of(self.title(Lang::En), self.tasks.clone()))
    }

    /// Nothing is marked while there is one, since the other questions' numbers would be wrong.
    pub fn mistake_in_a_question(&self) -> Option<&Mistake> {
        let is_broken = |slide: &Slide| {
            slide.content
                == Content::Broken {
                    is_a_question: true,
                }
        };
        self.mistakes_on(self.slides.iter().position(is_broken)?)
            .last()
    }
}
