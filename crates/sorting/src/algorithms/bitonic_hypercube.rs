//! Bitonic sort on a hypercube, where every comparator of the network is one link.

use crate::machine::collectives::{self, Pairing};
use crate::machine::{Network, Processor};
use crate::program::{Body, Deal, Limit, Processors, Program};
use crate::settings::Setting;
use crate::step::{Half, Line};
use crate::topology::Kind;
use crate::variable::{Role, Variable};

pub const SORT: Line = 0;
pub const EXCHANGE: Line = 3;
pub(crate) const KEEP_HIGH: Line = 4;
pub(crate) const KEEP_LOW: Line = 5;

/// The stage, from 0. Stage i builds sorted runs of 2^(i + 1) wires.
pub const I: Variable = Variable::with_role('i', Role::MergeStage);
/// The bit in which partners differ, from i down to 0.
pub const J: Variable = Variable::with_role('j', Role::Bit);

pub(crate) const PROGRAM: Program = Program {
    body: Body::network(Kind::Hypercube, Deal::Padded, run),
    options: &[Setting::Distribution],
    is_sorting_network: true,
    processors: Processors::CUBE_OF_KEYS,
    stepping: Limit::BLOCKS,
    counting: Limit {
        keys: 1 << 20,
        processors: 1024,
    },
    example: &[10, 20, 5, 9, 3, 8, 12, 14, 90, 0, 60, 40, 23, 35, 95, 18],
    textbook: |s, _| s.local_sorts() + s.compare_splits(s.triangle()),
    ..Program::PLAIN
};

pub(super) fn run(network: &mut Network) {
    network.local(SORT, Processor::sort_block);

    for i in 0..network.dimension() {
        for j in (0..=i).rev() {
            network.with(&[(I, i), (J, j)]);
            collectives::compare_split(network, EXCHANGE, |wire| Some(comparator(wire, i, j)));
        }
    }
}

fn comparator(wire: usize, i: usize, j: usize) -> Pairing {
    let partner = wire ^ (1 << j);
    let bit = |place: usize| (wire >> place) & 1;

    // Bit i + 1 is set in the runs that fall, and bit j on the later wire of a pair.
    if bit(i + 1) != bit(j) {
        (partner, Half::High, KEEP_HIGH)
    } else {
        (partner, Half::Low, KEEP_LOW)
    }
}
