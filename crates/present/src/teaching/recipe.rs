//! A run that a slide or a question needs, before and after it is made.

use std::rc::Rc;

use lockstep_coflow::job::decisions::Decisions;
use lockstep_coflow::job::explored::Explored;
use lockstep_coflow::job::schedule::{ScheduleRequest, schedule};
use lockstep_coflow::job::source::Source as TraceSource;
use lockstep_coflow::limits::Limits;
use lockstep_coflow::observer::Progress;
use lockstep_coflow::refusal::Refusal as CoflowRefusal;
use lockstep_coflow::settings::Settings;
use lockstep_sorting::language::Source;
use lockstep_sorting::refusal::Refusal as SortRefusal;
use lockstep_sorting::request::SortRequest;
use lockstep_sorting::run::Run;
use lockstep_sorting::sorter::Sorter;
use serde::{Deserialize, Serialize};

use super::walkthrough::Walkthrough;
use crate::catalogue::Entry;
use crate::saved::coflow_link::{CoflowLink, TraceChoice};
use crate::saved::explain_link::ExplainLink;
use crate::saved::link::Link;
use crate::saved::route::{Route, Topic};
use crate::saved::sort_link::SortLink;
use crate::saved::write_link;
use crate::text::Lang;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Recipe {
    Sort(SortRequest),
    Schedule {
        trace: TraceChoice,
        settings: Settings,
        /// Whether its decisions are to be told one by one.
        is_told: bool,
    },
}

#[derive(Clone, Serialize, Deserialize)]
pub enum Material {
    Sort(Sorter, Rc<Run>),
    Schedule(Rc<Explored>),
}

/// Why a view or a question cannot be shown.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Unfit {
    Sort(SortRefusal),
    Schedule(CoflowRefusal),
    TooLargeToTell,
    /// A trace or circuits that are kept in one browser, by the file's name.
    NeedsAFile(String),
    NoProgram,
    /// The link is to a page that has no steps.
    NotARun,
    NothingToAsk,
    UnknownFigure {
        text: String,
        known: Vec<String>,
    },
    TooManyFigures {
        most: usize,
    },
}

impl From<SortRefusal> for Unfit {
    fn from(refusal: SortRefusal) -> Self {
        Unfit::Sort(refusal)
    }
}

impl From<CoflowRefusal> for Unfit {
    fn from(refusal: CoflowRefusal) -> Self {
        Unfit::Schedule(refusal)
    }
}

/// A page opens the nearest thing to a bad link, but a class must see exactly what was meant.
pub fn unless_ignored<T>((value, ignored): (T, Vec<impl Into<Unfit>>)) -> Result<T, Unfit> {
    let first = ignored.into_iter().next();
    first.map_or(Ok(value), |refusal| Err(refusal.into()))
}

/// What a link to a sort or to a program names.
pub fn sort_in(link: &Link, lang: Lang) -> Result<SortLink, Unfit> {
    let mut parameters = link.parameters.clone();
    unless_ignored(match &link.route {
        Route::Steps(Topic::Sort(path)) => SortLink::read(path, &parameters),
        Route::Write => {
            let text = write_link::take_text(&mut parameters, lang).ok_or(Unfit::NoProgram)??;
            let source = Source::read(&text).map_err(SortRefusal::from)?;
            SortLink::read_for(source.into(), &parameters)
        }
        _ => return Err(Unfit::NotARun),
    })
}

impl Recipe {
    /// For a link to a page with steps. A program of the gallery has its comments in `lang`.
    pub fn of_link(link: &Link, lang: Lang) -> Result<Recipe, Unfit> {
        if link.route != Route::Steps(Topic::Scheduler) {
            return Ok(Recipe::Sort(sort_in(link, lang)?.request));
        }
        let ExplainLink { state, ignored, .. } = ExplainLink::read(&link.parameters);
        Recipe::of_schedule(unless_ignored((state, ignored))?, true)
    }

    pub fn of_schedule(link: CoflowLink, is_told: bool) -> Result<Recipe, Unfit> {
        match link.trace {
            TraceChoice::File(name) => Err(Unfit::NeedsAFile(name)),
            trace => Ok(Recipe::Schedule {
                trace,
                settings: link.settings,
                is_told,
            }),
        }
    }

    pub fn make(&self, on_progress: &mut dyn FnMut(Progress)) -> Result<Material, Unfit> {
        let (trace, settings, is_told) = match self {
            Recipe::Sort(request) => {
                return Ok(Material::Sort(
                    request.sorter.clone(),
                    request.record()?.into(),
                ));
            }
            Recipe::Schedule {
                trace,
                settings,
                is_told,
            } => (trace, settings, *is_told),
        };

        let source = match trace {
            TraceChoice::Sample(sample) => TraceSource::Sample(*sample),
            TraceChoice::Text(text) => TraceSource::File(text.clone().into_bytes()),
            TraceChoice::File(name) => return Err(Unfit::NeedsAFile(name.clone())),
        };
        let request = ScheduleRequest {
            narrate: is_told,
            ..ScheduleRequest::new(settings.clone(), Limits::BROWSER)
        };
        let outcome = schedule(&source, request, on_progress)?;
        Ok(Material::Schedule(
            Explored::told(outcome, on_progress)?.into(),
        ))
    }
}

impl Material {
    pub fn walkthrough(&self) -> Result<Walkthrough, Unfit> {
        Ok(match self {
            Material::Sort(sorter, run) => {
                Walkthrough::Sort(Box::new(Entry::of_sorter(sorter)), run.clone())
            }
            Material::Schedule(explored) => {
                let decisions = Decisions::of(explored.clone()).ok_or(Unfit::TooLargeToTell)?;
                Walkthrough::Schedule(Rc::new(decisions))
            }
        })
    }
}
