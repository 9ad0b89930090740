//! Sequential bucket sort, with three ways to find a key's bucket.

use super::prelude::*;
use super::quicksort;
use crate::hints::{BucketRanges, Buckets};

pub const RANGE: Line = 0;
pub const FIND: Line = 2;
pub const DROP: Line = 3;
pub const SORT: Line = 4;
pub const JOIN: Line = 5;
pub const FINISH: Line = 6;

pub const B: Variable = Variable::plain('b');
pub const J: Variable = Variable::plain('j');
pub const K: Variable = Variable::plain('k');

pub const PROGRAM: Program = Program {
    body: Body::Single(run),
    options: &[Setting::Buckets, Setting::Choose],
    hints: |options| Hints {
        buckets: Some(buckets(options)),
        ..Hints::default()
    },
    counting: Limit::keys(4096),
    example: &[29, 0, 39, 12, 25, 3, 17, 34, 8, 21],
    worst: |n, _, _| presets::one_outlier(n),
    check: |_, options| match (options.choose, options.buckets) {
        (BucketRule::Bits, given) if !given.is_power_of_two() => {
            Err(Refusal::BitsNeedPowerOfTwoBuckets { given })
        }
        _ => Ok(()),
    },
    textbook_time: |size, costs, options| {
        let m = options.buckets as f64;
        let finding = if options.choose == BucketRule::Compare {
            m / 2.0
        } else {
            0.0
        };
        costs.tc * size.n * (4.0 + finding) + m * costs.sorting(size.n / m)
    },
    ..Program::PLAIN
};

pub fn buckets(options: &Options) -> Buckets {
    Buckets {
        count: options.buckets,
        by_top_bits: options.choose == BucketRule::Bits,
        range_line: RANGE,
    }
}

fn run(array: &mut Single) {
    let (n, options) = (array.key_count(), array.options());
    let ranges = buckets(&options).ranges(&find_range(array));
    let mut sizes = vec![0; ranges.count];
    for j in 0..n {
        let found =
            (options.choose == BucketRule::Compare).then(|| walk_boundaries(array, ranges, j));
        array.with(&[(J, j)]).step(DROP, |me| {
            let key = me.key(Register::Keys, j);
            let b = found.unwrap_or_else(|| ranges.bucket_of(key.wide()));
            me.write(Register::Buckets, b * n + sizes[b], key);
            sizes[b] += 1;
        });
    }
    for (b, &size) in sizes.iter().enumerate() {
        let mut parts = vec![(b * n, b * n + size)];
        while let Some((q, end)) = parts.pop() {
            if q + 1 < end {
                let s = quicksort::partition(array, Register::Buckets, q, end - 1, [SORT; 3]);
                parts.extend([(s + 1, end), (q, s)]);
            }
        }
    }
    let cells = sizes
        .iter()
        .enumerate()
        .flat_map(|(b, &size)| (0..size).map(move |place| (b, b * n + place)));
    for (k, (b, cell)) in cells.enumerate() {
        array.with(&[(B, b), (K, k)]).step(JOIN, |me| {
            me.write(Register::Output, k, me.key(Register::Buckets, cell));
            me.write(Register::Buckets, cell, Value::Empty);
        });
    }
    array.with(&[]).step(FINISH, |me| me.take_output_as_keys());
}

fn find_range(array: &mut Single) -> Value {
    let first = array.with(&[(J, 0)]).step(RANGE, |me| {
        let first = me.key(Register::Keys, 0);
        me.write(Register::Range, 0, vec![first.wide(); 2]);
        first
    });
    let mut ends = [first; 2];
    for j in 1..array.key_count() {
        for end in 0..2 {
            let replaced = array.with(&[(J, j)]).step(RANGE, |me| {
                let key = me.key(Register::Keys, j);
                let is_beyond = if end == 0 {
                    me.less(key, ends[0])
                } else {
                    me.less(ends[1], key)
                };
                if is_beyond {
                    ends[end] = key;
                    me.write(Register::Range, 0, ends.map(|key| key.wide()).to_vec());
                }
                is_beyond
            });
            if replaced {
                break;
            }
        }
    }
    ends.map(|key| key.wide()).to_vec().into()
}

fn walk_boundaries(array: &mut Single, ranges: BucketRanges, j: usize) -> usize {
    let ends_above = |&b: &usize| {
        array.with(&[(J, j), (B, b)]).step(FIND, |me| {
            me.below(me.key(Register::Keys, j), ranges.start(b + 1))
        })
    };
    (0..ranges.count - 1)
        .find(ends_above)
        .unwrap_or(ranges.count - 1)
}
