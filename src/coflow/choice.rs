//! The settings that are one of a few names.

use serde::{Deserialize, Serialize};

macro_rules! choice {
    ($(#[$doc:meta])* $name:ident { $($variant:ident = $id:literal),+ $(,)? }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        pub(crate) enum $name { $($variant),+ }

        impl $name {
            pub(crate) const ALL: &[$name] = &[$($name::$variant),+];

            /// The name used in flags, links and JSON.
            pub(crate) fn id(self) -> &'static str {
                match self { $($name::$variant => $id),+ }
            }
        }
    };
}
pub(crate) use choice;

choice! {
    /// A named combination of stages.
    Method {
        Paper = "paper",
        PaperReserve = "paper-reserve",
        WsptOrder = "wspt-order",
        LoadOnly = "load-only",
        SunflowS = "sunflow-s",
        BvnS = "bvn-s",
        Sunflow = "sunflow",
        EarliestFinish = "earliest-finish",
    }
}
choice! { Order { Lp = "lp", Wspt = "wspt", Sebf = "sebf", Fifo = "fifo", Bssi = "bssi" } }
choice! { Assign { Prefix = "prefix", LoadOnly = "load-only" } }
choice! {
    Dispatch { Greedy = "greedy", OneByOne = "one-by-one", Reserve = "reserve", Sunflow = "sunflow", Bvn = "bvn" }
}
choice! {
    /// Optical circuit switches or electronic packet switches.
    Fabric { Ocs = "ocs", Eps = "eps" }
}
choice! { LpSolver { Auto = "auto", Minilp = "minilp", Saddle = "saddle" } }
choice! { Weights { File = "file", One = "one", Random = "random" } }
choice! { Release { File = "file", Zero = "zero" } }
choice! {
    Format {
        Benchmark = "benchmark",
        Sunflow = "sunflow",
        Sincronia = "sincronia",
        CoflowLib = "coflowlib",
        Table = "table",
    }
}

/// How flows reach cores and times, once the coflows are in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Placement {
    Circuits(Assign, Dispatch),
    Packets(Assign),
    EarliestFinish,
}

impl Placement {
    pub(crate) fn may_cut(self) -> bool {
        matches!(self, Placement::Packets(_) | Placement::Circuits(_, Dispatch::Sunflow | Dispatch::Bvn))
    }
}

impl Method {
    pub(crate) fn stages(self) -> (Order, Placement) {
        let prefix_then = |dispatch| Placement::Circuits(Assign::Prefix, dispatch);
        match self {
            Method::Paper => (Order::Lp, prefix_then(Dispatch::Greedy)),
            Method::PaperReserve => (Order::Lp, prefix_then(Dispatch::Reserve)),
            Method::WsptOrder => (Order::Wspt, prefix_then(Dispatch::Greedy)),
            Method::LoadOnly => (Order::Lp, Placement::Circuits(Assign::LoadOnly, Dispatch::Greedy)),
            Method::SunflowS => (Order::Lp, prefix_then(Dispatch::OneByOne)),
            Method::BvnS => (Order::Lp, prefix_then(Dispatch::Bvn)),
            Method::Sunflow => (Order::Lp, prefix_then(Dispatch::Sunflow)),
            Method::EarliestFinish => (Order::Lp, Placement::EarliestFinish),
        }
    }
}
