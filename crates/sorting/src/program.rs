//! What an algorithm declares about itself.

use std::ops::Range;

use lockstep_common::Named;

use crate::hints::Hints;
use crate::keys::Key;
use crate::machine::{Network, Pram, Single};
use crate::options::Options;
use crate::presets;
use crate::refusal::Refusal;
use crate::settings::Setting;
use crate::textbook::{Formula, Symbols};
use crate::topology::{Kind, Topology, WriteRule, mesh_columns};

/// The most processors that a machine gets unasked, so as to hold one key each.
pub(crate) const MOST_WITH_ONE_KEY_EACH: usize = 64;
/// The bounds on what a machine gets unasked, when its algorithm is meant for blocks.
pub(crate) const FEWEST_WITH_BLOCKS: usize = 2;
pub(crate) const MOST_WITH_BLOCKS: usize = 8;
/// What a cube or a mesh gets unasked, when the keys are too many for one each.
pub(crate) const USUAL_WITH_MANY_KEYS: usize = 16;

#[derive(Clone, Copy)]
pub struct Program {
    pub body: Body,
    /// The settings that choose among its variants.
    pub options: &'static [Setting],
    /// What figures and questions need to know of a run with these options.
    pub hints: fn(&Options) -> Hints,
    /// It makes the same compare-splits whatever the keys.
    pub is_sorting_network: bool,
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
    /// Refuses keys or options that it cannot work with.
    pub check: fn(&[i32], &Options) -> Result<(), Refusal>,
    /// The textbook's Tp.
    pub textbook: fn(Symbols, &Options) -> Formula,
}

/// A machine, and the function that runs on it.
#[derive(Clone, Copy)]
pub enum Body {
    Single(fn(&mut Single)),
    Pram(WriteRule, fn(&mut Pram)),
    Network {
        kind: Kind,
        deal: Deal,
        /// The processor that holds each position of the sorted sequence.
        label_at: fn(position: usize, Topology, &Options) -> usize,
        run: fn(&mut Network),
    },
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

/// How the keys are shared out among a network's processors.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Deal {
    /// Blocks of ⌈n/p⌉, the last cells filled with ∞.
    Padded,
    /// The first n mod p processors hold one key more.
    Ragged,
    AllOnP0,
}

impl Deal {
    /// The places in the input that a position gets. Those from `n` on are ∞.
    pub(crate) fn places(self, position: usize, n: usize, processors: usize) -> Range<usize> {
        let start_of = |position: usize| match self {
            Deal::Padded => position * n.div_ceil(processors),
            Deal::Ragged => position * (n / processors) + position.min(n % processors),
            Deal::AllOnP0 => position.min(1) * n,
        };
        start_of(position)..start_of(position + 1)
    }

    /// The block of each position.
    pub(crate) fn blocks(self, keys: &[Key], processors: usize) -> Vec<Vec<Key>> {
        let key_at = |place| keys.get(place).copied().unwrap_or(Key::padding(place));
        let places = (0..processors).map(|position| self.places(position, keys.len(), processors));
        places.map(|places| places.map(key_at).collect()).collect()
    }
}

/// How much of a run is kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    Steps,
    Totals,
}

/// The largest run that a program accepts.
#[derive(Clone, Copy, PartialEq)]
pub struct Limit {
    pub keys: usize,
    pub processors: usize,
}

impl Limit {
    /// For stepping through a program that works on blocks.
    pub(crate) const BLOCKS: Limit = Limit {
        keys: 1024,
        processors: 64,
    };

    /// For counting one.
    pub(crate) const COUNTED_BLOCKS: Limit = Limit {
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

/// How many processors a program can run on.
#[derive(Clone, Copy)]
pub enum Processors {
    /// The number of keys decides.
    Exactly(fn(n: usize) -> usize),
    /// Any p for which `allows(n, p)`; `usual(n)` when none is given.
    Chosen {
        allows: fn(n: usize, p: usize) -> bool,
        usual: fn(n: usize) -> usize,
    },
}

impl Processors {
    /// One key each while that can be drawn, and blocks after that.
    pub(crate) const CUBE_OF_KEYS: Processors = Processors::Chosen {
        allows: |_, p| p.is_power_of_two(),
        usual: |n| {
            if n <= MOST_WITH_ONE_KEY_EACH {
                n.next_power_of_two()
            } else {
                USUAL_WITH_MANY_KEYS
            }
        },
    };

    /// A few keys each, even for a small example.
    pub(crate) const CUBE_OF_BLOCKS: Processors = Processors::Chosen {
        allows: |_, p| p.is_power_of_two(),
        usual: |n| {
            const KEYS_EACH: usize = 3;
            cube_for_blocks(n, KEYS_EACH)
        },
    };

    /// At most one key each.
    pub(crate) const MESH_WITH_ROOM: Processors = Processors::Chosen {
        allows: |n, p| p >= n && mesh_columns(p).is_some(),
        usual: |n| (n..).find(|&p| mesh_columns(p).is_some()).unwrap_or(n),
    };
}

/// The largest cube, within the bounds for blocks, that leaves every processor `keys_each` keys.
pub(crate) fn cube_for_blocks(n: usize, keys_each: usize) -> usize {
    let wanted = (n / keys_each).clamp(FEWEST_WITH_BLOCKS, MOST_WITH_BLOCKS);
    1 << wanted.ilog2()
}

impl Program {
    /// What most programs leave as it is.
    pub const PLAIN: Program = Program {
        body: Body::Single(|_| {}),
        options: &[],
        hints: |_| Hints::default(),
        is_sorting_network: false,
        processors: Processors::Exactly(|_| 1),
        stepping: Limit::keys(64),
        counting: Limit::keys(2048),
        example: &[],
        worst: |n, _, _| presets::descending(n),
        adapt: |keys| keys,
        check: |_, _| Ok(()),
        textbook: |s, _| Formula::of_work(s.sort(s.n())),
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

    /// The setting by which the user can ask to choose its pivots.
    pub fn pivot_rule(&self) -> Option<Setting> {
        let is_rule = |option: &Setting| option.id() == Setting::ArrayPivot.id();
        self.options.iter().copied().find(is_rule)
    }

    /// Those that neither decide the input nor name a variant.
    fn extra_settings(&self) -> Vec<Setting> {
        let mut settings = Vec::new();
        settings.extend(self.has_winners().then_some(Setting::Winners));
        settings.extend(self.pivot_rule().map(|_| Setting::Pivots));
        settings.extend(self.is_sorting_network.then_some(Setting::Threshold));
        settings
    }

    /// Every setting that it takes, in the order in which a link states them.
    pub fn settings(&self) -> Vec<Setting> {
        let mut settings = Setting::INPUT.to_vec();
        settings.extend(self.extra_settings());
        settings.extend(Setting::COSTS);
        settings.extend(self.options);
        settings
    }

    pub fn setting_named(&self, name: &str) -> Result<Setting, Refusal> {
        let settings = self.settings();
        if let Some(&setting) = settings.iter().find(|setting| setting.id() == name) {
            return Ok(setting);
        }

        // Those of the input have flags and fields of their own, so they are not suggested.
        let extra = self.extra_settings();
        let known = self.options.iter().chain(&Setting::COSTS).chain(&extra);
        Err(Refusal::UnknownSetting {
            name: name.into(),
            known: known.map(|setting| setting.id().into()).collect(),
        })
    }

    pub fn usual_processors(&self, keys: usize) -> usize {
        match self.processors {
            Processors::Exactly(count) => count(keys),
            Processors::Chosen { usual, .. } => usual(keys),
        }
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
