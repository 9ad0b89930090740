//! Runs the trials, shrinks the first that fails, and then tries for a proof.

use lockstep_common::CompactSort;
use serde::{Deserialize, Serialize};

use super::trials::{self, MOST_PROCESSORS, Trial};
use super::zero_one::unsorted_input;
use crate::language::running::Budget;
use crate::language::source::Source;
use crate::presets::descending;
use crate::program::Detail;
use crate::refusal::Refusal;
use crate::run::Run;

/// For all the trials together, and as much again for shrinking. It keeps a slow program's check
/// to some seconds.
const MOST_INSTRUCTIONS: u64 = 600_000_000;
/// What a run costs before its first instruction.
const COST_OF_A_RUN: u64 = 2000;
/// A longer sequence of compare-splits would take too long on every input of zeros and ones.
const MOST_COMPARATORS: u64 = 4000;
/// Of the whole check, for its progress.
const TRIALS_SHARE: f32 = 0.8;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Finding {
    /// With one key each, on these numbers of processors. It passed the trials too.
    Proved {
        sizes: Vec<usize>,
        trials: usize,
    },
    /// Fewer were run than `planned` if the program is very slow.
    Passed {
        trials: usize,
        planned: usize,
    },
    Failed {
        trial: Trial,
        run: Box<Run>,
    },
}

impl Finding {
    /// A program that is too slow for all its trials has not passed them.
    pub fn is_a_whole_pass(&self) -> bool {
        match self {
            Finding::Proved { .. } => true,
            Finding::Passed { trials, planned } => trials == planned,
            Finding::Failed { .. } => false,
        }
    }

    pub fn id(&self) -> &'static str {
        match self {
            Finding::Proved { .. } => "proved",
            Finding::Passed { .. } => "passed",
            Finding::Failed { .. } => "failed",
        }
    }
}

struct Checker<'a> {
    source: &'a Source,
    instructions: u64,
}

/// `on_progress` is told the share that is done.
pub fn check(source: &Source, on_progress: &mut dyn FnMut(f32)) -> Result<Finding, Refusal> {
    let planned = trials::all_for(source);
    if planned.is_empty() {
        let line = source.first_needs_line();
        return Err(Refusal::NeedsUnmet { keys: None, line });
    }

    let mut checker = Checker {
        source,
        instructions: 0,
    };
    for (done, trial) in planned.iter().enumerate() {
        if checker.is_exhausted() {
            let planned = planned.len();
            return Ok(Finding::Passed {
                trials: done,
                planned,
            });
        }
        on_progress(TRIALS_SHARE * done as f32 / planned.len() as f32);
        if let Some(kind) = checker.failure_on(trial)? {
            return checker.failed(trial.clone(), kind);
        }
    }
    checker.prove(planned.len(), on_progress)
}

impl Checker<'_> {
    fn is_exhausted(&self) -> bool {
        self.instructions > MOST_INSTRUCTIONS
    }

    /// The kind of its verdict, if that is a bad one. It has the budget of a run that is stepped.
    fn failure_on(&mut self, trial: &Trial) -> Result<Option<&'static str>, Refusal> {
        let mut setup = self.source.setup(&trial.settings(), Detail::Steps)?;
        setup.keeps_steps = false;

        let finished = self.source.execute(setup, Budget::STEPPING);
        self.instructions += COST_OF_A_RUN + finished.instructions;
        Ok(finished.run.failure().map(|verdict| verdict.kind()))
    }

    fn failed(mut self, mut trial: Trial, kind: &str) -> Result<Finding, Refusal> {
        self.instructions = 0;
        while let Some(simpler) = self.simpler_than(&trial, kind)? {
            trial = simpler;
        }

        let run = self.source.run(&trial.settings(), Detail::Steps)?.into();
        Ok(Finding::Failed { trial, run })
    }

    /// One that fails in the same way with a key less, or on fewer processors, or with smaller keys.
    fn simpler_than(&mut self, trial: &Trial, kind: &str) -> Result<Option<Trial>, Refusal> {
        let n = trial.keys.len();
        let without = |place: usize| [&trial.keys[..place], &trial.keys[place + 1..]].concat();
        let shorter = (0..n).filter(|_| n > 1).map(without);

        let mut candidates = Vec::new();
        for keys in shorter.chain([trial.keys.clone()]) {
            let machines = trials::machines_for(self.source, keys.len());
            candidates.extend(machines.into_iter().map(|p| Trial {
                keys: keys.clone(),
                p,
                seed: trial.seed,
            }));
        }
        candidates.retain(|candidate| candidate.size() < trial.size());
        candidates.order_by_key(Trial::size);

        let keys = ranks_of(&trial.keys);
        let is_on_zeros_and_ones = trial.keys.iter().all(|key| matches!(key, 0 | 1));
        if keys != trial.keys && !is_on_zeros_and_ones {
            candidates.push(Trial { keys, ..*trial });
        }

        for candidate in candidates {
            if !self.is_exhausted() && self.failure_on(&candidate)? == Some(kind) {
                return Ok(Some(candidate));
            }
        }
        Ok(None)
    }

    fn prove(
        mut self,
        trials: usize,
        on_progress: &mut dyn FnMut(f32),
    ) -> Result<Finding, Refusal> {
        let source = self.source;
        let can_be_proved = source.is_oblivious() && source.header().sorts;
        let takes_one_key_each = |&p: &usize| trials::machines_for(source, p).contains(&Some(p));

        let mut sizes = Vec::new();
        for p in (1..=MOST_PROCESSORS)
            .filter(|_| can_be_proved)
            .filter(takes_one_key_each)
        {
            let inputs_done = (1 << p) as f32 / (2 << MOST_PROCESSORS) as f32;
            on_progress(TRIALS_SHARE + (1.0 - TRIALS_SHARE) * inputs_done);

            let reversed = Trial {
                keys: descending(p),
                p: Some(p),
                seed: 1,
            };
            let run = source.run(&reversed.settings(), Detail::Steps)?;
            if let Some(verdict) = run.failure() {
                return self.failed(reversed, verdict.kind());
            }
            if run.totals.messages / 2 > MOST_COMPARATORS {
                break;
            }

            if let Some(keys) = unsorted_input(&run) {
                let trial = Trial { keys, ..reversed };
                let kind = self.failure_on(&trial)?.unwrap_or_default();
                return self.failed(trial, kind);
            }
            sizes.push(p);
        }

        // One key is sorted whatever is done.
        Ok(match sizes.last() {
            Some(2..) => Finding::Proved { sizes, trials },
            _ => Finding::Passed {
                trials,
                planned: trials,
            },
        })
    }
}

/// The same order and the same ties, with keys from 1 up.
fn ranks_of(keys: &[i32]) -> Vec<i32> {
    let mut values = keys.to_vec();
    values.sort_unstable();
    values.dedup();
    keys.iter()
        .map(|key| 1 + values.partition_point(|value| value < key) as i32)
        .collect()
}
