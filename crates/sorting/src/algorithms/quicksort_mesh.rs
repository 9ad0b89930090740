//! Quicksort on a mesh, one key each. Every segment partitions itself over a tree embedded in the mesh.

use super::prelude::*;
use crate::step::Message;

pub const FETCH: Line = 1;
pub const BROADCAST: Line = 2;
pub const COUNT: Line = 3;
pub const ASSIGN: Line = 4;
pub const MOVE: Line = 5;

pub const L: Variable = Variable::plain('l');

pub const PROGRAM: Program = Program {
    body: Body::network(Kind::Mesh, Deal::Ragged, run),
    options: &[Setting::MeshPivot],
    hints: |options| Hints {
        has_random_pivots: options.mesh_pivot == MeshPivot::Random,
        ..Hints::default()
    },
    processors: Processors::MESH_WITH_ROOM,
    stepping: Limit::keys(256),
    counting: Limit::keys(1024),
    example: &[10, 20, 5, 95, 3, 60, 12, 35, 90, 0, 8, 40, 23, 14, 18, 9],
    worst,
    // log n levels, each with three sweeps of a tree 2√n deep and a move as long.
    textbook_time: |size, costs, _| {
        let depth = 2.0 * (size.n.sqrt() - 1.0);
        size.log_n
            * (3.0 * depth * (costs.message(2.0, 1.0) + costs.tc) + costs.message(1.0, depth))
    },
    ..Program::PLAIN
};

/// The tree of the processors first … last, in row-major order: down the first one's column, then along the rows.
#[derive(Clone, Copy)]
struct Tree {
    first: usize,
    last: usize,
    columns: usize,
}

impl Tree {
    fn of(me: &Processor, columns: usize) -> Tree {
        let (first, last) = me.get(Register::Segment).span().unwrap_or_default();
        Tree {
            first,
            last,
            columns,
        }
    }

    fn parent(self, label: usize) -> Option<usize> {
        let trunk = label - label % self.columns + self.first % self.columns;
        let above = label
            .checked_sub(self.columns)
            .filter(|&above| above >= self.first);
        match label {
            _ if label == self.first => None,
            _ if label > trunk => Some(label - 1),
            _ if label < trunk && trunk <= self.last => Some(label + 1),
            _ if above.is_some() => above,
            // A segment that wraps round a row's end in two separate pieces: the link is a longer route.
            _ if label == self.last => Some(self.first),
            _ => Some(label + 1),
        }
    }

    fn children(self, label: usize) -> Vec<usize> {
        let mut near = vec![
            label.wrapping_sub(1),
            label + 1,
            label + self.columns,
            self.last,
        ];
        near.retain(|&other| {
            (self.first..=self.last).contains(&other) && self.parent(other) == Some(label)
        });
        near.sort_unstable();
        near.dedup();
        near
    }
}

fn run(mesh: &mut Network) {
    let (n, columns) = (mesh.key_count(), mesh.topology().columns);
    mesh.local(FETCH, |me| join(me, 0, n));
    let mut level = 0;
    while mesh.is_running() {
        level += 1;
        fetch_pivots(mesh.with(&[(L, level)]), columns);
        while mesh.round(
            BROADCAST,
            |me| pass_pivot_on(me, columns),
            compare_with_pivot,
        ) {}
        while mesh.round(COUNT, report_counts, add_counts) {}
        mesh.local(ASSIGN, start_places);
        while mesh.round(ASSIGN, hand_down_places, take_place) {}
        mesh.round(MOVE, move_key, |me, message| {
            me.block = message.payload.keys().to_vec()
        });
    }
}

/// Makes first … end − 1 this processor's segment, or halts it if there is nothing there to sort.
fn join(me: &mut Processor, first: usize, end: usize) {
    if end > first + 1 && me.label() < end {
        me.set(Register::Segment, (first, end - 1));
    } else {
        me.clear(&[Register::Segment]);
        me.halt();
    }
}

fn fetch_pivots(mesh: &mut Network, columns: usize) {
    let (is_random, seed) = (mesh.options().mesh_pivot == MeshPivot::Random, mesh.seed());
    let swap = |me: &mut Processor| {
        let tree = Tree::of(me, columns);
        let chosen = if is_random {
            random_place(seed, tree.first, tree.last)
        } else {
            tree.first
        };
        me.set(
            Register::Parent,
            tree.parent(me.label()).map_or(Value::Empty, Value::from),
        );
        if me.label() == tree.first {
            me.compute(Register::Pivot, me.block[0]);
            me.set(Register::Counts, vec![0_i64, 0]);
            me.set(Register::Waiting, -1_i64);
        }
        if chosen != tree.first && [tree.first, chosen].contains(&me.label()) {
            me.hand_over(tree.first + chosen - me.label(), 0);
        }
    };
    mesh.round(FETCH, swap, |me, message| {
        me.block = message.payload.keys().to_vec();
        if me.get(Register::Parent).is_empty() {
            me.set(Register::Pivot, me.block[0]);
        }
    });
}

/// `Waiting` is −1 from when the pivot arrives until it has been passed on.
fn pass_pivot_on(me: &mut Processor, columns: usize) {
    if me.get(Register::Waiting).number() < 0 {
        let children = Tree::of(me, columns).children(me.label());
        me.set(Register::Waiting, children.len());
        children
            .into_iter()
            .for_each(|child| me.share(child, Register::Pivot));
    }
}

fn compare_with_pivot(me: &mut Processor, message: &Message) {
    let larger = i64::from(me.alu.precedes(message.payload.keys()[0], me.block[0]));
    me.set(Register::Pivot, message.payload.clone());
    me.set(Register::Side, larger);
    me.set(Register::Counts, vec![1 - larger, larger]);
    me.set(Register::Waiting, -1_i64);
}

fn report_counts(me: &mut Processor) {
    if let (Some(0), Some(parent)) = (
        me.get(Register::Waiting).index(),
        me.get(Register::Parent).index(),
    ) {
        me.clear(&[Register::Waiting]);
        me.share(parent, Register::Counts);
    }
}

fn add_counts(me: &mut Processor, message: &Message) {
    let (own, theirs) = (me.get(Register::Counts).clone(), &message.payload);
    me.compute(
        Register::Counts,
        vec![own.at(0) + theirs.at(0), own.at(1) + theirs.at(1)],
    );
    me.set(
        Register::Reports,
        [
            me.get(Register::Reports).numbers(),
            &[message.from as i64],
            theirs.numbers(),
        ]
        .concat(),
    );
    me.set(Register::Waiting, me.get(Register::Waiting).number() - 1);
}

fn start_places(me: &mut Processor) {
    if me.get(Register::Parent).is_empty() {
        let (first, middle) = (
            me.label() as i64,
            me.label() as i64 + me.get(Register::Counts).at(0),
        );
        me.set(Register::Rank, middle);
        me.set(Register::Places, vec![first, middle + 1, middle]);
    }
}

/// Each child gets room for as many keys as it reported.
fn hand_down_places(me: &mut Processor) {
    let mut places = me.get(Register::Places).numbers().to_vec();
    if places.is_empty() || me.get(Register::Reports).is_empty() {
        return;
    }
    let mut reports: Vec<_> = me
        .get(Register::Reports)
        .numbers()
        .chunks(3)
        .map(<[_]>::to_vec)
        .collect();
    reports.sort_unstable();
    for report in reports {
        me.send(report[0] as usize, Register::Places, places.clone());
        places = me.alu.operate(vec![
            places[0] + report[1],
            places[1] + report[2],
            places[2],
        ]);
    }
    me.clear(&[Register::Reports]);
}

fn take_place(me: &mut Processor, message: &Message) {
    let (mut places, side) = (
        message.payload.numbers().to_vec(),
        me.get(Register::Side).number() as usize,
    );
    me.compute(Register::Rank, places[side]);
    places[side] += 1;
    me.set(Register::Places, places);
}

fn move_key(me: &mut Processor) {
    use Register::{Counts, Parent, Pivot, Places, Rank, Segment, Side, Waiting};
    let (place, middle) = (
        me.get(Rank).number() as usize,
        me.get(Places).at(2) as usize,
    );
    if me.alu.operate(place != me.label()) {
        me.hand_over(place, 0);
    }
    let (first, last) = me.get(Segment).span().unwrap_or_default();
    me.clear(&[Counts, Parent, Pivot, Places, Rank, Side, Waiting]);
    if me.label() <= middle {
        join(me, first, middle)
    } else {
        join(me, middle + 1, last + 1)
    }
}

/// Plays the adversary: each pivot is made the smallest key left, and the others then line up in tree order.
fn worst(n: usize, seed: u64, options: &Options) -> Vec<i32> {
    let columns = topology::mesh_columns(PROGRAM.usual_processors(n)).unwrap_or(n);
    let (mut origin, mut keys): (Vec<_>, _) = ((0..n).collect(), vec![0; n]);
    for first in 0..n {
        let tree = Tree {
            first,
            last: n - 1,
            columns,
        };
        origin.swap(
            first,
            if options.mesh_pivot == MeshPivot::Random {
                random_place(seed, first, n - 1)
            } else {
                first
            },
        );
        keys[origin[first]] = first as i32 + 1;
        let (mut pending, mut lined_up) = (vec![first], Vec::new());
        while let Some(label) = pending.pop() {
            lined_up.push(origin[label]);
            pending.extend(tree.children(label).into_iter().rev());
        }
        origin[first..].copy_from_slice(&lined_up);
    }
    keys
}
