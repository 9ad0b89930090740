//! The flows that wait on one core, in a queue for each pair of ports, so that a freed port finds its next flow fast.

use super::{Core, NOBODY, Rank};

/// A set of ports.
pub(super) struct PortSet(Vec<u64>);

impl PortSet {
    pub(super) fn new(ports: usize, is_full: bool) -> Self {
        Self(vec![if is_full { u64::MAX } else { 0 }; ports.div_ceil(64)])
    }

    pub(super) fn set(&mut self, port: usize, is_member: bool) {
        let word = &mut self.0[port / 64];
        *word = *word & !(1 << (port % 64)) | u64::from(is_member) << (port % 64);
    }

    pub(super) fn has(&self, port: usize) -> bool {
        self.0[port / 64] >> (port % 64) & 1 == 1
    }
}

pub(super) struct Waiting {
    ingress_ports: usize,
    egress_ports: usize,
    /// For each pair, the root of a skew heap, inverted so that untouched, zeroed memory means nobody.
    roots: Vec<Rank>,
    children: Vec<[Rank; 2]>,
    /// For each port, the ports on the other side with which it has a waiting flow.
    partners: Vec<PortSet>,
}

impl Waiting {
    pub(super) fn new(core: &Core) -> Self {
        let (ingress_ports, egress_ports, ports) = (
            core.trace.ingress.len(),
            core.trace.egress.len(),
            core.trace.ports(),
        );
        Self {
            ingress_ports,
            egress_ports,
            roots: vec![0; ingress_ports * egress_ports],
            children: vec![[NOBODY; 2]; core.queue.len()],
            partners: (0..ports).map(|_| PortSet::new(ports, false)).collect(),
        }
    }

    fn pair(&self, [a, b]: [usize; 2]) -> usize {
        a.min(b) * self.egress_ports + a.max(b) - self.ingress_ports
    }

    /// The most urgent flow between two ports.
    pub(super) fn first(&self, ports: [usize; 2]) -> Rank {
        !self.roots[self.pair(ports)]
    }

    /// Adding flows from the least urgent to the most takes constant time each.
    pub(super) fn add(&mut self, rank: Rank, ports: [usize; 2]) {
        self.children[rank as usize] = [NOBODY; 2];
        self.set_root(ports, rank, self.first(ports));
    }

    pub(super) fn remove_first(&mut self, ports: [usize; 2]) {
        let [left, right] = self.children[self.first(ports) as usize];
        self.set_root(ports, left, right);
    }

    /// Merges two heaps into the pair's queue.
    fn set_root(&mut self, ports: [usize; 2], a: Rank, b: Rank) {
        let (root, pair) = (a.min(b), self.pair(ports));
        let (mut parent, mut rest) = (root, a.max(b));
        while rest != NOBODY {
            let [left, right] = self.children[parent as usize];
            self.children[parent as usize] = [right.min(rest), left];
            (parent, rest) = (right.min(rest), right.max(rest));
        }
        self.roots[pair] = !root;
        self.partners[ports[0]].set(ports[1], root != NOBODY);
        self.partners[ports[1]].set(ports[0], root != NOBODY);
    }

    pub(super) fn is_wanted(&self, port: usize) -> bool {
        self.partners[port].0.iter().any(|&word| word != 0)
    }

    /// Visits the first flow between `port` and each port `among` those given, with that port.
    pub(super) fn for_each_first(
        &self,
        port: usize,
        among: &PortSet,
        mut visit: impl FnMut(Rank, usize),
    ) {
        for (index, (partners, among)) in self.partners[port].0.iter().zip(&among.0).enumerate() {
            let mut word = partners & among;
            while word != 0 {
                let other = index * 64 + word.trailing_zeros() as usize;
                visit(self.first([port, other]), other);
                word &= word - 1;
            }
        }
    }

    /// Every flow in a queue, most urgent first. Slow: it is for narration.
    pub(super) fn all(&self) -> impl Iterator<Item = Rank> + use<> {
        let mut pending: Vec<Rank> = self.roots.iter().map(|root| !root).collect();
        let mut ranks = Vec::new();
        while let Some(rank) = pending.pop() {
            if rank != NOBODY {
                ranks.push(rank);
                pending.extend(self.children[rank as usize]);
            }
        }
        ranks.sort_unstable();
        ranks.into_iter()
    }
}

/// A flow that may be able to start, with its two ports. Candidates sort by priority.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Candidate(u64);

impl Candidate {
    pub(super) fn new(rank: Rank, [a, b]: [usize; 2]) -> Self {
        Self(u64::from(rank) << 32 | (a as u64) << 16 | b as u64)
    }

    pub(super) fn rank(self) -> Rank {
        (self.0 >> 32) as Rank
    }

    pub(super) fn ports(self) -> [usize; 2] {
        [
            usize::from((self.0 >> 16) as u16),
            usize::from(self.0 as u16),
        ]
    }
}
