//! `#/sort/…`: one run, step by step.

use lockstep_common::Random;
use lockstep_present::catalogue::{Entry, Staging};
use lockstep_present::saved::link::Link;
use lockstep_present::saved::parameters::Parameters;
use lockstep_present::saved::route::AlgorithmPath;
use lockstep_present::saved::sort_link::{SortLink, make_runnable};
use lockstep_present::text::Lang;
use lockstep_sorting::algorithms::Algorithm;
use lockstep_sorting::presets::Preset;
use lockstep_sorting::refusal::Refusal;
use lockstep_sorting::request::SortRequest;
use lockstep_sorting::run::Run;
use lockstep_sorting::settings::Setting;

use super::notice::SortNotice;
use crate::jobs::{RecordSort, Update};
use crate::playback::{Command, Playback, Position};
use crate::shared::Shared;

mod clicks;
mod programs;

const SHUFFLE_STREAM: u64 = 0;

#[derive(Clone)]
pub struct Stepper {
    /// What the controls show. It is always one that the algorithm accepts.
    request: SortRequest,
    status: StepperStatus,
    /// The run on screen, which stays there until the next has come.
    shown: Option<Recorded>,
    playback: Playback,
    /// Made while a run was on its way, and meant for that one.
    early_presses: Vec<Command>,
    followed: Option<u32>,
    inspected: Option<usize>,
    /// None for the usual views. It outlasts an algorithm that lacks one of them.
    staging: Option<Staging>,
    notice: Option<SortNotice>,
    /// Keys that the present algorithm could not take, kept for the next.
    set_aside: Option<Vec<i32>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StepperStatus {
    /// A worker is recording the request. With no place to open at, a run opens at its start, or
    /// where it goes wrong.
    Recording { opens_at: Option<Position> },
    /// The run on screen is the request's.
    Ready,
    /// The first run failed, so there is none to go back to.
    Failed { opens_at: Option<Position> },
}

/// A run, and the request that it answers.
#[derive(Clone, PartialEq)]
pub struct Recorded {
    pub request: SortRequest,
    pub run: Shared<Run>,
}

impl Stepper {
    pub fn open(path: &AlgorithmPath, parameters: &Parameters) -> Stepper {
        let (link, ignored) = SortLink::read(path, parameters);
        Stepper::at(link, ignored)
    }

    pub(crate) fn at(link: SortLink, ignored: Vec<Refusal>) -> Stepper {
        let opens_at = Some(Position {
            step: link.step,
            beat: link.beat,
        });

        let mut playback = Playback::default();
        playback.apply(Command::SetAdvance(link.advance));

        Stepper {
            request: link.request,
            status: StepperStatus::Recording { opens_at },
            shown: None,
            playback,
            early_presses: Vec::new(),
            followed: link.followed,
            inspected: link.inspected,
            staging: link.staging,
            notice: SortNotice::of_link(ignored),
            set_aside: None,
        }
    }

    pub fn request(&self) -> &SortRequest {
        &self.request
    }

    pub fn status(&self) -> StepperStatus {
        self.status
    }

    pub fn shown(&self) -> Option<&Recorded> {
        self.shown.as_ref()
    }

    pub fn playback(&self) -> &Playback {
        &self.playback
    }

    /// The id of the key that the user clicked.
    pub fn followed(&self) -> Option<u32> {
        self.followed
    }

    /// The processor that the user clicked.
    pub fn inspected(&self) -> Option<usize> {
        self.inspected
    }

    pub fn staging(&self) -> Option<Staging> {
        self.staging
    }

    pub fn set_staging(&mut self, staging: Option<Staging>) {
        self.staging = staging;
    }

    pub fn notice(&self) -> Option<&SortNotice> {
        self.notice.as_ref()
    }

    /// To what is on screen.
    pub fn link(&self) -> Option<Link> {
        let link = SortLink {
            request: self.shown.as_ref()?.request.clone(),
            step: self.playback.at().step,
            beat: self.playback.at().beat,
            followed: self.followed,
            inspected: self.inspected,
            staging: self.staging,
            advance: self.playback.advance(),
        };
        Some(link.link())
    }

    pub fn due(&self) -> Option<RecordSort> {
        let is_recording = matches!(self.status, StepperStatus::Recording { .. });
        is_recording.then(|| RecordSort(self.request.clone()))
    }

    pub fn set(&mut self, setting: Setting, text: &str) {
        // A cost changes the times and a threshold the keys, but neither any of the steps.
        let keeps_steps = Setting::COSTS.contains(&setting) || setting == Setting::Threshold;

        match self.request_with(setting, text, keeps_steps) {
            Ok(request) if keeps_steps => self.ask_in_place(request),
            Ok(request) => self.ask(request, None),
            Err(refusal) => self.notice = Some(SortNotice::Refused(refusal)),
        }
    }

    /// With one setting changed, and the others changed as the user would want.
    fn request_with(
        &self,
        setting: Setting,
        text: &str,
        keeps_steps: bool,
    ) -> Result<SortRequest, Refusal> {
        let mut request = self.request.clone();
        let settings = &mut request.settings;
        settings.set(setting, text)?;

        if setting == Setting::N {
            // The example and the user's own keys come in one size only.
            let had_own_keys = settings.keys.take().is_some();
            if had_own_keys || settings.preset == Preset::Example {
                settings.preset = Preset::Random;
            }
        }
        if setting == Setting::Preset {
            settings.keys = None;
            settings.n = (settings.preset != Preset::Example).then(|| self.request.key_count());
        }
        if !keeps_steps {
            settings.forget_decisions();
        }
        if matches!(setting, Setting::Keys | Setting::N | Setting::Preset) {
            settings.threshold = None;
        }

        let outgrew_p = matches!(request.check(), Err(Refusal::ImpossibleProcessors { .. }));
        if outgrew_p && setting != Setting::P {
            request.settings.p = None;
        }
        request.check()?;
        Ok(request)
    }

    /// Other random keys of the same kind, or else these same keys in another order.
    pub fn shuffle(&mut self) {
        let mut request = self.request.clone();
        let settings = &mut request.settings;
        settings.seed = settings.seed.wrapping_add(1);
        settings.forget_decisions();

        if !settings.has_random_keys() {
            let mut keys = self.request.input();
            Random::new(settings.seed, SHUFFLE_STREAM).shuffle(&mut keys);
            settings.keys = Some((self.request.program().adapt)(keys));
        }
        self.ask(request, None);
    }

    /// Takes the keys along, if the algorithm can have them.
    pub fn switch_to(&mut self, algorithm: Algorithm) {
        let keys_on_screen = self.request.input();
        let mut request = self.request.for_sorter(algorithm.into());
        request.settings.p = None;
        request.settings.n = Some(keys_on_screen.len());

        // A preset is kept only if it gives the same keys, and each algorithm has its own example.
        let keys = self.set_aside.take().unwrap_or(keys_on_screen);
        if request.input() != keys || request.settings.preset == Preset::Example {
            request.settings.keys = Some(keys.clone());
        }

        let refusal = make_runnable(&mut request).into_iter().next();
        self.ask(request, None);
        self.set_aside = refusal.is_some().then_some(keys);
        self.notice = refusal.map(SortNotice::ExampleInstead);
    }

    pub fn play(&mut self, command: Command) {
        if self.due().is_some() && command.is_a_press_of_the_clicker() {
            self.early_presses.push(command);
        }
        self.playback.apply(command);
    }

    pub fn stop_following(&mut self) {
        self.followed = None;
    }

    pub fn stop_inspecting(&mut self) {
        self.inspected = None;
    }

    pub fn dismiss_notice(&mut self) {
        self.notice = None;
    }

    /// Goes back to the run on screen, or with none, to the algorithm's example.
    pub fn cancel(&mut self) {
        let request = match &self.shown {
            Some(shown) => shown.request.clone(),
            None => SortRequest::new(self.request.sorter.clone()),
        };
        self.want(request, None);
    }

    pub fn try_again(&mut self) {
        if let StepperStatus::Failed { opens_at } = self.status {
            self.ask(self.request.clone(), opens_at);
        }
    }

    fn ask(&mut self, request: SortRequest, opens_at: Option<Position>) {
        self.set_aside
            .take_if(|_| request.input() != self.request.input());
        self.notice = None;
        self.want(request, opens_at);
    }

    /// For a run with the same steps as the last one that was asked for, which may not have come.
    fn ask_in_place(&mut self, request: SortRequest) {
        let StepperStatus::Recording { opens_at } = self.status else {
            return self.ask(request, Some(self.playback.at()));
        };
        let early_presses = std::mem::take(&mut self.early_presses);
        self.ask(request, opens_at);
        self.early_presses = early_presses;
    }

    fn want(&mut self, request: SortRequest, opens_at: Option<Position>) {
        self.early_presses.clear();
        self.playback.pause();
        let is_on_screen = self
            .shown
            .as_ref()
            .is_some_and(|shown| shown.request == request);
        self.request = request;
        self.status = if is_on_screen {
            StepperStatus::Ready
        } else {
            StepperStatus::Recording { opens_at }
        };
    }

    pub fn receive(&mut self, job: &RecordSort, update: Update<Result<Run, Refusal>>) {
        let StepperStatus::Recording { opens_at } = self.status else {
            return;
        };
        // The request may have changed since the job began.
        if job.0 != self.request {
            return;
        }

        match update {
            Update::Progress(_) => {}
            Update::Done(Ok(run)) => self.show(job.0.clone(), run, opens_at),
            // Only running it shows that a link's winner is impossible. The earlier ones stand.
            Update::Done(Err(refusal @ Refusal::WinnerDoesNotWrite { step, .. })) => {
                let mut request = self.request.clone();
                request.settings.winners.retain(|winner| winner.step < step);
                self.want(request, opens_at);
                self.add_ignored(refusal);
            }
            Update::Done(Err(refusal @ Refusal::CannotBePivot { step, .. })) => {
                let mut request = self.request.clone();
                request.settings.pivots.retain(|pivot| pivot.step < step);
                self.want(request, opens_at);
                self.add_ignored(refusal);
            }
            Update::Done(Err(refusal)) => self.fail(SortNotice::Refused(refusal), opens_at),
            Update::Failed(failure) => self.fail(SortNotice::Failed(failure), opens_at),
        }
    }

    fn show(&mut self, request: SortRequest, run: Run, opens_at: Option<Position>) {
        let opens_at = opens_at.unwrap_or_else(|| usual_opening(&run));
        if opens_at.step > run.last_step() {
            self.add_ignored(Refusal::NoSuchStep {
                given: opens_at.step,
                last: run.last_step(),
            });
        }

        let phases = Entry::of_sorter(&request.sorter)
            .script
            .phases(&run, Lang::En);
        self.playback
            .set_phase_ends(phases.iter().map(|(_, steps)| steps.end - 1).collect());
        self.playback.load(run.has_messages(), opens_at);
        for press in self.early_presses.drain(..) {
            self.playback.apply(press);
        }
        self.followed = self.followed.filter(|&id| (id as usize) < run.input.len());
        self.inspected = self
            .inspected
            .filter(|&label| label < run.topology.processors);
        self.shown = Some(Recorded {
            request,
            run: Shared::new(run),
        });
        self.status = StepperStatus::Ready;
    }

    fn add_ignored(&mut self, refusal: Refusal) {
        match &mut self.notice {
            Some(SortNotice::Ignored(reasons)) => reasons.push(refusal),
            notice => *notice = Some(SortNotice::Ignored(vec![refusal])),
        }
    }

    fn fail(&mut self, notice: SortNotice, opens_at: Option<Position>) {
        match self.shown {
            Some(_) => self.cancel(),
            None => self.status = StepperStatus::Failed { opens_at },
        }
        self.notice = Some(notice);
    }
}

fn usual_opening(run: &Run) -> Position {
    match run.failure() {
        Some(_) => Position::whole(run.last_step()),
        None => Position::default(),
    }
}
