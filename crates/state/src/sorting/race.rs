//! `#/compare`: two algorithms on the same keys, side by side on one clock.

use lockstep_common::Named;
use lockstep_present::saved::lineup_link::{Lineup, LineupEdit};
use lockstep_present::saved::link::Link;
use lockstep_present::saved::parameters::Parameters;
use lockstep_present::saved::route::Route;
use lockstep_sorting::presets::Preset;
use lockstep_sorting::program::Detail;
use lockstep_sorting::refusal::Refusal;
use lockstep_sorting::request::SortRequest;
use lockstep_sorting::run::Run;
use lockstep_sorting::settings::{Setting, Settings};
use lockstep_sorting::sorter::Sorter;

use super::notice::SortNotice;
use super::stepper::Recorded;
use crate::jobs::{RecordSort, Update, distinct};
use crate::playback::{Command, Playback};
use crate::shared::Shared;

const SIDES: [usize; 2] = [0, 1];

#[derive(Clone)]
pub struct Race {
    /// What the controls show, which one of the sides may refuse.
    pair: Lineup,
    status: RaceStatus,
    /// The runs on screen, which stay there until both of the next have come.
    shown: Option<Runners>,
    playback: Playback,
    notice: Option<SortNotice>,
}

#[derive(Clone)]
enum RaceStatus {
    Recording {
        requests: Box<[SortRequest; 2]>,
        arrived: [Option<Shared<Run>>; 2],
        opens_at: usize,
        /// Made meanwhile, and meant for these runs.
        early_presses: Vec<Command>,
    },
    /// The runs on screen are the pair's.
    Ready,
    /// One side refuses the pair. It waits for the next change.
    Refused,
    /// A worker failed. It waits to be tried again.
    Failed { opens_at: usize },
}

#[derive(Clone)]
pub struct Runners {
    pub sides: [Recorded; 2],
    /// Each instant at which either run ends a step, as the step that each has then reached.
    pub ticks: Shared<Vec<[usize; 2]>>,
}

impl Runners {
    pub(crate) fn of(requests: &[SortRequest; 2], runs: [Shared<Run>; 2]) -> Runners {
        Runners {
            sides: SIDES.map(|side| Recorded {
                request: requests[side].clone(),
                run: runs[side].clone(),
            }),
            ticks: Shared::new(ticks_of(&runs)),
        }
    }
}

impl Race {
    pub fn open(parameters: &Parameters) -> Race {
        let mut parameters = parameters.clone();
        let mut bad_step = Vec::new();
        let opens_at = parameters.take_index("step", &mut bad_step);

        let (mut pair, mut ignored) = Lineup::read(&parameters, SIDES.len());
        if let Err((_, refusal)) = requests_of(&pair) {
            pair = Lineup::default();
            ignored.push(refusal);
        }
        ignored.extend(bad_step);

        let mut race = Race {
            pair,
            status: RaceStatus::Refused,
            shown: None,
            playback: Playback::default(),
            notice: SortNotice::of_link(ignored),
        };
        race.start(opens_at);
        race
    }

    /// Unasked, a parallel sort beside a sequential one would share its one processor.
    pub(crate) fn in_parallel(link: Parameters) -> Parameters {
        let race = Race::open(&link);
        let (_, p) = race.processor_counts();
        let keys = race.keys().len().max(1);
        let usual = race
            .pair
            .0
            .iter()
            .map(|side| side.sorter.usual_processors(keys));
        let most = usual.max().filter(|&most| p == 1 && most > 1);

        match link.get(Setting::P.id()) {
            Some(_) => link,
            None => link.with(Setting::P.id(), most),
        }
    }

    pub fn pair(&self) -> &Lineup {
        &self.pair
    }

    /// None while the pair is refused, lest an old verdict be taken for its own.
    pub fn shown(&self) -> Option<&Runners> {
        let is_refused = matches!(self.status, RaceStatus::Refused);
        self.shown.as_ref().filter(|_| !is_refused)
    }

    pub fn playback(&self) -> &Playback {
        &self.playback
    }

    pub fn notice(&self) -> Option<&SortNotice> {
        self.notice.as_ref()
    }

    /// None while the controls and the runs on screen disagree.
    pub fn link(&self) -> Option<Link> {
        let parameters = self
            .pair
            .parameters()
            .with_index("step", self.playback.at().step);
        matches!(self.status, RaceStatus::Ready).then(|| Link::new(Route::Compare, parameters))
    }

    /// The pair's keys, or if it is refused, those on screen.
    pub fn keys(&self) -> Vec<i32> {
        match requests_of(&self.pair) {
            Ok([first, _]) => first.input(),
            Err(_) => self.keys_on_screen().unwrap_or_default(),
        }
    }

    fn keys_on_screen(&self) -> Option<Vec<i32>> {
        Some(self.shown.as_ref()?.sides[0].request.input())
    }

    /// Each p that either side can have, and the one that is chosen.
    pub fn processor_counts(&self) -> (Vec<usize>, usize) {
        processor_counts(&self.pair, self.keys().len().max(1))
    }

    pub fn due(&self) -> Vec<RecordSort> {
        let RaceStatus::Recording {
            requests, arrived, ..
        } = &self.status
        else {
            return Vec::new();
        };
        let missing = requests
            .iter()
            .zip(arrived)
            .filter(|(_, run)| run.is_none());
        distinct(missing.map(|(request, _)| RecordSort(request.clone())))
    }

    /// A change that one side refuses stays in the controls, since it may take a second change to
    /// suit both.
    pub fn edit(&mut self, edit: &LineupEdit) {
        let mut pair = self.pair.clone();
        if let Err(refusal) = pair.apply(edit) {
            self.notice = Some(SortNotice::Refused(refusal));
            return;
        }
        // Not those on screen, which may be of an earlier edit.
        let keys_before = Some(self.keys()).filter(|keys| !keys.is_empty());
        for request in &mut pair.0 {
            adjust_keys(&mut request.settings, edit, keys_before.clone());
        }

        self.pair = pair;
        self.playback.pause();
        self.notice = None;
        self.start(0);
    }

    fn start(&mut self, opens_at: usize) {
        let on_screen = self
            .shown
            .as_ref()
            .map(|shown| shown.sides.clone().map(|side| side.request));

        self.status = match requests_of(&self.pair) {
            Ok(requests) if on_screen.as_ref() == Some(&requests) => RaceStatus::Ready,
            Ok(requests) => RaceStatus::Recording {
                requests: Box::new(requests),
                arrived: [None, None],
                opens_at,
                early_presses: Vec::new(),
            },
            Err((sorter, refusal)) => {
                self.notice = Some(SortNotice::RefusedBy(sorter, refusal));
                RaceStatus::Refused
            }
        };
    }

    pub fn has_failed(&self) -> bool {
        matches!(self.status, RaceStatus::Failed { .. })
    }

    pub fn try_again(&mut self) {
        if let RaceStatus::Failed { opens_at } = self.status {
            self.notice = None;
            self.start(opens_at);
        }
    }

    pub fn play(&mut self, command: Command) {
        if let RaceStatus::Recording { early_presses, .. } = &mut self.status
            && command.is_a_press_of_the_clicker()
        {
            early_presses.push(command);
        }
        self.playback.apply(command);
    }

    pub fn dismiss_notice(&mut self) {
        self.notice = None;
    }

    pub fn receive(&mut self, job: &RecordSort, update: Update<Result<Run, Refusal>>) {
        let notice = match update {
            Update::Progress(_) => return,
            Update::Done(outcome) => match outcome.and_then(Run::unless_wrong) {
                Ok(run) => return self.arrive(&job.0, Shared::new(run)),
                Err(refusal) => {
                    self.status = RaceStatus::Refused;
                    SortNotice::RefusedBy(job.0.sorter.clone(), refusal)
                }
            },
            Update::Failed(failure) => {
                if let RaceStatus::Recording { opens_at, .. } = self.status {
                    self.status = RaceStatus::Failed { opens_at };
                }
                SortNotice::Failed(failure)
            }
        };
        self.notice = Some(notice);
    }

    fn arrive(&mut self, request: &SortRequest, run: Shared<Run>) {
        let RaceStatus::Recording {
            requests,
            arrived,
            opens_at,
            early_presses,
        } = &mut self.status
        else {
            return;
        };
        // Both sides may have asked for the same run.
        for side in (0..2).filter(|&side| requests[side] == *request) {
            arrived[side] = Some(run.clone());
        }
        let [Some(first), Some(second)] = arrived.clone() else {
            return;
        };

        let runners = Runners::of(requests, [first, second]);
        self.playback.load_plain(runners.ticks.len(), *opens_at);
        for &press in early_presses.iter() {
            self.playback.apply(press);
        }
        self.shown = Some(runners);
        self.status = RaceStatus::Ready;
    }
}

/// Changes the keys' other settings as the user would want, after `edit` has been applied.
fn adjust_keys(settings: &mut Settings, edit: &LineupEdit, keys_before: Option<Vec<i32>>) {
    match edit {
        // These two presets are the first algorithm's own, and the keys should not change with it.
        LineupEdit::Sorter { side: 0, .. }
            if matches!(settings.preset, Preset::Example | Preset::Worst) =>
        {
            settings.keys = settings.keys.take().or(keys_before);
        }
        LineupEdit::All {
            setting: Setting::Preset,
            ..
        } => {
            settings.keys = None;
            let has_any_size = settings.preset != Preset::Example;
            settings.n = keys_before.map(|keys| keys.len()).filter(|_| has_any_size);
        }
        LineupEdit::All {
            setting: Setting::N,
            ..
        } => {
            let had_own_keys = settings.keys.take().is_some();
            if had_own_keys || settings.preset == Preset::Example {
                settings.preset = Preset::Random;
            }
        }
        _ => {}
    }
}

/// Each p that either side can have with `n` keys, and the one for both. Unasked, that is the usual
/// one of either side that suits the two.
fn processor_counts(pair: &Lineup, n: usize) -> (Vec<usize>, usize) {
    let sorters = SIDES.map(|side| &pair.0[side].sorter);
    let by_side = sorters.map(|sorter| sorter.possible_processors(n, Detail::Steps));
    let suits_both = |p: &usize| by_side.iter().all(|possible| possible.contains(p));
    let usual = sorters.map(|sorter| sorter.usual_processors(n));

    let mut possible = by_side.concat();
    possible.sort_unstable();
    possible.dedup();

    let chosen = pair.0[0].settings.p.filter(|p| possible.contains(p));
    let chosen = chosen.or(usual.into_iter().find(suits_both));
    (possible, chosen.unwrap_or(usual[0]))
}

/// Both sides get the first one's keys and one p. A side that cannot have that keeps its own.
pub(crate) fn requests_of(pair: &Lineup) -> Result<[SortRequest; 2], (Sorter, Refusal)> {
    let check = |request: &SortRequest| {
        request
            .check()
            .map_err(|refusal| (request.sorter.clone(), refusal))
    };

    let mut leader = pair.0[0].clone();
    leader.settings.p = None;
    check(&leader)?;
    let keys = leader.input();
    let (_, p) = processor_counts(pair, keys.len());

    let mut requests = SIDES.map(|side| pair.0[side].clone());
    for request in &mut requests {
        let possible = request
            .sorter
            .possible_processors(keys.len(), Detail::Steps);
        request.settings.p = possible.contains(&p).then_some(p);
        request.settings.keys = Some(keys.clone());
        check(request)?;
    }
    Ok(requests)
}

fn ticks_of(runs: &[Shared<Run>; 2]) -> Vec<[usize; 2]> {
    let next_tick = |reached: &[usize; 2]| {
        let next_ends = [0, 1].map(|side| {
            let next_step = runs[side].steps.get(reached[side] + 1);
            next_step.map_or(f64::INFINITY, |step| step.totals.time)
        });
        let soonest = next_ends[0].min(next_ends[1]);
        let advanced = [0, 1].map(|side| reached[side] + usize::from(next_ends[side] == soonest));
        soonest.is_finite().then_some(advanced)
    };
    std::iter::successors(Some([0, 0]), next_tick).collect()
}
