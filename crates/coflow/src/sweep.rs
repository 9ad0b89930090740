//! Sweeps: a plan expands into points, each of which can run alone, anywhere and in any order.

use lockstep_common::Named;
use lockstep_common::setting::{Domain, Kind, OneOf, Whole};
use serde::{Deserialize, Serialize};

use crate::bounds::Bound;
use crate::choice::{Assign, Dispatch, Method, Order};
use crate::limits;
use crate::metrics::Report;
use crate::refusal::{Cause, Limit, Refusal};
use crate::settings::{Scope, Setting, Settings};

pub(crate) const MOST_TRIALS: usize = 100_000;
const USUAL_SEEDS: u32 = 5;

/// The methods that the paper compares, both readings of its own, and ours.
const USUAL_METHODS: [Method; 7] = [
    Method::Paper,
    Method::PaperReserve,
    Method::WsptOrder,
    Method::LoadOnly,
    Method::SunflowS,
    Method::BvnS,
    Method::EarliestFinish,
];

/// What an axis varies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Varied {
    /// K, with rates worked out from the base's.
    Cores,
    Setting(Setting),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SweepAxis {
    pub varied: Varied,
    /// As they would be typed.
    pub values: Vec<String>,
}

/// Every method at every combination of the axes' values, for `seeds` seeds counted from the
/// base's.
#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    pub base: Settings,
    /// The first is the one that the others are normalised by.
    pub methods: Vec<Method>,
    pub axes: Vec<SweepAxis>,
    pub seeds: u32,
}

/// One workload on one network. Its methods run together, because most of them share an LP.
#[derive(Clone, Debug, PartialEq)]
pub struct SweepPoint {
    pub index: u32,
    /// For each axis, the index of this point's value.
    pub position: Vec<u32>,
    pub settings: Settings,
    pub methods: Vec<Method>,
}

/// What a sweep can compare.
#[derive(Clone, Debug, PartialEq)]
pub enum Entrant {
    Method(Method),
    Stages(Order, Assign, Dispatch),
    /// By its name. Only the command line can run one.
    Outside(String),
}

impl Entrant {
    /// A method's name, three rules as in `bssi+prefix+reserve`, or one of the `outside` names.
    pub fn named(name: &str, outside: &[&str]) -> Result<Self, Refusal> {
        const FLAG: &str = "methods";

        Ok(match Vec::from_iter(name.split('+'))[..] {
            _ if outside.contains(&name) => Self::Outside(name.into()),
            [order, assign, dispatch] => Self::Stages(
                OneOf(Order::ALL).read(FLAG, order)?,
                OneOf(Assign::ALL).read(FLAG, assign)?,
                OneOf(Dispatch::ALL).read(FLAG, dispatch)?,
            ),
            _ => Self::Method(OneOf(Method::ALL).read(FLAG, name)?),
        })
    }

    /// None for a method, whose settings name it.
    pub(crate) fn name(&self) -> Option<String> {
        match self {
            Self::Method(_) => None,
            Self::Stages(order, assign, dispatch) => {
                Some([order.id(), assign.id(), dispatch.id()].join("+"))
            }
            Self::Outside(name) => Some(name.clone()),
        }
    }

    pub(crate) fn settings_at(&self, point: &Settings) -> Settings {
        match *self {
            Self::Method(method) => Settings {
                method,
                ..point.clone()
            },
            Self::Stages(order, assign, dispatch) => Settings {
                order: Some(order),
                assign: Some(assign),
                dispatch: Some(dispatch),
                ..point.for_method(Method::Paper)
            },
            Self::Outside(_) => point.for_method(Method::Paper),
        }
    }

    /// Whether it goes with the fabric and the stage flags of a point.
    fn check_at(&self, point: &Settings) -> Result<(), Refusal> {
        self.settings_at(point).stages()?;
        Ok(())
    }
}

/// One method at one point.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Trial {
    pub point: u32,
    pub settings: Settings,
    /// Unless it is the method's own.
    pub name: Option<String>,
    /// Of an outside method.
    pub command: Option<String>,
    pub trace_sha256: Option<String>,
    pub result: Result<Measured, Refusal>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Measured {
    pub flows: u32,
    /// The racks that were kept, which are fewer than asked for when the trace has fewer.
    pub ports: u32,
    /// The objective over that of the plan's first method at the same point.
    pub normalised: Option<f64>,
    pub report: Report,
    /// The same for every method of the point.
    pub bound: Bound,
    /// By coflow, T − a.
    pub ccts: Vec<f64>,
    pub mean_slowdown: f64,
    /// None for a class that the workload lacks.
    pub by_class: Vec<Option<ClassMeans>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct ClassMeans {
    pub cct: f64,
    pub slowdown: f64,
}

impl Varied {
    pub fn named(name: &str) -> Result<Self, Refusal> {
        if name == Self::Cores.id() {
            return Ok(Self::Cores);
        }
        let setting = Setting::named(name)?;
        // The methods have a list of their own, and the trace is read once.
        if setting == Setting::Method || setting.scope() == Scope::Reading {
            return Err(Refusal::quoting(name, Cause::NotAnAxis));
        }
        Ok(Self::Setting(setting))
    }

    pub fn id(self) -> &'static str {
        match self {
            Self::Cores => "cores",
            Self::Setting(setting) => setting.id(),
        }
    }

    /// As it would be typed.
    pub fn value_in(self, settings: &Settings) -> String {
        match self {
            Self::Cores => settings.rates.len().to_string(),
            Self::Setting(setting) => settings.text(setting),
        }
    }

    /// What parts its values in `--vary`. A value that is itself a list has the commas.
    pub fn separator(self) -> &'static str {
        match self {
            Self::Setting(setting) if setting.kind() == Kind::Numbers => "/",
            _ => ",",
        }
    }
}

impl Plan {
    pub fn new(base: Settings) -> Self {
        let fits = |&method: &Method| Entrant::Method(method).check_at(&base).is_ok();
        Self {
            methods: USUAL_METHODS.into_iter().filter(fits).collect(),
            axes: Vec::new(),
            seeds: USUAL_SEEDS,
            base,
        }
    }

    /// A setting that is varied already gets these values too.
    pub fn vary(&mut self, axis: SweepAxis) -> Result<(), Refusal> {
        let sets_rates = |varied| matches!(varied, Varied::Cores | Varied::Setting(Setting::Rates));
        for earlier in &mut self.axes {
            if earlier.varied == axis.varied {
                earlier.values.extend(axis.values);
                return Ok(());
            } else if sets_rates(earlier.varied) && sets_rates(axis.varied) {
                return Err(Cause::CoresAndRatesVaried.into());
            }
        }
        self.axes.push(axis);
        Ok(())
    }

    pub fn points(&self) -> Result<Vec<SweepPoint>, Refusal> {
        self.points_for(&Vec::from_iter(
            self.methods.iter().copied().map(Entrant::Method),
        ))
    }

    /// The same, if these are to run in place of the plan's methods.
    pub fn points_for(&self, entrants: &[Entrant]) -> Result<Vec<SweepPoint>, Refusal> {
        let count = self.axes.iter().fold(self.seeds as usize, |count, axis| {
            count.saturating_mul(axis.values.len())
        });
        let trials = count.saturating_mul(entrants.len().max(1));
        Limit::SweepPoints.check(trials, MOST_TRIALS)?;

        (0..count)
            .map(|index| self.point(index, entrants))
            .collect()
    }

    /// Seeds change fastest, then the last axis.
    fn point(&self, index: usize, entrants: &[Entrant]) -> Result<SweepPoint, Refusal> {
        let nth_seed = index % self.seeds as usize;
        let mut combination = index / self.seeds as usize;
        let mut position = vec![0; self.axes.len()];
        for (axis, place) in self.axes.iter().zip(&mut position).rev() {
            *place = (combination % axis.values.len()) as u32;
            combination /= axis.values.len();
        }

        let mut settings = self.base.clone();
        for (axis, &place) in self.axes.iter().zip(&position) {
            let value = &axis.values[place as usize];
            match axis.varied {
                Varied::Setting(setting) => settings.set(setting, value)?,
                Varied::Cores => {
                    let cores = Whole(1..=limits::CORES).read(Varied::Cores.id(), value)?;
                    settings.rates = rates_for(cores, &self.base.rates);
                }
            }
        }
        settings.workload.seed = settings.workload.seed.wrapping_add(nth_seed as u64);

        for entrant in entrants {
            entrant.check_at(&settings)?;
        }
        Ok(SweepPoint {
            index: index as u32,
            position,
            settings,
            methods: self.methods.clone(),
        })
    }
}

/// Rates evenly spaced from the base's first to its last, so equal rates stay equal.
pub(crate) fn rates_for(cores: usize, base: &[f64]) -> Vec<f64> {
    let first = base.first().copied().unwrap_or_default();
    let last = base.last().copied().unwrap_or_default();
    let share_of_the_way = |core: usize| match cores {
        1 => 0.5,
        _ => core as f64 / (cores - 1) as f64,
    };
    (0..cores)
        .map(|core| first + (last - first) * share_of_the_way(core))
        .collect()
}
