//! Where each coflow's time went, from its release to the end of its last circuit.
//!
//! Before that circuit, either of its two ports may have been held. The time in which one was is
//! what the ingress was held, plus what the egress was, less what both were.

mod holding;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::circuits::Circuits;
use crate::groups::Groups;
use crate::observer::{Observer, Stage};
use crate::ranking::places_in;
use crate::trace::Trace;
use holding::{Held, Hold, Wait};

/// Sums of many spans leave rounding dust of up to this share of a wait, which must not read as a
/// cause of it.
const DUST_SHARE: f64 = 1e-9;

/// The parts of a coflow's T − a, or of Σ w·(T − a).
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Spent([f64; Part::ALL.len()]);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Part {
    /// The last circuit itself.
    Own,
    /// One of its ports held another circuit of the same coflow, and none held a more urgent one.
    OwnFlows,
    MoreUrgent,
    /// Only circuits of less urgent coflows held its ports.
    LessUrgent,
    Idle,
}

impl Part {
    pub const ALL: [Part; 5] = [
        Part::Own,
        Part::OwnFlows,
        Part::MoreUrgent,
        Part::LessUrgent,
        Part::Idle,
    ];
}

impl Spent {
    pub fn on(self, part: Part) -> f64 {
        self.0[part as usize]
    }

    pub fn total(self) -> f64 {
        self.0.iter().sum()
    }

    pub fn share_of(self, part: Part) -> f64 {
        self.on(part) / self.total().max(f64::MIN_POSITIVE)
    }

    /// Those that took any time.
    pub fn parts(self) -> impl Iterator<Item = Part> {
        let parts = Part::ALL.into_iter();
        parts.filter(move |&part| self.on(part) > 0.0)
    }

    /// The largest part that is a wait, if there is one.
    pub fn longest_wait(self) -> Option<Part> {
        let waits = self.parts().filter(|&part| part != Part::Own);
        waits.max_by(|&a, &b| self.on(a).total_cmp(&self.on(b)))
    }

    /// The four parts that JSON and tables have, where `more_urgent` includes the coflow itself.
    pub fn reported(self) -> [(&'static str, f64); 4] {
        let more_urgent = self.on(Part::OwnFlows) + self.on(Part::MoreUrgent);
        [
            ("own", self.on(Part::Own)),
            ("more_urgent", more_urgent),
            ("less_urgent", self.on(Part::LessUrgent)),
            ("idle", self.on(Part::Idle)),
        ]
    }

    pub(crate) fn weighted_sum(trace: &Trace, by_coflow: &[Spent]) -> Spent {
        let mut sum = Spent::default();
        for (coflow, spent) in trace.coflows.iter().zip(by_coflow) {
            for (total, time) in sum.0.iter_mut().zip(spent.0) {
                *total += coflow.weight * time;
            }
        }
        sum
    }

    fn of(wait: Wait, held: Held, end: f64) -> Spent {
        let length = wait.to - wait.from;
        let beyond_dust = |time: f64| {
            if time > DUST_SHARE * length {
                time
            } else {
                0.0
            }
        };

        let mut parts = Spent::default();
        parts.0[Part::Own as usize] = end - wait.to;
        parts.0[Part::OwnFlows as usize] = beyond_dust(held.as_urgent - held.more_urgent);
        parts.0[Part::MoreUrgent as usize] = beyond_dust(held.more_urgent);
        parts.0[Part::LessUrgent as usize] = beyond_dust(held.any - held.as_urgent);
        parts.0[Part::Idle as usize] = beyond_dust(length - held.any);
        parts
    }
}

/// A coflow's last circuit has the greatest end, start, core, ingress and egress, so that the order
/// of a file's rows plays no part.
pub(crate) type Lateness = (f64, f64, u8, u16, u16);

/// By coflow, for a legal schedule. `order` has the most urgent first.
pub(crate) fn by_coflow(
    trace: &Trace,
    circuits: &Circuits,
    order: &[u32],
    observer: &mut Observer,
) -> Vec<Spent> {
    let lasts = last_circuits(circuits, order.len());
    let rows = PortRows::new(trace, circuits, order);
    let waits: Vec<Wait> = (0..order.len())
        .map(|coflow| {
            let to = circuits.start[lasts[coflow]];
            Wait {
                from: trace.coflows[coflow].release.min(to),
                to,
                rank: rows.ranks[coflow],
            }
        })
        .collect();

    // Coflows that wait at the same place share one pass over it.
    let mut at_port: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
    let mut at_pair: BTreeMap<[usize; 2], Vec<usize>> = BTreeMap::new();
    for (coflow, wait) in waits.iter().enumerate() {
        if wait.from < wait.to {
            let pair = rows.rows_of(lasts[coflow]);
            at_pair.entry(pair).or_default().push(coflow);
            for row in pair {
                at_port.entry(row).or_default().push(coflow);
            }
        }
    }
    observer.begin(Stage::Accounting, at_pair.len());

    let mut held = vec![Held::default(); order.len()];
    let mut count = |coflows: &[usize], holds: &[Hold], sign: f64| {
        let waits: Vec<_> = coflows.iter().map(|&coflow| waits[coflow]).collect();
        for (&coflow, during) in coflows.iter().zip(holding::during(&waits, holds)) {
            held[coflow] = held[coflow].plus(during, sign);
        }
    };
    let period_of = |coflows: &[usize]| {
        let waits = coflows.iter().map(|&coflow| waits[coflow]);
        waits.fold(f64::MAX..0.0, |so_far, wait| {
            so_far.start.min(wait.from)..so_far.end.max(wait.to)
        })
    };

    // All the holds would take as much memory as the circuits, so only those of one core's egress
    // ports are kept at a time.
    for [ingress_rows, egress_rows] in rows.sides_of_each_core() {
        let mut holds_at = BTreeMap::new();
        for (&egress, coflows) in at_port.range(egress_rows) {
            let holds = rows.holds(egress, period_of(coflows));
            count(coflows, &holds, 1.0);
            holds_at.insert(egress, holds);
        }

        for (&ingress, coflows) in at_port.range(ingress_rows) {
            let holds = rows.holds(ingress, period_of(coflows));
            count(coflows, &holds, 1.0);

            for ([_, egress], coflows) in at_pair.range([ingress, 0]..[ingress + 1, 0]) {
                let [ingress, egress] = [&holds, &holds_at[egress]]
                    .map(|holds| holding::within(holds, period_of(coflows)));
                count(coflows, &holding::overlaps(ingress, egress), -1.0);
                observer.advance(1);
            }
        }
    }

    (0..order.len())
        .map(|coflow| Spent::of(waits[coflow], held[coflow], circuits.end[lasts[coflow]]))
        .collect()
}

fn last_circuits(circuits: &Circuits, coflows: usize) -> Vec<usize> {
    let lateness = |circuit: usize| -> Lateness {
        (
            circuits.end[circuit],
            circuits.start[circuit],
            circuits.core[circuit],
            circuits.ingress[circuit],
            circuits.egress[circuit],
        )
    };

    let mut lasts = vec![None; coflows];
    for (circuit, &coflow) in circuits.coflow.iter().enumerate() {
        let last = &mut lasts[coflow as usize];
        if last.is_none_or(|last| lateness(circuit) > lateness(last)) {
            *last = Some(circuit);
        }
    }
    // In a legal schedule every coflow has one.
    lasts.into_iter().flatten().collect()
}

/// The circuits of each port of each core.
struct PortRows<'a> {
    circuits: &'a Circuits,
    cores: usize,
    ingress_ports: usize,
    ports: usize,
    /// By coflow, its place in the order.
    ranks: Vec<u32>,
    /// Each has every row, and leaves those of the other side empty.
    sides: Vec<Groups>,
}

impl<'a> PortRows<'a> {
    fn new(trace: &Trace, circuits: &'a Circuits, order: &[u32]) -> Self {
        let last_core = circuits.core.iter().max();
        let mut rows = Self {
            circuits,
            cores: last_core.map_or(0, |&last| usize::from(last) + 1),
            ingress_ports: trace.ingress.len(),
            ports: trace.ports(),
            ranks: places_in(order),
            sides: Vec::new(),
        };

        let count = rows.cores * rows.ports;
        let group = |side: usize| circuits.grouped_by(count, |circuit| rows.rows_of(circuit)[side]);
        rows.sides = vec![group(0), group(1)];
        rows
    }

    fn sides_of_each_core(&self) -> impl Iterator<Item = [Range<usize>; 2]> {
        (0..self.cores).map(|core| {
            let first = core * self.ports;
            let first_egress = first + self.ingress_ports;
            [first..first_egress, first_egress..first + self.ports]
        })
    }

    fn rows_of(&self, circuit: usize) -> [usize; 2] {
        let first_of_core = usize::from(self.circuits.core[circuit]) * self.ports;
        [
            first_of_core + usize::from(self.circuits.ingress[circuit]),
            first_of_core + self.ingress_ports + usize::from(self.circuits.egress[circuit]),
        ]
    }

    /// Those that reach into `period`, in order of time.
    fn holds(&self, row: usize, period: Range<f64>) -> Vec<Hold> {
        let hold = |&circuit: &u32| Hold {
            from: self.circuits.start[circuit as usize],
            to: self.circuits.end[circuit as usize],
            rank: self.ranks[self.circuits.coflow[circuit as usize] as usize],
        };

        let members = self.sides.iter().flat_map(|side| side.group(row));
        let mut holds: Vec<Hold> = members
            .map(hold)
            .filter(|hold| hold.from < period.end && hold.to > period.start)
            .collect();
        holds.sort_by(|a, b| a.from.total_cmp(&b.from));
        holds
    }
}
