//! Rank sort by messages: the master, P0, holds the list, and each worker asks it for every key.

use crate::machine::{Network, Processor};
use crate::memory::Register;
use crate::options::Options;
use crate::program::{Body, Deal, Limit, Processors, Program};
use crate::step::{Line, Message};
use crate::textbook::{Formula, Symbols};
use crate::topology::Kind;
use crate::variable::Variable;

pub const HAND_OUT: Line = 1;
pub const ASK: Line = 3;
pub const ANSWER: Line = 4;
pub const COUNT: Line = 5;
pub(crate) const RETURN: Line = 6;
pub const PLACE: Line = 7;

/// The first cell of the batch that is being ranked, which has a key for each worker.
pub const J: Variable = Variable::plain('j');
/// How many cells after its own key's each worker is asking for, from 1 to n − 1.
pub const K: Variable = Variable::plain('k');

const USUAL_KEYS_PER_WORKER: usize = 2;
const MOST_USUAL_WORKERS: usize = 8;
const MOST_WORKERS_STEPPED: usize = 16;

pub(crate) const PROGRAM: Program = Program {
    body: Body::network(Kind::Complete, Deal::AllOnP0, run),
    processors: Processors::Chosen {
        allows: |_, p| p >= 2,
        usual: |n| {
            let workers = n.div_ceil(USUAL_KEYS_PER_WORKER);
            workers.clamp(1, MOST_USUAL_WORKERS) + 1
        },
    },
    stepping: Limit {
        keys: 64,
        processors: MOST_WORKERS_STEPPED + 1,
    },
    counting: Limit {
        keys: 512,
        processors: 256,
    },
    example: &[33, 21, 13, 54, 33, 40],
    textbook,
    ..Program::PLAIN
};

const MASTER: usize = 0;
const FIRST_WORKER: usize = 1;

/// In the master's list of ranks, one that no worker has returned yet.
const UNRANKED: i64 = -1;

fn run(network: &mut Network) {
    let n = network.key_count();
    let workers = network.size() - 1;
    network.local(HAND_OUT, |me| {
        if me.label() == MASTER {
            me.set(Register::Rank, vec![UNRANKED; n]);
        }
    });

    for j in (0..n).step_by(workers) {
        network.with(&[(J, j)]);
        network.round(HAND_OUT, |me| hand_out(me, j, workers), take_subject);

        for k in 1..n {
            network.with(&[(J, j), (K, k)]);
            network.round(ASK, |me| ask(me, k, n), queue_request);
            network.round(ANSWER, answer_requests, count_answer);
        }

        network.with(&[(J, j)]);
        network.round(RETURN, return_rank, |me, message| note_rank(me, message, j));
    }

    network.with(&[]).local(PLACE, place_keys);
}

/// The master gives each worker a key, from A[j] on, while there are any.
fn hand_out(me: &mut Processor, j: usize, workers: usize) {
    if me.label() == MASTER {
        let end = me.block.len().min(j + workers);
        for (worker, cell) in (FIRST_WORKER..).zip(j..end) {
            me.send(worker, Register::Subject, me.block[cell]);
        }
    }
}

fn take_subject(me: &mut Processor, message: &Message) {
    me.set(Register::Subject, message.payload.clone());
    me.set(Register::Rank, 0_i64);
}

fn ask(me: &mut Processor, k: usize, n: usize) {
    if let Some(subject) = me.get(Register::Subject).key() {
        me.send(MASTER, Register::Request, (subject.index() + k) % n);
    }
}

/// The master's `Request` lists each worker that asked, followed by the cell that it wants.
fn queue_request(me: &mut Processor, message: &Message) {
    let request = [message.from as i64, message.payload.number()];
    let queue = [me.get(Register::Request).numbers(), &request].concat();
    me.set(Register::Request, queue);
}

fn answer_requests(me: &mut Processor) {
    let queue = me.get(Register::Request).clone();
    let (requests, _) = queue.numbers().as_chunks();
    for &[worker, cell] in requests {
        me.send(worker as usize, Register::Answer, me.block[cell as usize]);
    }
    me.clear(&[Register::Request]);
}

fn count_answer(me: &mut Processor, message: &Message) {
    let subject = me.get(Register::Subject).keys()[0];
    let is_before = me.alu.precedes(message.payload.keys()[0], subject);

    let rank = me.get(Register::Rank).number() + i64::from(is_before);
    me.take_branch(COUNT);
    me.set(Register::Rank, rank);
}

fn return_rank(me: &mut Processor) {
    if !me.get(Register::Subject).is_empty() {
        me.share(MASTER, Register::Rank);
        me.clear(&[Register::Subject, Register::Rank]);
    }
}

fn note_rank(me: &mut Processor, message: &Message, j: usize) {
    let cell = j + message.from - FIRST_WORKER;
    let mut ranks = me.get(Register::Rank).numbers().to_vec();
    ranks[cell] = message.payload.number();
    me.compute(Register::Rank, ranks);
}

/// Only the master has any keys to place.
fn place_keys(me: &mut Processor) {
    let ranks = me.get(Register::Rank).numbers().to_vec();
    let unsorted = me.block.clone();
    for (rank, key) in ranks.into_iter().zip(unsorted) {
        me.block[rank as usize] = me.alu.operate(key);
    }
    me.clear(&[Register::Rank]);
}

fn textbook(s: Symbols, _: &Options) -> Formula {
    // The master sends n² keys one after another, however many workers there are. Only the asking
    // is shared out.
    let answers = s.n().squared() * s.message(1, 1);
    Formula {
        messages: answers * s.p() / (s.p() - 1),
        ..Formula::default()
    }
}
