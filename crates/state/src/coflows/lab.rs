//! `#/experiments`: the design of the studies, and which of their points have been run.

use std::cell::RefCell;
use std::rc::Rc;

use lockstep_coflow::choice::Method;
use lockstep_coflow::refusal::Refusal;
use lockstep_coflow::samples::Sample;
use lockstep_coflow::settings::Settings;
use lockstep_coflow::sweep::{SweepPoint, Trial};
use lockstep_common::Named;
use lockstep_present::saved::coflow_link::{CoflowLink, TraceChoice, own_trace_in};
use lockstep_present::saved::experiment_link::{Design, DesignPart, Study};
use lockstep_present::saved::link::Link;
use lockstep_present::saved::parameters::Parameters;
use lockstep_present::saved::route::Route;

use super::files::FileContent;
use super::notice::CoflowNotice;
use super::workbench::Workbench;
use crate::jobs::{Measure, Problem, Update, WithFiles, distinct};

type PointJob<File> = WithFiles<Measure, File>;

/// Every point that has been run. It outlives a page, so that coming back to one costs nothing.
pub type Notebook<File> = Rc<RefCell<Vec<(PointJob<File>, Rc<Vec<Trial>>)>>>;

#[derive(Clone)]
pub struct Lab<File> {
    design: Design,
    /// The studies that the user has started. Empty once they are done or cancelled.
    running: Vec<Study>,
    notebook: Notebook<File>,
}

/// How far the running studies are.
pub struct LabProgress<File> {
    /// The points that have no answer yet.
    pub due: Vec<PointJob<File>>,
    /// How many points there are in all.
    pub total: usize,
}

/// What has come in for the study that is shown.
pub struct LabResults {
    /// For each of the study's values, its trials over all seeds so far.
    pub by_value: Vec<Vec<Trial>>,
    pub is_complete: bool,
    /// The value that gets charts of its own: the base's, if the study has it.
    pub detailed: usize,
}

impl<File: FileContent> Lab<File> {
    /// The base setting goes on a workbench, which checks the trace before a study is spent on it.
    /// A bare link takes the paper's workload, on the user's own trace if `last_explored` has one.
    pub fn open(
        parameters: &Parameters,
        last_explored: &Parameters,
        notebook: Notebook<File>,
    ) -> (Self, Workbench<File>) {
        let mut parameters = parameters.clone();
        if parameters.is_empty() {
            let mut paper = Settings::default();
            paper.workload = paper.workload.as_in_the_paper();

            parameters = own_trace_in(last_explored);
            for (setting, text) in paper.changed() {
                parameters.push(setting.id(), text);
            }
        }

        let (design, ignored) = Design::take_from(&mut parameters);
        let start = CoflowLink {
            trace: TraceChoice::Sample(Sample::Datacenter),
            ..CoflowLink::default()
        };
        let lab = Lab {
            design,
            running: Vec::new(),
            notebook,
        };
        (lab, Workbench::open(start, &parameters, ignored))
    }

    pub fn design(&self) -> &Design {
        &self.design
    }

    pub fn link(&self, base: &CoflowLink) -> Link {
        let mut parameters = base.parameters();
        self.design.add_to(&mut parameters);
        Link::new(Route::Experiments, parameters)
    }

    pub fn set(&mut self, part: DesignPart, text: &str) -> Result<(), Refusal> {
        self.design.set(part, text)
    }

    pub fn show(&mut self, study: Study) {
        self.design.shown = study;
    }

    /// The last method cannot be taken away. A new one goes last, so that the first stays the one
    /// that the others are normalised by.
    pub fn include(&mut self, method: Method, is_included: bool) {
        let methods = &mut self.design.methods;
        if is_included && !methods.contains(&method) {
            methods.push(method);
        } else if !is_included && methods.iter().any(|&other| other != method) {
            methods.retain(|&other| other != method);
        }
    }

    pub fn run_shown(&mut self, base: &Settings) -> Result<(), Refusal> {
        self.design.plan(self.design.shown, base).points()?;
        self.running = vec![self.design.shown];
        Ok(())
    }

    /// The study that is shown goes first.
    pub fn run_all(&mut self, base: &Settings) -> Result<(), Refusal> {
        self.run_shown(base)?;
        self.running = Study::ALL.to_vec();
        self.running.rotate_left(self.design.shown as usize);
        Ok(())
    }

    pub fn cancel(&mut self) {
        self.running.clear();
    }

    /// Once every point has its answer it also stops, so that a later change of settings starts
    /// nothing.
    pub fn take_stock(&mut self, base: &WithFiles<Problem, File>) -> LabProgress<File> {
        let mut due = self.running_jobs(base);
        let total = due.len();
        due.retain(|job| self.answer(job).is_none());

        if due.is_empty() {
            self.cancel();
        }
        LabProgress { due, total }
    }

    /// One seed of every value comes before the next seed, so that whole curves appear early.
    fn running_jobs(&self, base: &WithFiles<Problem, File>) -> Vec<PointJob<File>> {
        let mut points: Vec<_> = self
            .running
            .iter()
            .flat_map(|&study| self.points(study, base))
            .collect();
        points.sort_by_key(|point| point.index % self.design.seeds);
        distinct(points.iter().map(|point| job_of(point, base)))
    }

    /// None if the study does not fit the base.
    fn points(&self, study: Study, base: &WithFiles<Problem, File>) -> Vec<SweepPoint> {
        let plan = self.design.plan(study, &base.job.settings);
        plan.points().unwrap_or_default()
    }

    fn answer(&self, job: &PointJob<File>) -> Option<Rc<Vec<Trial>>> {
        let notebook = self.notebook.borrow();
        let (_, trials) = notebook.iter().find(|(answered, _)| answered == job)?;
        Some(trials.clone())
    }

    /// A point that fails stops every study, and the notice says why.
    pub fn receive(
        &mut self,
        job: &PointJob<File>,
        update: Update<Result<Vec<Trial>, Refusal>>,
    ) -> Option<CoflowNotice> {
        let notice = match update {
            Update::Progress(_) => return None,
            Update::Done(Ok(trials)) => {
                self.notebook
                    .borrow_mut()
                    .push((job.clone(), Rc::new(trials)));
                return None;
            }
            Update::Done(Err(refusal)) => CoflowNotice::Refused(refusal),
            Update::Failed(failure) => CoflowNotice::Failed(failure),
        };
        self.cancel();
        Some(notice)
    }

    /// None until some point has its answer.
    pub fn results(&self, base: &WithFiles<Problem, File>) -> Option<LabResults> {
        let values = self.design.values(self.design.shown).len();
        let points = self.points(self.design.shown, base);
        let value_of = |point: &SweepPoint| point.position[0] as usize;

        let mut by_value = vec![Vec::new(); values];
        let mut answered = 0;
        for point in &points {
            let Some(trials) = self.answer(&job_of(point, base)) else {
                continue;
            };
            let numbered = trials.iter().map(|trial| Trial {
                point: point.index,
                ..trial.clone()
            });
            by_value[value_of(point)].extend(numbered);
            answered += 1;
        }

        let at_the_base = points
            .iter()
            .find(|point| point.settings == base.job.settings);
        (answered > 0).then(|| LabResults {
            by_value,
            is_complete: answered == points.len(),
            detailed: at_the_base.map_or(values / 2, value_of),
        })
    }
}

fn job_of<File: Clone>(point: &SweepPoint, base: &WithFiles<Problem, File>) -> PointJob<File> {
    let problem = Problem {
        trace: base.job.trace.clone(),
        settings: point.settings.clone(),
    };
    WithFiles {
        job: Measure {
            problem,
            methods: point.methods.clone(),
        },
        files: base.files.clone(),
    }
}
