//! Quicksort on a hypercube: each pivot splits a subcube in two.

use crate::hints::Hints;
use crate::machine::{Network, Processor, collectives, random_place};
use crate::memory::{Register, Value};
use crate::options::{CubePivot, Distribution, Options};
use crate::presets;
use crate::program::{Body, Deal, Limit, Processors, Program};
use crate::settings::Setting;
use crate::step::{Line, Message};
use crate::textbook::{Formula, Symbols};
use crate::topology::Kind;
use crate::variable::Variable;

pub const SORT: Line = 0;
pub const PICK: Line = 2;
pub const BROADCAST: Line = 3;
pub const ELECT: Line = 4;
pub(crate) const SEND_HIGH: Line = 5;
pub(crate) const SEND_LOW: Line = 6;

/// The dimension that the subcubes are split across, from d − 1 down to 0.
pub const J: Variable = Variable::plain('j');

pub(crate) const PROGRAM: Program = Program {
    body: Body::network(Kind::Hypercube, Deal::Ragged, run),
    options: &[Setting::CubePivot, Setting::Distribution],
    hints: |options| Hints {
        has_random_pivots: matches!(options.cube_pivot, CubePivot::Random | CubePivot::Chosen),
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
    textbook,
    ..Program::PLAIN
};

fn run(cube: &mut Network) {
    let p = cube.size();
    cube.local(SORT, |me| {
        me.sort_block();
        me.set(Register::Segment, (0, p - 1));
    });

    for j in (0..cube.dimension()).rev() {
        cube.with(&[(J, j)]);
        agree_on_pivots(cube, j + 1);
        cube.round(SEND_HIGH, |me| send_other_side(me, j), merge_into_block);
    }
}

/// Nobody knows whose block is empty. So the subcube's first processor broadcasts its pivot or that
/// it has none, and only in that case do the others find the lowest of them with a key.
fn agree_on_pivots(cube: &mut Network, dimension: usize) {
    cube.local(PICK, |me| {
        let first = me.get(Register::Segment).number();
        me.clear(&[Register::Pivot]);
        me.set(Register::Source, first);
    });
    pick_and_broadcast(cube, dimension);

    // A subcube that has its pivot is left with no source, and so sits out the second broadcast.
    elect_sources(cube, dimension);
    pick_and_broadcast(cube, dimension);
}

fn elect_sources(cube: &mut Network, dimension: usize) {
    let lacks_pivot = |me: &Processor| me.get(Register::Pivot).is_empty();
    cube.local(ELECT, |me| {
        if lacks_pivot(me) && !me.block.is_empty() {
            me.set(Register::Source, me.label());
        } else {
            me.set(Register::Source, Value::Empty);
        }
    });

    collectives::all_reduce(
        cube,
        ELECT,
        Register::Source,
        dimension,
        lacks_pivot,
        lower_candidate,
    );
}

fn lower_candidate(me: &mut Processor, other: &Value) -> Value {
    let candidates = [me.get(Register::Source).index(), other.index()];
    let lowest = me.alu.operate(candidates.into_iter().flatten().min());
    lowest.map_or(Value::Empty, Value::from)
}

fn pick_and_broadcast(cube: &mut Network, dimension: usize) {
    let rule = cube.options().cube_pivot;
    let seed = cube.seed();
    let source_of = |me: &Processor| me.get(Register::Source).index();
    let is_source = |me: &Processor| source_of(me) == Some(me.label());
    let chosen = match rule {
        CubePivot::Chosen => cube.ask_for_pivots(is_source),
        _ => Vec::new(),
    };

    cube.local(PICK, |me| {
        if !is_source(me) || me.block.is_empty() {
            return;
        }

        let last = me.block.len() - 1;
        let place = match rule {
            CubePivot::Median => last / 2,
            CubePivot::Random => random_place(own_seed(seed, me.label(), dimension), 0, last),
            CubePivot::Smallest => 0,
            CubePivot::Chosen => {
                let own = chosen.iter().find(|&&(label, _)| label == me.label());
                own.map_or(last / 2, |&(_, place)| place)
            }
        };
        me.compute(Register::Pivot, me.block[place]);
    });

    collectives::broadcast(cube, BROADCAST, Register::Pivot, dimension, source_of);
}

/// Gives each processor its own draw in each dimension.
fn own_seed(seed: u64, label: usize, dimension: usize) -> u64 {
    // More than any cube here has.
    const DIMENSIONS: usize = 16;

    let draw = (label * DIMENSIONS + dimension) as u64;
    seed ^ (draw << u32::BITS)
}

/// Moves on to its half of the subcube, and sends away the keys that belong in the other half.
fn send_other_side(me: &mut Processor, j: usize) {
    let half_size = 1 << j;
    let partner = me.label() ^ half_size;
    let first = me.label() - me.label() % half_size;
    me.set(Register::Segment, (first, first + half_size - 1));

    // Only a subcube with no keys at all has no pivot.
    let Some(pivot) = me.get(Register::Pivot).key() else {
        return;
    };

    let low_count = me.alu.count_up_to(&me.block, pivot);
    if me.label() < partner {
        me.hand_over(partner, low_count);
    } else {
        me.take_branch(SEND_LOW);
        let low: Vec<_> = me.block.drain(..low_count).collect();
        me.send(partner, Register::Keys, low);
    }
}

fn merge_into_block(me: &mut Processor, message: &Message) {
    me.block = me.alu.merge(&me.block, message.payload.keys());
}

fn worst(n: usize, _seed: u64, options: &Options) -> Vec<i32> {
    match options.distribution {
        // Equal keys all go to the 0 side whatever the pivot, and end on P0.
        Distribution::Blocks => presets::all_equal(n),
        // Ending on P0 would make the gather free. Sorted keys pile up far from it instead.
        Distribution::One => presets::ascending(n),
    }
}

fn textbook(s: Symbols, _: &Options) -> Formula {
    let broadcasts = s.triangle() * s.message(1, 1);
    let exchanges = s.d() * s.message(s.m() / 2, 1);
    Formula {
        messages: broadcasts + exchanges,
        merging: s.d() * s.tc() * s.m(),
        ..s.local_sorts()
    }
}
