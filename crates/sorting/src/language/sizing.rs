//! The sizes that a user's program can run at, and its runs on the simulated machine.

use super::header::Header;
use super::running::{self, Budget, Finished};
use super::source::Source;
use crate::machine::Setup;
use crate::program::{
    Body, Deal, Detail, FEWEST_WITH_BLOCKS, Limit, MOST_WITH_BLOCKS, MOST_WITH_ONE_KEY_EACH,
    Processors, Program, USUAL_WITH_MANY_KEYS,
};
use crate::refusal::Refusal;
use crate::run::Run;
use crate::settings::Settings;
use crate::step::Line;
use crate::topology::{Kind, Topology};

const EXAMPLE: &[i32] = &[52, 17, 80, 34, 9, 66, 41, 25, 73, 4, 58, 91, 12, 47, 85, 30];
const SHORT_EXAMPLE: usize = 8;
const KEYS_IN_A_USUAL_BLOCK: usize = 4;

impl Source {
    /// What a built-in algorithm would declare. Its body is never run, and its p is not the last
    /// word: [`Source::possible_processors`] is.
    pub(crate) fn program(&self) -> Program {
        const MOST_STEPPED_ON_A_MESH: usize = 256;

        let Header { machine, deal, .. } = self.header();
        let has_long_example = machine == Kind::Mesh || deal == Deal::Ragged;
        let on_arrays = Program {
            example: if has_long_example {
                EXAMPLE
            } else {
                &EXAMPLE[..SHORT_EXAMPLE]
            },
            ..Program::PLAIN
        };
        let stepping = match machine {
            Kind::Single => return on_arrays,
            Kind::Pram(rule) => {
                return Program {
                    body: Body::Pram(rule, |_| {}),
                    counting: Limit::keys(1024),
                    ..on_arrays
                };
            }
            Kind::Mesh => Limit {
                processors: MOST_STEPPED_ON_A_MESH,
                ..Limit::BLOCKS
            },
            _ => Limit::BLOCKS,
        };

        Program {
            body: Body::network(machine, deal, |_| {}),
            is_sorting_network: self.is_oblivious(),
            processors: Processors::Chosen {
                allows: |_, _| true,
                usual: |n| n,
            },
            stepping,
            counting: Limit::COUNTED_BLOCKS,
            ..on_arrays
        }
    }

    /// Without a network this is 1 or nothing, since p then follows from the program.
    pub(crate) fn possible_processors(&self, keys: usize, limit: Limit) -> Vec<usize> {
        let header = self.header();
        let is_met = |p| running::is_met(self.code(), Topology::new(header.machine, p), keys);
        (1..=limit.processors)
            .filter(|&p| header.can_have(p) && is_met(p))
            .collect()
    }

    /// One key each where blocks are padded and that can be drawn, and else a few keys each.
    pub(crate) fn usual_processors(&self, keys: usize) -> usize {
        let wanted = match self.header().deal {
            Deal::Padded if keys <= MOST_WITH_ONE_KEY_EACH => keys,
            Deal::Padded => USUAL_WITH_MANY_KEYS,
            _ => (keys / KEYS_IN_A_USUAL_BLOCK).clamp(FEWEST_WITH_BLOCKS, MOST_WITH_BLOCKS),
        };
        let possible = self.possible_processors(keys, self.program().stepping);
        let enough = possible.iter().find(|&&p| p >= wanted);
        enough.or(possible.last()).copied().unwrap_or(1)
    }

    pub(crate) fn processors(&self, settings: &Settings) -> usize {
        let asked = settings.p.filter(|_| self.header().machine.is_network());
        asked.unwrap_or_else(|| self.usual_processors(self.program().key_count(settings)))
    }

    /// With p filled in.
    pub(crate) fn sized(&self, settings: &Settings) -> Settings {
        Settings {
            p: Some(self.processors(settings)),
            ..settings.clone()
        }
    }

    pub(crate) fn setup(&self, settings: &Settings, detail: Detail) -> Result<Setup, Refusal> {
        let program = self.program();
        let limit = program.limit(detail);
        let keys = program.key_count(settings);
        let given = self.processors(settings);

        let possible = self.possible_processors(keys, limit);
        if keys <= limit.keys && !possible.contains(&given) {
            return Err(match possible.is_empty() {
                true => Refusal::NeedsUnmet {
                    keys: Some(keys),
                    line: self.first_needs_line(),
                },
                false => Refusal::ImpossibleProcessors {
                    given,
                    keys,
                    possible,
                },
            });
        }
        program.setup(&self.sized(settings), detail)
    }

    pub(crate) fn first_needs_line(&self) -> Line {
        let code = self.code();
        code.needs
            .first()
            .map_or(0, |&routine| code.line_of(routine))
    }

    pub(crate) fn run(&self, settings: &Settings, detail: Detail) -> Result<Run, Refusal> {
        let budget = match detail {
            Detail::Steps => Budget::STEPPING,
            Detail::Totals => Budget::COUNTING,
        };
        Ok(self.execute(self.setup(settings, detail)?, budget).run)
    }

    pub(super) fn execute(&self, setup: Setup, budget: Budget) -> Finished {
        running::run(self.text(), self.header(), self.code(), setup, budget)
    }
}
