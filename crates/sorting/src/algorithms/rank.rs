//! Sequential rank sort.

use crate::machine::Single;
use crate::memory::Register;
use crate::program::{Body, Program};
use crate::step::Line;
use crate::textbook::Formula;
use crate::variable::Variable;

pub const COMPARE: Line = 2;
pub const COUNT: Line = 3;
pub const PLACE: Line = 4;
pub const FINISH: Line = 5;

/// The cell whose key is being compared with A[j].
pub const I: Variable = Variable::plain('i');
/// The cell whose key is being ranked.
pub const J: Variable = Variable::plain('j');

pub(crate) const PROGRAM: Program = Program {
    body: Body::Single(run),
    example: &[33, 21, 54, 33, 13],
    textbook: |s, _| Formula::of_work(s.tc() * s.n().squared()),
    ..Program::PLAIN
};

fn run(array: &mut Single) {
    let n = array.key_count();
    for j in 0..n {
        let mut rank = 0;
        for i in (0..n).filter(|&i| i != j) {
            array.with(&[(J, j), (I, i)]).step(COMPARE, |me| {
                let other = me.key(Register::Keys, i);
                let subject = me.key(Register::Keys, j);
                if me.precedes(other, subject) {
                    me.take_branch(COUNT);
                    rank += 1;
                }
                me.write(Register::Rank, j, rank);
            });
        }

        array.with(&[(J, j)]).step(PLACE, |me| {
            me.write(Register::Output, rank, me.key(Register::Keys, j));
        });
    }
    array.with(&[]).step(FINISH, |me| me.take_output_as_keys());
}
