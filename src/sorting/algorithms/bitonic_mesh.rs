//! Bitonic sort on a mesh: the hypercube's program, with each wire laid on a mesh processor.

use super::bitonic_hypercube;
use super::prelude::*;
use crate::sorting::machine::cost::Costs;
use crate::sorting::machine::topology::Topology;

pub(crate) const PROGRAM: Program = Program {
    id: "bitonic-mesh",
    body: Body::Network { kind: Kind::Mesh, deal: Deal::Padded, label_at: label_of_wire, run: bitonic_hypercube::run },
    options: &[Choice { name: "order", values: &["shuffled", "row-major", "snake"] }, DISTRIBUTION],
    processors: Processors::Chosen {
        allows: |_, p| p.is_power_of_two(),
        usual: |n| if n <= 256 { n.next_power_of_two() } else { 16 },
    },
    stepping: Limit { keys: 1024, processors: 256 },
    textbook_time,
    ..bitonic_hypercube::PROGRAM
};

fn label_of_wire(wire: usize, mesh: Topology, options: &Options) -> usize {
    let every_other_bit = |bits: usize| (0..16).map(|place| ((bits >> (2 * place)) & 1) << place).sum::<usize>();
    match options.get("order") {
        "shuffled" => every_other_bit(wire >> 1) * mesh.columns + every_other_bit(wire),
        "snake" => topology::snake(wire, mesh.columns),
        _ => wire,
    }
}

/// The hypercube's time, with about 7√p hops in all in shuffled order and √p·log p in the others.
fn textbook_time(size: Size, costs: Costs, options: &Options) -> f64 {
    let per_side = if options.get("order") == "shuffled" { 7.0 } else { size.d };
    let rounds = size.d * (size.d + 1.0) / 2.0;
    costs.sorting(size.block) + rounds * size.compare_split(costs, 0.0) + costs.th * per_side * (size.p.sqrt() - 1.0)
}
