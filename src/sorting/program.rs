//! What an algorithm declares about itself.

use super::machine::cost::Costs;
use super::machine::topology::{Kind, Topology, mesh_columns};
use super::machine::{Network, Options, Pram, Single, WriteRule};
use super::presets;
use super::refusal::Refusal;

#[derive(Clone, Copy)]
pub(crate) struct Program {
    pub id: &'static str,
    pub body: Body,
    pub options: &'static [Choice],
    pub processors: Processors,
    /// For a run whose steps are kept.
    pub stepping: Limit,
    /// For a run that keeps totals alone.
    pub counting: Limit,
    pub example: &'static [i32],
    /// `n` keys that make it work hardest.
    pub worst: fn(n: usize, seed: u64, &Options) -> Vec<i32>,
    /// Makes a preset's keys into an input that it accepts.
    pub adapt: fn(Vec<i32>) -> Vec<i32>,
    pub check: fn(&[i32], &Options) -> Result<(), Refusal>,
    /// The textbook's Tp with the cost constants put in.
    pub textbook_time: fn(Size, Costs, &Options) -> f64,
}

#[derive(Clone, Copy)]
pub(crate) enum Body {
    Single(fn(&mut Single)),
    Pram(WriteRule, fn(&mut Pram)),
    Network { kind: Kind, deal: Deal, label_at: fn(usize, Topology, &Options) -> usize, run: fn(&mut Network) },
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Deal {
    /// Blocks of ⌈n/p⌉, the last cells filled with ∞.
    Padded,
    /// The first n mod p processors hold one key more.
    Ragged,
    AllOnP0,
}

/// An option; its first value is the default.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Choice {
    pub name: &'static str,
    pub values: &'static [&'static str],
}

pub(crate) const DISTRIBUTION: Choice = Choice { name: "distribution", values: &["blocks", "one"] };

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Limit {
    pub keys: usize,
    pub processors: usize,
}

impl Limit {
    pub(crate) const BLOCKS: Limit = Limit { keys: 1024, processors: 64 };
    pub(crate) const COUNTED_BLOCKS: Limit = Limit { keys: 1 << 20, processors: 256 };

    /// For a program whose p follows from n.
    pub(crate) const fn keys(keys: usize) -> Limit {
        Limit { keys, processors: keys }
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Processors {
    /// The number of keys decides.
    Exactly(fn(usize) -> usize),
    /// Any p for which `allows(n, p)`; `usual(n)` when none is given.
    Chosen { allows: fn(usize, usize) -> bool, usual: fn(usize) -> usize },
}

impl Processors {
    /// One key each while that can be drawn, and blocks after that.
    pub(crate) const CUBE_OF_KEYS: Processors = Processors::Chosen {
        allows: |_, p| p.is_power_of_two(),
        usual: |n| if n <= 64 { n.next_power_of_two() } else { 16 },
    };
    pub(crate) const CUBE_OF_BLOCKS: Processors =
        Processors::Chosen { allows: |_, p| p.is_power_of_two(), usual: |n| 1 << (n / 3).clamp(2, 8).ilog2() };
    pub(crate) const MESH_WITH_ROOM: Processors = Processors::Chosen {
        allows: |n, p| p >= n && mesh_columns(p).is_some(),
        usual: |n| (n..).find(|&p| mesh_columns(p).is_some()).unwrap_or(n),
    };
}

/// The terms that textbook formulas are written in.
#[derive(Clone, Copy)]
pub(crate) struct Size {
    pub n: f64,
    pub p: f64,
    /// n/p.
    pub block: f64,
    /// log2 p.
    pub d: f64,
    pub log_n: f64,
}

impl Size {
    pub(crate) fn new(keys: usize, processors: usize) -> Size {
        let (n, p) = (keys as f64, processors as f64);
        Size { n, p, block: (n / p).max(1.0), d: libm::log2(p), log_n: libm::log2(n) }
    }

    /// One compare-split with a partner `hops` away.
    pub(crate) fn compare_split(self, costs: Costs, hops: f64) -> f64 {
        costs.message(self.block, hops) + costs.tc * self.block
    }
}

impl Body {
    /// A network whose sorted order is the order of its labels.
    pub(crate) const fn network(kind: Kind, deal: Deal, run: fn(&mut Network)) -> Body {
        Body::Network { kind, deal, label_at: |position, _, _| position, run }
    }
}

impl Program {
    /// What most programs leave as it is.
    pub(crate) const PLAIN: Program = Program {
        id: "",
        body: Body::Single(|_| {}),
        options: &[],
        processors: Processors::Exactly(|_| 1),
        stepping: Limit::keys(64),
        counting: Limit::keys(2048),
        example: &[],
        worst: |n, _, _| presets::descending(n),
        adapt: |keys| keys,
        check: |_, _| Ok(()),
        textbook_time: |size, costs, _| costs.sorting(size.n),
    };

    pub(crate) fn kind(&self) -> Kind {
        match self.body {
            Body::Single(_) => Kind::Single,
            Body::Pram(rule, _) => Kind::Pram(rule),
            Body::Network { kind, .. } => kind,
        }
    }

    pub(crate) fn usual_processors(&self, keys: usize) -> usize {
        let (Processors::Exactly(usual) | Processors::Chosen { usual, .. }) = self.processors;
        usual(keys)
    }

    pub(crate) fn possible_processors(&self, keys: usize, limit: Limit) -> Vec<usize> {
        match self.processors {
            Processors::Exactly(count) => vec![count(keys)],
            Processors::Chosen { allows, .. } => (1..=limit.processors).filter(|&p| allows(keys, p)).collect(),
        }
    }
}
