//! Parallel bucket sort: processor b ends with the keys of the b-th of p equal ranges.

use crate::hints::BucketRanges;
use crate::machine::{Network, Processor, collectives};
use crate::memory::Register;
use crate::options::Options;
use crate::presets;
use crate::program::{Body, Deal, Limit, Processors, Program, cube_for_blocks};
use crate::settings::Setting;
use crate::step::Line;
use crate::textbook::{Formula, Symbols, number};
use crate::topology::Kind;

pub const OWN_RANGE: Line = 0;
pub const REDUCE: Line = 1;
pub const CUT: Line = 2;
pub const EXCHANGE: Line = 4;
pub const SORT: Line = 5;

const USUAL_KEYS_EACH: usize = 4;

pub(crate) const PROGRAM: Program = Program {
    body: Body::network(Kind::Hypercube, Deal::Ragged, run),
    options: &[Setting::Distribution],
    processors: Processors::Chosen {
        allows: |_, p| p.is_power_of_two(),
        usual: |n| cube_for_blocks(n, USUAL_KEYS_EACH),
    },
    stepping: Limit::BLOCKS,
    counting: Limit::COUNTED_BLOCKS,
    example: &[
        62, 7, 88, 31, 45, 99, 18, 53, 74, 26, 0, 81, 39, 67, 12, 93, 57, 21, 42, 78,
    ],
    worst: |n, _, _| presets::one_outlier(n),
    textbook,
    ..Program::PLAIN
};

fn run(cube: &mut Network) {
    let p = cube.size();
    collectives::find_range(cube, OWN_RANGE, REDUCE);
    cube.local(CUT, |me| cut_into_ranges(me, p));
    collectives::all_to_all(cube, EXCHANGE, |label, round| label ^ round);
    cube.local(SORT, Processor::sort_block);
}

/// Orders the block by bucket, and notes in `Parts` how many keys each bucket gets.
fn cut_into_ranges(me: &mut Processor, p: usize) {
    let ranges = BucketRanges::covering(me.get(Register::Range), p);
    let mut parts = vec![Vec::new(); p];
    for &key in &me.block {
        let bucket = me.alu.operate(ranges.bucket_of(key.wide()));
        parts[bucket].push(key);
    }

    let sizes: Vec<_> = parts.iter().map(|part| part.len() as i64).collect();
    me.set(Register::Parts, sizes);
    me.block = parts.concat();
}

fn textbook(s: Symbols, _: &Options) -> Formula {
    let reduce = s.d() * s.message(2, 1);
    let exchange = (s.p() - 1) * s.message(s.m() / s.p(), s.d() / 2);
    // Two for each key's part in the range, and one to find its bucket.
    let own_keys = number(3) * s.m();
    Formula {
        messages: reduce + exchange,
        merging: s.tc() * (own_keys + number(2) * s.d()),
        ..s.local_sorts()
    }
}
