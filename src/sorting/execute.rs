//! Runs a program on the machine that it names, with the keys dealt as it asks.

use super::keys::Key;
use super::machine::topology::Topology;
use super::machine::{Fault, Network, Pram, Setup, Single, collectives};
use super::program::{Body, DISTRIBUTION, Deal, Program};
use super::run::Run;

impl Program {
    pub(crate) fn execute(&self, setup: Setup) -> Result<Run, Fault> {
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
            Body::Network { kind, deal, label_at, run } => {
                let topology = Topology::new(kind, setup.processors);
                let order =
                    (0..setup.processors).map(|position| label_at(position, topology, &setup.options)).collect();
                execute_on_network(topology, order, deal, setup, run)
            }
        }
    }
}

fn execute_on_network(
    topology: Topology,
    order: Vec<usize>,
    deal: Deal,
    setup: Setup,
    run: fn(&mut Network),
) -> Result<Run, Fault> {
    let mut blocks = deal.blocks(&setup.keys, setup.processors);
    let sizes: Vec<_> = blocks.iter().map(Vec::len).collect();
    let starts_on_p0 = setup.options.get(DISTRIBUTION.name) == "one";
    if starts_on_p0 {
        blocks = Deal::AllOnP0.blocks(&blocks.concat(), setup.processors);
    }
    let mut machine = Network::new(topology, order, blocks, setup);
    if starts_on_p0 {
        collectives::scatter(&mut machine, &sizes);
    }
    run(&mut machine);
    if starts_on_p0 {
        collectives::gather(&mut machine);
    }
    machine.finish()
}

impl Deal {
    fn blocks(self, keys: &[Key], processors: usize) -> Vec<Vec<Key>> {
        let n = keys.len();
        let size_at = |position: usize| match self {
            Deal::Padded => n.div_ceil(processors),
            Deal::Ragged => n / processors + usize::from(position < n % processors),
            Deal::AllOnP0 => n * usize::from(position == 0),
        };
        let mut supply = keys.iter().copied().chain((n..).map(Key::padding));
        (0..processors).map(|position| supply.by_ref().take(size_at(position)).collect()).collect()
    }
}
