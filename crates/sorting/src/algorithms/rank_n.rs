//! Rank sort on n processors, each ranking one key.

use super::enumeration::place_by_rank;
use super::prelude::*;

pub const COMPARE: Line = 2;
pub const COUNT: Line = 3;
pub const PLACE: Line = 4;

pub const K: Variable = Variable::plain('k');

pub const PROGRAM: Program = Program {
    body: Body::Pram(WriteRule::Exclusive, run),
    processors: Processors::Exactly(|n| n),
    example: &[33, 21, 13, 54, 33, 40],
    textbook_time: |size, costs, _| costs.tc * (2.0 * size.n - 1.0),
    ..Program::PLAIN
};

fn run(pram: &mut Pram) {
    let n = pram.key_count();
    for k in 1..n {
        pram.with(&[(K, k)]).step(COMPARE, |me| {
            let j = me.label();
            let is_before = me.precedes((j + k) % n, j);
            if is_before {
                me.take_branch(COUNT);
            }
            me.write(
                Register::Rank,
                j,
                me.read(Register::Rank, j).number() + i64::from(is_before),
            );
        });
    }
    place_by_rank(pram, PLACE);
}
