//! What an algorithm declares about itself.

use super::presets;
use crate::cost::Costs;
use crate::hints::Hints;
use crate::machine::{Network, Pram, Single};
use crate::options::Options;
use crate::refusal::Refusal;
use crate::settings::Setting;
use crate::topology::{Kind, Topology, WriteRule, mesh_columns};
use lockstep_common::Named;

#[derive(Clone, Copy)]
pub struct Program {
    pub body: Body,
    /// The settings that choose among its variants.
    pub options: &'static [Setting],
    /// What figures and questions need to know of a run with these options.
    pub hints: fn(&Options) -> Hints,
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
pub enum Body {
    Single(fn(&mut Single)),
    Pram(WriteRule, fn(&mut Pram)),
    Network {
        kind: Kind,
        deal: Deal,
        label_at: fn(usize, Topology, &Options) -> usize,
        run: fn(&mut Network),
    },
}

#[derive(Clone, Copy, PartialEq)]
pub enum Deal {
    /// Blocks of ⌈n/p⌉, the last cells filled with ∞.
    Padded,
    /// The first n mod p processors hold one key more.
    Ragged,
    AllOnP0,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Limit {
    pub keys: usize,
    pub processors: usize,
}

/// How much of a run is kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    Steps,
    Totals,
}

impl Limit {
    pub const BLOCKS: Limit = Limit {
        keys: 1024,
        processors: 64,
    };
    pub const COUNTED_BLOCKS: Limit = Limit {
        keys: 1 << 20,
        processors: 256,
    };

    /// For a program whose p follows from n.
    pub const fn keys(keys: usize) -> Limit {
        Limit {
            keys,
            processors: keys,
        }
    }
}

#[derive(Clone, Copy)]
pub enum Processors {
    /// The number of keys decides.
    Exactly(fn(usize) -> usize),
    /// Any p for which `allows(n, p)`; `usual(n)` when none is given.
    Chosen {
        allows: fn(usize, usize) -> bool,
        usual: fn(usize) -> usize,
    },
}

impl Processors {
    /// One key each while that can be drawn, and blocks after that.
    pub const CUBE_OF_KEYS: Processors = Processors::Chosen {
        allows: |_, p| p.is_power_of_two(),
        usual: |n| if n <= 64 { n.next_power_of_two() } else { 16 },
    };
    pub const CUBE_OF_BLOCKS: Processors = Processors::Chosen {
        allows: |_, p| p.is_power_of_two(),
        usual: |n| 1 << (n / 3).clamp(2, 8).ilog2(),
    };
    pub const MESH_WITH_ROOM: Processors = Processors::Chosen {
        allows: |n, p| p >= n && mesh_columns(p).is_some(),
        usual: |n| (n..).find(|&p| mesh_columns(p).is_some()).unwrap_or(n),
    };
}

/// The terms that textbook formulas are written in.
#[derive(Clone, Copy)]
pub struct Size {
    pub n: f64,
    pub p: f64,
    /// n/p.
    pub block: f64,
    /// log2 p.
    pub d: f64,
    pub log_n: f64,
}

impl Size {
    pub fn new(keys: usize, processors: usize) -> Size {
        let (n, p) = (keys as f64, processors as f64);
        Size {
            n,
            p,
            block: (n / p).max(1.0),
            d: libm::log2(p),
            log_n: libm::log2(n),
        }
    }

    /// One compare-split with a partner `hops` away.
    pub fn compare_split(self, costs: Costs, hops: f64) -> f64 {
        costs.message(self.block, hops) + costs.tc * self.block
    }
}

impl Body {
    /// A network whose sorted order is the order of its labels.
    pub const fn network(kind: Kind, deal: Deal, run: fn(&mut Network)) -> Body {
        Body::Network {
            kind,
            deal,
            label_at: |position, _, _| position,
            run,
        }
    }
}

impl Program {
    /// What most programs leave as it is.
    pub const PLAIN: Program = Program {
        body: Body::Single(|_| {}),
        options: &[],
        hints: |_| Hints::default(),
        processors: Processors::Exactly(|_| 1),
        stepping: Limit::keys(64),
        counting: Limit::keys(2048),
        example: &[],
        worst: |n, _, _| presets::descending(n),
        adapt: |keys| keys,
        check: |_, _| Ok(()),
        textbook_time: |size, costs, _| costs.sorting(size.n),
    };

    pub fn kind(&self) -> Kind {
        match self.body {
            Body::Single(_) => Kind::Single,
            Body::Pram(rule, _) => Kind::Pram(rule),
            Body::Network { kind, .. } => kind,
        }
    }

    pub fn limit(&self, detail: Detail) -> Limit {
        match detail {
            Detail::Steps => self.stepping,
            Detail::Totals => self.counting,
        }
    }

    /// Whether writes are contested, so that the user can choose their winners.
    pub fn has_winners(&self) -> bool {
        self.kind() == Kind::Pram(WriteRule::Arbitrary)
    }

    /// Every setting that it takes, in the order in which a link states them.
    pub fn settings(&self) -> Vec<Setting> {
        let mut settings = Setting::INPUT.to_vec();
        settings.extend(self.has_winners().then_some(Setting::Winners));
        settings.extend(Setting::COSTS);
        settings.extend(self.options);
        settings
    }

    pub fn setting_named(&self, name: &str) -> Result<Setting, Refusal> {
        if let Some(setting) = self
            .settings()
            .into_iter()
            .find(|setting| setting.id() == name)
        {
            return Ok(setting);
        }

        // Those of the input have flags and fields of their own, so they are not suggested.
        let winners = self.has_winners().then_some(&Setting::Winners);
        let known = self.options.iter().chain(&Setting::COSTS).chain(winners);
        Err(Refusal::UnknownSetting {
            name: name.into(),
            known: known.map(|setting| setting.id().into()).collect(),
        })
    }

    pub fn usual_processors(&self, keys: usize) -> usize {
        let (Processors::Exactly(usual) | Processors::Chosen { usual, .. }) = self.processors;
        usual(keys)
    }

    pub fn possible_processors(&self, keys: usize, limit: Limit) -> Vec<usize> {
        match self.processors {
            Processors::Exactly(count) => vec![count(keys)],
            Processors::Chosen { allows, .. } => (1..=limit.processors)
                .filter(|&p| allows(keys, p))
                .collect(),
        }
    }
}
