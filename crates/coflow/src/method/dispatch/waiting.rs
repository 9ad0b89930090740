//! The flows that wait on one core, in a queue for each pair of ports, so that a freed port finds
//! its next flow fast.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::core_queue::{Core, NOBODY, Rank};

const WORD_BITS: usize = u64::BITS as usize;
/// With more ports than this, looking through all of a port's partners costs more than a heap does.
const MOST_PORTS_SCANNED: usize = 1000;
const MOST_PASSED_OVER: usize = 8;

/// A bit for each port.
pub(super) struct PortSet {
    words: Vec<u64>,
}

impl PortSet {
    pub(super) fn empty(ports: usize) -> Self {
        Self {
            words: vec![0; ports.div_ceil(WORD_BITS)],
        }
    }

    pub(super) fn full(ports: usize) -> Self {
        Self {
            words: vec![u64::MAX; ports.div_ceil(WORD_BITS)],
        }
    }

    pub(super) fn set(&mut self, port: usize, is_member: bool) {
        let word = &mut self.words[port / WORD_BITS];
        let bit = port % WORD_BITS;
        *word = (*word & !(1 << bit)) | (u64::from(is_member) << bit);
    }

    pub(super) fn has(&self, port: usize) -> bool {
        (self.words[port / WORD_BITS] >> (port % WORD_BITS)) & 1 == 1
    }

    pub(super) fn for_each_also_in(&self, others: &PortSet, mut visit: impl FnMut(usize)) {
        for (index, (mine, theirs)) in self.words.iter().zip(&others.words).enumerate() {
            let mut word = mine & theirs;
            while word != 0 {
                visit(index * WORD_BITS + word.trailing_zeros() as usize);
                word &= word - 1;
            }
        }
    }
}

pub(super) struct Waiting {
    ingress_ports: usize,
    egress_ports: usize,
    /// For each pair, the root of a skew heap, inverted so that untouched, zeroed memory means
    /// nobody.
    roots: Vec<Rank>,
    /// By rank, the flow's two children in its heap.
    children: Vec<[Rank; 2]>,
    /// For each port, the ports on the other side with which it has a waiting flow.
    partners: Vec<PortSet>,
    /// For each port the first flow of each of its pairs, and some that no longer are. Empty if there are few ports.
    at_port: Vec<BinaryHeap<Reverse<Candidate>>>,
}

impl Waiting {
    pub(super) fn new(core: &Core) -> Self {
        let ingress_ports = core.trace.ingress.len();
        let egress_ports = core.trace.egress.len();
        let ports = core.trace.ports();
        Self {
            ingress_ports,
            egress_ports,
            roots: vec![0; ingress_ports * egress_ports],
            children: vec![[NOBODY; 2]; core.queue.len()],
            partners: (0..ports).map(|_| PortSet::empty(ports)).collect(),
            at_port: vec![BinaryHeap::new(); if ports > MOST_PORTS_SCANNED { ports } else { 0 }],
        }
    }

    /// The ports may come in either order: the ingress port has the lower number.
    fn pair(&self, [a, b]: [usize; 2]) -> usize {
        let ingress = a.min(b);
        let egress = a.max(b) - self.ingress_ports;
        ingress * self.egress_ports + egress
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

    /// The port's most urgent flow that `can_start`, with that port first. Any such flow has its
    /// other port `among` those given.
    #[inline]
    pub(super) fn most_urgent_at(
        &mut self,
        port: usize,
        among: &PortSet,
        can_start: impl Fn(Rank, usize) -> bool,
    ) -> Option<Candidate> {
        if !self.at_port.is_empty()
            && let Some(found) = self.among_first_few(port, |rank, other| {
                among.has(other) && can_start(rank, other)
            })
        {
            return Some(found);
        }

        let mut best = Candidate::new(NOBODY, [port; 2]);
        self.for_each_first(port, among, |rank, other| {
            if can_start(rank, other) {
                best = best.min(Candidate::new(rank, [port, other]));
            }
        });
        (best.rank() != NOBODY).then_some(best)
    }

    /// Spares a hub the look through thousands of partners.
    fn among_first_few(
        &mut self,
        port: usize,
        can_start: impl Fn(Rank, usize) -> bool,
    ) -> Option<Candidate> {
        let mut passed = Vec::new();
        let mut found = None;
        while found.is_none()
            && passed.len() < MOST_PASSED_OVER
            && let Some(Reverse(top)) = self.at_port[port].pop()
        {
            let ports @ [_, other] = top.ports();
            if self.first(ports) == top.rank() {
                passed.push(Reverse(top));
                found = can_start(top.rank(), other).then_some(top);
            }
        }
        self.at_port[port].extend(passed);
        found
    }

    pub(super) fn remove_first(&mut self, ports: [usize; 2]) {
        let [left, right] = self.children[self.first(ports) as usize];
        self.set_root(ports, left, right);
    }

    /// Merges two heaps into the pair's queue.
    fn set_root(&mut self, ports: [usize; 2], a: Rank, b: Rank) {
        let root = a.min(b);
        let mut parent = root;
        let mut rest = a.max(b);
        // Down the right spine, swapping each node's children, which keeps a skew heap shallow on
        // average.
        while rest != NOBODY {
            let [left, right] = self.children[parent as usize];
            let more_urgent = right.min(rest);
            self.children[parent as usize] = [more_urgent, left];
            parent = more_urgent;
            rest = right.max(rest);
        }

        let pair = self.pair(ports);
        let has_new_first = root != NOBODY && root != !self.roots[pair];
        self.roots[pair] = !root;
        if has_new_first && !self.at_port.is_empty() {
            let [a, b] = ports;
            self.at_port[a].push(Reverse(Candidate::new(root, [a, b])));
            self.at_port[b].push(Reverse(Candidate::new(root, [b, a])));
        }
        self.partners[ports[0]].set(ports[1], root != NOBODY);
        self.partners[ports[1]].set(ports[0], root != NOBODY);
    }

    /// Whether any flow waits at the port.
    pub(super) fn is_wanted(&self, port: usize) -> bool {
        self.partners[port].words.iter().any(|&word| word != 0)
    }

    /// Visits the first flow between `port` and each port `among` those given, with that port.
    pub(super) fn for_each_first(
        &self,
        port: usize,
        among: &PortSet,
        mut visit: impl FnMut(Rank, usize),
    ) {
        self.partners[port]
            .for_each_also_in(among, |other| visit(self.first([port, other]), other));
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

/// A flow that may be able to start, with its two ports. They are packed in one word with the rank
/// on top, so that candidates sort by priority.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Candidate(u64);

impl Candidate {
    const PORT_BITS: u32 = u16::BITS;
    const RANK_SHIFT: u32 = 2 * Self::PORT_BITS;

    pub(super) fn new(rank: Rank, [first, second]: [usize; 2]) -> Self {
        let ports = (first as u64) << Self::PORT_BITS | second as u64;
        Self(u64::from(rank) << Self::RANK_SHIFT | ports)
    }

    pub(super) fn rank(self) -> Rank {
        (self.0 >> Self::RANK_SHIFT) as Rank
    }

    pub(super) fn ports(self) -> [usize; 2] {
        let first = (self.0 >> Self::PORT_BITS) as u16;
        let second = self.0 as u16;
        [usize::from(first), usize::from(second)]
    }
}
