//! What only happens to a stepper whose algorithm the user is writing.

use lockstep_present::saved::sort_link::make_runnable;
use lockstep_sorting::language::Source;
use lockstep_sorting::language::check::Trial;
use lockstep_sorting::refusal::Refusal;
use lockstep_sorting::request::SortRequest;
use lockstep_sorting::settings::Settings;

use super::{Stepper, StepperStatus, usual_opening};
use crate::playback::{Command, Position};
use crate::sorting::notice::SortNotice;

impl Stepper {
    /// On the same input, or else on the nearest that it can take.
    pub(crate) fn run_program(&mut self, source: Source) {
        let mut request = self.request.clone();
        if request.sorter.source() != Some(&source) {
            request = request.for_sorter(source.into());
        }
        self.run_nearest(request);
    }

    /// The same program on another input, which may be from before it was changed.
    pub(crate) fn run_on(&mut self, settings: Settings) {
        let sorter = self.request.sorter.clone();
        self.run_nearest(
            SortRequest {
                settings,
                ..self.request.clone()
            }
            .for_sorter(sorter),
        );
    }

    fn run_nearest(&mut self, mut request: SortRequest) {
        let is_about_keys =
            |refusal: &Refusal| !matches!(refusal, Refusal::ImpossibleProcessors { .. });
        let refusal = make_runnable(&mut request).into_iter().find(is_about_keys);
        if let Err(refusal) = request.check() {
            self.notice = Some(SortNotice::Refused(refusal));
            return;
        }
        self.open_at(request, None);
        self.notice = refusal.map(SortNotice::OtherKeys);
    }

    pub(crate) fn run_trial(&mut self, source: Source, trial: &Trial, step: usize) {
        let request = SortRequest {
            sorter: source.into(),
            settings: trial.settings(),
        };
        self.open_at(request, Some(Position::whole(step)));
    }

    /// For a text that differs only in its comments, and so has the same steps.
    pub(crate) fn reword_program(&mut self, source: Source) {
        let request = SortRequest {
            sorter: source.into(),
            settings: self.request.settings.clone(),
        };
        self.ask_in_place(request);
    }

    /// Even if that run is on screen already.
    fn open_at(&mut self, request: SortRequest, place: Option<Position>) {
        self.ask(request, place);
        if let (StepperStatus::Ready, Some(shown)) = (self.status, &self.shown) {
            let place = place.unwrap_or_else(|| usual_opening(&shown.run));
            self.playback.apply(Command::Seek(place));
        }
    }
}
