//! Sequential bucket sort, with three ways to find a key's bucket.

use super::quicksort::{self, PartitionLines};
use crate::hints::{BucketRanges, Buckets, Hints};
use crate::keys::Key;
use crate::machine::Single;
use crate::memory::{Register, Value};
use crate::options::{BucketRule, Options};
use crate::presets;
use crate::program::{Body, Limit, Program};
use crate::refusal::Refusal;
use crate::settings::Setting;
use crate::step::Line;
use crate::textbook::{Formula, Symbols, number};
use crate::variable::Variable;

pub const RANGE: Line = 0;
pub const FIND: Line = 2;
pub const DROP: Line = 3;
pub const SORT: Line = 4;
pub const JOIN: Line = 5;
pub const FINISH: Line = 6;

/// The bucket that is being tried, or emptied into the output.
pub const B: Variable = Variable::plain('b');
/// The cell of A whose key is being looked at.
pub const J: Variable = Variable::plain('j');
/// The cell of the output that is being filled.
pub const K: Variable = Variable::plain('k');

pub(crate) const PROGRAM: Program = Program {
    body: Body::Single(run),
    options: &[Setting::Buckets, Setting::Choose],
    hints: |options| Hints {
        buckets: Some(buckets(options)),
        ..Hints::default()
    },
    counting: Limit::keys(4096),
    example: &[29, 0, 39, 12, 25, 3, 17, 34, 8, 21],
    worst: |n, _, _| presets::one_outlier(n),
    check,
    textbook,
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
    let extremes = find_range(array);
    let ranges = buckets(&array.options()).ranges(&extremes);

    let sizes = distribute(array, ranges);
    sort_buckets(array, &sizes);
    join_buckets(array, &sizes);
    array.with(&[]).step(FINISH, |me| me.take_output_as_keys());
}

/// The least and the greatest key, as the `Range` register holds them.
fn find_range(array: &mut Single) -> Value {
    let range = |least: Key, greatest: Key| Value::Numbers(vec![least.wide(), greatest.wide()]);

    let first = array.with(&[(J, 0)]).step(RANGE, |me| {
        let first = me.key(Register::Keys, 0);
        me.write(Register::Range, 0, range(first, first));
        first
    });
    let mut least = first;
    let mut greatest = first;

    // A step allows one comparison, so each end takes a step of its own.
    for j in 1..array.key_count() {
        array.with(&[(J, j)]);
        let is_least = array.step(RANGE, |me| {
            let key = me.key(Register::Keys, j);
            let is_least = me.less(key, least);
            if is_least {
                least = key;
                me.write(Register::Range, 0, range(least, greatest));
            }
            is_least
        });
        if is_least {
            continue;
        }

        array.step(RANGE, |me| {
            let key = me.key(Register::Keys, j);
            if me.less(greatest, key) {
                greatest = key;
                me.write(Register::Range, 0, range(least, greatest));
            }
        });
    }
    range(least, greatest)
}

/// Drops each key into its bucket, and returns the buckets' sizes.
fn distribute(array: &mut Single, ranges: BucketRanges) -> Vec<usize> {
    let n = array.key_count();
    let mut sizes = vec![0; ranges.count];

    for j in 0..n {
        let found_by_comparing = match array.options().choose {
            BucketRule::Compare => Some(walk_boundaries(array, ranges, j)),
            BucketRule::Divide | BucketRule::Bits => None,
        };
        array.with(&[(J, j)]).step(DROP, |me| {
            let key = me.key(Register::Keys, j);
            let b = found_by_comparing.unwrap_or_else(|| ranges.bucket_of(key.wide()));
            me.write(Register::Buckets, b * n + sizes[b], key);
            sizes[b] += 1;
        });
    }
    sizes
}

/// The first bucket that ends above A[j]. The last one needs no comparison.
fn walk_boundaries(array: &mut Single, ranges: BucketRanges, j: usize) -> usize {
    let last = ranges.count - 1;
    for b in 0..last {
        let is_inside = array.with(&[(J, j), (B, b)]).step(FIND, |me| {
            let key = me.key(Register::Keys, j);
            me.below(key, ranges.start(b + 1))
        });
        if is_inside {
            return b;
        }
    }
    last
}

/// By quicksort, with the first key as the pivot.
fn sort_buckets(array: &mut Single, sizes: &[usize]) {
    const LINES: PartitionLines = PartitionLines {
        compare: SORT,
        swap: SORT,
        place_pivot: SORT,
    };

    let n = array.key_count();
    for (b, &size) in sizes.iter().enumerate() {
        let bucket = b * n..b * n + size;
        let mut unsorted = vec![bucket];
        while let Some(cells) = unsorted.pop() {
            if cells.len() > 1 {
                let s = quicksort::partition(array, Register::Buckets, &cells, LINES);
                unsorted.push(s + 1..cells.end);
                unsorted.push(cells.start..s);
            }
        }
    }
}

fn join_buckets(array: &mut Single, sizes: &[usize]) {
    let n = array.key_count();
    let mut k = 0;
    for (b, &size) in sizes.iter().enumerate() {
        for cell in b * n..b * n + size {
            array.with(&[(B, b), (K, k)]).step(JOIN, |me| {
                me.write(Register::Output, k, me.key(Register::Buckets, cell));
                me.write(Register::Buckets, cell, Value::Empty);
            });
            k += 1;
        }
    }
}

fn check(_keys: &[i32], options: &Options) -> Result<(), Refusal> {
    let given = options.buckets;
    if options.choose == BucketRule::Bits && !given.is_power_of_two() {
        return Err(Refusal::BitsNeedPowerOfTwoBuckets { given });
    }
    Ok(())
}

fn textbook(s: Symbols, options: &Options) -> Formula {
    // Two for the range, one to drop the key, and one to join it.
    const STEPS_PER_KEY: i32 = 4;

    let buckets = || number(options.buckets as f64);
    let steps_per_key = match options.choose {
        BucketRule::Compare => number(STEPS_PER_KEY) + buckets() / 2,
        BucketRule::Divide | BucketRule::Bits => number(STEPS_PER_KEY),
    };
    Formula::of_work(steps_per_key * s.tc() * s.n() + buckets() * s.sort(s.n() / buckets()))
}
