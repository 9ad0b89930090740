//! Sequential quicksort.

use super::prelude::*;

pub const CHOOSE: Line = 1;
pub const COMPARE: Line = 4;
pub const SWAP: Line = 5;
pub const PLACE_PIVOT: Line = 6;

pub const I: Variable = Variable::with_role('i', Role::Scanned);
pub const K: Variable = Variable::with_role('k', Role::ChosenPivot);
pub const Q: Variable = Variable::with_role('q', Role::RangeFirst);
pub const R: Variable = Variable::with_role('r', Role::RangeLast);
pub const S: Variable = Variable::with_role('s', Role::LowPartLast);

pub const PROGRAM: Program = Program {
    body: Body::Single(run),
    options: &[Setting::ArrayPivot],
    hints: |options| Hints {
        has_random_pivots: options.array_pivot == ArrayPivot::Random,
        ..Hints::default()
    },
    counting: Limit::keys(4096),
    example: &[3, 2, 1, 5, 8, 4, 3, 7],
    worst,
    textbook_time: |size, costs, _| 1.39 * costs.sorting(size.n),
    ..Program::PLAIN
};

const A: Register = Register::Keys;

fn run(array: &mut Single) {
    let rule = array.options().array_pivot;
    // A stack in place of recursion, which sorted input would make n deep.
    let mut ranges = vec![(0, array.key_count())];
    while let Some((q, end)) = ranges.pop() {
        if q + 1 < end {
            choose_pivot(array, rule, q, end - 1);
            let s = partition(array, A, q, end - 1, [COMPARE, SWAP, PLACE_PIVOT]);
            ranges.extend([(s + 1, end), (q, s)]);
        }
    }
}

/// Brings the pivot to A[q].
fn choose_pivot(array: &mut Single, rule: ArrayPivot, q: usize, r: usize) {
    let chosen = match rule {
        ArrayPivot::Random => random_place(array.seed(), q, r),
        ArrayPivot::MedianOfThree if r - q > 1 => {
            median_of_three(array.with(&[(Q, q), (R, r)]), [q, q.midpoint(r), r])
        }
        _ => return,
    };
    array
        .with(&[(Q, q), (R, r), (K, chosen)])
        .step(CHOOSE, |me| me.swap(A, q, chosen));
}

fn median_of_three(array: &mut Single, [a, b, c]: [usize; 3]) -> usize {
    let mut less = |i, j| array.step(CHOOSE, |me| me.less(me.key(A, i), me.key(A, j)));
    let (low, high) = if less(b, a) { (b, a) } else { (a, b) };
    if !less(c, high) {
        high
    } else if less(c, low) {
        low
    } else {
        c
    }
}

/// Splits cells q … r around the key in cell q, and returns where that key ends.
pub(super) fn partition(
    array: &mut Single,
    cells: Register,
    q: usize,
    r: usize,
    lines: [Line; 3],
) -> usize {
    let ([compare, swap, place_pivot], mut s) = (lines, q);
    for i in q + 1..=r {
        array
            .with(&[(Q, q), (R, r), (S, s), (I, i)])
            .step(compare, |me| {
                if i == q + 1 {
                    me.write(Register::Pivot, 0, me.key(cells, q));
                }
                if !me.less(me.key(cells, q), me.key(cells, i)) {
                    s += 1;
                    me.take_branch(swap);
                    me.swap(cells, s, i);
                    me.update(S, s);
                }
            });
    }
    array
        .with(&[(Q, q), (R, r), (S, s)])
        .step(place_pivot, |me| me.swap(cells, q, s));
    s
}

/// Plays the adversary: whichever keys the rule is about to look at are made the smallest that are left.
fn worst(n: usize, seed: u64, options: &Options) -> Vec<i32> {
    let (mut origin, mut keys): (Vec<_>, _) = ((0..n).collect(), vec![0; n]);
    let mut q = 0;
    while q < n {
        let r = n - 1;
        let settled = match options.array_pivot {
            ArrayPivot::MedianOfThree if r - q > 1 => {
                // The middle key becomes the pivot, and the first key the only one below it.
                origin.swap(q + 1, q.midpoint(r));
                2
            }
            rule => {
                origin.swap(
                    q,
                    if rule == ArrayPivot::Random {
                        random_place(seed, q, r)
                    } else {
                        q
                    },
                );
                1
            }
        };
        (q..q + settled).for_each(|place| keys[origin[place]] = place as i32 + 1);
        q += settled;
    }
    keys
}
