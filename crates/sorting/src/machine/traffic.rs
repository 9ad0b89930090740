//! How many of a round's messages cross each link, for `links=shared`.

use std::collections::BTreeMap;

use crate::topology::Topology;

pub(super) struct Traffic {
    topology: Topology,
    /// By the link's two ends, in the direction of travel.
    crossings: BTreeMap<(usize, usize), usize>,
}

impl Traffic {
    /// Each message is its sender and its receiver.
    pub(super) fn of(topology: Topology, messages: impl Iterator<Item = (usize, usize)>) -> Self {
        let mut crossings = BTreeMap::new();
        for (from, to) in messages {
            for link in topology.route(from, to).windows(2) {
                *crossings.entry((link[0], link[1])).or_default() += 1;
            }
        }
        Traffic {
            topology,
            crossings,
        }
    }

    /// The most messages on any one link of this message's route, itself among them.
    pub(super) fn worst_on_route(&self, from: usize, to: usize) -> usize {
        let route = self.topology.route(from, to);
        let loads = route
            .windows(2)
            .map(|link| self.crossings[&(link[0], link[1])]);
        loads.max().unwrap_or(1)
    }
}
