//! `#/measure`: a lab's trials, one at a time, on a crew of real workers.

use lockstep_common::setting::Whole;
use lockstep_present::saved::link::Link;
use lockstep_present::saved::measure_link;
use lockstep_present::saved::parameters::Parameters;
use lockstep_present::saved::route::Route;
use lockstep_sorting::language::Source;
use lockstep_sorting::language::real::{Failure, Timing, Trial};
use lockstep_sorting::measuring::{Lab, LabSetting, MOST_WORKERS, Readings, Results, Turn};

use super::notice::SortNotice;
use crate::jobs::WorkerFailure;
use crate::shared::Shared;

pub struct Measuring {
    lab: Lab,
    cores: usize,
    /// The user's n, which a program's `needs` may have cut down for the time being.
    wanted_keys: usize,
    /// The p to look closely at. By default, as many as there are cores.
    chosen_workers: Option<usize>,
    /// The figure that is presented, by its place.
    presented: usize,
    session: Option<Session>,
    outcome: Option<Outcome>,
    notice: Option<SortNotice>,
}

/// A lab under way.
struct Session {
    turns: Vec<Turn>,
    done: usize,
    readings: Readings,
    start_up: f64,
}

pub enum CrewNews {
    /// Every worker is ready, after that many milliseconds.
    Started(f64),
    Ended(Result<Timing, Failure>),
    Lost(WorkerFailure),
}

#[derive(Clone)]
pub enum Outcome {
    Measured {
        results: Shared<Results>,
        /// Of the program, with its warm-ups.
        runs: usize,
        start_up: f64,
        is_partial: bool,
    },
    /// Before there was anything to show.
    Cancelled,
    Failed(Trial, Failure),
}

impl Measuring {
    pub fn open(parameters: &Parameters, cores: usize) -> Measuring {
        let mut parameters = parameters.clone();
        let mut bad_places = Vec::new();
        let chosen_workers = parameters.take_as("p", Whole(1..=MOST_WORKERS), &mut bad_places);
        let presented = parameters.take_index("chart", &mut bad_places);
        let states_keys = parameters.get("n").is_some();

        let (lab, mut ignored) = measure_link::read(parameters, cores);
        ignored.extend(bad_places);
        let mut measuring = Measuring {
            wanted_keys: lab.input.n,
            lab,
            cores,
            chosen_workers,
            presented,
            session: None,
            outcome: None,
            notice: None,
        };
        if !states_keys {
            measuring.fit_keys();
        }
        measuring.notice = SortNotice::of_link(ignored).or(measuring.refusal());
        measuring
    }

    pub fn lab(&self) -> &Lab {
        &self.lab
    }

    pub fn cores(&self) -> usize {
        self.cores
    }

    pub fn chosen_workers(&self) -> usize {
        self.chosen_workers.unwrap_or(self.cores)
    }

    pub fn presented(&self) -> usize {
        self.presented
    }

    pub fn outcome(&self) -> Option<&Outcome> {
        self.outcome.as_ref()
    }

    pub fn notice(&self) -> Option<&SortNotice> {
        self.notice.as_ref()
    }

    pub fn link(&self) -> Link {
        let parameters = measure_link::parameters(&self.lab, self.cores)
            .with("p", self.chosen_workers)
            .with_index("chart", self.presented);
        Link::new(Route::Measure, parameters)
    }

    /// The turns that are done, and all of them. None unless it is under way.
    pub fn progress(&self) -> Option<(usize, usize)> {
        let session = self.session.as_ref()?;
        Some((session.done, session.turns.len()))
    }

    /// How many workers have to be kept ready.
    pub fn crew_size(&self) -> Option<usize> {
        let turns = &self.session.as_ref()?.turns;
        turns.iter().map(|turn| turn.trial.workers).max()
    }

    /// With its place, which tells a trial from its repeat.
    pub fn due(&self) -> Option<(usize, Trial)> {
        let session = self.session.as_ref()?;
        Some((session.done, session.turns[session.done].trial.clone()))
    }

    pub fn start(&mut self) {
        self.start_afresh();
        self.session = self.lab.turns().ok().map(|turns| Session {
            turns,
            done: 0,
            readings: Readings::default(),
            start_up: 0.0,
        });
    }

    pub fn cancel(&mut self) {
        if let Some(session) = self.session.take() {
            self.outcome = Some(session.outcome(&self.lab));
        }
    }

    pub fn receive(&mut self, news: CrewNews) {
        let Some(session) = &mut self.session else {
            return;
        };
        match news {
            CrewNews::Started(start_up) => session.start_up = start_up,
            CrewNews::Ended(Ok(timing)) => {
                session.note(timing);
                if session.done == session.turns.len() {
                    self.cancel();
                }
            }
            CrewNews::Ended(Err(failure)) => {
                let trial = session.turns[session.done].trial.clone();
                self.outcome = Some(Outcome::Failed(trial, failure));
                self.session = None;
            }
            CrewNews::Lost(failure) => {
                self.notice = Some(SortNotice::Failed(failure));
                self.session = None;
            }
        }
    }

    pub fn set(&mut self, setting: LabSetting, text: &str) {
        if let Err(refusal) = self.lab.set(setting, text) {
            self.notice = Some(SortNotice::Refused(refusal));
            return;
        }
        if setting == LabSetting::N {
            self.wanted_keys = self.lab.input.n;
        }
        self.start_afresh();
    }

    pub fn choose_program(&mut self, source: Source) {
        self.lab.source = source;
        self.fit_keys();
        self.start_afresh();
    }

    pub fn choose_workers(&mut self, workers: usize) {
        self.chosen_workers = Some(workers);
    }

    pub fn present(&mut self, figure: usize) {
        self.presented = figure;
    }

    pub fn dismiss_notice(&mut self) {
        self.notice = None;
    }

    fn fit_keys(&mut self) {
        self.lab.input.n = self.wanted_keys;
        self.lab.input.n = self.lab.fitting_keys().unwrap_or(self.wanted_keys);
    }

    /// Times are never left standing under settings that they were not taken with.
    fn start_afresh(&mut self) {
        self.session = None;
        self.outcome = None;
        self.notice = self.refusal();
    }

    fn refusal(&self) -> Option<SortNotice> {
        self.lab.check().err().map(SortNotice::Refused)
    }
}

impl Session {
    fn note(&mut self, timing: Timing) {
        let turn = &self.turns[self.done];
        if !turn.is_a_warm_up {
            self.readings.add(&turn.trial, timing);
        }
        self.done += 1;
    }

    fn outcome(self, lab: &Lab) -> Outcome {
        let Some(results) = self.readings.results(lab) else {
            return Outcome::Cancelled;
        };
        let is_own = |turn: &&Turn| turn.trial.source == lab.source;
        Outcome::Measured {
            results: Shared::new(results),
            runs: self.turns[..self.done].iter().filter(is_own).count(),
            start_up: self.start_up,
            is_partial: self.done < self.turns.len(),
        }
    }
}

#[cfg(test)]
mod tests {
    use lockstep_present::catalogue::gallery::Example;
    use lockstep_sorting::language::real::rehearse;
    use lockstep_sorting::refusal::Refusal;

    use super::*;

    fn opened(query: &str) -> Measuring {
        Measuring::open(&Parameters::parse(query), 2)
    }

    fn take_turns(measuring: &mut Measuring, most: usize) {
        for _ in 0..most {
            if let Some((_, trial)) = measuring.due() {
                measuring.receive(CrewNews::Ended(rehearse(&trial, 0)));
            }
        }
    }

    #[test]
    fn nothing_runs_until_it_is_asked_for_and_a_cancel_keeps_whole_rounds() {
        let mut measuring = opened("example=sample&n=64&workers=2&repeats=2");
        assert!(measuring.due().is_none() && measuring.crew_size().is_none());

        // The baseline, two values of p and three fits, in a warm-up and two repeats.
        measuring.start();
        assert_eq!(measuring.progress(), Some((0, 18)));
        take_turns(&mut measuring, 11);
        measuring.cancel();
        assert!(matches!(measuring.outcome(), Some(Outcome::Cancelled)));

        for (turns, expected) in [(12, (4, true)), (18, (6, false))] {
            measuring.start();
            take_turns(&mut measuring, turns);
            measuring.cancel();
            let Some(&Outcome::Measured {
                runs, is_partial, ..
            }) = measuring.outcome()
            else {
                panic!("it has results");
            };
            assert_eq!((runs, is_partial), expected);
        }

        measuring.set(LabSetting::Seed, "no");
        assert!(measuring.outcome().is_some() && measuring.notice().is_some());
        measuring.set(LabSetting::Seed, "2");
        assert!(measuring.outcome().is_none() && measuring.notice().is_none());
    }

    #[test]
    fn a_wrong_program_ends_the_lab() {
        let mut measuring = opened("example=polite&n=64");
        measuring.start();
        take_turns(&mut measuring, 5);

        assert!(matches!(
            measuring.outcome(),
            Some(Outcome::Failed(_, Failure::Stopped(_)))
        ));
        assert_eq!(measuring.crew_size(), None);
    }

    #[test]
    fn a_link_that_asks_for_too_much_says_so() {
        let measuring = opened("n=16777217&workers=33&repeats=3&p=2");

        assert!(matches!(measuring.notice(), Some(SortNotice::Ignored(all)) if all.len() == 2));
        assert_eq!(
            measuring.link().fragment(),
            "#/measure?example=quicksort-hypercube&repeats=3&p=2"
        );
    }

    #[test]
    fn a_program_for_shared_memory_is_refused() {
        let mut measuring = opened("example=enumeration");
        measuring.start();

        assert_eq!(
            measuring.notice(),
            Some(&SortNotice::Refused(Refusal::SendsNoMessages))
        );
        assert!(measuring.due().is_none());
    }

    #[test]
    fn the_users_keys_come_back_after_a_program_that_takes_few() {
        let mut measuring = opened("n=4096");
        let mut keys_for = |id| {
            measuring.choose_program(Example::named(id).unwrap().source());
            measuring.lab().input.n
        };

        assert_eq!(keys_for("all-to-all"), 16);
        assert_eq!(keys_for("sample"), 4096);
    }
}
