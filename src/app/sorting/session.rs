//! The state of the sorting page, and what each of the user's changes does to it.

use super::Notice;
use crate::app::playback::{Playback, Position};
use crate::app::pool::Update;
use crate::app::prelude::*;
use crate::catalogue::{self, Entry};
use crate::job::task::Answer;
use crate::saved::sort_link::{SortLink, make_runnable};
use crate::sorting::machine::cost::Costs;
use crate::sorting::presets::Preset;
use crate::sorting::refusal::Refusal;
use crate::sorting::request::SortRequest;
use crate::sorting::run::Run;

#[derive(Clone)]
pub(super) struct Session {
    /// What the controls show. It is always one that the algorithm accepts.
    pub request: SortRequest,
    /// The run on screen, and the request that it answers.
    pub shown: Option<(SortRequest, Shared<Run>)>,
    pub playback: Playback,
    pub followed: Option<u32>,
    pub inspected: Option<usize>,
    pub notice: Option<Notice>,
    /// The first run failed, so there is none to go back to.
    pub has_failed: bool,
    /// Where the run that is on its way will open.
    opens_at: Position,
    /// Keys that the present algorithm could not take, kept for the next.
    set_aside: Option<Vec<i32>>,
}

impl Session {
    pub(super) fn open(link: &Link) -> Session {
        let (SortLink { request, step, beat, followed, inspected }, ignored) = SortLink::read(link);
        let (notice, opens_at, playback) = (Notice::of_link(ignored), Position { step, beat }, Playback::default());
        Session {
            request,
            shown: None,
            playback,
            followed,
            inspected,
            notice,
            has_failed: false,
            opens_at,
            set_aside: None,
        }
    }

    pub(super) fn entry(&self) -> &'static Entry {
        catalogue::known(&self.request.algorithm)
    }

    pub(super) fn is_waiting(&self) -> bool {
        !self.has_failed && self.shown.as_ref().is_none_or(|(request, _)| *request != self.request)
    }

    pub(super) fn link(&self) -> Option<Link> {
        let (Position { step, beat }, followed, inspected) = (self.playback.at, self.followed, self.inspected);
        Some(SortLink { request: self.shown.as_ref()?.0.clone(), step, beat, followed, inspected }.link())
    }

    pub(super) fn set(&mut self, name: &str, text: &str) {
        let (program, mut request) = (&self.entry().program, self.request.clone());
        let count = request.key_count(program);
        if let Err(refusal) = request.set(program, name, text) {
            return self.notice = Some(Notice::Refused(refusal));
        }
        if name == "preset" || name == "n" {
            let is_example = request.preset == Preset::Example || self.request.keys.is_some();
            request.preset = if name == "n" && is_example { Preset::Random } else { request.preset };
            request.n = if name == "n" { request.n } else { Some(count).filter(|_| request.preset != Preset::Example) };
            request.keys = None;
        }
        let keeps_place = Costs::NAMES.contains(&name);
        if !keeps_place {
            request.winners.clear();
        }
        if name != "p" && matches!(request.setup(program, true), Err(Refusal::ImpossibleProcessors { .. })) {
            request.p = None;
        }
        match request.setup(program, true) {
            Ok(_) => self.ask(request, if keeps_place { self.playback.at } else { Position::default() }),
            Err(refusal) => self.notice = Some(Notice::Refused(refusal)),
        }
    }

    /// Other random keys of the same kind, or else these same keys in another order.
    pub(super) fn shuffle(&mut self) {
        let (program, seed) = (&self.entry().program, self.request.seed.wrapping_add(1));
        let mut request = SortRequest { seed, winners: vec![], ..self.request.clone() };
        if !request.is_drawn_at_random() {
            let mut keys = self.request.input(program);
            crate::random::Random::new(seed, 0).shuffle(&mut keys);
            request.keys = Some((program.adapt)(keys));
        }
        self.ask(request, Position::default());
    }

    pub(super) fn switch_to(&mut self, id: &str) {
        let (program, mut keys) = (&catalogue::known(id).program, self.request.input(&self.entry().program));
        let mut request = SortRequest { p: None, n: Some(keys.len()), ..self.request.for_program(program) };
        keys = self.set_aside.take().unwrap_or(keys);
        if request.input(program) != keys || request.preset == Preset::Example {
            request.keys = Some(keys.clone());
        }
        let refusal = make_runnable(&mut request, program).into_iter().next();
        self.ask(request, Position::default());
        (self.set_aside, self.notice) = (refusal.is_some().then_some(keys), refusal.map(Notice::ExampleInstead));
    }

    /// Makes `winner` win this step's write in place of its `rivals`. Later choices belonged to another tree.
    pub(super) fn choose_winner(&mut self, winner: usize, rivals: &[usize]) {
        let (mut request, now) = (self.request.clone(), self.playback.at);
        request
            .winners
            .retain(|&(step, processor)| step < now.step || step == now.step && !rivals.contains(&processor));
        request.winners.push((now.step, winner));
        self.ask(request, now);
    }

    /// Makes a processor that lost this step's write its winner. False if it lost none.
    pub(super) fn promote(&mut self, label: usize) -> bool {
        let contests =
            self.shown.as_ref().map(|(_, run)| run.steps[self.playback.at.step].contests()).unwrap_or_default();
        let lost = contests.iter().find(|contest| contest.iter().any(|write| write.processor == label && !write.lands));
        let rivals: Option<Vec<_>> = lost.map(|contest| contest.iter().map(|write| write.processor).collect());
        rivals.map(|rivals| self.choose_winner(label, &rivals)).is_some()
    }

    pub(super) fn forget_winners(&mut self) {
        self.ask(
            SortRequest { winners: vec![], ..self.request.clone() },
            Position::whole(self.playback.at.step.min(1)),
        );
    }

    pub(super) fn cancel(&mut self) {
        self.request =
            self.shown.as_ref().map_or_else(|| SortRequest::new(&self.entry().program), |(request, _)| request.clone());
        self.opens_at = Position::default();
    }

    fn ask(&mut self, request: SortRequest, opens_at: Position) {
        let keys_of = |request: &SortRequest| request.input(&catalogue::known(&request.algorithm).program);
        self.set_aside.take_if(|_| keys_of(&request) != keys_of(&self.request));
        (self.request, self.opens_at, self.notice, self.has_failed) = (request, opens_at, None, false);
    }

    pub(super) fn receive(&mut self, request: &SortRequest, update: Update) {
        match update {
            Update::Done(Answer::Recorded(Ok(run))) => {
                if self.opens_at.step > run.last_step() {
                    self.ignore(Refusal::NoSuchStep { given: self.opens_at.step, last: run.last_step() });
                }
                self.playback.load(run.has_messages(), self.opens_at);
                self.followed = self.followed.filter(|&id| (id as usize) < run.input.len());
                self.inspected = self.inspected.filter(|&label| label < run.topology.processors);
                self.shown = Some((request.clone(), Shared(run.into())));
            }
            Update::Done(Answer::Recorded(Err(refusal @ Refusal::WinnerDoesNotWrite { step, .. }))) => {
                self.request.winners.retain(|winner| winner.0 < step);
                self.ignore(refusal);
            }
            Update::Done(Answer::Recorded(Err(refusal))) => self.fail(Notice::Refused(refusal)),
            Update::Failed(why) => self.fail(Notice::Failed(why)),
            _ => {}
        }
    }

    fn ignore(&mut self, refusal: Refusal) {
        match &mut self.notice {
            Some(Notice::Ignored(reasons)) => reasons.push(refusal),
            notice => *notice = Some(Notice::Ignored(vec![refusal])),
        }
    }

    fn fail(&mut self, notice: Notice) {
        if self.shown.is_some() {
            self.cancel();
        }
        (self.notice, self.has_failed) = (Some(notice), self.shown.is_none());
    }

    pub(super) fn try_again(&mut self) {
        (self.notice, self.has_failed) = (None, false);
    }
}
