//! The trace and settings that a coflow page works on, and the schedules that have come back for them.

use js_sys::Uint8Array;
use wasm_bindgen_futures::spawn_local;

use super::Notice;
use super::jobs::Job;
use super::shelf::{Held, Slot};
use crate::app::pool::Update;
use crate::app::prelude::*;
use crate::coflow::refusal::{Cause, Limit, Refusal};
use crate::job::explore::Work;
use crate::job::explored::Explored;
use crate::job::schedule::{Progress, Settings};
use crate::job::task::Answer;
use crate::job::verify::Refused;
use crate::saved::coflow_link::{CoflowLink, TraceChoice, Versus};
use crate::saved::session::Session;

#[derive(Clone, Default, PartialEq)]
pub(super) struct Inputs {
    pub state: CoflowLink,
    /// By slot, the files that `state` names.
    pub files: [Option<Held>; 2],
}

#[derive(Clone, Default)]
pub(super) struct Workbench {
    /// What the controls show.
    pub inputs: Inputs,
    /// The last inputs that were scheduled, to which a refusal goes back.
    pub accepted: Inputs,
    /// The schedule, and the one that it is compared with.
    pub results: [Option<(Job, Shared<Explored>)>; 2],
    pub progress: Option<Progress>,
    /// The job that is due was cancelled or has failed, and waits for the user.
    pub is_halted: bool,
    pub notice: Option<Notice>,
    /// Goes up when `inputs` brings a view of its own, as a link or a session does, or needs a new one.
    pub views_given: usize,
    pub narrates: bool,
    /// Reading a file takes time, and only the one chosen last counts.
    pub uploads: usize,
    /// The file that the link named and the browser lacks. The link's view is kept for it.
    pub awaited: Option<(Slot, String)>,
    /// The version and the objective of a session that is being opened.
    pub expected: Option<(String, f64)>,
}

impl Inputs {
    pub(super) fn name_in(&self, slot: Slot) -> Option<&String> {
        match (slot, &self.state.trace, &self.state.versus) {
            (Slot::Trace, TraceChoice::File(name), _) | (Slot::Circuits, _, Some(Versus::File(name))) => Some(name),
            _ => None,
        }
    }

    /// None while a file is still being fetched.
    pub(super) fn job(&self, work: Work) -> Option<Job> {
        let slots = [Slot::Trace].into_iter().chain(matches!(work, Work::Verify { .. }).then_some(Slot::Circuits));
        let files = slots
            .filter(|&slot| self.name_in(slot).is_some())
            .map(|slot| Some(self.files[slot as usize].as_ref()?.content.clone()));
        Some(Job {
            trace: self.state.trace.clone(),
            files: files.collect::<Option<_>>()?,
            settings: self.state.settings.clone(),
            work,
        })
    }

    pub(super) fn rival_job(&self) -> Option<Job> {
        match self.state.versus.as_ref()? {
            Versus::File(_) => self.job(Work::Verify { allow_cuts: self.state.allow_cuts }),
            Versus::Method(method) => {
                let settings = Settings {
                    method: *method,
                    order: None,
                    assign: None,
                    dispatch: None,
                    ..self.state.settings.clone()
                };
                Some(Job { settings, ..self.job(Work::Schedule { narrate: false })? })
            }
        }
    }
}

impl Workbench {
    /// `ignored` has what was wrong with the parts of the link that the page has read itself.
    pub(super) fn open(mut state: CoflowLink, link: &Link, mut ignored: Vec<Refusal>) -> Workbench {
        let accepted = Inputs { state: state.clone(), ..Inputs::default() };
        ignored.extend(state.apply(&link.parameters));
        let notice = (!ignored.is_empty()).then_some(Notice::Ignored(ignored));
        Workbench { inputs: Inputs { state, ..Inputs::default() }, accepted, notice, ..Workbench::default() }
    }

    fn wanted(&self) -> [Option<Job>; 2] {
        [self.inputs.job(Work::Schedule { narrate: self.narrates }), self.inputs.rival_job()]
    }

    /// The rival waits for the schedule, whose LP it may share.
    pub(super) fn next_job(&self) -> Option<(usize, Job)> {
        let is_answered =
            |side: usize, job: &Job| self.results[side].as_ref().is_some_and(|(answered, _)| answered == job);
        self.wanted()
            .into_iter()
            .enumerate()
            .filter_map(|(side, job)| Some((side, job?)))
            .find(|(side, job)| !is_answered(*side, job))
    }

    /// Whether the schedule on screen is not for the settings in the controls.
    pub(super) fn is_stale(&self) -> bool {
        matches!(self.next_job(), Some((0, _)))
    }

    pub(super) fn schedule(&self) -> Option<&Shared<Explored>> {
        self.results[0].as_ref().map(|(_, explored)| explored)
    }

    /// Only while it is of the same workload and network as the schedule on screen.
    pub(super) fn rival(&self) -> Option<&Shared<Explored>> {
        self.results[1]
            .as_ref()
            .filter(|(job, _)| self.accepted.rival_job().as_ref() == Some(job))
            .map(|(_, explored)| explored)
    }

    pub(super) fn change(&mut self, change: impl FnOnce(&mut CoflowLink) -> Result<(), Refusal>) {
        let mut state = self.inputs.state.clone();
        self.notice = change(&mut state)
            .and_then(|()| state.settings.stages())
            .err()
            .map(|refusal| Notice::Refused(None, refusal));
        if self.notice.is_none() {
            (self.inputs.state, self.is_halted, self.expected) = (state, false, None);
            if self.next_job().is_none() {
                self.accepted = self.inputs.clone();
            }
        }
    }

    pub(super) fn set(&mut self, name: &str, text: &str) {
        self.change(|state| {
            let settings = &mut state.settings;
            match (name, text) {
                ("method", _) => (settings.order, settings.assign, settings.dispatch) = (None, None, None),
                ("fabric", "eps") => {
                    (settings.method, settings.dispatch, state.versus) = (Settings::default().method, None, None)
                }
                ("sample", _) => {
                    (settings.format, state.view) = (None, Default::default());
                    state.versus.take_if(|versus| matches!(versus, Versus::File(_)));
                }
                ("versus", "") => {
                    state.versus = None;
                    return Ok(());
                }
                _ => {}
            }
            state.set(name, text)
        });
    }

    pub(super) fn receive(&mut self, side: usize, job: &Job, update: Update) {
        self.progress = None;
        match update {
            Update::Progress(progress) => self.progress = Some(progress),
            Update::Done(Answer::Explored(explored)) => self.accept(side, job, Shared(explored.into())),
            Update::Done(Answer::Session(Ok(session))) => self.adopt(&session),
            Update::Done(Answer::Session(Err(fault))) => self.go_back(Notice::Session(fault)),
            Update::Done(Answer::Refused(refused)) => {
                let (slot, refusal) = match refused {
                    Refused::Trace(refusal) => (Slot::Trace, refusal),
                    Refused::Circuits(refusal) => (Slot::Circuits, refusal),
                };
                let is_new = self.inputs.files[slot as usize] != self.accepted.files[slot as usize];
                let name = self.inputs.files[slot as usize].as_ref().filter(|_| is_new).map(|held| held.name.clone());
                // A trace too large for this method may suit another, so it stays while the user picks one.
                self.is_halted = side == 0
                    && is_new
                    && matches!(
                        refusal.cause,
                        Cause::PastLimit(Limit::LpCoflows | Limit::Circuits | Limit::MatchedPairs, _)
                    );
                if self.is_halted {
                    self.notice = Some(Notice::Refused(name, refusal))
                } else {
                    self.go_back(Notice::Refused(name, refusal))
                }
            }
            Update::Failed(why) => (self.notice, self.is_halted) = (Some(Notice::Failed(why)), true),
            _ => {}
        }
    }

    fn accept(&mut self, side: usize, job: &Job, explored: Shared<Explored>) {
        if self.narrates && crate::job::story::Story::of(explored.0.clone()).is_none() {
            return self.go_back(Notice::TooLargeToTell);
        }
        let now = explored.report().map_or(0.0, |report| report.weighted_completion);
        let keeps_old_view = self.expected.is_none() && self.results[0].is_some();
        if let Some((version, saved)) = self.expected.take().filter(|(_, saved)| *saved != now) {
            self.notice = Some(Notice::ResultDiffers { version, saved, now });
        }
        if keeps_old_view
            && (self.inputs.state.trace != self.accepted.state.trace || self.inputs.files[0] != self.accepted.files[0])
        {
            self.views_given += 1;
        }
        self.results[side] = Some((job.clone(), explored));
        self.accepted = self.inputs.clone();
        if self.next_job().is_some() {
            self.accepted.state.versus = None;
        }
        for slot in [Slot::Trace, Slot::Circuits].into_iter().filter(|&slot| self.accepted.name_in(slot).is_some()) {
            self.accepted.files[slot as usize].iter().for_each(|held| slot.keep(held));
        }
    }

    fn go_back(&mut self, notice: Notice) {
        self.is_halted = self.inputs == self.accepted;
        (self.inputs, self.notice, self.expected) = (self.accepted.clone(), Some(notice), None);
    }

    fn adopt(&mut self, session: &Session) {
        self.inputs = Inputs { state: session.state(), ..Inputs::default() };
        let mut contents = session.files.iter();
        for slot in [Slot::Trace, Slot::Circuits] {
            let name = self.inputs.name_in(slot).cloned();
            self.inputs.files[slot as usize] =
                name.and_then(|name| Held::of(name, &Uint8Array::from(&contents.next()?[..])).ok());
        }
        // Scheduled afresh, so that its result can be compared with the one that was saved.
        self.results = [None, None];
        (self.expected, self.views_given) = (Some((session.version.clone(), session.objective)), self.views_given + 1);
    }
}

/// Fetches the files that the link names, takes dropped traces, and runs whichever job is due.
#[hook]
pub(super) fn use_workbench(store: &Store<Workbench>) {
    use_dropped_file(store.on_drop());
    use_effect_with(store.clone(), |store| spawn_local(store.clone().fetch_named_files()));
    let store = store.clone();
    use_effect_with(store.read(|bench| bench.next_job().filter(|_| !bench.is_halted)), move |due| {
        let running = due.clone().map(|(side, job)| {
            let fitting = |explored: &Shared<Explored>| {
                explored.ordering().filter(|old| old.is_valid_for(&job.settings)).cloned()
            };
            let ordering =
                store.read(|bench| bench.results.iter().flatten().find_map(|(_, explored)| fitting(explored)));
            job.clone().start(ordering, move |update| store.update(|bench| bench.receive(side, &job, update)))
        });
        move || drop(running)
    });
}

/// The notice, and either the progress or the offer to run again.
pub(super) fn status(store: &Store<Workbench>, lang: Lang) -> Html {
    let Workbench { notice, progress: made, is_halted, .. } = store.get();
    let what = made.map_or_else(|| common::WORKING.of(lang).into(), |made| made.stage.words(lang));
    let is_due = store.read(|bench| bench.next_job().is_some());
    html! {
        <>
            { alert(notice.map(|notice| notice.words(lang)), store.on(|bench, _| bench.notice = None), lang) }
            if is_due && is_halted {
                <div class="progress">
                    <span role="status">{ super::words::CANCELLED.of(lang) }</span>
                    <button
                        class="small"
                        onclick={store.on(|bench, _| (bench.is_halted, bench.notice) = (false, None))}
                    >
                        { super::words::RUN_AGAIN.of(lang) }
                    </button>
                </div>
            } else if is_due {
                { progress(what, made.map(|made| made.fraction.into()), store.on(|bench, _| bench.is_halted = true), lang) }
            }
        </>
    }
}
