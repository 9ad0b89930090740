//! Bitonic sort on a mesh: the hypercube's program, with each wire laid on a mesh processor.

use super::bitonic_hypercube;
use crate::cost::Costs;
use crate::hints::Hints;
use crate::options::{Options, WireOrder};
use crate::program::{Body, Deal, Limit, Processors, Program, Size, USUAL_WITH_MANY_KEYS};
use crate::settings::Setting;
use crate::topology::{Kind, Topology, shuffled, snake};

/// The most processors that can be stepped through.
const LARGEST_MESH: usize = 256;

pub(crate) const PROGRAM: Program = Program {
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
        usual: |n| {
            if n <= LARGEST_MESH {
                n.next_power_of_two()
            } else {
                USUAL_WITH_MANY_KEYS
            }
        },
    },
    stepping: Limit {
        processors: LARGEST_MESH,
        ..Limit::BLOCKS
    },
    textbook_time,
    ..bitonic_hypercube::PROGRAM
};

fn label_of_wire(wire: usize, mesh: Topology, options: &Options) -> usize {
    match options.order {
        WireOrder::Shuffled => shuffled(wire, mesh.columns),
        WireOrder::Snake => snake(wire, mesh.columns),
        WireOrder::RowMajor => wire,
    }
}

/// The hypercube's time, with about 7√p hops in all in shuffled order and √p·log p in the others.
fn textbook_time(size: Size, costs: Costs, options: &Options) -> f64 {
    const SHUFFLED_CROSSINGS: f64 = 7.0;

    let crossings = match options.order {
        WireOrder::Shuffled => SHUFFLED_CROSSINGS,
        WireOrder::RowMajor | WireOrder::Snake => size.d,
    };
    let hopping = costs.th * crossings * (size.p.sqrt() - 1.0);

    let rounds = size.d * (size.d + 1.0) / 2.0;
    costs.sorting(size.block) + rounds * size.compare_split(costs, 0.0) + hopping
}
