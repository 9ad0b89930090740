//! Makes the language's synchronous messages and barriers out of letters that wait for nobody.
//!
//! A parcel leaves at once, and its sender then waits to hear that it was taken. P0 keeps the
//! barriers.

use std::borrow::Cow;

use super::post::{Letter, Note, Post, Reason, Stall};
use super::timeline::{Doing, Flight, Span};
use crate::language::running::datum::Datum;
use crate::language::running::rendezvous::{State, lift_barrier};
use crate::step::{Line, Need, Wait};
use crate::verdict::Verdict;

const KEEPER: usize = 0;

pub(super) struct Mailroom<'a, P> {
    post: &'a mut P,
    label: usize,
    pub spans: Vec<Span>,
    /// Those that ended here.
    pub flights: Vec<Flight>,

    /// These four are by label. A sender has at most one parcel that has not been taken.
    sent: Vec<u32>,
    taken: Vec<u32>,
    parcels: Vec<Option<Letter<'static>>>,
    /// Of use to the keeper alone.
    states: Vec<State>,

    /// Who has yet to take this worker's parcel.
    receiver: Option<usize>,
    may_go_on: bool,
}

impl<'a, P: Post> Mailroom<'a, P> {
    pub(super) fn new(post: &'a mut P, label: usize, workers: usize) -> Self {
        Mailroom {
            post,
            label,
            spans: Vec::new(),
            flights: Vec::new(),
            sent: vec![0; workers],
            taken: vec![0; workers],
            parcels: (0..workers).map(|_| None).collect(),
            states: (0..workers).map(|_| State::Ready).collect(),
            receiver: None,
            may_go_on: false,
        }
    }

    pub(super) fn now(&self) -> f64 {
        self.post.now()
    }

    /// It has been doing this from `start` until now.
    pub(super) fn log(&mut self, doing: Doing, start: f64) {
        let end = self.now();
        self.spans.push(Span { doing, start, end });
    }

    /// To be followed by [`Mailroom::until_taken`].
    pub(super) fn send_parcel(&mut self, to: usize, payload: &Datum) {
        let sent_at = self.now();
        let keys = payload.plain_keys();
        let value = keys.is_none().then(|| payload.value());
        let letter = Letter {
            note: Note::Parcel { sent_at, value },
            keys: keys.unwrap_or_default().into(),
        };

        self.sent[to] += 1;
        self.post.send(to, letter);
        self.receiver = Some(to);
        self.log(Doing::Sending, sent_at);
    }

    pub(super) async fn receive(&mut self, from: usize, line: Line) -> Letter<'static> {
        loop {
            if let Some(letter) = self.parcels[from].take() {
                self.acknowledge(from, &letter);
                return letter;
            }
            let reason = self.waiting(line, Need::of_talk(self.receiver, Some(from)));
            self.read_a_letter(reason).await;
        }
    }

    pub(super) async fn until_taken(&mut self, line: Line) {
        while let Some(to) = self.receiver {
            let reason = self.waiting(line, Some(Need::SendTo(to)));
            self.read_a_letter(reason).await;
        }
    }

    pub(super) async fn barrier(&mut self, line: Line) {
        let reason = self.waiting(line, Some(Need::Barrier));
        self.ask_the_keeper(Note::AtBarrier, reason).await;
    }

    /// Until every worker has ended, so that what follows slows none of them down.
    pub(super) async fn end(&mut self) {
        self.ask_the_keeper(Note::Ended, Reason::Ended).await;
    }

    /// The others run on as far as they can, so that the verdict does not depend on who is quickest.
    pub(super) async fn give_up(&mut self, verdict: Verdict) -> ! {
        loop {
            self.read_a_letter(Reason::Failed(verdict.clone())).await;
        }
    }

    fn waiting(&self, line: Line, need: Option<Need>) -> Reason {
        need.map_or(Reason::Ended, |need| {
            Reason::Waits(Wait {
                processor: self.label,
                line,
                need,
            })
        })
    }

    async fn ask_the_keeper(&mut self, note: Note, reason: Reason) {
        self.may_go_on = false;
        self.tell(KEEPER, note);
        while !self.may_go_on {
            self.read_a_letter(reason.clone()).await;
        }
    }

    fn acknowledge(&mut self, from: usize, parcel: &Letter) {
        self.tell(from, Note::Taken);
        if let Note::Parcel { sent_at, .. } = parcel.note {
            self.flights.push(Flight {
                from,
                to: self.label,
                sent_at,
                taken_at: self.now(),
            });
        }
    }

    fn tell(&mut self, to: usize, note: Note) {
        let keys = Cow::default();
        if to == self.label {
            return self.read(to, Letter { note, keys });
        }
        self.sent[to] += 1;
        self.post.send(to, Letter { note, keys });
    }

    async fn read_a_letter(&mut self, reason: Reason) {
        let start = self.now();
        let Some((from, letter)) = self.post.take() else {
            let stall = Stall {
                reason,
                sent: self.sent.clone(),
                taken: self.taken.clone(),
            };
            return self.post.wait(stall).await;
        };

        if matches!(letter.note, Note::Parcel { .. }) {
            self.log(Doing::Sending, start);
        }
        self.taken[from] += 1;
        self.read(from, letter);
    }

    fn read(&mut self, from: usize, letter: Letter<'static>) {
        match letter.note {
            Note::Parcel { .. } => self.parcels[from] = Some(letter),
            Note::Taken => self.receiver = None,
            Note::AtBarrier => self.keep_barrier(from, State::AtBarrier),
            Note::Ended => self.keep_barrier(from, State::Ended),
            Note::GoOn => self.may_go_on = true,
        }
    }

    fn keep_barrier(&mut self, from: usize, state: State) {
        self.states[from] = state;
        let has_ended = |state: &State| matches!(state, State::Ended);
        let all_have_ended = self.states.iter().all(has_ended);

        if all_have_ended || lift_barrier(&mut self.states) {
            for label in 0..self.states.len() {
                if all_have_ended || !has_ended(&self.states[label]) {
                    self.tell(label, Note::GoOn);
                }
            }
        }
    }
}
