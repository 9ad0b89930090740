//! Who can send to whom: a message goes only when its receiver is waiting for it.

use super::datum::Datum;
use super::process::Talk;
use crate::step::{Need, Wait};

pub(super) enum State {
    Ready,
    /// With the halves that are not yet done.
    Talking(Talk),
    AtBarrier,
    Ended,
}

pub(super) struct Parcel {
    pub from: usize,
    pub to: usize,
    pub payload: Datum,
}

impl State {
    fn receiver(&self) -> Option<usize> {
        match self {
            State::Talking(Talk {
                sends: Some((to, _)),
                ..
            }) => Some(*to),
            _ => None,
        }
    }

    fn sender(&self) -> Option<usize> {
        match self {
            State::Talking(talk) => talk.receives_from,
            _ => None,
        }
    }

    /// None unless it is held up.
    pub(super) fn need(&self) -> Option<Need> {
        match self {
            State::AtBarrier => Some(Need::Barrier),
            _ => Need::of_talk(self.receiver(), self.sender()),
        }
    }
}

/// Each send whose receiver is waiting for it, as (from, to). `states` is by label.
fn matches(states: &[State]) -> impl Iterator<Item = (usize, usize)> {
    let sends = (0..)
        .zip(states)
        .filter_map(|(from, state)| Some((from, state.receiver()?)));
    sends.filter(|&(from, to)| states[to].sender() == Some(from))
}

pub(super) fn can_carry(states: &[State]) -> bool {
    matches(states).next().is_some()
}

/// Takes every message of the next round. Whoever has nothing left to wait for is then ready.
pub(super) fn carry(states: &mut [State]) -> Vec<Parcel> {
    let mut parcels = Vec::new();
    for (from, to) in Vec::from_iter(matches(states)) {
        if let State::Talking(talk) = &mut states[to] {
            talk.receives_from = None;
        }
        if let State::Talking(talk) = &mut states[from]
            && let Some((_, payload)) = talk.sends.take()
        {
            parcels.push(Parcel { from, to, payload });
        }
    }

    for state in states {
        if matches!(state, State::Talking(_)) && state.need().is_none() {
            *state = State::Ready;
        }
    }
    parcels
}

/// Lets everyone go on if all that have not ended are at a barrier, and says whether it did.
pub(super) fn lift_barrier(states: &mut [State]) -> bool {
    let is_at_barrier = |state: &State| matches!(state, State::AtBarrier);
    let mut running = states
        .iter()
        .filter(|state| !matches!(state, State::Ended))
        .peekable();
    if running.peek().is_none() || !running.all(is_at_barrier) {
        return false;
    }

    for state in states.iter_mut().filter(|state| is_at_barrier(state)) {
        *state = State::Ready;
    }
    true
}

/// Some processors of which each waits for the next, the lowest first. Empty if there are none.
pub(super) fn cycle_among(waits: &[Wait]) -> Vec<usize> {
    // One at a barrier waits for all that are not, and so for any that is waiting for it.
    let awaited_by = |label: usize| {
        let own = waits.iter().find(|wait| wait.processor == label)?;
        let waiting_for_it = || waits.iter().find(|wait| wait.need.partner() == Some(label));
        own.need
            .partner()
            .or_else(|| Some(waiting_for_it()?.processor))
    };

    for start in waits.iter().map(|wait| wait.processor) {
        let onwards = std::iter::successors(awaited_by(start), |&label| awaited_by(label));
        let mut chain = vec![start];
        for label in onwards.take(waits.len()) {
            if label == start {
                return chain;
            }
            chain.push(label);
        }
    }
    Vec::new()
}
