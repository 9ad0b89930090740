//! Bubble sort, which stops after a pass without a swap.

use crate::machine::Single;
use crate::memory::Register;
use crate::program::{Body, Program};
use crate::step::Line;
use crate::textbook::Formula;
use crate::variable::{Role, Variable};

pub const COMPARE: Line = 3;
pub(crate) const SWAP: Line = 4;

/// The last cell of this pass, from n − 1 down to 1.
pub const I: Variable = Variable::plain('i');
/// The left cell of the two that are being compared.
pub const J: Variable = Variable::with_role('j', Role::Cursor);

pub(crate) const PROGRAM: Program = Program {
    body: Body::Single(run),
    example: &[4, 2, 7, 8, 5, 1, 3, 6],
    textbook: |s, _| Formula::of_work(s.tc() * s.n() * (s.n() - 1) / 2),
    ..Program::PLAIN
};

fn run(array: &mut Single) {
    for i in (1..array.key_count()).rev() {
        let mut swapped = false;
        for j in 0..i {
            array.with(&[(I, i), (J, j)]).step(COMPARE, |me| {
                let left = me.key(Register::Keys, j);
                let right = me.key(Register::Keys, j + 1);
                if me.less(right, left) {
                    me.take_branch(SWAP);
                    me.swap(Register::Keys, j, j + 1);
                    swapped = true;
                }
            });
        }

        if !swapped {
            break;
        }
    }
}
