//! Sequential quicksort.

use std::ops::Range;

use crate::hints::Hints;
use crate::machine::{Single, random_place};
use crate::memory::Register;
use crate::options::{ArrayPivot, Options};
use crate::program::{Body, Limit, Program};
use crate::settings::Setting;
use crate::step::Line;
use crate::textbook::{Formula, number};
use crate::variable::{Role, Variable};

pub const CHOOSE: Line = 1;
pub const COMPARE: Line = 4;
pub(crate) const SWAP: Line = 5;
pub(crate) const PLACE_PIVOT: Line = 6;

/// The cell that is being compared with the pivot.
pub const I: Variable = Variable::with_role('i', Role::Scanned);
/// The cell whose key is chosen as the pivot.
pub const K: Variable = Variable::with_role('k', Role::ChosenPivot);
/// The first cell of the range, where the pivot waits.
pub const Q: Variable = Variable::with_role('q', Role::RangeFirst);
/// The last cell of the range.
pub const R: Variable = Variable::with_role('r', Role::RangeLast);
/// The last cell of the low part, where the pivot will end.
pub const S: Variable = Variable::with_role('s', Role::LowPartLast);

/// 2 ln 2: the comparisons that it makes on average, for each of n log n.
const AVERAGE_FACTOR: f64 = 1.39;

pub(crate) const PROGRAM: Program = Program {
    body: Body::Single(run),
    options: &[Setting::ArrayPivot],
    hints: |options| Hints {
        has_random_pivots: matches!(options.array_pivot, ArrayPivot::Random | ArrayPivot::Chosen),
        ..Hints::default()
    },
    counting: Limit::keys(4096),
    example: &[3, 2, 1, 5, 8, 4, 3, 7],
    worst,
    textbook: |s, _| Formula::of_work(number(AVERAGE_FACTOR) * s.sort(s.n())),
    ..Program::PLAIN
};

/// The array, by its name in the pseudocode.
const A: Register = Register::Keys;

/// The lines that a partition's steps are shown on, since bucket sort partitions too.
#[derive(Clone, Copy)]
pub(super) struct PartitionLines {
    pub compare: Line,
    pub swap: Line,
    pub place_pivot: Line,
}

fn run(array: &mut Single) {
    const LINES: PartitionLines = PartitionLines {
        compare: COMPARE,
        swap: SWAP,
        place_pivot: PLACE_PIVOT,
    };

    let rule = array.options().array_pivot;
    let whole_array = 0..array.key_count();

    // A stack in place of recursion, which sorted input would make n deep.
    let mut unsorted = vec![whole_array];
    while let Some(cells) = unsorted.pop() {
        if cells.len() > 1 {
            choose_pivot(array, rule, cells.start, cells.end - 1);
            let s = partition(array, A, &cells, LINES);
            unsorted.push(s + 1..cells.end);
            unsorted.push(cells.start..s);
        }
    }
}

/// Brings the pivot to A[q].
fn choose_pivot(array: &mut Single, rule: ArrayPivot, q: usize, r: usize) {
    let k = match rule {
        ArrayPivot::Random => random_place(array.seed(), q, r),
        ArrayPivot::Chosen => array.ask_for_pivot(q..=r).unwrap_or(q),
        ArrayPivot::MedianOfThree if has_three_keys(q, r) => {
            array.with(&[(Q, q), (R, r)]);
            median_of_three(array, [q, q.midpoint(r), r])
        }
        ArrayPivot::First | ArrayPivot::MedianOfThree => return,
    };

    array.with(&[(Q, q), (R, r), (K, k)]);
    array.step(CHOOSE, |me| me.swap(A, q, k));
}

fn has_three_keys(q: usize, r: usize) -> bool {
    r - q > 1
}

/// The cell that holds the median, found in two or three steps.
fn median_of_three(array: &mut Single, [first, middle, last]: [usize; 3]) -> usize {
    let mut less = |i, j| array.step(CHOOSE, |me| me.less(me.key(A, i), me.key(A, j)));

    let (low, high) = if less(middle, first) {
        (middle, first)
    } else {
        (first, middle)
    };
    if !less(last, high) {
        high
    } else if less(last, low) {
        low
    } else {
        last
    }
}

/// Splits the cells around the key in the first of them, and returns where that key ends.
pub(super) fn partition(
    array: &mut Single,
    register: Register,
    cells: &Range<usize>,
    lines: PartitionLines,
) -> usize {
    let q = cells.start;
    let r = cells.end - 1;
    let mut s = q;

    for i in q + 1..=r {
        array.with(&[(Q, q), (R, r), (S, s), (I, i)]);
        array.step(lines.compare, |me| {
            let pivot = me.key(register, q);
            // The pseudocode's x := A[q] has no step of its own.
            if i == q + 1 {
                me.write(Register::Pivot, 0, pivot);
            }

            if !me.less(pivot, me.key(register, i)) {
                s += 1;
                me.take_branch(lines.swap);
                me.swap(register, s, i);
                me.update(S, s);
            }
        });
    }

    array.with(&[(Q, q), (R, r), (S, s)]);
    array.step(lines.place_pivot, |me| me.swap(register, q, s));
    s
}

/// Plays the adversary: whichever keys the rule is about to look at are made the smallest that are
/// left.
fn worst(n: usize, seed: u64, options: &Options) -> Vec<i32> {
    // For each cell, the place in the input of the key that the sort has brought there.
    let mut origin: Vec<_> = (0..n).collect();
    let mut keys = vec![0; n];

    let mut q = 0;
    while q < n {
        let r = n - 1;
        let settled = match options.array_pivot {
            ArrayPivot::MedianOfThree if has_three_keys(q, r) => {
                // The middle key becomes the pivot, and the first key the only one below it.
                origin.swap(q + 1, q.midpoint(r));
                2
            }
            ArrayPivot::Random => {
                origin.swap(q, random_place(seed, q, r));
                1
            }
            ArrayPivot::First | ArrayPivot::MedianOfThree | ArrayPivot::Chosen => 1,
        };

        for cell in q..q + settled {
            keys[origin[cell]] = cell as i32 + 1;
        }
        q += settled;
    }
    keys
}
