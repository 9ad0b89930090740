//! The letters that formulas are written in, and the pieces that many of them share.

use std::ops::Add;

use super::amount::Amount;
use crate::cost::{Costs, Routing};
use crate::terms::Term;

/// It takes the processors to be evenly loaded.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Formula {
    pub local_sort: Amount,
    pub messages: Amount,
    pub merging: Amount,
    /// For a step that one processor takes alone.
    pub waiting: Amount,
}

impl Formula {
    /// For a program with no messages and no local sort.
    pub fn of_work(merging: Amount) -> Formula {
        Formula {
            merging,
            ..Formula::default()
        }
    }

    pub fn time(&self) -> f64 {
        self.local_sort.value + self.messages.value + self.merging.value + self.waiting.value
    }

    /// None if it has no such term.
    pub fn term(&self, term: Term) -> Option<&Amount> {
        let amount = match term {
            Term::LocalSort => &self.local_sort,
            Term::Messages => &self.messages,
            Term::Merging => &self.merging,
            Term::Waiting => &self.waiting,
        };
        (!amount.notation.is_empty()).then_some(amount)
    }
}

impl Add for Formula {
    type Output = Formula;

    fn add(self, other: Formula) -> Formula {
        Formula {
            local_sort: self.local_sort + other.local_sort,
            messages: self.messages + other.messages,
            merging: self.merging + other.merging,
            waiting: self.waiting + other.waiting,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Symbols {
    pub keys: usize,
    pub processors: usize,
    pub costs: Costs,
}

impl Symbols {
    pub fn n(self) -> Amount {
        Amount::symbol("n", self.keys as f64)
    }

    pub fn p(self) -> Amount {
        Amount::symbol("p", self.processors as f64)
    }

    /// n/p.
    pub fn m(self) -> Amount {
        Amount::symbol("m", (self.n() / self.p()).value.max(1.0))
    }

    /// log p.
    pub fn d(self) -> Amount {
        Amount::symbol("d", self.p().log().value)
    }

    pub fn tc(self) -> Amount {
        Amount::symbol("tc", self.costs.tc)
    }

    pub fn ts(self) -> Amount {
        Amount::symbol("ts", self.costs.ts)
    }

    pub fn tw(self) -> Amount {
        Amount::symbol("tw", self.costs.tw)
    }

    pub fn th(self) -> Amount {
        Amount::symbol("th", self.costs.th)
    }

    pub fn sort(self, keys: Amount) -> Amount {
        self.tc() * keys.clone() * keys.log()
    }

    /// With its links to itself.
    pub fn message(self, words: impl Into<Amount>, hops: impl Into<Amount>) -> Amount {
        let words = self.tw() * words;
        match self.costs.routing {
            Routing::CutThrough => self.ts() + words + self.th() * hops,
            Routing::StoreAndForward => self.ts() + (words + self.th()) * hops,
        }
    }

    /// Each processor sorts its block.
    pub fn local_sorts(self) -> Formula {
        Formula {
            local_sort: self.sort(self.m()),
            ..Formula::default()
        }
    }

    /// Between neighbours.
    pub fn compare_splits(self, rounds: impl Into<Amount>) -> Formula {
        let rounds = rounds.into();
        Formula {
            messages: rounds.clone() * self.message(self.m(), 1),
            ..Formula::of_work(rounds * self.tc() * self.m())
        }
    }

    /// 1 + 2 + … + d.
    pub fn triangle(self) -> Amount {
        self.d() * (self.d() + 1) / 2
    }
}
