//! Rank sort on n processors, each ranking one key.

use super::enumeration::place_by_rank;
use crate::machine::Pram;
use crate::memory::Register;
use crate::program::{Body, Processors, Program};
use crate::step::Line;
use crate::textbook::{Formula, number};
use crate::topology::WriteRule;
use crate::variable::Variable;

pub const COMPARE: Line = 2;
pub const COUNT: Line = 3;
pub const PLACE: Line = 4;

/// How many cells after its own each processor is looking, from 1 to n − 1.
pub const K: Variable = Variable::plain('k');

pub(crate) const PROGRAM: Program = Program {
    body: Body::Pram(WriteRule::Exclusive, run),
    processors: Processors::Exactly(|n| n),
    example: &[33, 21, 13, 54, 33, 40],
    textbook: |s, _| Formula::of_work(s.tc() * (number(2) * s.n() - 1)),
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

            let rank = me.read(Register::Rank, j).number() + i64::from(is_before);
            me.write(Register::Rank, j, rank);
        });
    }
    place_by_rank(pram, PLACE);
}
