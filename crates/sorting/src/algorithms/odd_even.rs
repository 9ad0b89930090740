//! Odd-even transposition sort on a line.

use super::prelude::*;

pub const SORT: Line = 0;
pub const PHASE: Line = 3;
pub const KEEP_LOW: Line = 4;
pub const KEEP_HIGH: Line = 5;

pub const I: Variable = Variable::plain('i');

pub const PROGRAM: Program = Program {
    body: Body::network(Kind::Line, Deal::Padded, run),
    options: &[Setting::Distribution],
    processors: Processors::Chosen {
        allows: |_, _| true,
        usual: |n| if n <= 64 { n } else { 8 },
    },
    stepping: Limit::BLOCKS,
    counting: Limit::COUNTED_BLOCKS,
    example: &[3, 2, 3, 8, 5, 6, 4, 1],
    textbook_time: |size, costs, _| {
        costs.sorting(size.block) + size.p * size.compare_split(costs, 1.0)
    },
    ..Program::PLAIN
};

fn run(line: &mut Network) {
    let p = line.size();
    line.local(SORT, Processor::sort_block);
    for i in 1..=p {
        collectives::compare_split(line.with(&[(I, i)]), PHASE, |me| {
            let (partner, half) = neighbour(me, i, p)?;
            Some((
                partner,
                half,
                if half == Half::Low {
                    KEEP_LOW
                } else {
                    KEEP_HIGH
                },
            ))
        });
    }
}

/// Odd phases pair positions (0, 1), (2, 3) …, and even phases (1, 2), (3, 4) …. An end may have no partner.
pub(super) fn neighbour(position: usize, phase: usize, processors: usize) -> Option<(usize, Half)> {
    if (position + phase) % 2 == 1 {
        (position + 1 < processors).then_some((position + 1, Half::Low))
    } else {
        position.checked_sub(1).map(|left| (left, Half::High))
    }
}
