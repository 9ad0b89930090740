//! Every setting of a sort, in the one table that flags, links and controls are made from.

use std::num::IntErrorKind;

use lockstep_common::setting::{BadValue, Domain, Kind, Listed, Number, OneOf, Required, Whole};
use lockstep_common::{Named, settings_table};
use serde::{Deserialize, Serialize};

use crate::cost::{Costs, Links, Routing};
use crate::key_list::{parse_key, parse_keys};
use crate::options::{
    Addition, ArrayPivot, BASES, BUCKET_COUNTS, BucketRule, CubePivot, Distribution, MergeInput,
    MeshPivot, Options, SampleSize, Sides, TaskPivot, WireOrder,
};
use crate::presets::Preset;
use crate::refusal::Refusal;

pub const LARGEST_COST: f64 = 1e9;
const COST: Number = Number(0.0..=LARGEST_COST);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    pub preset: Preset,
    /// How many keys the preset has.
    pub n: Option<usize>,
    /// The user's own keys, which take the place of the preset.
    pub keys: Option<Vec<i32>>,
    /// How many processors the machine has.
    pub p: Option<usize>,
    pub seed: u64,
    pub winners: Vec<Winner>,
    pub pivots: Vec<ChosenPivot>,
    /// Keys of at least this are sorted as 1, and the others as 0.
    pub threshold: Option<i32>,
    pub costs: Costs,
    pub options: Options,
}

/// A contested PRAM write that the user decided.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Winner {
    pub step: usize,
    pub processor: usize,
}

/// A pivot that the user decided.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ChosenPivot {
    /// The one in which the pivot is picked.
    pub step: usize,
    /// The key's place in the input.
    pub key: u32,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            preset: Preset::Example,
            n: None,
            keys: None,
            p: None,
            seed: 1,
            winners: Vec::new(),
            pivots: Vec::new(),
            threshold: None,
            costs: Costs::default(),
            options: Options::default(),
        }
    }
}

settings_table! {
    /// The four pivot rules share a name, which means the one that the algorithm lists.
    pub enum Setting of Settings, refused with Refusal {
        Preset => preset: OneOf(Preset::ALL),
        N => n: Required(Count),
        Keys => keys: Required(KeyList),
        P => p: Required(Count),
        Seed => seed: Whole(0..=u64::MAX),
        Winners => winners: WinnerList,
        Pivots => pivots: PivotList,
        Threshold => threshold: Threshold,

        Tc => costs.tc: COST,
        Ts => costs.ts: COST,
        Tw => costs.tw: COST,
        Th => costs.th: COST,
        Links => costs.links: OneOf(Links::ALL),
        Routing => costs.routing: OneOf(Routing::ALL),

        Sides => options.sides: OneOf(Sides::ALL),
        Order => options.order: OneOf(WireOrder::ALL),
        #[strum(serialize = "pivot")]
        ArrayPivot => options.array_pivot: OneOf(ArrayPivot::ALL),
        #[strum(serialize = "pivot")]
        CubePivot => options.cube_pivot: OneOf(CubePivot::ALL),
        #[strum(serialize = "pivot")]
        MeshPivot => options.mesh_pivot: OneOf(MeshPivot::ALL),
        #[strum(serialize = "pivot")]
        TaskPivot => options.task_pivot: OneOf(TaskPivot::ALL),
        Input => options.input: OneOf(MergeInput::ALL),
        Samples => options.samples: OneOf(SampleSize::ALL),
        Buckets => options.buckets: Listed(&BUCKET_COUNTS),
        Choose => options.choose: OneOf(BucketRule::ALL),
        Base => options.base: Listed(&BASES),
        Add => options.add: OneOf(Addition::ALL),
        Distribution => options.distribution: OneOf(Distribution::ALL),
    }
}

impl Setting {
    /// Those that decide the keys and the size of the machine.
    pub const INPUT: [Setting; 5] = [Self::Preset, Self::N, Self::Keys, Self::P, Self::Seed];

    pub const COSTS: [Setting; 6] = [
        Self::Tc,
        Self::Ts,
        Self::Tw,
        Self::Th,
        Self::Links,
        Self::Routing,
    ];
}

impl Settings {
    pub fn is_default(&self, setting: Setting) -> bool {
        self.text(setting) == Settings::default().text(setting)
    }

    /// Drops what the user decided in the steps of a run, which other keys would not have.
    pub fn forget_decisions(&mut self) {
        self.winners.clear();
        self.pivots.clear();
    }

    /// Whether another seed gives other keys.
    pub fn has_random_keys(&self) -> bool {
        self.keys.is_none() && self.preset.is_random()
    }
}

/// Stands for any count that is larger still.
pub const COUNTLESS: usize = u32::MAX as usize;

/// Of keys or of processors. Only the algorithm knows the limit, so none is too large here.
struct Count;

impl Domain for Count {
    type Value = usize;
    type Error = BadValue;

    fn read(&self, name: &str, text: &str) -> Result<usize, BadValue> {
        match text.trim().parse::<u32>() {
            Err(error) if *error.kind() == IntErrorKind::PosOverflow => Ok(COUNTLESS),
            _ => Whole(1..=COUNTLESS).read(name, text),
        }
    }

    fn write(&self, count: &usize) -> String {
        count.to_string()
    }

    fn kind(&self) -> Kind {
        Kind::Number
    }
}

struct KeyList;

impl Domain for KeyList {
    type Value = Vec<i32>;
    type Error = Refusal;

    fn read(&self, _name: &str, text: &str) -> Result<Vec<i32>, Refusal> {
        parse_keys(text)
    }

    fn write(&self, keys: &Vec<i32>) -> String {
        let keys: Vec<_> = keys.iter().map(i32::to_string).collect();
        keys.join(",")
    }

    fn kind(&self) -> Kind {
        Kind::Numbers
    }
}

/// One key, or nothing.
struct Threshold;

impl Domain for Threshold {
    type Value = Option<i32>;
    type Error = Refusal;

    fn read(&self, _name: &str, text: &str) -> Result<Option<i32>, Refusal> {
        let word = Some(text.trim()).filter(|word| !word.is_empty());
        let read =
            |word| parse_key(word, 1).map_err(|_| Refusal::NotAThreshold { text: text.into() });
        word.map(read).transpose()
    }

    fn write(&self, threshold: &Option<i32>) -> String {
        threshold.map(|key| key.to_string()).unwrap_or_default()
    }

    fn kind(&self) -> Kind {
        Kind::Number
    }
}

/// As in `1:3,9:0`.
struct PivotList;

impl Domain for PivotList {
    type Value = Vec<ChosenPivot>;
    type Error = Refusal;

    fn read(&self, _name: &str, text: &str) -> Result<Vec<ChosenPivot>, Refusal> {
        let malformed = |item: &str| Refusal::MalformedPivot { text: item.into() };
        items_of(text)
            .map(|item| parse_pivot(item).ok_or_else(|| malformed(item)))
            .collect()
    }

    fn write(&self, pivots: &Vec<ChosenPivot>) -> String {
        let items: Vec<_> = pivots
            .iter()
            .map(|ChosenPivot { step, key }| format!("{step}:{key}"))
            .collect();
        items.join(",")
    }

    fn kind(&self) -> Kind {
        Kind::Text
    }
}

fn items_of(list: &str) -> impl Iterator<Item = &str> {
    let items = list.trim().split(',');
    items.filter(|item| !item.trim().is_empty())
}

fn parse_pivot(item: &str) -> Option<ChosenPivot> {
    let (step, key) = item.trim().split_once(':')?;
    Some(ChosenPivot {
        step: step.parse().ok()?,
        key: key.parse().ok()?,
    })
}

/// As in `1:3,2:P0`.
struct WinnerList;

impl Domain for WinnerList {
    type Value = Vec<Winner>;
    type Error = Refusal;

    fn read(&self, _name: &str, text: &str) -> Result<Vec<Winner>, Refusal> {
        let malformed = |item: &str| Refusal::MalformedWinner { text: item.into() };
        items_of(text)
            .map(|item| parse_winner(item).ok_or_else(|| malformed(item)))
            .collect()
    }

    fn write(&self, winners: &Vec<Winner>) -> String {
        let items: Vec<_> = winners
            .iter()
            .map(|Winner { step, processor }| format!("{step}:{processor}"))
            .collect();
        items.join(",")
    }

    fn kind(&self) -> Kind {
        Kind::Text
    }
}

fn parse_winner(item: &str) -> Option<Winner> {
    let (step, processor) = item.trim().split_once(':')?;
    Some(Winner {
        step: step.parse().ok()?,
        processor: processor.trim_start_matches(['P', 'p']).parse().ok()?,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_choice_lists_its_default_first() {
        for &setting in Setting::ALL {
            if let Some(first) = setting.kind().choices().first() {
                assert_eq!(*first, Settings::default().text(setting));
            }
        }
    }

    #[test]
    fn a_cost_with_a_comma_is_a_decimal_unless_it_could_be_thousands() {
        let ts = |text| {
            let mut settings = Settings::default();
            settings.set(Setting::Ts, text).ok()?;
            Some(settings.costs.ts)
        };

        assert_eq!(ts("2,5"), Some(2.5));
        assert_eq!(ts("0,125"), Some(0.125));
        assert_eq!(ts("1.000"), Some(1.0));
        assert_eq!(ts("1,000"), None);
    }
}
