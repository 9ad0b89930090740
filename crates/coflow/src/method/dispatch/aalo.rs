//! `online-aalo`: a free pair of ports goes to the first flow that wants it, on the fastest core.
//!
//! Coflows sink through queues as they send, and within a queue the first to come is first. A size
//! is read only to work out when a circuit that has started ends.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap, VecDeque};

use super::agenda::Agenda;
use super::core_queue::Rank;
use super::waiting::PortSet;
use crate::circuits::Circuits;
use crate::limits::Limits;
use crate::method::diagonals::Diagonals;
use crate::network::{Network, end_of};
use crate::observer::{Observer, Stage};
use crate::ranking::ascending;
use crate::refusal::Cause;
use crate::trace::{Flow, Trace};

/// In MB. A coflow that has sent so much leaves that queue for the next.
const THRESHOLDS: [f64; 9] = [1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9];

/// A flow's queue and rank. The least goes first.
type Claim = (usize, Rank);
/// An ingress port and an egress port.
type Pair = [usize; 2];

pub(crate) fn by_volume_sent(
    trace: &Trace,
    network: &Network,
    limits: Limits,
    observer: &mut Observer,
) -> Result<Circuits, Cause> {
    observer.begin(Stage::Dispatching, trace.flows.len());
    let mut fabric = Fabric::new(trace, network, limits);
    while let Some(now) = fabric.next_event() {
        fabric.decide_at(now)?;
        observer.reach(fabric.circuits.len());
    }
    Ok(fabric.circuits)
}

/// The volume that a coflow has sent, as a line in time.
#[derive(Clone, Copy, Default)]
struct Meter {
    sent: f64,
    since: f64,
    rate: f64,
}

impl Meter {
    fn at(&self, now: f64) -> f64 {
        self.sent + self.rate * (now - self.since)
    }

    fn speed_up(&mut self, now: f64, by: f64) {
        *self = Meter {
            sent: self.at(now),
            since: now,
            rate: self.rate + by,
        };
    }
}

struct Fabric<'a> {
    trace: &'a Trace,
    network: &'a Network,
    limits: Limits,
    fastest_first: Vec<u32>,
    /// By rank: coflows as they come, and their flows along the diagonals.
    flows: Vec<Flow>,
    arrived: usize,
    /// Each in order of rank, and none empty.
    waiting: HashMap<Pair, VecDeque<Rank>>,
    /// By port, those with which it has a waiting flow.
    partners: Vec<PortSet>,
    /// By core.
    free: Vec<PortSet>,
    /// By coflow.
    meters: Vec<Meter>,
    circuits: Circuits,
    /// These two hold circuits: when each begins to send, and when it ends.
    set_ups: Agenda,
    ends: Agenda,
}

impl<'a> Fabric<'a> {
    fn new(trace: &'a Trace, network: &'a Network, limits: Limits) -> Self {
        let mut flows = Vec::with_capacity(trace.flows.len());
        for coflow in ascending(trace.coflows.len(), |coflow| trace.coflows[coflow].release) {
            let first = flows.len();
            flows.extend_from_slice(trace.flows_of(coflow as usize));
            let diagonals = Diagonals::of(&flows[first..]);
            flows[first..].sort_by_cached_key(|&flow| diagonals.place_of(flow));
        }

        let ports = trace.ports();
        Self {
            trace,
            network,
            limits,
            fastest_first: ascending(network.cores(), |core| -network.rates[core]),
            flows,
            arrived: 0,
            waiting: HashMap::new(),
            partners: (0..ports).map(|_| PortSet::empty(ports)).collect(),
            free: (0..network.cores()).map(|_| PortSet::full(ports)).collect(),
            meters: vec![Meter::default(); trace.coflows.len()],
            circuits: Circuits::default(),
            set_ups: Agenda::default(),
            ends: Agenda::default(),
        }
    }

    fn next_arrival(&self) -> Option<f64> {
        self.flows
            .get(self.arrived)
            .map(|&flow| self.trace.release_of(flow))
    }

    fn next_event(&self) -> Option<f64> {
        self.ends.next_time_or(self.next_arrival())
    }

    /// After an event no waiting flow could start, so only freed ports and new flows are looked at.
    #[inline(never)]
    fn decide_at(&mut self, now: f64) -> Result<(), Cause> {
        let mut pairs = Vec::new();
        while let Some((time, circuit)) = self.set_ups.pop_due(now) {
            self.meter(circuit as usize, time, 1.0);
        }
        while let Some((_, circuit)) = self.ends.pop_due(now) {
            self.meter(circuit as usize, now, -1.0);
            self.free_ports_of(circuit as usize, &mut pairs);
        }
        while self.next_arrival().is_some_and(|release| release <= now) {
            pairs.push(self.admit_next());
        }

        pairs.sort_unstable();
        pairs.dedup();
        let first_claim = |&pair: &Pair| self.first_claim(pair, now).map(Reverse);
        let mut claims: BinaryHeap<_> = pairs.iter().filter_map(first_claim).collect();
        while let Some(Reverse((_, rank))) = claims.pop() {
            let pair = self.trace.ports_of(self.flows[rank as usize]);
            if let Some(core) = self.fastest_free_core(pair) {
                self.start(rank, core, now)?;
                claims.extend(self.first_claim(pair, now).map(Reverse));
            }
        }
        Ok(())
    }

    /// `sign` is 1 as the circuit begins to send, and −1 as it ends.
    fn meter(&mut self, circuit: usize, time: f64, sign: f64) {
        let rate = self.network.rates[usize::from(self.circuits.core[circuit])];
        self.meters[self.circuits.coflow[circuit] as usize].speed_up(time, sign * rate);
    }

    /// Adds the pairs that this may let start.
    fn free_ports_of(&mut self, circuit: usize, pairs: &mut Vec<Pair>) {
        let ingress = usize::from(self.circuits.ingress[circuit]);
        let egress = self.trace.ingress.len() + usize::from(self.circuits.egress[circuit]);
        let free = &mut self.free[usize::from(self.circuits.core[circuit])];
        for port in [ingress, egress] {
            free.set(port, true);
            self.partners[port]
                .for_each_also_in(free, |other| pairs.push([port.min(other), port.max(other)]));
        }
    }

    fn admit_next(&mut self) -> Pair {
        let pair = self.trace.ports_of(self.flows[self.arrived]);
        self.waiting
            .entry(pair)
            .or_default()
            .push_back(self.arrived as Rank);
        self.set_wanted(pair, true);
        self.arrived += 1;
        pair
    }

    fn set_wanted(&mut self, [ingress, egress]: Pair, is_wanted: bool) {
        self.partners[ingress].set(egress, is_wanted);
        self.partners[egress].set(ingress, is_wanted);
    }

    fn first_claim(&self, pair: Pair, now: f64) -> Option<Claim> {
        let mut first: Option<Claim> = None;
        for &rank in self.waiting.get(&pair)? {
            let sent = self.meters[self.flows[rank as usize].coflow as usize].at(now);
            let queue = THRESHOLDS.partition_point(|&threshold| threshold <= sent);
            if first.is_none_or(|(best, _)| queue < best) {
                first = Some((queue, rank));
            }
            if queue == 0 {
                break;
            }
        }
        first
    }

    fn fastest_free_core(&self, pair: Pair) -> Option<usize> {
        let mut cores = self.fastest_first.iter().map(|&core| core as usize);
        cores.find(|&core| pair.iter().all(|&port| self.free[core].has(port)))
    }

    fn start(&mut self, rank: Rank, core: usize, now: f64) -> Result<(), Cause> {
        let flow = self.flows[rank as usize];
        let pair = self.trace.ports_of(flow);
        let waiting = self.waiting.entry(pair).or_default();
        waiting.remove(waiting.partition_point(|&other| other < rank));
        if waiting.is_empty() {
            self.waiting.remove(&pair);
            self.set_wanted(pair, false);
        }
        for port in pair {
            self.free[core].set(port, false);
        }

        let circuit = self.circuits.len() as u32;
        let end = end_of(now, self.network.held(core, flow.size));
        self.set_ups.push(now + self.network.delta, circuit);
        self.ends.push(end, circuit);
        self.circuits
            .push(flow, core, now, end, self.limits.circuits)
    }
}
