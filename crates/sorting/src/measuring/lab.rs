//! What is to be measured, and the trials that it takes.

use std::sync::LazyLock;

use lockstep_common::setting::{OneOf, Whole};
use lockstep_common::settings_table;

use crate::language::Source;
use crate::language::real::{Input, PRESETS, Trial};
use crate::presets::Preset;
use crate::program::Limit;
use crate::refusal::Refusal;

pub const MOST_KEYS: usize = 1 << 24;
pub const MOST_WORKERS: usize = 32;
const MOST_REPEATS: usize = 25;

const USUAL_KEYS: usize = 1 << 21;
const USUAL_REPEATS: usize = 5;
/// Twice the cores, within these, shows what happens once they run out.
const USUAL_WORKERS: (usize, usize) = (4, 16);

/// The smaller inputs are n divided by these, so together they add a third to the time.
const SHRINKINGS: [usize; 3] = [64, 16, 4];
/// A browser's clock cannot time a sort of fewer.
const FEWEST_KEYS_WORTH_TIMING: usize = 1 << 12;
/// The constants are fitted at the lab's own n, as far as these allow.
const FEWEST_KEYS_TO_FIT: usize = 1 << 18;
const LONGEST_BALL: usize = 1 << 20;

/// How often the ball goes there and back.
pub(super) const SHORT_RALLIES: usize = 100;
pub(super) const LONG_RALLIES: usize = 2;

static LOCAL_SORT: LazyLock<Source> = LazyLock::new(|| program("machine line\nsort_block()"));
static SHORT_PING_PONG: LazyLock<Source> = LazyLock::new(|| ping_pong(SHORT_RALLIES));
static LONG_PING_PONG: LazyLock<Source> = LazyLock::new(|| ping_pong(LONG_RALLIES));

fn program(text: &str) -> Source {
    Source::read(text).expect("the tests run it")
}

fn ping_pong(rallies: usize) -> Source {
    program(&format!(
        "machine line
goal none
for rally := 1 to {rallies} do
  if id = 0 then
    send(1, block)
    block := receive(1)
  else
    send(0, receive(0))"
    ))
}

#[derive(Clone, Debug, PartialEq)]
pub struct Lab {
    pub source: Source,
    /// The largest.
    pub input: Input,
    pub most_workers: usize,
    pub repeats: usize,
}

settings_table! {
    pub enum LabSetting of Lab, refused with Refusal {
        Preset => input.preset: OneOf(&PRESETS),
        N => input.n: Whole(1..=MOST_KEYS),
        Seed => input.seed: Whole(0..=u64::MAX),
        Workers => most_workers: Whole(1..=MOST_WORKERS),
        Repeats => repeats: Whole(1..=MOST_REPEATS),
    }
}

/// A trial, in its place among the others.
#[derive(Clone, Debug, PartialEq)]
pub struct Turn {
    pub trial: Trial,
    /// A warm-up is checked but not timed: in it, code is compiled and memory is first touched.
    pub is_a_warm_up: bool,
}

impl Lab {
    /// It takes a few seconds.
    pub fn usual(source: Source, cores: usize) -> Lab {
        let (fewest, most) = USUAL_WORKERS;
        Lab {
            source,
            input: Input {
                preset: Preset::Random,
                n: USUAL_KEYS,
                seed: 1,
            },
            most_workers: (2 * cores).clamp(fewest, most),
            repeats: USUAL_REPEATS,
        }
    }

    /// Each repeat goes through all the trials, so that a slow spell of the computer's falls on the
    /// baseline and the program alike.
    pub fn turns(&self) -> Result<Vec<Turn>, Refusal> {
        self.check()?;
        let trials = self.trials();
        let turn = |repeat, trial: &Trial| Turn {
            trial: trial.clone(),
            is_a_warm_up: repeat == 0,
        };
        let round = |repeat| trials.iter().map(move |trial| turn(repeat, trial));
        Ok((0..=self.repeats).flat_map(round).collect())
    }

    pub fn check(&self) -> Result<(), Refusal> {
        let n = self.input.n;
        if !self.source.header().machine.is_network() {
            return Err(Refusal::SendsNoMessages);
        }
        if self.worker_counts().is_empty() {
            return Err(Refusal::NeedsUnmet {
                keys: Some(n),
                line: self.source.first_needs_line(),
            });
        }
        Ok(())
    }

    /// The powers of two that the program can run on, and the most that it can.
    pub fn worker_counts(&self) -> Vec<usize> {
        let mut counts = self.possible_workers(self.input.n);
        let most = counts.last().copied();
        counts.retain(|&count| count.is_power_of_two() || Some(count) == most);
        counts
    }

    /// For a program whose `needs` rule out the lab's n: the largest power of two below it that
    /// they allow.
    pub fn fitting_keys(&self) -> Option<usize> {
        let powers = (0..=self.input.n.ilog2()).rev().map(|power| 1 << power);
        let mut candidates = [self.input.n].into_iter().chain(powers);
        candidates.find(|&n| !self.possible_workers(n).is_empty())
    }

    fn possible_workers(&self, keys: usize) -> Vec<usize> {
        let processors = self.most_workers;
        let limit = Limit { keys, processors };
        self.source.possible_processors(keys, limit)
    }

    /// The program's, by n and then by p.
    pub(super) fn own_trials(&self) -> Vec<Trial> {
        let smaller = SHRINKINGS.map(|divisor| self.input.n / divisor).into_iter();
        let smaller = smaller.filter(|&n| n >= FEWEST_KEYS_WORTH_TIMING);

        let mut trials = Vec::new();
        for n in smaller.chain([self.input.n]) {
            let mut counts = self.worker_counts();
            let possible = self.possible_workers(n);
            counts.retain(|count| possible.contains(count));
            trials.extend(counts.into_iter().map(|workers| Trial {
                source: self.source.clone(),
                input: Input { n, ..self.input },
                workers,
            }));
        }
        trials
    }

    /// The program's come first, so that a wrong one is found out at once and on few keys.
    fn trials(&self) -> Vec<Trial> {
        let with_baseline = |own: Trial| [baseline(own.input), own];
        let own = self.own_trials().into_iter().flat_map(with_baseline);
        let fits = [self.sort_to_fit(), self.short_rally(), self.long_rally()];

        let mut trials = Vec::new();
        for trial in own.chain(fits) {
            if !trials.contains(&trial) {
                trials.push(trial);
            }
        }
        trials
    }

    /// Always of random keys, since the library's sort is far quicker on some others.
    pub(super) fn sort_to_fit(&self) -> Trial {
        baseline(self.random_keys(self.input.n.max(FEWEST_KEYS_TO_FIT)))
    }

    pub(super) fn short_rally(&self) -> Trial {
        self.rally(&SHORT_PING_PONG, 1)
    }

    pub(super) fn long_rally(&self) -> Trial {
        self.rally(&LONG_PING_PONG, self.long_ball())
    }

    /// In keys.
    pub(super) fn long_ball(&self) -> usize {
        (self.input.n.max(FEWEST_KEYS_TO_FIT) / 2).min(LONGEST_BALL)
    }

    fn rally(&self, source: &Source, ball: usize) -> Trial {
        Trial {
            source: source.clone(),
            input: self.random_keys(2 * ball),
            workers: 2,
        }
    }

    fn random_keys(&self, n: usize) -> Input {
        Input {
            preset: Preset::Random,
            n,
            ..self.input
        }
    }
}

/// `sort_unstable` on one worker.
pub(super) fn baseline(input: Input) -> Trial {
    Trial {
        source: LOCAL_SORT.clone(),
        input,
        workers: 1,
    }
}
