//! `#/lessons/NAME`: which lesson, which part of it, and where in that.

use std::rc::Rc;

use lockstep_common::Named;
use lockstep_common::setting::{BadValue, Domain, OneOf, Switch, Whole};
use lockstep_present::saved::lesson_file::{NotALesson, packed, unpacked};
use lockstep_present::saved::link::Link;
use lockstep_present::saved::parameters::Parameters;
use lockstep_present::saved::route::Route;
use lockstep_present::teaching::lesson::{BuiltIn, Lesson, Slide};
use lockstep_sorting::refusal::Refusal;
use strum::{IntoStaticStr, VariantArray};

use super::slideshow::SlidePlace;
use crate::shared::Shared;

/// The names of a lesson that rides in its link, and of the one that is inside a saved HTML file.
const OWN: &str = "own";
const FILE: &str = "file";
const PACKED: &str = "packed";

pub const MOST_VARIANTS: usize = 60;
const USUAL_VARIANTS: usize = 4;

#[derive(Clone, PartialEq)]
pub struct LessonSource {
    /// To its first slide.
    link: Link,
    pub text: Rc<str>,
    pub lesson: Shared<Lesson>,
}

#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Part {
    Slides,
    Paper,
    Marking,
}

#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Sheet {
    Handout,
    Variants,
    Key,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LessonLink {
    pub part: Part,
    pub place: SlidePlace,
    pub sheet: Sheet,
    pub variants: usize,
    pub has_notes: bool,
}

impl LessonSource {
    /// None if no lesson has that `id`. `in_this_file` is packed, and empty in the app itself.
    pub fn named(
        id: &str,
        parameters: &Parameters,
        in_this_file: &str,
    ) -> Option<Result<Self, NotALesson>> {
        let mut link = Link::to(Route::Lesson(id.into()));
        let text = match id {
            OWN => {
                let own = parameters.get(PACKED).unwrap_or_default();
                link.parameters.push(PACKED, own);
                unpacked(own)
            }
            FILE => unpacked(in_this_file),
            _ => Ok(BuiltIn::named(id)?.text.into()),
        };
        Some(text.map(|text| LessonSource::at(link, &text)))
    }

    pub fn own(text: &str) -> LessonSource {
        let parameters = Parameters::from_iter([(PACKED, packed(text))]);
        LessonSource::at(Link::new(Route::Lesson(OWN.into()), parameters), text)
    }

    pub fn in_this_file(packed: &str) -> Option<LessonSource> {
        LessonSource::named(FILE, &Parameters::default(), packed)?.ok()
    }

    fn at(link: Link, text: &str) -> LessonSource {
        LessonSource {
            link,
            text: text.into(),
            lesson: Shared::new(Lesson::read(text)),
        }
    }

    pub fn link(&self, at: LessonLink) -> Link {
        let SlidePlace { slide, step } = at.place;
        let name = self
            .lesson
            .slides
            .get(slide)
            .and_then(|slide| slide.name.clone());
        let parameters = self.link.parameters.clone();
        let parameters = match at.part {
            Part::Slides => parameters
                .with(
                    "slide",
                    name.or((slide > 0).then(|| (slide + 1).to_string())),
                )
                .with_index("step", step),
            Part::Paper => parameters
                .with("part", Some(at.part.id()))
                .with("sheet", Some(at.sheet.id()))
                .with(
                    "variants",
                    (at.variants != USUAL_VARIANTS).then_some(at.variants),
                )
                .with_switch("notes", at.has_notes),
            Part::Marking => parameters.with("part", Some(at.part.id())),
        };
        Link::new(self.link.route.clone(), parameters)
    }

    /// By its name, or by its number from 1.
    fn slide(&self, text: &str) -> Result<usize, BadValue> {
        let slides = &self.lesson.slides;
        let named = |name: &str| {
            slides
                .iter()
                .position(|slide: &Slide| slide.name.as_deref() == Some(name))
        };
        if let Some(place) = named(text) {
            return Ok(place);
        }

        let number = Whole(0..=u32::MAX as usize).read("slide", text)?;
        let built_in = match &self.link.route {
            Route::Lesson(id) => BuiltIn::named(id),
            _ => None,
        };
        let as_released = built_in.and_then(|built_in| named(built_in.name_of_slide(number)?));
        Ok(as_released.unwrap_or(number.saturating_sub(1).min(slides.len() - 1)))
    }
}

impl Default for LessonLink {
    fn default() -> Self {
        LessonLink {
            part: Part::Slides,
            place: SlidePlace::default(),
            sheet: Sheet::Handout,
            variants: USUAL_VARIANTS,
            has_notes: false,
        }
    }
}

impl LessonLink {
    pub fn to(part: Part) -> LessonLink {
        LessonLink {
            part,
            ..LessonLink::default()
        }
    }

    /// The nearest valid state, and why anything was left out of it.
    pub fn read(source: &LessonSource, parameters: &Parameters) -> (LessonLink, Vec<Refusal>) {
        let mut parameters = parameters.clone();
        let mut ignored = Vec::new();
        let usual = LessonLink::default();

        let slide = parameters
            .get("slide")
            .map_or(Ok(0), |text| source.slide(text));
        let slide = slide.map_err(|bad| ignored.push(bad.into())).unwrap_or(0);
        let step = parameters.take_index("step", &mut ignored);
        let link = LessonLink {
            place: SlidePlace { slide, step },
            part: parameters
                .take_as("part", OneOf(Part::ALL), &mut ignored)
                .unwrap_or(usual.part),
            sheet: parameters
                .take_as("sheet", OneOf(Sheet::ALL), &mut ignored)
                .unwrap_or(usual.sheet),
            variants: parameters
                .take_as("variants", Whole(1..=MOST_VARIANTS), &mut ignored)
                .unwrap_or(usual.variants),
            has_notes: parameters
                .take_as("notes", Switch, &mut ignored)
                .unwrap_or(usual.has_notes),
        };
        (link, ignored)
    }
}
