//! The model's account of a real run: the same work and messages, in the simulated machine's rounds.

use serde::{Deserialize, Serialize};

use super::timeline::{Doing, Flight, Span, Timeline};
use crate::cost::Costs;
use crate::language::running::datum::Datum;
use crate::language::running::process::{Pause, Talk};
use crate::language::running::rendezvous::{self, Parcel, State};

/// All that each worker did, by label. It is the same in every repeat.
#[derive(Clone, Debug, PartialEq)]
pub struct Deeds(pub(super) Vec<Vec<Deed>>);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Deed {
    /// Comparisons and operations on keys.
    pub work: u64,
    pub then: Then,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Then {
    Talks {
        /// To whom, and how many words.
        sends: Option<(usize, usize)>,
        receives_from: Option<usize>,
    },
    Barrier,
    Ends,
}

impl Then {
    pub(super) fn of(pause: &Pause) -> Then {
        match pause {
            Pause::Talks(talk) => Then::Talks {
                sends: (talk.sends.as_ref()).map(|(to, payload)| (*to, payload.words())),
                receives_from: talk.receives_from,
            },
            Pause::AtBarrier => Then::Barrier,
            _ => Then::Ends,
        }
    }

    /// A message's length stands in for the message.
    fn state(self) -> State {
        match self {
            Then::Talks {
                sends,
                receives_from,
            } => State::Talking(Talk {
                sends: sends.map(|(to, words)| (to, Datum::Number(words as i64))),
                receives_from,
            }),
            Then::Barrier => State::AtBarrier,
            Then::Ends => State::Ended,
        }
    }
}

impl Deeds {
    /// Workers are all one hop apart, whatever the program's machine.
    pub fn priced(&self, costs: Costs) -> Timeline {
        let mut replay = Replay {
            costs,
            deeds_left: self.0.iter().map(|deeds| deeds.iter()).collect(),
            states: self.0.iter().map(|_| State::Ready).collect(),
            timeline: Timeline {
                lanes: vec![Vec::new(); self.0.len()],
                ..Timeline::default()
            },
        };

        replay.step(Vec::new());
        while rendezvous::can_carry(&replay.states) {
            let parcels = rendezvous::carry(&mut replay.states);
            replay.step(parcels);
        }
        replay.timeline
    }
}

struct Replay<'a> {
    costs: Costs,
    deeds_left: Vec<std::slice::Iter<'a, Deed>>,
    states: Vec<State>,
    timeline: Timeline,
}

impl Replay<'_> {
    /// The messages, and the work that follows them. It lasts as long as its slowest worker.
    fn step(&mut self, parcels: Vec<Parcel>) {
        let start = self.timeline.duration;
        let mut clocks = vec![start; self.states.len()];

        for Parcel { from, to, payload } in parcels {
            let words = payload.number().unwrap_or_default();
            let time = self.costs.message(words as f64, 1.0);
            self.spend(from, Doing::Sending, time, &mut clocks);
            self.timeline.flights.push(Flight {
                from,
                to,
                sent_at: start,
                taken_at: start + time,
            });
        }

        self.work(&mut clocks);
        while rendezvous::lift_barrier(&mut self.states) {
            self.work(&mut clocks);
        }
        self.timeline.duration = clocks.into_iter().fold(start, f64::max);
    }

    fn work(&mut self, clocks: &mut [f64]) {
        for label in 0..clocks.len() {
            if matches!(self.states[label], State::Ready)
                && let Some(deed) = self.deeds_left[label].next()
            {
                let time = self.costs.tc * deed.work as f64;
                self.spend(label, Doing::Computing, time, clocks);
                self.states[label] = deed.then.state();
            }
        }
    }

    fn spend(&mut self, label: usize, doing: Doing, time: f64, clocks: &mut [f64]) {
        let start = clocks[label];
        let end = start + time;
        clocks[label] = end;
        self.timeline.lanes[label].push(Span { doing, start, end });
    }
}
