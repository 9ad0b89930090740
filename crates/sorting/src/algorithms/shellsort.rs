//! Parallel Shellsort: long jumps between mirror positions, then odd-even phases until nothing changes.

use super::odd_even;
use super::prelude::*;

pub const SORT: Line = 0;
pub const MIRROR: Line = 2;
pub const ODD: Line = 4;
pub const EVEN: Line = 5;
pub const VOTE: Line = 6;

pub const J: Variable = Variable::plain('j');
pub const L: Variable = Variable::plain('l');

pub const PROGRAM: Program = Program {
    // In Gray code order, mirror positions and neighbouring positions are all one link apart.
    body: Body::Network {
        kind: Kind::Hypercube,
        deal: Deal::Padded,
        label_at: |x, _, _| x ^ (x >> 1),
        run,
    },
    options: &[Setting::Distribution],
    processors: Processors::CUBE_OF_BLOCKS,
    stepping: Limit::BLOCKS,
    counting: Limit::COUNTED_BLOCKS,
    example: &[
        92, 71, 85, 40, 66, 58, 77, 13, 49, 35, 81, 27, 54, 8, 62, 31, 19, 44, 23, 3, 37, 11, 16, 5,
    ],
    // Rising then falling: mirror positions hold like keys, so the first jump separates nothing.
    worst: |n, _, _| {
        (0..n)
            .map(|x| if 2 * x < n { 2 * x + 1 } else { 2 * (n - x) } as i32)
            .collect()
    },
    // The textbook leaves l open; this is its best case, l = 1.
    textbook_time: |size, costs, _| {
        let vote = size.d * (costs.message(1.0, 1.0) + costs.tc);
        costs.sorting(size.block) + (size.d + 2.0) * size.compare_split(costs, 1.0) + vote
    },
    ..Program::PLAIN
};

fn run(cube: &mut Network) {
    let (p, d) = (cube.size(), cube.dimension());
    cube.local(SORT, Processor::sort_block);
    for j in (0..d).rev() {
        collectives::compare_split(cube.with(&[(J, j)]), MIRROR, |x| {
            let mirror = x ^ ((2 << j) - 1);
            Some((
                mirror,
                if x < mirror { Half::Low } else { Half::High },
                MIRROR,
            ))
        });
    }
    for l in 1.. {
        cube.with(&[(L, l)])
            .local(ODD, |me| me.set(Register::Changed, 0_i64));
        for (phase, line) in [(1, ODD), (2, EVEN)] {
            let plan =
                |x| odd_even::neighbour(x, phase, p).map(|(partner, half)| (partner, half, line));
            collectives::compare_split_then(cube, line, plan, |me, changed| {
                me.set(
                    Register::Changed,
                    me.get(Register::Changed).number() | i64::from(changed),
                );
            });
        }
        let either = |me: &mut Processor, other: &Value| {
            let changed = me.get(Register::Changed).number() | other.number();
            me.alu.operate(changed).into()
        };
        collectives::all_reduce(cube, VOTE, Register::Changed, d, |_| true, either);
        if cube.agreed(Register::Changed).number() == 0 {
            break;
        }
    }
}
