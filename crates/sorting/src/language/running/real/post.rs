//! What a worker needs of its host: a clock, and letters to and from the other workers.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use crate::keys::Key;
use crate::memory::Value;
use crate::step::Wait;
use crate::verdict::Verdict;

pub trait Post {
    /// On a clock that all the workers share.
    fn now(&self) -> f64;

    /// It does not wait. Letters to one worker arrive in their order.
    fn send(&mut self, to: usize, letter: Letter<'_>);

    /// The oldest letter that has arrived, with its sender.
    fn take(&mut self) -> Option<(usize, Letter<'static>)>;

    /// Until there is a letter to take. If that is long, the collector has to be given the `stall`.
    fn wait(&mut self, stall: Stall) -> impl Future<Output = ()>;
}

pub struct Letter<'a> {
    pub note: Note,
    /// Apart from the note, so that they can travel as one buffer.
    pub keys: Cow<'a, [Key]>,
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Note {
    /// A message of the program's. With no value, it is the letter's keys.
    Parcel {
        sent_at: f64,
        value: Option<Value>,
    },
    /// The receiver has come to its `receive`, so the sender may go on.
    Taken,
    /// These two go to P0, which answers with the third.
    AtBarrier,
    Ended,
    GoOn,
}

/// A worker that can do nothing until a letter comes.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Stall {
    pub(super) reason: Reason,
    /// How many letters it has sent to each worker, and taken from each.
    pub(super) sent: Vec<u32>,
    pub(super) taken: Vec<u32>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) enum Reason {
    Waits(Wait),
    Ended,
    Failed(Verdict),
}
