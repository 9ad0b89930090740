//! Parallel bucket sort: processor b ends with the keys of the b-th of p equal ranges.

use super::prelude::*;
use crate::hints::BucketRanges;

pub const OWN_RANGE: Line = 0;
pub const REDUCE: Line = 1;
pub const CUT: Line = 2;
pub const EXCHANGE: Line = 4;
pub const SORT: Line = 5;

pub const PROGRAM: Program = Program {
    body: Body::network(Kind::Hypercube, Deal::Ragged, run),
    options: &[Setting::Distribution],
    processors: Processors::Chosen {
        allows: |_, p| p.is_power_of_two(),
        usual: |n| 1 << (n / 4).clamp(2, 8).ilog2(),
    },
    stepping: Limit::BLOCKS,
    counting: Limit::COUNTED_BLOCKS,
    example: &[
        62, 7, 88, 31, 45, 99, 18, 53, 74, 26, 0, 81, 39, 67, 12, 93, 57, 21, 42, 78,
    ],
    worst: |n, _, _| presets::one_outlier(n),
    textbook_time: |size, costs, _| {
        let range =
            2.0 * costs.tc * size.block + size.d * (costs.message(2.0, 1.0) + 2.0 * costs.tc);
        let exchange = (size.p - 1.0) * costs.message(size.block / size.p, size.d / 2.0);
        range + costs.tc * size.block + exchange + costs.sorting(size.block)
    },
    ..Program::PLAIN
};

fn run(cube: &mut Network) {
    let p = cube.size();
    collectives::find_range(cube, OWN_RANGE, REDUCE);
    cube.local(CUT, |me| {
        let (ranges, mut parts) = (
            BucketRanges::covering(me.get(Register::Range), p),
            vec![Vec::new(); p],
        );
        for &key in &me.block {
            parts[me.alu.operate(ranges.bucket_of(key.wide()))].push(key);
        }
        me.set(
            Register::Parts,
            parts
                .iter()
                .map(|part| part.len() as i64)
                .collect::<Vec<_>>(),
        );
        me.block = parts.concat();
    });
    collectives::all_to_all(cube, EXCHANGE, |label, round| label ^ round);
    cube.local(SORT, Processor::sort_block);
}
