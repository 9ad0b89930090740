//! The settings that are one of a few names.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

/// A named combination of stages.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Method {
    Paper,
    PaperReserve,
    WsptOrder,
    LoadOnly,
    SunflowS,
    BvnS,
    Sunflow,
    EarliestFinish,
    Online,
    OnlinePaper,
    OnlineSebf,
    OnlineBssi,
    OnlineAalo,
}

/// What a method is told of the workload.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Knowledge {
    /// Everything, later arrivals included.
    Offline,
    /// Each coflow, from its release.
    Online,
    /// The same, but no size.
    NonClairvoyant,
}

/// Stage 1: how the coflows are put in order.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Order {
    Lp,
    Wspt,
    Sebf,
    Fifo,
    Bssi,
}

/// Stage 2: how each flow chooses its core.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Assign {
    Prefix,
    LoadOnly,
}

/// Stage 3: how each core decides when its flows run.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Dispatch {
    Greedy,
    OneByOne,
    Reserve,
    Sunflow,
    Bvn,
}

/// Optical circuit switches or electronic packet switches.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Fabric {
    Ocs,
    Eps,
}

/// What solves the ordering LP.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum LpSolver {
    Auto,
    Minilp,
    Saddle,
}

/// How much work goes into the lower bound.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum BoundRule {
    Auto,
    /// With the tightened LP.
    Full,
    Quick,
}

/// Where the coflows' weights come from.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Weights {
    File,
    One,
    Random,
}

/// Where the coflows' release times come from.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Release {
    File,
    Zero,
}

/// The format of a trace file.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Format {
    Benchmark,
    Sunflow,
    Sincronia,
    #[strum(serialize = "coflowlib")]
    CoflowLib,
    Table,
    Matrix,
    Hpcc,
    Htsim,
}

/// What a method does, once the stage flags have replaced any part of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stages {
    pub order: Order,
    pub placement: Placement,
}

/// How flows reach cores and times, once the coflows are in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Placement {
    Circuits(Assign, Dispatch),
    Packets(Assign),
    /// It chooses a flow's core and its time together.
    EarliestFinish,
    /// The order and this rule are applied to what is left, at each arrival.
    Online(OnlineRule),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OnlineRule {
    AfterPrefix(Replanned),
    /// Each flow books the core and the gap in which it ends soonest.
    Soonest,
    /// Aalo's queues, which go by the volume sent.
    Queues,
}

/// The dispatch rules that can begin with circuits under way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Replanned {
    Greedy,
    Reserve,
}

impl Format {
    /// Whether each row is a flow, so that the user may say which of them are a coflow.
    pub fn lists_flows(self) -> bool {
        matches!(self, Self::Table | Self::Hpcc | Self::Htsim)
    }
}

impl Placement {
    pub fn assign(self) -> Option<Assign> {
        match self {
            Self::Circuits(assign, _) | Self::Packets(assign) => Some(assign),
            Self::EarliestFinish | Self::Online(_) => None,
        }
    }

    pub fn dispatch(self) -> Option<Dispatch> {
        match self {
            Self::Circuits(_, dispatch) => Some(dispatch),
            Self::Packets(_) | Self::EarliestFinish | Self::Online(_) => None,
        }
    }
}

impl Method {
    pub fn stages(self) -> Stages {
        let prefix_then = |dispatch| Placement::Circuits(Assign::Prefix, dispatch);
        let replanned = |rule| Placement::Online(OnlineRule::AfterPrefix(rule));
        let placement = match self {
            Self::Paper | Self::WsptOrder => prefix_then(Dispatch::Greedy),
            Self::PaperReserve => prefix_then(Dispatch::Reserve),
            Self::LoadOnly => Placement::Circuits(Assign::LoadOnly, Dispatch::Greedy),
            Self::SunflowS => prefix_then(Dispatch::OneByOne),
            Self::BvnS => prefix_then(Dispatch::Bvn),
            Self::Sunflow => prefix_then(Dispatch::Sunflow),
            Self::EarliestFinish => Placement::EarliestFinish,
            Self::Online => Placement::Online(OnlineRule::Soonest),
            Self::OnlinePaper => replanned(Replanned::Greedy),
            Self::OnlineSebf | Self::OnlineBssi => replanned(Replanned::Reserve),
            Self::OnlineAalo => Placement::Online(OnlineRule::Queues),
        };
        let order = match self {
            Self::WsptOrder | Self::Online => Order::Wspt,
            Self::OnlineSebf => Order::Sebf,
            Self::OnlineBssi => Order::Bssi,
            Self::OnlineAalo => Order::Fifo,
            _ => Order::Lp,
        };
        Stages { order, placement }
    }

    pub fn knowledge(self) -> Knowledge {
        match self.stages().placement {
            Placement::Online(OnlineRule::Queues) => Knowledge::NonClairvoyant,
            Placement::Online(_) => Knowledge::Online,
            _ => Knowledge::Offline,
        }
    }

    /// Whether the stage flags can change it.
    pub fn has_stages(self) -> bool {
        self.knowledge() == Knowledge::Offline
    }
}
