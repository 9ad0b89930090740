//! Packs again each coflow that is held up mostly by its own flows, and keeps what ends sooner.
//!
//! Booking the largest flows first leaves slivers that nothing fits. Here the cores are chosen
//! first, by load alone, and the flows then start in order of time, so that no port waits while it
//! has a flow that could go. No other coflow's circuit moves.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::Range;

use crate::alone::times_alone;
use crate::method::board::{Board, Booking, completions};
use crate::network::Network;
use crate::observer::{Observer, Stage};
use crate::ranking::ascending;
use crate::trace::{Flow, Trace};

/// Below these slowdowns there is nothing to gain, and above them the delay is from other coflows.
const SLOWDOWNS_TRIED: Range<f64> = 1.002..2.0;
/// The loads that the cores are filled to in turn, as multiples of the time alone.
const FILLS: [f64; 6] = [1.0, 1.004, 1.008, 1.015, 1.025, 1.04];

/// `work` counts searches for a slot. The coflows with most to gain come first.
pub(super) fn repack(
    trace: &Trace,
    network: &Network,
    bookings: &mut [Booking],
    work: usize,
    observer: &mut Observer,
) {
    let alone = times_alone(trace, network);
    let ends = completions(trace, bookings);
    let cct = |coflow: usize| ends[coflow] - trace.coflows[coflow].release;
    let excess = |coflow: usize| trace.coflows[coflow].weight * (cct(coflow) - alone[coflow]);
    let by_excess = ascending(ends.len(), |coflow| -excess(coflow));
    let mut turns = Vec::from_iter(by_excess.into_iter().map(|coflow| coflow as usize));
    turns.retain(|&coflow| SLOWDOWNS_TRIED.contains(&(cct(coflow) / alone[coflow])));
    if turns.is_empty() || work == 0 {
        return;
    }

    let mut packer = Packer {
        board: Board::holding(trace, network, bookings),
        fastest_first: network.cores_fastest_first(),
        loads: vec![0.0; trace.ports() * network.cores()],
        work,
    };
    observer.begin(Stage::Searching, turns.len());
    for coflow in turns {
        let span = trace.coflows[coflow].release..ends[coflow];
        let own = &mut bookings[trace.coflows[coflow].flows.clone()];
        packer.improve(trace.flows_of(coflow), own, span, alone[coflow]);
        observer.advance(1);
        if packer.work == 0 {
            break;
        }
    }
}

struct Packer<'a> {
    board: Board<'a>,
    fastest_first: Vec<usize>,
    /// By lane, the time that the coflow still needs of it.
    loads: Vec<f64>,
    work: usize,
}

impl Packer<'_> {
    /// `span` is from the coflow's release to its end as `bookings` has it.
    fn improve(&mut self, flows: &[Flow], bookings: &mut [Booking], span: Range<f64>, alone: f64) {
        let heaviest_loads = FILLS.map(|fill| self.choose_cores(flows, fill * alone).1);
        let best_fill = FILLS[ascending(FILLS.len(), |fill| heaviest_loads[fill])[0] as usize];
        let (cores, heaviest_load) = self.choose_cores(flows, best_fill * alone);
        if span.start + heaviest_load >= span.end {
            return;
        }

        for (&flow, &booking) in flows.iter().zip(&*bookings) {
            self.board.unbook(flow, booking);
        }
        let booked = self.book_in_order_of_time(flows, &cores, span);
        if booked.len() == flows.len() {
            for (index, booking) in booked {
                bookings[index] = booking;
            }
            return;
        }

        for (index, booking) in booked {
            self.board.unbook(flows[index], booking);
        }
        for (&flow, &booking) in flows.iter().zip(&*bookings) {
            self.board.book(flow, booking);
        }
    }

    /// Each flow, largest first, takes the fastest core whose load stays within `fill`, or else
    /// the least loaded. Sets `loads`, and returns the cores and the heaviest load.
    fn choose_cores(&mut self, flows: &[Flow], fill: f64) -> (Vec<usize>, f64) {
        for &flow in flows {
            for &core in &self.fastest_first {
                for lane in self.board.lanes_of(flow, core) {
                    self.loads[lane] = 0.0;
                }
            }
        }

        let mut cores = Vec::with_capacity(flows.len());
        let mut heaviest = 0.0_f64;
        for &flow in flows {
            let held_on = |core| self.board.network.held(core, flow.size);
            let load_on = |core| {
                let [ingress, egress] = self.board.lanes_of(flow, core);
                self.loads[ingress].max(self.loads[egress]) + held_on(core)
            };
            let overload = |&core: &usize| load_on(core).max(fill);
            let all = self.fastest_first.iter().copied();
            let core = all
                .min_by(|a, b| overload(a).total_cmp(&overload(b)))
                .unwrap_or(0);

            heaviest = heaviest.max(load_on(core));
            cores.push(core);
            for lane in self.board.lanes_of(flow, core) {
                self.loads[lane] += held_on(core);
            }
        }
        (cores, heaviest)
    }

    /// Of the flows that can start soonest, the one whose ports have most left to do goes first.
    /// It stops short at one that cannot end within `span`, or when the work is spent.
    fn book_in_order_of_time(
        &mut self,
        flows: &[Flow],
        cores: &[usize],
        span: Range<f64>,
    ) -> Vec<(usize, Booking)> {
        // Times and loads are not negative, so their bits sort as they do.
        let claim = |packer: &Self, index: usize, start: f64| {
            let [ingress, egress] = packer.board.lanes_of(flows[index], cores[index]);
            let urgency = (packer.loads[ingress] + packer.loads[egress]).max(0.0);
            (Reverse(start.to_bits()), urgency.to_bits(), Reverse(index))
        };
        let first_claims = (0..flows.len()).map(|index| claim(self, index, span.start));
        let mut claims = BinaryHeap::from_iter(first_claims);
        let mut booked = Vec::with_capacity(flows.len());

        while let Some(stated @ (Reverse(from), _, Reverse(index))) = claims.pop()
            && self.work > 0
        {
            self.work -= 1;
            let flow = flows[index];
            let core = cores[index];
            let Some(slot) = self
                .board
                .earliest(flow, core, f64::from_bits(from), span.end)
            else {
                break;
            };

            // Bookings since the claim was made can only have weakened it.
            let actual = claim(self, index, slot.start);
            if actual < stated {
                claims.push(actual);
                continue;
            }
            let booking = Booking::of(core, slot);
            self.board.book(flow, booking);
            booked.push((index, booking));
            for lane in self.board.lanes_of(flow, core) {
                self.loads[lane] -= slot.end - slot.start;
            }
        }
        booked
    }
}
