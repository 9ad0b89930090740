//! Rank sort by messages: the master, P0, holds the list, and each worker asks it for every key.

use super::prelude::*;

pub const HAND_OUT: Line = 1;
pub const ASK: Line = 3;
pub const ANSWER: Line = 4;
pub const COUNT: Line = 5;
pub const RETURN: Line = 6;
pub const PLACE: Line = 7;

pub const J: Variable = Variable::plain('j');
pub const K: Variable = Variable::plain('k');

pub const PROGRAM: Program = Program {
    body: Body::network(Kind::Complete, Deal::AllOnP0, run),
    processors: Processors::Chosen {
        allows: |_, p| p >= 2,
        usual: |n| n.div_ceil(2).clamp(1, 8) + 1,
    },
    stepping: Limit {
        keys: 64,
        processors: 17,
    },
    counting: Limit {
        keys: 512,
        processors: 256,
    },
    example: &[33, 21, 13, 54, 33, 40],
    // The master sends n² keys one after another, however many workers there are.
    textbook_time: |size, costs, _| {
        size.n * size.n * costs.message(1.0, 1.0) * (1.0 + 1.0 / (size.p - 1.0))
    },
    ..Program::PLAIN
};

const MASTER: usize = 0;

fn run(network: &mut Network) {
    let (n, workers) = (network.key_count(), network.size() - 1);
    network.local(HAND_OUT, |me| {
        if me.label() == MASTER {
            me.set(Register::Rank, vec![-1_i64; n]);
        }
    });
    for first in (0..n).step_by(workers) {
        let hand_out = |me: &mut Processor| {
            if me.label() == MASTER {
                (first..n.min(first + workers))
                    .for_each(|j| me.send(1 + j - first, Register::Subject, me.block[j]));
            }
        };
        network
            .with(&[(J, first)])
            .round(HAND_OUT, hand_out, |me, message| {
                me.set(Register::Subject, message.payload.clone());
                me.set(Register::Rank, 0_i64);
            });
        for k in 1..n {
            fetch_and_compare(network.with(&[(J, first), (K, k)]), k);
        }
        network
            .with(&[(J, first)])
            .round(RETURN, return_rank, |me, message| {
                let mut ranks = me.get(Register::Rank).numbers().to_vec();
                ranks[first + message.from - 1] = message.payload.number();
                me.compute(Register::Rank, ranks);
            });
    }
    network.with(&[]).local(PLACE, |me| {
        let (ranks, unsorted) = (me.get(Register::Rank).numbers().to_vec(), me.block.clone());
        for (rank, key) in ranks.into_iter().zip(unsorted) {
            me.block[rank as usize] = me.alu.operate(key);
        }
        me.clear(&[Register::Rank]);
    });
}

fn fetch_and_compare(network: &mut Network, k: usize) {
    let n = network.key_count();
    let ask = |me: &mut Processor| {
        if let Some(subject) = me.get(Register::Subject).key() {
            me.send(MASTER, Register::Request, (subject.index() + k) % n);
        }
    };
    network.round(ASK, ask, |me, message| {
        let request = [message.from as i64, message.payload.number()];
        me.set(
            Register::Request,
            [me.get(Register::Request).numbers(), &request].concat(),
        );
    });
    let answer = |me: &mut Processor| {
        for request in me.get(Register::Request).clone().numbers().chunks(2) {
            me.send(
                request[0] as usize,
                Register::Answer,
                me.block[request[1] as usize],
            );
        }
        me.clear(&[Register::Request]);
    };
    network.round(ANSWER, answer, |me, message| {
        let subject = me.get(Register::Subject).keys()[0];
        let is_before = me.alu.precedes(message.payload.keys()[0], subject);
        me.take_branch(COUNT);
        me.set(
            Register::Rank,
            me.get(Register::Rank).number() + i64::from(is_before),
        );
    });
}

fn return_rank(me: &mut Processor) {
    if !me.get(Register::Subject).is_empty() {
        me.share(MASTER, Register::Rank);
        me.clear(&[Register::Subject, Register::Rank]);
    }
}
