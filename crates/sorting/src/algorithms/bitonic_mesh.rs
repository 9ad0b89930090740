//! Bitonic sort on a mesh: the hypercube's program, with each wire laid on a mesh processor.

use super::bitonic_hypercube;
use super::prelude::*;
use crate::cost::Costs;
use crate::topology::Topology;

pub const PROGRAM: Program = Program {
    body: Body::Network {
        kind: Kind::Mesh,
        deal: Deal::Padded,
        label_at: label_of_wire,
        run: bitonic_hypercube::run,
    },
    options: &[Setting::Order, Setting::Distribution],
    hints: |_| Hints {
        has_wires: true,
        ..Hints::default()
    },
    processors: Processors::Chosen {
        allows: |_, p| p.is_power_of_two(),
        usual: |n| if n <= 256 { n.next_power_of_two() } else { 16 },
    },
    stepping: Limit {
        keys: 1024,
        processors: 256,
    },
    textbook_time,
    ..bitonic_hypercube::PROGRAM
};

fn label_of_wire(wire: usize, mesh: Topology, options: &Options) -> usize {
    let every_other_bit = |bits: usize| {
        (0..16)
            .map(|place| ((bits >> (2 * place)) & 1) << place)
            .sum::<usize>()
    };
    match options.order {
        WireOrder::Shuffled => every_other_bit(wire >> 1) * mesh.columns + every_other_bit(wire),
        WireOrder::Snake => topology::snake(wire, mesh.columns),
        WireOrder::RowMajor => wire,
    }
}

/// The hypercube's time, with about 7√p hops in all in shuffled order and √p·log p in the others.
fn textbook_time(size: Size, costs: Costs, options: &Options) -> f64 {
    let per_side = if options.order == WireOrder::Shuffled {
        7.0
    } else {
        size.d
    };
    let rounds = size.d * (size.d + 1.0) / 2.0;
    costs.sorting(size.block)
        + rounds * size.compare_split(costs, 0.0)
        + costs.th * per_side * (size.p.sqrt() - 1.0)
}
