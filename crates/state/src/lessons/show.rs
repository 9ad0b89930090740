//! From what a slide asks for, by way of the runs that it needs, to what it shows.

use lockstep_coflow::job::explored::Explored;
use lockstep_coflow::refusal::quotation;
use lockstep_common::Named;
use lockstep_present::catalogue::{Entry, Staging, View, cost_charts, lab_report};
use lockstep_present::saved::coflow_link::{CoflowLink, Versus};
use lockstep_present::saved::lineup_link::{FEWEST_SIDES, Lineup, SIDE_NAMES};
use lockstep_present::saved::parameters::Parameters;
use lockstep_present::saved::route::{Route, Topic};
use lockstep_present::teaching::homework::{Task, seed_for};
use lockstep_present::teaching::lesson::{Content, Exhibit, Steps};
use lockstep_present::teaching::recipe::{Material, Recipe, Unfit, sort_in, unless_ignored};
use lockstep_present::teaching::walkthrough::Walkthrough;
use lockstep_present::text::Lang;
use lockstep_sorting::request::SortRequest;

use super::library::{Library, Made};
use crate::jobs::Prepare;
use crate::shared::Shared;
use crate::sorting::{CostStudy, CostView, Measuring, Runners, SortNotice, requests_of};

/// Whose variant is shown to those who have given no id. It is also the first on paper.
pub const EXAMPLE_STUDENT: &str = "paper 1";

const MOST_FIGURES: usize = 2;
const GANTT_FIGURES: [&str; 2] = ["chart", "spent"];

#[derive(Clone)]
pub enum Show {
    Nothing,
    /// Its runs have not come.
    Waiting,
    Unfit(Unfit),
    /// These two with the steps that it stops at.
    Run(RunShow, Vec<usize>),
    Race(Box<Runners>, Vec<usize>),
    Gantt(Box<GanttShow>),
    Cost(PageShow),
    Measure(PageShow),
    /// By its place among the lesson's tasks.
    Question(usize),
}

#[derive(Clone, PartialEq)]
pub struct RunShow {
    pub walkthrough: Shared<Walkthrough>,
    pub staging: Staging,
    pub followed: Option<u32>,
    pub inspected: Option<usize>,
}

#[derive(Clone, PartialEq)]
pub struct GanttShow {
    /// The schedule, and its rival if it has one.
    pub schedules: Vec<Shared<Explored>>,
    pub link: CoflowLink,
    pub has_chart: bool,
    /// Whether it shows where the time went.
    pub has_spent: bool,
}

/// Some figures of a page that does its own work.
#[derive(Clone, PartialEq)]
pub struct PageShow {
    pub parameters: Parameters,
    pub figures: Vec<String>,
}

#[derive(Clone)]
pub(super) struct Plan {
    pub jobs: Vec<Prepare>,
    pending: Pending,
}

/// All of a show but what its jobs make.
#[derive(Clone)]
enum Pending {
    Run {
        staging: Staging,
        followed: Option<u32>,
        inspected: Option<usize>,
        steps: Steps,
    },
    Race(Box<[SortRequest; 2]>, Steps),
    Gantt(Box<GanttShow>),
    Ready(Show),
}

impl Show {
    pub fn steps(&self) -> &[usize] {
        match self {
            Show::Run(_, steps) | Show::Race(_, steps) => steps,
            _ => &[0],
        }
    }
}

impl Plan {
    pub(super) fn of(content: &Content, tasks: &[Task], lang: Lang) -> Plan {
        match content {
            Content::Nothing | Content::Broken { .. } => Plan::ready(Show::Nothing),
            Content::View(exhibit) => {
                Plan::of_view(exhibit, lang).unwrap_or_else(|unfit| Plan::ready(Show::Unfit(unfit)))
            }
            // The example is made at once, to find out whether the question can be set at all.
            &Content::Question(place) => Plan {
                jobs: vec![Prepare::Variant(
                    tasks[place].spec.clone(),
                    seed_for(EXAMPLE_STUDENT, place),
                )],
                pending: Pending::Ready(Show::Question(place)),
            },
        }
    }

    fn ready(show: Show) -> Plan {
        Plan {
            jobs: Vec::new(),
            pending: Pending::Ready(show),
        }
    }

    fn of_view(exhibit: &Exhibit, lang: Lang) -> Result<Plan, Unfit> {
        let (recipes, pending) = match exhibit.link.route {
            Route::Cost => return Ok(Plan::ready(Show::Cost(cost(exhibit)?))),
            Route::Measure => return Ok(Plan::ready(Show::Measure(measure(exhibit)?))),
            Route::Compare => race(exhibit)?,
            Route::Coflows => gantt(exhibit)?,
            Route::Steps(Topic::Scheduler) => decisions(exhibit, lang)?,
            _ => sort(exhibit, lang)?,
        };
        let jobs = recipes.into_iter().map(Prepare::Run).collect();
        Ok(Plan { jobs, pending })
    }

    pub(super) fn show(&self, library: &Library) -> Show {
        let made = self.jobs.iter().map(|job| library.get(job).cloned());
        let Some(made) = made.collect::<Option<Result<Vec<_>, _>>>() else {
            return Show::Waiting;
        };
        made.and_then(|made| self.pending.with(&made))
            .unwrap_or_else(Show::Unfit)
    }
}

impl Pending {
    fn with(&self, made: &[Made]) -> Result<Show, Unfit> {
        Ok(match (self, made) {
            (
                Pending::Run {
                    staging,
                    followed,
                    inspected,
                    steps,
                },
                [Made::Run(_, Some(walkthrough))],
            ) => {
                let run = RunShow {
                    walkthrough: walkthrough.clone(),
                    staging: *staging,
                    followed: *followed,
                    inspected: *inspected,
                };
                Show::Run(run, steps.of_run(walkthrough.last_step())?)
            }
            (
                Pending::Race(requests, steps),
                [
                    Made::Run(Material::Sort(_, first), _),
                    Made::Run(Material::Sort(_, second), _),
                ],
            ) => {
                let runners = Runners::of(requests, [first, second].map(|run| Shared(run.clone())));
                let steps = steps.of_run(runners.ticks.len() - 1)?;
                Show::Race(Box::new(runners), steps)
            }
            (Pending::Gantt(gantt), _) => {
                let schedule = |made: &Made| match made {
                    Made::Run(Material::Schedule(explored), _) => Some(Shared(explored.clone())),
                    _ => None,
                };
                let mut gantt = gantt.clone();
                gantt.schedules = made.iter().filter_map(schedule).collect();
                Show::Gantt(gantt)
            }
            (Pending::Ready(show), _) => show.clone(),
            _ => unreachable!("a plan gets what its jobs asked for"),
        })
    }
}

/// Those that the slide names, if they are `known`, or else the `usual` ones.
fn figures(
    exhibit: &Exhibit,
    known: &[impl ToString],
    usual: &[&str],
) -> Result<Vec<String>, Unfit> {
    let known: Vec<_> = known.iter().map(ToString::to_string).collect();
    if let Some(unknown) = exhibit.figures.iter().find(|name| !known.contains(name)) {
        let text = quotation(unknown);
        return Err(Unfit::UnknownFigure { text, known });
    }
    match exhibit.figures.len() {
        0 => Ok(usual.iter().map(ToString::to_string).collect()),
        1..=MOST_FIGURES => Ok(exhibit.figures.clone()),
        _ => Err(Unfit::TooManyFigures { most: MOST_FIGURES }),
    }
}

type Planned = Result<(Vec<Recipe>, Pending), Unfit>;

fn sort(exhibit: &Exhibit, lang: Lang) -> Planned {
    let link = sort_in(&exhibit.link, lang)?;
    let entry = Entry::of_sorter(&link.request.sorter);
    let usual = match link.request.sorter.source() {
        Some(_) => Staging::MACHINE.toggled(View::Code),
        None => Staging::MACHINE,
    };
    let usual = Vec::from_iter(
        entry
            .staging_near(link.staging.unwrap_or(usual))
            .views()
            .map(View::id),
    );

    let names = figures(
        exhibit,
        &Vec::from_iter(entry.views().into_iter().map(View::id)),
        &usual,
    )?;
    let mut views = names.iter().filter_map(|name| View::from_id(name));
    let pending = Pending::Run {
        staging: Staging {
            first: views.next().unwrap_or(View::Machine),
            second: views.next(),
        },
        followed: link.followed,
        inspected: link.inspected,
        steps: exhibit.steps.clone(),
    };
    Ok((vec![Recipe::Sort(link.request)], pending))
}

fn decisions(exhibit: &Exhibit, lang: Lang) -> Planned {
    figures(exhibit, &[View::Machine.id()], &[])?;
    let pending = Pending::Run {
        staging: Staging::MACHINE,
        followed: None,
        inspected: None,
        steps: exhibit.steps.clone(),
    };
    Ok((vec![Recipe::of_link(&exhibit.link, lang)?], pending))
}

fn race(exhibit: &Exhibit) -> Planned {
    figures(exhibit, &[View::Machine.id()], &[])?;
    let parameters = exhibit.link.parameters.clone().without(&["step"]);
    let pair = unless_ignored(Lineup::read(&parameters, FEWEST_SIDES))?;
    let requests = requests_of(&pair).map_err(|(_, refusal)| refusal)?;
    let recipes = requests.iter().cloned().map(Recipe::Sort).collect();
    Ok((
        recipes,
        Pending::Race(Box::new(requests), exhibit.steps.clone()),
    ))
}

fn gantt(exhibit: &Exhibit) -> Planned {
    let parameters = &exhibit.link.parameters;
    let mut link = CoflowLink::start_for(parameters);
    unless_ignored(((), link.apply(parameters)))?;

    let mut recipes = vec![Recipe::of_schedule(link.clone(), false)?];
    match &link.versus {
        Some(Versus::File(name)) => return Err(Unfit::NeedsAFile(name.clone())),
        Some(Versus::Method(method)) => {
            let mut rival = link.clone();
            rival.settings = link.settings.for_method(*method);
            recipes.push(Recipe::of_schedule(rival, false)?);
        }
        None => {}
    }

    let names = figures(exhibit, &GANTT_FIGURES, &GANTT_FIGURES[..1])?;
    let [has_chart, has_spent] =
        GANTT_FIGURES.map(|figure| names.iter().any(|name| name == figure));
    let gantt = GanttShow {
        schedules: Vec::new(),
        link,
        has_chart,
        has_spent,
    };
    Ok((recipes, Pending::Gantt(Box::new(gantt))))
}

fn unless_noticed(notice: Option<&SortNotice>) -> Result<(), Unfit> {
    match notice {
        Some(SortNotice::Ignored(refusals)) => unless_ignored(((), refusals.clone())),
        Some(SortNotice::Refused(refusal)) => Err(refusal.clone().into()),
        _ => Ok(()),
    }
}

fn cost(exhibit: &Exhibit) -> Result<PageShow, Unfit> {
    let parameters = exhibit.link.parameters.clone();
    let study = CostStudy::open(&parameters);
    unless_noticed(study.notice())?;

    let (known, usually) = match study.view() {
        CostView::Curves => (&cost_charts::chart_names()[..], MOST_FIGURES),
        CostView::Terms => (&SIDE_NAMES[..study.lineup().0.len()], 1),
        CostView::Map => (&SIDE_NAMES[..study.lineup().0.len()], MOST_FIGURES),
    };
    let usual = match study.presented() {
        0 => &known[..usually],
        place => &known[place.min(known.len() - 1)..][..1],
    };
    let figures = figures(exhibit, known, usual)?;
    Ok(PageShow {
        parameters,
        figures,
    })
}

fn measure(exhibit: &Exhibit) -> Result<PageShow, Unfit> {
    let parameters = exhibit.link.parameters.clone();
    let measuring = Measuring::open(&parameters, 1);
    unless_noticed(measuring.notice())?;

    let known = lab_report::figure_names();
    let usual = &known[measuring.presented().min(known.len() - 1)];
    let figures = figures(exhibit, &known, &[usual])?;
    Ok(PageShow {
        parameters,
        figures,
    })
}
