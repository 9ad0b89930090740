//! Enumeration sort: n² processors and the sum rule rank every key in one step.

use crate::machine::Pram;
use crate::memory::Register;
use crate::program::{Body, Limit, Processors, Program};
use crate::step::Line;
use crate::textbook::{Formula, number};
use crate::topology::WriteRule;

pub const CLEAR: Line = 0;
pub const COMPARE: Line = 2;
pub(crate) const WRITE_ONE: Line = 3;
pub const PLACE: Line = 4;

/// Clear a counter, compare, write a 1, and place a key.
const OPERATIONS: f64 = 4.0;

pub(crate) const PROGRAM: Program = Program {
    body: Body::Pram(WriteRule::Sum, run),
    processors: Processors::Exactly(|n| n * n),
    counting: Limit::keys(1024),
    example: &[33, 21, 13, 54, 33, 40],
    textbook: |s, _| Formula::of_work(number(OPERATIONS) * s.tc()),
    ..Program::PLAIN
};

fn run(pram: &mut Pram) {
    let n = pram.key_count();
    pram.step(CLEAR, |me| {
        if me.label() < n {
            me.write(Register::Rank, me.label(), 0_i64);
        }
    });

    pram.step(COMPARE, |me| {
        let i = me.label() / n;
        let j = me.label() % n;
        if me.precedes(i, j) {
            me.take_branch(WRITE_ONE);
            me.write(Register::Rank, j, 1_i64);
        }
    });

    place_by_rank(pram, PLACE);
}

/// A[C[j]] := A[j], for every j at once. It needs no second array, since all read before any
/// writes.
pub(super) fn place_by_rank(pram: &mut Pram, line: Line) {
    let n = pram.key_count();
    pram.with(&[]).step(line, |me| {
        let j = me.label();
        if j < n {
            let rank = me.read(Register::Rank, j).number() as usize;
            me.write(Register::Keys, rank, me.key(j));
        }
    });
}
