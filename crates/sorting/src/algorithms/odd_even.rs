//! Odd-even transposition sort on a line.

use crate::machine::{Network, Processor, collectives};
use crate::program::{
    Body, Deal, Limit, MOST_WITH_BLOCKS, MOST_WITH_ONE_KEY_EACH, Processors, Program,
};
use crate::settings::Setting;
use crate::step::{Half, Line};
use crate::topology::Kind;
use crate::variable::Variable;

pub const SORT: Line = 0;
pub(crate) const PHASE: Line = 3;
pub(crate) const KEEP_LOW: Line = 4;
pub(crate) const KEEP_HIGH: Line = 5;

/// The phase, from 1 to p.
pub const I: Variable = Variable::plain('i');

pub(crate) const PROGRAM: Program = Program {
    body: Body::network(Kind::Line, Deal::Padded, run),
    options: &[Setting::Distribution],
    is_sorting_network: true,
    processors: Processors::Chosen {
        allows: |_, _| true,
        usual: |n| {
            if n <= MOST_WITH_ONE_KEY_EACH {
                n
            } else {
                MOST_WITH_BLOCKS
            }
        },
    },
    stepping: Limit::BLOCKS,
    counting: Limit::COUNTED_BLOCKS,
    example: &[3, 2, 3, 8, 5, 6, 4, 1],
    textbook: |s, _| s.local_sorts() + s.compare_splits(s.p()),
    ..Program::PLAIN
};

fn run(network: &mut Network) {
    let p = network.size();
    network.local(SORT, Processor::sort_block);

    for i in 1..=p {
        network.with(&[(I, i)]);
        collectives::compare_split(network, PHASE, |position| {
            let (partner, keeps) = neighbour(position, i, p)?;
            let line = match keeps {
                Half::Low => KEEP_LOW,
                Half::High => KEEP_HIGH,
            };
            Some((partner, keeps, line))
        });
    }
}

/// The partner of a position, and the half that the position keeps.
///
/// Odd phases pair positions (0, 1), (2, 3) …, and even phases (1, 2), (3, 4) …. An end may have no
/// partner.
pub(super) fn neighbour(position: usize, phase: usize, processors: usize) -> Option<(usize, Half)> {
    let looks_right = (position + phase) % 2 == 1;
    if looks_right {
        let right = position + 1;
        (right < processors).then_some((right, Half::Low))
    } else {
        let left = position.checked_sub(1)?;
        Some((left, Half::High))
    }
}
