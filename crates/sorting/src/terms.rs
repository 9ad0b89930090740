//! Where Tp goes. Each term is the average processor's, so that they add up to Tp.

use std::collections::BTreeMap;
use std::iter::Sum;
use std::mem;
use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};
use strum::{EnumCount, IntoStaticStr, VariantArray};

use crate::step::Line;

#[derive(Clone, Copy, Debug, PartialEq, EnumCount, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Term {
    LocalSort,
    Messages,
    /// With every other comparison and operation outside a local sort.
    Merging,
    /// For the slowest processor of each step.
    Waiting,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Terms([f64; Term::COUNT]);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct LineTerms {
    pub line: Line,
    pub terms: Terms,
}

impl Terms {
    pub fn total(self) -> f64 {
        self.0.iter().sum()
    }
}

impl Index<Term> for Terms {
    type Output = f64;

    fn index(&self, term: Term) -> &f64 {
        &self.0[term as usize]
    }
}

impl IndexMut<Term> for Terms {
    fn index_mut(&mut self, term: Term) -> &mut f64 {
        &mut self.0[term as usize]
    }
}

impl Sum for Terms {
    fn sum<All: Iterator<Item = Terms>>(all: All) -> Terms {
        all.fold(Terms::default(), |sum, next| {
            Terms(std::array::from_fn(|term| sum.0[term] + next.0[term]))
        })
    }
}

/// Adds up the terms of a run as it goes. How many processors share them is known only at the end.
#[derive(Default)]
pub(crate) struct Ledger {
    accounts: BTreeMap<Line, Account>,
    /// The time of all the processors in the step in the making.
    busy: f64,
}

#[derive(Default)]
struct Account {
    /// By all the processors, on this line.
    spent: Terms,
    /// How long the steps that go by this line lasted, and all the processors' time in them.
    elapsed: f64,
    busy: f64,
}

impl Ledger {
    pub(crate) fn enter(&mut self, line: Line, term: Term, time: f64) {
        if time > 0.0 {
            self.accounts.entry(line).or_default().spent[term] += time;
        }
    }

    pub(crate) fn note_busy(&mut self, time: f64) {
        self.busy += time;
    }

    pub(crate) fn end_step(&mut self, line: Line, duration: f64) {
        if duration > 0.0 {
            let account = self.accounts.entry(line).or_default();
            account.elapsed += duration;
            account.busy += mem::take(&mut self.busy);
        }
    }

    pub(crate) fn close(self, processors: usize) -> Vec<LineTerms> {
        let p = processors as f64;
        let of_line = |(line, account): (Line, Account)| {
            let mut terms = Terms(account.spent.0.map(|time| time / p));
            terms[Term::Waiting] = (account.elapsed - account.busy / p).max(0.0);
            LineTerms { line, terms }
        };
        self.accounts.into_iter().map(of_line).collect()
    }
}
