//! One worker's part in a real run.

use std::mem;

use serde::{Deserialize, Serialize};

use super::input::{Input, Tally};
use super::mailroom::Mailroom;
use super::post::{Letter, Note, Post};
use super::replay::{Deed, Then};
use super::timeline::{Doing, Flight, Span};
use crate::keys::Key;
use crate::language::code::MAIN;
use crate::language::running::budget::Budget;
use crate::language::running::datum::Datum;
use crate::language::running::judge;
use crate::language::running::process::{Pause, Process, Talk};
use crate::language::running::stop::Ran;
use crate::language::running::world::World;
use crate::language::source::Source;
use crate::topology::Topology;
use crate::verdict::Resource;

/// A worker's memory follows the keys that it is given, so that 32 of them cannot each take room
/// for the whole input.
const CELLS_PER_KEY_DEALT: usize = 8;
const CELLS_PER_KEY_RECEIVED: usize = 3;
const MOST_CELLS_PER_KEY_OF_THE_INPUT: usize = 5;
/// Enough for a program that merges and cuts key by key, in loops of its own.
const INSTRUCTIONS_PER_KEY: u64 = 256;

/// One run of a program for a network.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Trial {
    pub source: Source,
    pub input: Input,
    pub workers: usize,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Report {
    pub(super) spans: Vec<Span>,
    pub(super) flights: Vec<Flight>,
    pub(super) deeds: Vec<Deed>,
    pub(super) dealt: Tally,
    pub(super) held: Holding,
}

/// What a check of the whole output needs to know of one block.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Holding {
    pub tally: Tally,
    /// Its first and its last key.
    pub ends: Option<(i32, i32)>,
    /// The first two neighbours that are out of order.
    pub descent: Option<(i32, i32)>,
}

struct Member<'a, P> {
    world: World<'a>,
    mailroom: Mailroom<'a, P>,
    deeds: Vec<Deed>,
}

impl Trial {
    pub(super) fn topology(&self) -> Topology {
        Topology::new(self.source.header().machine, self.workers)
    }

    pub(super) fn world(&self) -> World<'_> {
        let n = self.input.n;
        let budget = Budget {
            instructions: Budget::STEPPING.instructions + INSTRUCTIONS_PER_KEY * n as u64,
            ..Budget::STEPPING
        };

        let mut world = World::new(self.source.code(), self.topology(), n, budget);
        world.seat(self.source.header());
        world.is_real = true;
        world
    }
}

/// It never returns if the program goes wrong. The stalls then tell the collector why.
pub async fn take_part(trial: &Trial, label: usize, post: &mut impl Post) -> Report {
    let mut member = Member {
        world: trial.world(),
        mailroom: Mailroom::new(post, label, trial.workers),
        deeds: Vec::new(),
    };

    let position = member.world.positions[label];
    let deal = trial.source.header().deal;
    let places = deal.places(position, trial.input.n, trial.workers);
    let share = places.len().max(trial.input.n / trial.workers);
    member.make_room(CELLS_PER_KEY_DEALT * share);

    let block = trial.input.keys(places);
    let dealt = Tally::of(values(&block));
    let process = member.run(label, block).await;

    Report {
        spans: member.mailroom.spans,
        flights: member.mailroom.flights,
        deeds: member.deeds,
        dealt,
        held: Holding::of(process.keys()),
    }
}

impl<P: Post> Member<'_, P> {
    async fn run(&mut self, label: usize, block: Vec<Key>) -> Process {
        let mut process = match self.start(label, block) {
            Ok(process) => process,
            Err(stop) => {
                let verdict = judge::of_stop(*stop, 0, vec![label], &self.world);
                self.mailroom.give_up(verdict).await
            }
        };

        // Nobody's clock starts until everybody has its keys.
        self.mailroom.barrier(0).await;
        if let Err(stop) = self.run_to_the_end(&mut process).await {
            let verdict = judge::of_process(*stop, &process, &self.world);
            self.mailroom.give_up(verdict).await
        }
        self.mailroom.end().await;
        process
    }

    fn start(&mut self, label: usize, block: Vec<Key>) -> Ran<Process> {
        let mut process = Process::new(label, MAIN, &mut self.world)?;
        process.block = Datum::of_keys(block.len(), &mut self.world.allowance, || block)?;
        Ok(process)
    }

    async fn run_to_the_end(&mut self, process: &mut Process) -> Ran {
        while self.deeds.len() < self.world.allowance.budget.steps {
            let start = self.mailroom.now();
            let pause = compute(process, &mut self.world)?;
            self.mailroom.log(Doing::Computing, start);

            self.deeds.push(Deed {
                work: mem::take(&mut process.alu).work(),
                then: Then::of(&pause),
            });
            match pause {
                Pause::Talks(talk) => self.talk(process, talk).await?,
                Pause::AtBarrier => self.mailroom.barrier(process.line(self.world.code)).await,
                _ => return Ok(()),
            }
        }
        Err(Resource::Steps.into())
    }

    async fn talk(&mut self, process: &mut Process, talk: Talk) -> Ran {
        let line = process.line(self.world.code);
        if let Some((to, payload)) = talk.sends {
            self.world.allowance.spend_on_copying(payload.weight())?;
            self.mailroom.send_parcel(to, &payload);
        }
        if let Some(from) = talk.receives_from {
            let letter = self.mailroom.receive(from, line).await;
            process.deliver(self.unpack(letter)?);
        }
        self.mailroom.until_taken(line).await;
        Ok(())
    }

    fn unpack(&mut self, Letter { note, keys }: Letter) -> Ran<Datum> {
        if let Note::Parcel {
            value: Some(value), ..
        } = note
        {
            self.make_room(CELLS_PER_KEY_RECEIVED * value.words());
            return Datum::of_value(value, &mut self.world.allowance);
        }
        self.make_room(CELLS_PER_KEY_RECEIVED * keys.len());
        Datum::of_keys(keys.len(), &mut self.world.allowance, || keys.into_owned())
    }

    fn make_room(&mut self, cells: usize) {
        let most = Budget::STEPPING.memory + MOST_CELLS_PER_KEY_OF_THE_INPUT * self.world.key_count;
        let allowance = &mut self.world.allowance;
        allowance.add_memory(cells.min(most - allowance.budget.memory));
    }
}

/// Until it has to wait for another worker, or ends.
fn compute(process: &mut Process, world: &mut World) -> Ran<Pause> {
    loop {
        let pause = process.run(world)?;
        if matches!(pause, Pause::Talks(_) | Pause::AtBarrier | Pause::Ended) {
            return Ok(pause);
        }
    }
}

fn values(block: &[Key]) -> impl DoubleEndedIterator<Item = i32> {
    let real = block.iter().filter(|key| !key.is_padding());
    real.map(|key| key.value)
}

impl Holding {
    fn of(block: &[Key]) -> Holding {
        let mut neighbours = values(block).zip(values(block).skip(1));
        Holding {
            tally: Tally::of(values(block)),
            ends: values(block).next().zip(values(block).next_back()),
            descent: neighbours.find(|(first, second)| first > second),
        }
    }
}
