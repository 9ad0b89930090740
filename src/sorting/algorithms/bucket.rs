//! Sequential bucket sort, with three ways to find a key's bucket.

use super::prelude::*;
use super::quicksort;

pub(crate) const RANGE: Line = 0;
pub(crate) const FIND: Line = 2;
pub(crate) const DROP: Line = 3;
pub(crate) const SORT: Line = 4;
pub(crate) const JOIN: Line = 5;
pub(crate) const FINISH: Line = 6;

const BUCKETS: &[&str] = &["4", "1", "2", "3", "5", "6", "7", "8", "9", "10", "11", "12", "13", "14", "15", "16"];

pub(crate) const PROGRAM: Program = Program {
    id: "bucket",
    body: Body::Single(run),
    options: &[
        Choice { name: "buckets", values: BUCKETS },
        Choice { name: "choose", values: &["divide", "compare", "bits"] },
    ],
    counting: Limit::keys(4096),
    example: &[29, 0, 39, 12, 25, 3, 17, 34, 8, 21],
    worst: |n, _, _| presets::one_outlier(n),
    check: |_, options| match (options.get("choose"), options.number("buckets")) {
        ("bits", given) if !given.is_power_of_two() => Err(Refusal::BitsNeedPowerOfTwoBuckets { given }),
        _ => Ok(()),
    },
    textbook_time: |size, costs, options| {
        let m = options.number("buckets") as f64;
        let finding = if options.get("choose") == "compare" { m / 2.0 } else { 0.0 };
        costs.tc * size.n * (4.0 + finding) + m * costs.sorting(size.n / m)
    },
    ..Program::PLAIN
};

/// `count` equal ranges that start at `low` and together are `width` wide.
#[derive(Clone, Copy)]
pub(crate) struct Ranges {
    pub low: i64,
    pub width: i64,
    pub count: usize,
}

impl Ranges {
    /// Over [min, max + 1), so that the largest key has a bucket too.
    pub(crate) fn covering(range: &Value, count: usize) -> Ranges {
        Ranges { low: range.at(0), width: range.at(1) - range.at(0) + 1, count }
    }

    /// With `bits`, the width is a power of two, which makes the division a shift.
    pub(crate) fn chosen(range: &Value, options: &Options) -> Ranges {
        let ranges = Ranges::covering(range, options.number("buckets"));
        let rounded = (ranges.width as u64).next_power_of_two().max(ranges.count as u64) as i64;
        if options.get("choose") == "bits" { Ranges { width: rounded, ..ranges } } else { ranges }
    }

    pub(crate) fn bucket_of(self, key: i64) -> usize {
        ((key - self.low) * self.count as i64 / self.width) as usize
    }

    /// The least key that belongs to `bucket` or a later one.
    pub(crate) fn start(self, bucket: usize) -> i64 {
        self.low + (bucket as i64 * self.width + self.count as i64 - 1) / self.count as i64
    }
}

fn run(array: &mut Single) {
    let (n, options) = (array.key_count(), array.options());
    let ranges = Ranges::chosen(&find_range(array), &options);
    let mut sizes = vec![0; ranges.count];
    for j in 0..n {
        let found = (options.get("choose") == "compare").then(|| walk_boundaries(array, ranges, j));
        array.with(&[('j', j)]).step(DROP, |me| {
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
    let cells = sizes.iter().enumerate().flat_map(|(b, &size)| (0..size).map(move |place| (b, b * n + place)));
    for (k, (b, cell)) in cells.enumerate() {
        array.with(&[('b', b), ('k', k)]).step(JOIN, |me| {
            me.write(Register::Output, k, me.key(Register::Buckets, cell));
            me.write(Register::Buckets, cell, Value::Empty);
        });
    }
    array.with(&[]).step(FINISH, |me| me.take_output_as_keys());
}

fn find_range(array: &mut Single) -> Value {
    let first = array.with(&[('j', 0)]).step(RANGE, |me| {
        let first = me.key(Register::Keys, 0);
        me.write(Register::Range, 0, vec![first.wide(); 2]);
        first
    });
    let mut ends = [first; 2];
    for j in 1..array.key_count() {
        for end in 0..2 {
            let replaced = array.with(&[('j', j)]).step(RANGE, |me| {
                let key = me.key(Register::Keys, j);
                let is_beyond = if end == 0 { me.less(key, ends[0]) } else { me.less(ends[1], key) };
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

fn walk_boundaries(array: &mut Single, ranges: Ranges, j: usize) -> usize {
    let ends_above = |&b: &usize| {
        array.with(&[('j', j), ('b', b)]).step(FIND, |me| me.below(me.key(Register::Keys, j), ranges.start(b + 1)))
    };
    (0..ranges.count - 1).find(ends_above).unwrap_or(ranges.count - 1)
}
