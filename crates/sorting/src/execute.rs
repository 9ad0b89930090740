//! Runs any program: makes its input, checks it, and deals it to the machine that the program
//! names.

use crate::fault::Fault;
use crate::hints::Hints;
use crate::keys::identify;
use crate::machine::{Network, Pram, Setup, Single, collectives};
use crate::options::Distribution;
use crate::presets::{Preset, hardest_to_merge};
use crate::program::{Body, Deal, Detail, Program};
use crate::refusal::Refusal;
use crate::run::Run;
use crate::settings::{ChosenPivot, Settings, Winner};
use crate::topology::Topology;

impl Program {
    pub fn run(&self, settings: &Settings, detail: Detail) -> Result<Run, Refusal> {
        let setup = self.setup(settings, detail)?;
        self.execute(setup).map_err(Refusal::Broken)
    }

    pub(crate) fn key_count(&self, settings: &Settings) -> usize {
        match &settings.keys {
            Some(keys) => keys.len(),
            None => settings.n.unwrap_or(self.example.len()),
        }
    }

    pub(crate) fn processors(&self, settings: &Settings) -> usize {
        settings
            .p
            .unwrap_or_else(|| self.usual_processors(self.key_count(settings)))
    }

    pub(crate) fn input(&self, settings: &Settings) -> Vec<i32> {
        if let Some(keys) = &settings.keys {
            return keys.clone();
        }

        let n = self.key_count(settings);
        // Whoever asks to see it fail wants keys that have not been made to suit it.
        let may_fail = (self.hints)(&settings.options).may_fail;
        let mut keys = match settings.preset {
            // The example comes in one size. At any other, it is random keys.
            Preset::Example if n == self.example.len() && !may_fail => {
                return self.example.to_vec();
            }
            preset => preset.keys(n, settings.seed, || {
                (self.worst)(n, settings.seed, &settings.options)
            }),
        };
        if !may_fail {
            keys = (self.adapt)(keys);
        }

        // A sorting network does the same on any keys, so only its local sorts can be made worse.
        let has_equal_blocks = matches!(
            self.body,
            Body::Network {
                deal: Deal::Padded,
                ..
            }
        );
        if settings.preset == Preset::Worst && has_equal_blocks {
            let block_size = n.div_ceil(self.processors(settings));
            keys.chunks_mut(block_size).for_each(hardest_to_merge);
        }
        keys
    }

    pub(crate) fn setup(&self, settings: &Settings, detail: Detail) -> Result<Setup, Refusal> {
        // What is wrong with the user's own keys says more than that they are too many.
        if let Some(keys) = &settings.keys {
            (self.check)(keys, &settings.options)?;
        }

        let n = self.key_count(settings);
        let limit = self.limit(detail);
        if n > limit.keys {
            return Err(Refusal::TooManyKeys {
                given: n,
                limit: limit.keys,
            });
        }

        let mut keys = self.input(settings);
        (self.check)(&keys, &settings.options)?;
        if let Some(threshold) = settings.threshold {
            keys = keys.iter().map(|&key| (key >= threshold).into()).collect();
        }

        let processors = self.processors(settings);
        let possible = self.possible_processors(n, limit);
        if !possible.contains(&processors) {
            return Err(Refusal::ImpossibleProcessors {
                given: processors,
                keys: n,
                possible,
            });
        }

        Ok(Setup {
            keys: identify(&keys),
            processors,
            seed: settings.seed,
            costs: settings.costs,
            options: settings.options,
            hints: Hints {
                is_sorting_network: self.is_sorting_network,
                ..(self.hints)(&settings.options)
            },
            winners: settings.winners.clone(),
            pivots: settings.pivots.clone(),
            keeps_steps: detail == Detail::Steps,
        })
    }

    fn execute(&self, setup: Setup) -> Result<Run, Fault> {
        match self.body {
            Body::Single(run) => {
                let mut machine = Single::new(setup);
                run(&mut machine);
                machine.finish()
            }
            Body::Pram(rule, run) => {
                let mut machine = Pram::new(rule, setup);
                run(&mut machine);
                machine.finish()
            }
            Body::Network {
                kind,
                deal,
                label_at,
                run,
            } => {
                let topology = Topology::new(kind, setup.processors);
                let order = (0..setup.processors)
                    .map(|position| label_at(position, topology, &setup.options))
                    .collect();
                execute_on_network(topology, order, deal, setup, run)
            }
        }
    }
}

/// Only recorded steps can show whether the winners and pivots that the user chose were possible.
pub(crate) fn check_decisions(settings: &Settings, run: &Run) -> Result<(), Refusal> {
    let has_lost = |winner: &&Winner| !has_won(winner, run);
    if let Some(&Winner { step, processor }) = settings.winners.iter().find(has_lost) {
        return Err(Refusal::WinnerDoesNotWrite { step, processor });
    }
    let is_impossible = |pivot: &&ChosenPivot| !run.offers_as_pivot(pivot.step, pivot.key);
    if let Some(&ChosenPivot { step, key }) = settings.pivots.iter().find(is_impossible) {
        return Err(Refusal::CannotBePivot { step, key });
    }
    Ok(())
}

/// Whether the processor wrote in that step, and all its writes landed.
fn has_won(winner: &Winner, run: &Run) -> bool {
    let Some(step) = run.steps.get(winner.step) else {
        return false;
    };
    let mut own_writes = step
        .writes
        .iter()
        .filter(|write| write.processor == winner.processor)
        .peekable();
    own_writes.peek().is_some() && own_writes.all(|write| write.lands)
}

fn execute_on_network(
    topology: Topology,
    order: Vec<usize>,
    deal: Deal,
    setup: Setup,
    run: fn(&mut Network),
) -> Result<Run, Fault> {
    let mut blocks = deal.blocks(&setup.keys, setup.processors);
    let block_sizes: Vec<_> = blocks.iter().map(Vec::len).collect();

    let starts_on_p0 = setup.options.distribution == Distribution::One;
    if starts_on_p0 {
        blocks = Deal::AllOnP0.blocks(&blocks.concat(), setup.processors);
    }

    let mut machine = Network::new(topology, order, blocks, setup);
    if starts_on_p0 {
        collectives::scatter(&mut machine, &block_sizes);
    }
    run(&mut machine);
    if starts_on_p0 {
        collectives::gather(&mut machine);
    }
    machine.finish()
}
