//! The jobs that schedule, verify and export.

use std::rc::Rc;

use lockstep_coflow::bounds::Bound;
use lockstep_coflow::choice::Method;
use lockstep_coflow::explore::Column;
use lockstep_coflow::export::{write_circuits, write_coflows, write_perfetto};
use lockstep_coflow::instance::Solved;
use lockstep_coflow::job::bound::bound;
use lockstep_coflow::job::experiment::run_point;
use lockstep_coflow::job::explored::Explored;
use lockstep_coflow::job::own_stages::{NotScheduled, schedule_with};
use lockstep_coflow::job::schedule::{Outcome, ScheduleRequest, schedule};
use lockstep_coflow::job::source::Source;
use lockstep_coflow::job::verify::{Refused, VerifyRequest, verify};
use lockstep_coflow::limits::Limits;
use lockstep_coflow::lp::recovery::give_up_on_minilp;
use lockstep_coflow::observer::{Progress, Stage};
use lockstep_coflow::read::stage_files::stage_of;
use lockstep_coflow::refusal::{Refusal, SessionFault};
use lockstep_coflow::settings::{Setting, Settings};
use lockstep_coflow::sweep::{SweepPoint, Trial};
use lockstep_present::saved::coflow_link::TraceChoice;
use lockstep_present::saved::session::{Session, is_session};
use lockstep_present::text::Lang;
use lockstep_present::text::coflow::files::perfetto_names;
use serde::{Deserialize, Serialize};

use super::job::Job;
use crate::file_id;

const INDEXING: Progress = Progress {
    stage: Stage::Indexing,
    fraction: 0.0,
};

/// A trace, and how to schedule it. A trace that is a file is the first of the job's files.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Problem {
    pub trace: TraceChoice,
    pub settings: Settings,
}

impl Problem {
    fn source(&self, files: &mut impl Iterator<Item = Vec<u8>>) -> Source {
        match &self.trace {
            TraceChoice::Sample(sample) => Source::Sample(*sample),
            TraceChoice::Text(text) => Source::File(text.clone().into_bytes()),
            TraceChoice::File(_) => Source::File(files.next().unwrap_or_default()),
        }
    }

    fn request(self, solved: Option<Rc<Solved>>, narrate: bool) -> ScheduleRequest {
        ScheduleRequest {
            solved: solved.map(Rc::unwrap_or_clone),
            narrate,
            ..ScheduleRequest::new(self.settings, Limits::BROWSER)
        }
    }

    fn without_minilp(&self) -> Problem {
        let mut problem = self.clone();
        give_up_on_minilp(&mut problem.settings);
        problem
    }
}

/// A schedule of a trace that needs no file, with each of its decisions.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Narrate(pub Problem);

impl Job for Narrate {
    type Output = Result<Explored, Refusal>;

    fn perform(self, files: Vec<Vec<u8>>, on_progress: &mut dyn FnMut(Progress)) -> Self::Output {
        let source = self.0.source(&mut files.into_iter());
        let outcome = schedule(&source, self.0.request(None, true), on_progress)?;
        Explored::told(outcome, on_progress)
    }

    fn second_try(&self) -> Option<Self> {
        Some(Self(self.0.without_minilp()))
    }
}

/// A schedule to explore, of a file that may be anything that the user dropped.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Explore {
    pub problem: Problem,
    pub purpose: Purpose,
    /// From an earlier result, to save solving the LP again.
    pub solved: Option<Rc<Solved>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Purpose {
    Schedule {
        narrate: bool,
    },
    /// The job's last file has the circuits, or else an order or cores for the method to take.
    Verify {
        allow_cuts: bool,
    },
}

#[derive(Serialize, Deserialize)]
pub enum NotExplored {
    Refused(Refused),
    /// The file that was given as a trace is a session.
    Session(Result<OpenedSession, SessionFault>),
}

#[derive(Serialize, Deserialize)]
pub struct OpenedSession {
    pub session: Session,
    /// One for each of its files.
    pub file_ids: Vec<String>,
}

impl OpenedSession {
    fn read(bytes: &[u8]) -> Result<Self, SessionFault> {
        let session = Session::read(bytes)?;
        let file_ids = session.files.iter().map(|file| file_id::of(file)).collect();
        Ok(Self { session, file_ids })
    }
}

impl Explore {
    /// A method that has no such stage leaves the others to the paper's.
    fn with_own_stage(
        mut self,
        source: &Source,
        file: (Setting, Vec<u8>),
        on_progress: &mut dyn FnMut(Progress),
    ) -> Result<Explored, NotExplored> {
        let settings = &mut self.problem.settings;
        if settings.method.stages().placement.assign().is_none() {
            *settings = settings.for_method(Method::Paper);
        }

        let request = self.problem.request(self.solved, false);
        match schedule_with(source, &[file], request, on_progress) {
            Ok(outcome) => Ok(outcome.into()),
            Err(NotScheduled { stage, refusal }) => Err(NotExplored::Refused(match stage {
                Some(_) => Refused::Circuits(refusal),
                None => Refused::Trace(refusal),
            })),
        }
    }
}

impl Job for Explore {
    type Output = Result<Explored, NotExplored>;

    fn perform(self, files: Vec<Vec<u8>>, on_progress: &mut dyn FnMut(Progress)) -> Self::Output {
        let mut files = files.into_iter();
        let source = self.problem.source(&mut files);
        if let Source::File(bytes) = &source
            && is_session(bytes)
        {
            return Err(NotExplored::Session(OpenedSession::read(bytes)));
        }

        match self.purpose {
            Purpose::Schedule { narrate } => {
                let request = self.problem.request(self.solved, narrate);
                let refuse = |refusal| NotExplored::Refused(Refused::Trace(refusal));
                let outcome = schedule(&source, request, on_progress).map_err(refuse)?;
                on_progress(INDEXING);
                Explored::told(outcome, on_progress).map_err(refuse)
            }
            Purpose::Verify { allow_cuts } => {
                let circuits = files.next().unwrap_or_default();
                if let Some(stage) = stage_of(&circuits) {
                    return self.with_own_stage(&source, (stage, circuits), on_progress);
                }

                let request = VerifyRequest {
                    settings: self.problem.settings,
                    limits: Limits::BROWSER,
                    allow_cuts,
                    solved: self.solved.map(Rc::unwrap_or_clone),
                };
                let verdict = verify(&source, &circuits, request, on_progress)
                    .map_err(NotExplored::Refused)?;
                on_progress(INDEXING);
                Ok(verdict.into())
            }
        }
    }

    fn second_try(&self) -> Option<Self> {
        Some(Self {
            problem: self.problem.without_minilp(),
            ..self.clone()
        })
    }
}

/// The lower bound of a problem that has been scheduled.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FindBound {
    pub problem: Problem,
    pub solved: Option<Rc<Solved>>,
}

impl Job for FindBound {
    type Output = Result<Bound, Refusal>;

    fn perform(self, files: Vec<Vec<u8>>, on_progress: &mut dyn FnMut(Progress)) -> Self::Output {
        let source = self.problem.source(&mut files.into_iter());
        let solved = self.solved.map(Rc::unwrap_or_clone);
        bound(&source, &self.problem.settings, solved, on_progress)
    }

    fn second_try(&self) -> Option<Self> {
        Some(Self {
            problem: self.problem.without_minilp(),
            solved: self.solved.clone(),
        })
    }
}

/// One point of an experiment.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Measure {
    pub problem: Problem,
    pub methods: Vec<Method>,
}

impl Job for Measure {
    type Output = Result<Vec<Trial>, Refusal>;

    fn perform(self, files: Vec<Vec<u8>>, on_progress: &mut dyn FnMut(Progress)) -> Self::Output {
        let source = self.problem.source(&mut files.into_iter());
        let loaded = source.load(&self.problem.settings.reading, &mut |_| {})?;

        // Several studies can share a point, so the page numbers it.
        let point = SweepPoint {
            index: 0,
            position: Vec::new(),
            settings: self.problem.settings,
            methods: self.methods,
        };
        Ok(run_point(&loaded, &point, Limits::BROWSER, on_progress))
    }

    fn second_try(&self) -> Option<Self> {
        Some(Self {
            problem: self.problem.without_minilp(),
            methods: self.methods.clone(),
        })
    }
}

/// A file for the user to save. A schedule is made afresh for it, since the page keeps none in the
/// order in which it was made.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Export {
    Circuits(Problem, Rc<Solved>),
    Coflows(Problem, Rc<Solved>),
    Perfetto(Problem, Rc<Solved>, Lang),
    /// The session's files are the job's.
    Session(Session),
}

/// The bytes of a file.
pub struct Written(pub Vec<u8>);

impl Export {
    pub fn file_name(&self) -> &'static str {
        match self {
            Self::Circuits(..) => "circuits.csv",
            Self::Coflows(..) => "coflows.csv",
            Self::Perfetto(..) => "perfetto.json",
            Self::Session(_) => "lockstep-session.json",
        }
    }
}

/// It needs no second try: its settings name a solver that has answered, and bring its answer.
impl Job for Export {
    type Output = Result<Written, Refusal>;

    fn perform(self, files: Vec<Vec<u8>>, on_progress: &mut dyn FnMut(Progress)) -> Self::Output {
        const IN_MEMORY: &str = "writing to memory cannot fail";

        let mut bytes = Vec::new();
        match self {
            Self::Circuits(problem, solved) => {
                let outcome = schedule_again(problem, solved, files, on_progress)?;
                write_circuits(&mut bytes, &outcome.workload, &outcome.circuits).expect(IN_MEMORY);
            }
            Self::Coflows(problem, solved) => {
                let outcome = schedule_again(problem, solved, files, on_progress)?;
                write_coflows(&mut bytes, &outcome.workload, &outcome.score).expect(IN_MEMORY);
            }
            Self::Perfetto(problem, solved, lang) => {
                let outcome = schedule_again(problem, solved, files, on_progress)?;
                let network = outcome.settings.network();
                let names = perfetto_names(lang);
                write_perfetto(
                    &mut bytes,
                    &outcome.workload,
                    &network,
                    &outcome.circuits,
                    names,
                )
                .expect(IN_MEMORY);
            }
            Self::Session(mut session) => {
                session.files = files.into_iter().map(Column).collect();
                bytes = session.to_json().into_bytes();
            }
        }
        Ok(Written(bytes))
    }
}

fn schedule_again(
    problem: Problem,
    solved: Rc<Solved>,
    files: Vec<Vec<u8>>,
    on_progress: &mut dyn FnMut(Progress),
) -> Result<Outcome, Refusal> {
    let source = problem.source(&mut files.into_iter());
    schedule(&source, problem.request(Some(solved), false), on_progress)
}
