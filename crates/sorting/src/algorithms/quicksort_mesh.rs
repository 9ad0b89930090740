//! Quicksort on a mesh, one key each. Every segment partitions itself over a tree embedded in the
//! mesh.

use super::segment_tree::SegmentTree;
use crate::hints::Hints;
use crate::machine::{Network, Processor, random_place};
use crate::memory::{Register, Value};
use crate::options::{MeshPivot, Options};
use crate::program::{Body, Deal, Limit, Processors, Program};
use crate::settings::Setting;
use crate::step::{Line, Message};
use crate::textbook::{Formula, Symbols, number};
use crate::topology::{Kind, mesh_columns};
use crate::variable::Variable;

pub const FETCH: Line = 1;
pub const BROADCAST: Line = 2;
pub const COUNT: Line = 3;
pub const ASSIGN: Line = 4;
pub(crate) const MOVE: Line = 5;

/// The level of the recursion, from 1.
pub const L: Variable = Variable::plain('l');

pub(crate) const PROGRAM: Program = Program {
    body: Body::network(Kind::Mesh, Deal::Ragged, run),
    options: &[Setting::MeshPivot],
    hints: |options| Hints {
        has_random_pivots: options.mesh_pivot != MeshPivot::First,
        ..Hints::default()
    },
    processors: Processors::MESH_WITH_ROOM,
    stepping: Limit::keys(256),
    counting: Limit::keys(1024),
    example: &[10, 20, 5, 95, 3, 60, 12, 35, 90, 0, 8, 40, 23, 14, 18, 9],
    worst,
    textbook,
    ..Program::PLAIN
};

/// Where `Counts` and `Places` keep each of their numbers. The first two are also values of `Side`.
pub const SMALLER: usize = 0;
pub const LARGER: usize = 1;
const PIVOT_PLACE: usize = 2;

/// The value of `Waiting` from when the pivot arrives until it has been passed on.
const YET_TO_PASS_ON: i64 = -1;

fn run(mesh: &mut Network) {
    let n = mesh.key_count();
    let columns = mesh.topology().columns;
    mesh.local(FETCH, |me| join_segment(me, 0, n));

    let mut level = 0;
    while mesh.is_running() {
        level += 1;
        mesh.with(&[(L, level)]);
        fetch_pivots(mesh, columns);

        // A round covers one link of every tree, and a sweep goes on until nobody sends.
        let pass_on = |me: &mut Processor| pass_pivot_on(me, columns);
        while mesh.round(BROADCAST, pass_on, compare_with_pivot) {}
        while mesh.round(COUNT, report_counts, add_counts) {}
        mesh.local(ASSIGN, start_places);
        while mesh.round(ASSIGN, hand_down_places, take_place) {}

        mesh.round(MOVE, move_key, Processor::take_block);
    }
}

/// Makes first … end − 1 this processor's segment, or halts it if there is nothing there to sort.
fn join_segment(me: &mut Processor, first: usize, end: usize) {
    if end > first + 1 && me.label() < end {
        me.set(Register::Segment, (first, end - 1));
    } else {
        me.clear(&[Register::Segment]);
        me.halt();
    }
}

fn tree_of(me: &Processor, columns: usize) -> SegmentTree {
    let (first, last) = me.get(Register::Segment).span().unwrap_or_default();
    SegmentTree {
        first,
        last,
        columns,
    }
}

fn is_root(me: &Processor) -> bool {
    me.get(Register::Parent).is_empty()
}

/// The processor whose key is the segment's pivot.
fn pivot_holder(tree: SegmentTree, rule: MeshPivot, seed: u64) -> usize {
    match rule {
        MeshPivot::Random => random_place(seed, tree.first, tree.last),
        MeshPivot::First | MeshPivot::Chosen => tree.first,
    }
}

/// Each root swaps keys with the processor that holds its pivot.
fn fetch_pivots(mesh: &mut Network, columns: usize) {
    let rule = mesh.options().mesh_pivot;
    let seed = mesh.seed();
    let chosen = match rule {
        MeshPivot::Chosen => mesh.ask_for_pivots(|_| true),
        _ => Vec::new(),
    };

    let swap_keys = |me: &mut Processor| {
        let tree = tree_of(me, columns);
        let root = tree.first;
        let mut holders = chosen.iter().map(|&(label, _)| label);
        let holder = holders.find(|label| (root..=tree.last).contains(label));
        let holder = holder.unwrap_or_else(|| pivot_holder(tree, rule, seed));
        join_tree(me, tree);

        if holder == root {
            return;
        }
        if me.label() == root {
            me.hand_over(holder, 0);
        } else if me.label() == holder {
            me.hand_over(root, 0);
        }
    };
    let take_key = |me: &mut Processor, message: &Message| {
        me.take_block(message);
        if is_root(me) {
            me.set(Register::Pivot, me.block[0]);
        }
    };
    mesh.round(FETCH, swap_keys, take_key);
}

/// The root takes its own key as the pivot, until another arrives.
fn join_tree(me: &mut Processor, tree: SegmentTree) {
    let parent = tree.parent(me.label());
    me.set(Register::Parent, parent.map_or(Value::Empty, Value::from));

    if is_root(me) {
        me.compute(Register::Pivot, me.block[0]);
        me.set(Register::Counts, vec![0_i64, 0]);
        me.set(Register::Waiting, YET_TO_PASS_ON);
    }
}

fn pass_pivot_on(me: &mut Processor, columns: usize) {
    if me.get(Register::Waiting).number() == YET_TO_PASS_ON {
        let children = tree_of(me, columns).children(me.label());
        me.set(Register::Waiting, children.len());
        for child in children {
            me.share(child, Register::Pivot);
        }
    }
}

fn compare_with_pivot(me: &mut Processor, message: &Message) {
    let pivot = message.payload.keys()[0];
    let is_larger = me.alu.precedes(pivot, me.block[0]);
    let side = if is_larger { LARGER } else { SMALLER };

    let mut counts = vec![0_i64, 0];
    counts[side] = 1;

    me.set(Register::Pivot, pivot);
    me.set(Register::Side, side);
    me.set(Register::Counts, counts);
    me.set(Register::Waiting, YET_TO_PASS_ON);
}

/// Reports once, as soon as all its children have.
fn report_counts(me: &mut Processor) {
    if me.get(Register::Waiting).index() == Some(0)
        && let Some(parent) = me.get(Register::Parent).index()
    {
        me.clear(&[Register::Waiting]);
        me.share(parent, Register::Counts);
    }
}

fn add_counts(me: &mut Processor, message: &Message) {
    let own = me.get(Register::Counts);
    let theirs = &message.payload;
    let smaller = own.at(SMALLER) + theirs.at(SMALLER);
    let larger = own.at(LARGER) + theirs.at(LARGER);
    me.compute(Register::Counts, vec![smaller, larger]);

    let earlier_reports = me.get(Register::Reports).numbers();
    let reports = [earlier_reports, &[message.from as i64], theirs.numbers()].concat();
    me.set(Register::Reports, reports);

    let waiting = me.get(Register::Waiting).number();
    me.set(Register::Waiting, waiting - 1);
}

/// The smaller keys fill the segment from its start, and the larger ones from after the pivot.
fn start_places(me: &mut Processor) {
    if is_root(me) {
        let first = me.label() as i64;
        let pivot_place = first + me.get(Register::Counts).at(SMALLER);
        me.set(Register::Rank, pivot_place);
        me.set(Register::Places, vec![first, pivot_place + 1, pivot_place]);
    }
}

/// Each child, in order of label, gets room for as many keys as it reported.
fn hand_down_places(me: &mut Processor) {
    let mut places = me.get(Register::Places).numbers().to_vec();
    if places.is_empty() || me.get(Register::Reports).is_empty() {
        return;
    }

    let (reports, _) = me.get(Register::Reports).numbers().as_chunks();
    let mut reports = reports.to_vec();
    reports.sort_unstable();

    for [child, smaller, larger] in reports {
        me.send(child as usize, Register::Places, places.clone());
        let next_places = vec![
            places[SMALLER] + smaller,
            places[LARGER] + larger,
            places[PIVOT_PLACE],
        ];
        places = me.alu.operate(next_places);
    }
    me.clear(&[Register::Reports]);
}

fn take_place(me: &mut Processor, message: &Message) {
    let mut places = message.payload.numbers().to_vec();
    let side = me.get(Register::Side).number() as usize;

    me.compute(Register::Rank, places[side]);
    places[side] += 1;
    me.set(Register::Places, places);
}

/// Sends its key to its place, and moves on to its part of the segment.
fn move_key(me: &mut Processor) {
    let place = me.get(Register::Rank).number() as usize;
    if me.alu.operate(place != me.label()) {
        me.hand_over(place, 0);
    }

    let pivot_place = me.get(Register::Places).at(PIVOT_PLACE) as usize;
    let (first, last) = me.get(Register::Segment).span().unwrap_or_default();
    me.clear(&[
        Register::Counts,
        Register::Parent,
        Register::Pivot,
        Register::Places,
        Register::Rank,
        Register::Side,
        Register::Waiting,
    ]);

    // The pivot's own processor is past the end of the low part, and so halts.
    if me.label() <= pivot_place {
        join_segment(me, first, pivot_place);
    } else {
        join_segment(me, pivot_place + 1, last + 1);
    }
}

/// Plays the adversary: each pivot is made the smallest key left, and the others then line up in
/// tree order.
fn worst(n: usize, seed: u64, options: &Options) -> Vec<i32> {
    let columns = mesh_columns(PROGRAM.usual_processors(n)).unwrap_or(n);

    // For each processor, the place in the input of the key that the sort has brought there.
    let mut origin: Vec<_> = (0..n).collect();
    let mut keys = vec![0; n];

    for first in 0..n {
        let tree = SegmentTree {
            first,
            last: n - 1,
            columns,
        };
        origin.swap(first, pivot_holder(tree, options.mesh_pivot, seed));
        keys[origin[first]] = first as i32 + 1;

        let lined_up: Vec<_> = tree.preorder().iter().map(|&label| origin[label]).collect();
        origin[first..].copy_from_slice(&lined_up);
    }
    keys
}

/// log n levels, each with three sweeps of a tree 2√n deep and a move as long.
fn textbook(s: Symbols, _: &Options) -> Formula {
    const SWEEPS: i32 = 3;

    let depth = || number(2) * (s.n().sqrt() - 1);
    let hops_swept = || number(SWEEPS) * depth();
    let messages = hops_swept() * s.message(2, 1) + s.message(1, depth());
    Formula {
        messages: messages * s.n().log(),
        ..Formula::of_work(hops_swept() * s.tc() * s.n().log())
    }
}
