//! Quicksort on a hypercube: each pivot splits a subcube in two.

use super::prelude::*;

pub const SORT: Line = 0;
pub const PICK: Line = 2;
pub const BROADCAST: Line = 3;
pub const ELECT: Line = 4;
pub const SEND_HIGH: Line = 5;
pub const SEND_LOW: Line = 6;

pub const J: Variable = Variable::plain('j');

pub const PROGRAM: Program = Program {
    body: Body::network(Kind::Hypercube, Deal::Ragged, run),
    options: &[Setting::CubePivot, Setting::Distribution],
    hints: |options| Hints {
        has_random_pivots: options.cube_pivot == CubePivot::Random,
        ..Hints::default()
    },
    processors: Processors::CUBE_OF_BLOCKS,
    stepping: Limit::BLOCKS,
    counting: Limit {
        keys: 1 << 20,
        processors: 1024,
    },
    example: &[
        48, 3, 81, 9, 64, 35, 93, 27, 56, 14, 72, 41, 68, 22, 87, 31, 59, 18, 77, 45, 96, 6, 52, 38,
    ],
    worst,
    textbook_time: |size, costs, _| {
        let broadcasts = size.d * (size.d + 1.0) / 2.0 * costs.message(1.0, 1.0);
        let exchanges = size.d * (costs.message(size.block / 2.0, 1.0) + costs.tc * size.block);
        costs.sorting(size.block) + broadcasts + exchanges
    },
    ..Program::PLAIN
};

fn worst(n: usize, _seed: u64, options: &Options) -> Vec<i32> {
    const ANY_KEY: i32 = 7;

    match options.distribution {
        // Equal keys all go to the 0 side whatever the pivot, and end on P0.
        Distribution::Blocks => vec![ANY_KEY; n],
        // Ending on P0 would make the gather free. Sorted keys pile up far from it instead.
        Distribution::One => presets::ascending(n),
    }
}

fn run(cube: &mut Network) {
    let p = cube.size();
    cube.local(SORT, |me| {
        me.sort_block();
        me.set(Register::Segment, (0, p - 1));
    });
    for j in (0..cube.dimension()).rev() {
        agree_on_pivots(cube.with(&[(J, j)]), j + 1);
        cube.round(
            SEND_HIGH,
            |me| send_other_side(me, j),
            |me, message| {
                me.block = me.alu.merge(&me.block, message.payload.keys());
            },
        );
    }
}

/// Nobody knows whose block is empty. So the subcube's first processor broadcasts its pivot or that it has none,
/// and only in that case do the others find the lowest of them with a key.
fn agree_on_pivots(cube: &mut Network, dimension: usize) {
    let has_none = |me: &Processor| me.get(Register::Pivot).is_empty();
    cube.local(PICK, |me| {
        me.clear(&[Register::Pivot]);
        me.set(Register::Source, me.get(Register::Segment).number());
    });
    pick_and_broadcast(cube, dimension);
    cube.local(ELECT, |me| {
        let stands = has_none(me) && !me.block.is_empty();
        me.set(
            Register::Source,
            if stands {
                me.label().into()
            } else {
                Value::Empty
            },
        );
    });
    collectives::all_reduce(
        cube,
        ELECT,
        Register::Source,
        dimension,
        has_none,
        |me, other| {
            let lowest = me
                .get(Register::Source)
                .index()
                .into_iter()
                .chain(other.index())
                .min();
            me.alu.operate(lowest).map_or(Value::Empty, Value::from)
        },
    );
    pick_and_broadcast(cube, dimension);
}

fn pick_and_broadcast(cube: &mut Network, dimension: usize) {
    let (options, seed) = (cube.options(), cube.seed());
    cube.local(PICK, |me| {
        if me.get(Register::Source).index() == Some(me.label()) && !me.block.is_empty() {
            let last = me.block.len() - 1;
            let place = match options.cube_pivot {
                CubePivot::Median => last / 2,
                // Each processor has its own draw in each dimension, of which there are fewer than 16.
                CubePivot::Random => random_place(
                    seed ^ (((me.label() * 16 + dimension) as u64) << 32),
                    0,
                    last,
                ),
                CubePivot::Smallest => 0,
            };
            me.compute(Register::Pivot, me.block[place]);
        }
    });
    collectives::broadcast(cube, BROADCAST, Register::Pivot, dimension, |me| {
        me.get(Register::Source).index()
    });
}

fn send_other_side(me: &mut Processor, j: usize) {
    let (partner, first) = (me.label() ^ (1 << j), me.label() >> j << j);
    me.set(Register::Segment, (first, first + (1 << j) - 1));
    let Some(pivot) = me.get(Register::Pivot).key() else {
        return;
    };
    let low = me.alu.count_up_to(&me.block, pivot);
    if me.label() < partner {
        me.hand_over(partner, low);
    } else {
        me.take_branch(SEND_LOW);
        let keys: Vec<_> = me.block.drain(..low).collect();
        me.send(partner, Register::Keys, keys);
    }
}
