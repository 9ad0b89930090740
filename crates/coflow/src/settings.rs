//! Every setting of a schedule, in the one table that flags, links, JSON and controls are made
//! from.

use std::ops::RangeInclusive;

use lockstep_common::setting::{
    BadValue, Domain, Expected, Kind, Number, OneOf, Optional, Switch, Whole,
};
use lockstep_common::{Named, settings_table};
use serde::{Deserialize, Serialize};

use crate::choice::{
    Assign, BoundRule, Dispatch, Fabric, Format, LpSolver, Method, Order, Placement, Release,
    Stages, Weights,
};
use crate::limits;
use crate::network::Network;
use crate::reading::{ColumnList, Grouping, Reading, SizeUnit, TimeUnit};
use crate::refusal::{Cause, Limit, Refusal};

/// What one core's rate can be, in MB/ms.
pub const RATE: RangeInclusive<f64> = 1e-6..=1e9;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    pub method: Method,
    /// Each of these three replaces that stage of the method.
    pub order: Option<Order>,
    pub assign: Option<Assign>,
    pub dispatch: Option<Dispatch>,
    pub fabric: Fabric,
    pub lp_solver: LpSolver,
    /// The saddle-point solver stops at upper ≤ (1 + gap) · lower.
    pub gap: f64,
    pub bound: BoundRule,
    /// Scales the number of moves that `earliest-finish` searches. Zero is no search.
    pub effort: f64,
    pub rates: Vec<f64>,
    pub delta: f64,
    pub reading: Reading,
    pub workload: Workload,
}

/// The settings that decide which flows are scheduled.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Workload {
    pub ports: Option<u32>,
    pub coflows: Option<u32>,
    pub jitter: f64,
    pub weights: Weights,
    pub release: Release,
    pub release_scale: f64,
    pub fold: Option<u32>,
    pub load: Option<f64>,
    pub drop_local: bool,
    pub seed: u64,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            method: Method::Paper,
            order: None,
            assign: None,
            dispatch: None,
            fabric: Fabric::Ocs,
            lp_solver: LpSolver::Auto,
            gap: 0.01,
            bound: BoundRule::Auto,
            effort: 1.0,
            rates: vec![10.0, 20.0, 30.0],
            delta: 8.0,
            reading: Reading::default(),
            workload: Workload::default(),
        }
    }
}

/// The whole trace, as it is.
impl Default for Workload {
    fn default() -> Self {
        Self {
            ports: None,
            coflows: None,
            jitter: 0.0,
            weights: Weights::File,
            release: Release::File,
            release_scale: 1.0,
            fold: None,
            load: None,
            drop_local: false,
            seed: 1,
        }
    }
}

impl Workload {
    /// With the sample, jitter, weights and releases of the paper's experiments.
    pub fn as_in_the_paper(&self) -> Self {
        Self {
            ports: Some(10),
            coflows: Some(100),
            jitter: 0.05,
            weights: Weights::Random,
            release: Release::Zero,
            ..self.clone()
        }
    }
}

settings_table! {
    /// Links, JSON and a sweep's columns list them in this order.
    #[derive(Serialize, Deserialize)]
    pub enum Setting of Settings, refused with Refusal {
        Method => method: OneOf(Method::ALL),
        Order => order: Optional(OneOf(Order::ALL)),
        Assign => assign: Optional(OneOf(Assign::ALL)),
        Dispatch => dispatch: Optional(OneOf(Dispatch::ALL)),
        Fabric => fabric: OneOf(Fabric::ALL),
        LpSolver => lp_solver: OneOf(LpSolver::ALL),
        Gap => gap: Number(1e-6..=1.0),
        Bound => bound: OneOf(BoundRule::ALL),
        Effort => effort: Number(0.0..=100.0),
        Rates => rates: RateList,
        Delta => delta: Number(0.0..=1e9),
        Format => reading.format: Optional(OneOf(Format::ALL)),
        Columns => reading.columns: Optional(ColumnList),
        Group => reading.group: Optional(OneOf(Grouping::ALL)),
        SizeUnit => reading.size_unit: Optional(OneOf(SizeUnit::ALL)),
        TimeUnit => reading.time_unit: Optional(OneOf(TimeUnit::ALL)),
        Ports => workload.ports: Optional(Whole(1..=limits::PORTS as u32)),
        Coflows => workload.coflows: Optional(Whole(1..=limits::COFLOWS as u32)),
        Jitter => workload.jitter: Number(0.0..=0.99),
        Weights => workload.weights: OneOf(Weights::ALL),
        Release => workload.release: OneOf(Release::ALL),
        ReleaseScale => workload.release_scale: Number(0.0..=1e6),
        DropLocal => workload.drop_local: Switch,
        Seed => workload.seed: Whole(0..=u64::MAX),
        Fold => workload.fold: Optional(Whole(1..=limits::PORTS as u32)),
        Load => workload.load: Optional(Number(1e-6..=1e3)),
    }
}

/// What a setting bears on. Work that needs one of these needs all those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Scope {
    Reading,
    Workload,
    /// The network, and the bounds on it.
    Network,
    Method,
}

impl Setting {
    pub fn named(name: &str) -> Result<Self, Refusal> {
        Self::from_id(name).ok_or_else(|| Refusal::quoting(name, Cause::UnknownSetting))
    }

    pub fn scope(self) -> Scope {
        match self {
            Self::Format | Self::Columns | Self::Group | Self::SizeUnit | Self::TimeUnit => {
                Scope::Reading
            }
            Self::Ports
            | Self::Coflows
            | Self::Jitter
            | Self::Weights
            | Self::Release
            | Self::ReleaseScale
            | Self::Fold
            | Self::Load
            | Self::DropLocal
            | Self::Seed => Scope::Workload,
            Self::Fabric | Self::LpSolver | Self::Gap | Self::Bound | Self::Rates | Self::Delta => {
                Scope::Network
            }
            Self::Method | Self::Order | Self::Assign | Self::Dispatch | Self::Effort => {
                Scope::Method
            }
        }
    }

    /// The settings that work up to `scope` depends on.
    pub fn up_to(scope: Scope) -> impl Iterator<Item = Setting> {
        let all = Self::ALL.iter().copied();
        all.filter(move |setting| setting.scope() <= scope)
    }
}

impl Settings {
    /// Sets a setting by the name that it has in flags and links.
    pub fn set_named(&mut self, name: &str, text: &str) -> Result<(), Refusal> {
        self.set(Setting::named(name)?, text)
    }

    /// The settings that differ from the defaults, each with its value.
    pub fn changed(&self) -> Vec<(Setting, String)> {
        let defaults = Self::default();
        Setting::ALL
            .iter()
            .map(|&setting| (setting, self.text(setting)))
            .filter(|(setting, text)| *text != defaults.text(*setting))
            .collect()
    }

    /// Holds settings that were built or deserialised to the limits of the table.
    pub fn validate(&self) -> Result<(), Refusal> {
        let mut scratch = Self::default();
        for &setting in Setting::ALL {
            scratch.set(setting, &self.text(setting))?;
        }
        Ok(())
    }

    /// The same workload and network for another method, with none of its stages replaced.
    pub fn for_method(&self, method: Method) -> Self {
        Self {
            method,
            order: None,
            assign: None,
            dispatch: None,
            ..self.clone()
        }
    }

    /// With everything that only bears on the method at its default.
    pub fn without_method(&self) -> Self {
        let defaults = Self::default();
        Self {
            effort: defaults.effort,
            ..self.for_method(defaults.method)
        }
    }

    /// The method's stages after the stage flags, or why they do not go together.
    pub fn stages(&self) -> Result<Stages, Refusal> {
        let own = self.method.stages();
        let replacement = (self.order.map(Order::id))
            .or(self.assign.map(Assign::id))
            .or(self.dispatch.map(Dispatch::id));
        if let Some(rule) = replacement.filter(|_| !self.method.has_stages()) {
            return Err(Refusal::quoting(rule, Cause::FixedStages(self.method)));
        }

        let placement = match self.fabric {
            Fabric::Ocs => self.placement_on_circuits(own.placement)?,
            Fabric::Eps => self.placement_on_packets(own.placement)?,
        };
        Ok(Stages {
            order: self.order.unwrap_or(own.order),
            placement,
        })
    }

    fn placement_on_circuits(&self, own: Placement) -> Result<Placement, Refusal> {
        if let Placement::Circuits(assign, dispatch) = own {
            return Ok(Placement::Circuits(
                self.assign.unwrap_or(assign),
                self.dispatch.unwrap_or(dispatch),
            ));
        }

        let replacement = self.assign.map(Assign::id);
        match replacement.or(self.dispatch.map(Dispatch::id)) {
            Some(rule) => Err(Refusal::quoting(rule, Cause::MergedStages(self.method))),
            None => Ok(own),
        }
    }

    /// A packet switch serves flows by priority, so only a method with the plain rule fits it.
    fn placement_on_packets(&self, own: Placement) -> Result<Placement, Refusal> {
        let refuse = |text| Err(Refusal::quoting(text, Cause::PacketsTakeNoDispatch));
        let Placement::Circuits(assign, Dispatch::Greedy) = own else {
            return refuse(self.method.id());
        };
        match self.dispatch {
            Some(dispatch) => refuse(dispatch.id()),
            None => Ok(Placement::Packets(self.assign.unwrap_or(assign))),
        }
    }

    pub fn network(&self) -> Network {
        let delta = match self.fabric {
            Fabric::Ocs => self.delta,
            Fabric::Eps => 0.0,
        };
        Network {
            rates: self.rates.clone(),
            delta,
        }
    }
}

/// A rate for each core. Commas part them, so none can have a decimal comma.
struct RateList;

impl Domain for RateList {
    type Value = Vec<f64>;
    type Error = Refusal;

    fn read(&self, name: &str, text: &str) -> Result<Vec<f64>, Refusal> {
        let rates: Option<Vec<f64>> = text
            .trim()
            .split([',', ';', ' '])
            .filter(|item| !item.is_empty())
            .map(|item| item.parse().ok().filter(|rate| RATE.contains(rate)))
            .collect();

        let Some(rates) = rates.filter(|rates| !rates.is_empty()) else {
            let expected = Expected::Numbers {
                least: *RATE.start(),
                most: *RATE.end(),
            };
            return Err(BadValue::new(name, text, expected).into());
        };

        Limit::Cores
            .check(rates.len(), limits::CORES)
            .map_err(|cause| Refusal::quoting(text, cause))?;
        Ok(rates)
    }

    fn write(&self, rates: &Vec<f64>) -> String {
        let rates: Vec<_> = rates.iter().map(f64::to_string).collect();
        rates.join(",")
    }

    fn kind(&self) -> Kind {
        Kind::Numbers
    }
}
