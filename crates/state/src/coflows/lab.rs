//! `#/experiments`: the design of the studies, and which of their points have been run.

use std::collections::HashSet;

use lockstep_coflow::choice::Method;
use lockstep_coflow::refusal::Refusal;
use lockstep_coflow::samples::Sample;
use lockstep_coflow::settings::Settings;
use lockstep_coflow::study::{Comparison, Run};
use lockstep_coflow::sweep::{SweepPoint, Trial};
use lockstep_common::{CompactSort, Named};
use lockstep_present::saved::coflow_link::{CoflowLink, TraceChoice, own_trace_in};
use lockstep_present::saved::experiment_link::{Design, DesignPart, Study};
use lockstep_present::saved::link::Link;
use lockstep_present::saved::parameters::Parameters;
use lockstep_present::saved::route::Route;
use lockstep_present::saved::study_archive::{SavedSweep, trace_argument};
use lockstep_present::scene::schedule::experiment::Evidence;
use lockstep_present::text::{Lang, Worded};

use super::files::FileContent;
use super::notebook::{Notebook, Place, PointJob};
use super::notice::CoflowNotice;
use super::workbench::Workbench;
use crate::jobs::{Measure, Problem, Update, WithFiles};

/// The workers are given this many points at a time, however many there are.
const MOST_DUE: usize = 200;

#[derive(Clone)]
pub struct Lab<File> {
    design: Design,
    /// The studies that the user has started. Empty once they are done or cancelled.
    running: Vec<Study>,
    notebook: Notebook<File>,
    /// So many more answers, and the workers will soon be short of points.
    answers_until_stock: usize,
}

/// How far the running studies are.
pub struct LabProgress<File> {
    /// The next points that have no answer yet.
    pub due: Vec<PointJob<File>>,
    /// How many points have one, and how many there are in all.
    pub done: usize,
    pub total: usize,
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
            answers_until_stock: 0,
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

    /// The study that is shown goes first, if it is one of the paper's.
    pub fn run_all(&mut self, base: &Settings) -> Result<(), Refusal> {
        for study in Study::OF_THE_PAPER {
            self.design.plan(study, base).points()?;
        }
        let shown = Study::OF_THE_PAPER
            .iter()
            .position(|&study| study == self.design.shown);
        self.running = Study::OF_THE_PAPER.to_vec();
        self.running.rotate_left(shown.unwrap_or(0));
        self.design.shown = self.running[0];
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
        due.retain(|job| self.notebook.answer(job).is_none());

        let done = total - due.len();
        due.truncate(MOST_DUE);
        self.answers_until_stock = (due.len() * 3).div_ceil(4);

        if due.is_empty() {
            self.cancel();
        }
        LabProgress { due, done, total }
    }

    /// Taking stock passes over every point, so it is not worth doing for every answer.
    pub fn needs_stock(&self) -> bool {
        self.answers_until_stock == 0
    }

    /// One seed of every value comes before the next seed, so that whole curves appear early.
    fn running_jobs(&self, base: &WithFiles<Problem, File>) -> Vec<PointJob<File>> {
        let mut points: Vec<_> = self
            .running
            .iter()
            .flat_map(|&study| self.points(study, base))
            .collect();
        points.order_by_key(|point| point.index % self.design.seeds);
        let mut seen = HashSet::new();
        points.retain(|point| seen.insert(Place::of(&point.settings)));
        points.iter().map(|point| job_of(point, base)).collect()
    }

    /// None if the study does not fit the base.
    fn points(&self, study: Study, base: &WithFiles<Problem, File>) -> Vec<SweepPoint> {
        let plan = self.design.plan(study, &base.job.settings);
        plan.points().unwrap_or_default()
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
                self.notebook.add(job.clone(), trials);
                self.answers_until_stock = self.answers_until_stock.saturating_sub(1);
                return None;
            }
            Update::Done(Err(refusal)) => CoflowNotice::Refused(refusal),
            Update::Failed(failure) => CoflowNotice::Failed(failure),
        };
        self.cancel();
        Some(notice)
    }

    /// The study that is shown, and the others that have been run. Studies share the base's own
    /// point, so one that has no other value was never started.
    pub fn whole_study(&self, base: &WithFiles<Problem, File>, lang: Lang) -> Vec<SavedSweep> {
        let was_run = |&&study: &&Study| {
            let is_the_base = |point: &SweepPoint| {
                let mut settings = point.settings.clone();
                settings.workload.seed = base.job.settings.workload.seed;
                settings == base.job.settings
            };
            let has_answer =
                |point: &SweepPoint| self.notebook.answer(&job_of(point, base)).is_some();
            let points = self.points(study, base);
            study == self.design.shown
                || points
                    .iter()
                    .any(|point| !is_the_base(point) && has_answer(point))
        };
        let studies = Study::ALL.iter().filter(was_run);
        studies
            .filter_map(|&study| self.results(study, base, lang))
            .collect()
    }

    /// What has come in for a study. None until some point has its answer.
    pub fn results(
        &self,
        study: Study,
        base: &WithFiles<Problem, File>,
        lang: Lang,
    ) -> Option<SavedSweep> {
        let plan = self.design.plan(study, &base.job.settings);
        let points = plan.points().ok()?;
        let values = self.design.value_texts(study);
        let value_of = |point: &SweepPoint| point.position[0] as usize;

        let mut comparison = Comparison::new(Some(study.varied()), values, plan.seeds as usize);
        let trace = trace_argument(&base.job.trace);
        let mut runs = Vec::new();
        let mut answered = Vec::new();
        for point in &points {
            let Some(trials) = self.notebook.answer(&job_of(point, base)) else {
                continue;
            };
            for trial in trials.iter() {
                let mut run = Run::of(trial, &trace, &|refusal| refusal.words(lang));
                run.point = point.index;
                comparison.add(value_of(point), run.clone());
                runs.push(run);
            }
            answered.push((value_of(point), trials));
        }

        // The base's own value gets charts of its own, if the study has run it.
        let at_the_base = points
            .iter()
            .find(|point| point.settings == plan.base)
            .map(value_of);
        let has_run = |place: &usize| answered.iter().any(|(value, _)| value == place);
        let (middle, _) = answered.get(answered.len() / 2)?;
        let detailed = at_the_base.filter(has_run).unwrap_or(*middle);

        let at_the_detailed = answered.iter().filter(|(value, _)| *value == detailed);
        let evidence = Evidence {
            id: study.id().into(),
            axis: study.name(),
            held: String::new(),
            comparison,
            detailed,
            trials: at_the_detailed
                .flat_map(|(_, trials)| trials.iter().cloned())
                .collect(),
        };
        Some(SavedSweep {
            id: study.id().into(),
            plan,
            runs,
            slices: vec![evidence],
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
