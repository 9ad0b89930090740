//! Bitonic sort on a mesh: the hypercube's program, with each wire laid on a mesh processor.

use super::bitonic_hypercube;
use crate::cost::{Links, Routing};
use crate::hints::Hints;
use crate::options::{Options, WireOrder};
use crate::program::{Body, Deal, Limit, Processors, Program, USUAL_WITH_MANY_KEYS};
use crate::settings::Setting;
use crate::textbook::{Formula, Symbols, number};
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
    textbook,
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
fn textbook(s: Symbols, options: &Options) -> Formula {
    let side = || s.p().sqrt() - 1;
    // The distances of all the rounds, added up, and their squares.
    let (hops, squares) = match options.order {
        WireOrder::Shuffled => (
            number(7) * side() - number(2) * s.d(),
            (number(13) * (s.p() - 1) - number(6) * s.d()) / 9,
        ),
        WireOrder::RowMajor | WireOrder::Snake => {
            (s.d() * side(), (number(3) * s.d() + 16) * (s.p() - 1) / 18)
        }
    };

    // Where partners are k apart, k messages cross the link in the middle.
    let times_a_block_is_paid = match (s.costs.links, s.costs.routing) {
        (Links::Free, Routing::CutThrough) => s.triangle(),
        (Links::Shared, Routing::StoreAndForward) => squares,
        _ => hops.clone(),
    };
    Formula {
        messages: s.triangle() * s.ts() + times_a_block_is_paid * s.tw() * s.m() + hops * s.th(),
        ..s.local_sorts() + s.compare_splits(s.triangle())
    }
}
