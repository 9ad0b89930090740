//! Bitonic sort on a hypercube, where every comparator of the network is one link.

use super::prelude::*;

pub const SORT: Line = 0;
pub const EXCHANGE: Line = 3;
pub const KEEP_HIGH: Line = 4;
pub const KEEP_LOW: Line = 5;

pub const I: Variable = Variable::plain('i');
pub const J: Variable = Variable::plain('j');

pub const PROGRAM: Program = Program {
    body: Body::network(Kind::Hypercube, Deal::Padded, run),
    options: &[Setting::Distribution],
    processors: Processors::CUBE_OF_KEYS,
    stepping: Limit::BLOCKS,
    counting: Limit {
        keys: 1 << 20,
        processors: 1024,
    },
    example: &[10, 20, 5, 9, 3, 8, 12, 14, 90, 0, 60, 40, 23, 35, 95, 18],
    textbook_time: |size, costs, _| {
        costs.sorting(size.block) + size.d * (size.d + 1.0) / 2.0 * size.compare_split(costs, 1.0)
    },
    ..Program::PLAIN
};

pub(super) fn run(network: &mut Network) {
    network.local(SORT, Processor::sort_block);
    for i in 0..network.dimension() {
        for j in (0..=i).rev() {
            collectives::compare_split(network.with(&[(I, i), (J, j)]), EXCHANGE, |wire| {
                let (partner, bit) = (wire ^ (1 << j), |place: usize| (wire >> place) & 1);
                Some(if bit(i + 1) != bit(j) {
                    (partner, Half::High, KEEP_HIGH)
                } else {
                    (partner, Half::Low, KEEP_LOW)
                })
            });
        }
    }
}
