//! What the first lines of a program declare.

use crate::program::Deal;
use crate::topology::{Kind, Topology, gray, mesh_columns, shuffled, snake};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Header {
    pub machine: Kind,
    pub(super) order: Order,
    pub deal: Deal,
    /// False under `goal none`.
    pub sorts: bool,
}

/// Where the sorted sequence lies.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Order {
    Label,
    Snake,
    Gray,
    Shuffled,
}

impl Header {
    /// Whether the machine and the order both come in that size.
    pub(super) fn can_have(&self, processors: usize) -> bool {
        let fits_the_machine = match self.machine {
            Kind::Hypercube => processors.is_power_of_two(),
            Kind::Mesh => mesh_columns(processors).is_some(),
            Kind::Line | Kind::Complete => true,
            Kind::Single | Kind::Pram(_) => processors == 1,
        };
        let needs_whole_bits = matches!(self.order, Order::Gray | Order::Shuffled);
        fits_the_machine && (processors.is_power_of_two() || !needs_whole_bits)
    }

    /// The label at each position.
    pub(super) fn labels(&self, topology: Topology) -> Vec<usize> {
        let label_at = |position| match self.order {
            Order::Label => position,
            Order::Snake => snake(position, topology.columns),
            Order::Gray => gray(position),
            Order::Shuffled => shuffled(position, topology.columns),
        };
        (0..topology.processors).map(label_at).collect()
    }
}
