//! Every setting of a run, with the one parser that flags, links and forms share.

use serde::{Deserialize, Serialize};

use super::choice::{Assign, Dispatch, Fabric, Format, LpSolver, Method, Order, Placement, Release, Weights};
use super::given::Given;
use super::limits;
use super::network::Network;
use super::refusal::{Cause, Refusal};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Settings {
    pub method: Method,
    /// Each of these three replaces that stage of the method.
    pub order: Option<Order>,
    pub assign: Option<Assign>,
    pub dispatch: Option<Dispatch>,
    pub fabric: Fabric,
    pub lp_solver: LpSolver,
    /// The saddle-point solver stops at upper ≤ (1 + gap) · lower.
    pub gap: f64,
    /// Scales the number of moves that `earliest-finish` searches; zero is no search.
    pub effort: f64,
    pub rates: Vec<f64>,
    pub delta: f64,
    pub format: Option<Format>,
    pub workload: Workload,
}

/// The settings that decide which flows are scheduled.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Workload {
    pub ports: Option<u32>,
    pub coflows: Option<u32>,
    pub jitter: f64,
    pub weights: Weights,
    pub release: Release,
    pub release_scale: f64,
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
            effort: 1.0,
            rates: vec![10.0, 20.0, 30.0],
            delta: 8.0,
            format: None,
            workload: Workload {
                ports: None,
                coflows: None,
                jitter: 0.0,
                weights: Weights::File,
                release: Release::File,
                release_scale: 1.0,
                drop_local: false,
                seed: 1,
            },
        }
    }
}

impl Settings {
    /// The workload of the paper's experiments, as arguments for [`Settings::set`].
    pub(crate) const PAPER_WORKLOAD: [(&str, &str); 5] =
        [("ports", "10"), ("coflows", "100"), ("jitter", "0.05"), ("weights", "random"), ("release", "zero")];

    /// Sets one setting by its flag's name, or changes nothing. An empty value unsets an optional one.
    pub(crate) fn set(&mut self, name: &str, value: &str) -> Result<(), Refusal> {
        let given = Given { name, value: value.trim() };
        let workload = &mut self.workload;
        match name {
            "method" => self.method = given.choice(Method::ALL, Method::id)?,
            "order" => self.order = given.optional(|| given.choice(Order::ALL, Order::id))?,
            "assign" => self.assign = given.optional(|| given.choice(Assign::ALL, Assign::id))?,
            "dispatch" => self.dispatch = given.optional(|| given.choice(Dispatch::ALL, Dispatch::id))?,
            "fabric" => self.fabric = given.choice(Fabric::ALL, Fabric::id)?,
            "lp-solver" => self.lp_solver = given.choice(LpSolver::ALL, LpSolver::id)?,
            "gap" => self.gap = given.number(1e-6, 1.0)?,
            "effort" => self.effort = given.number(0.0, 100.0)?,
            "rates" => self.rates = given.rates()?,
            "delta" => self.delta = given.number(0.0, 1e9)?,
            "format" => self.format = given.optional(|| given.choice(Format::ALL, Format::id))?,
            "ports" => workload.ports = given.optional(|| given.count(limits::PORTS))?,
            "coflows" => workload.coflows = given.optional(|| given.count(limits::COFLOWS))?,
            "jitter" => workload.jitter = given.number(0.0, 0.99)?,
            "weights" => workload.weights = given.choice(Weights::ALL, Weights::id)?,
            "release" => workload.release = given.choice(Release::ALL, Release::id)?,
            "release-scale" => workload.release_scale = given.number(0.0, 1e6)?,
            "drop-local" => workload.drop_local = given.switch()?,
            "seed" => workload.seed = given.whole(0, u64::MAX)?,
            _ => return Err(Refusal::quoting(name, Cause::UnknownSetting)),
        }
        Ok(())
    }

    /// Every setting as `set` takes it; one that is unset is empty.
    pub(crate) fn all_pairs(&self) -> Vec<(&'static str, String)> {
        fn optional(value: Option<impl ToString>) -> String {
            value.map(|value| value.to_string()).unwrap_or_default()
        }
        let workload = &self.workload;
        vec![
            ("method", self.method.id().into()),
            ("order", optional(self.order.map(Order::id))),
            ("assign", optional(self.assign.map(Assign::id))),
            ("dispatch", optional(self.dispatch.map(Dispatch::id))),
            ("fabric", self.fabric.id().into()),
            ("lp-solver", self.lp_solver.id().into()),
            ("gap", self.gap.to_string()),
            ("effort", self.effort.to_string()),
            ("rates", self.rates.iter().map(f64::to_string).collect::<Vec<_>>().join(",")),
            ("delta", self.delta.to_string()),
            ("format", optional(self.format.map(Format::id))),
            ("ports", optional(workload.ports)),
            ("coflows", optional(workload.coflows)),
            ("jitter", workload.jitter.to_string()),
            ("weights", workload.weights.id().into()),
            ("release", workload.release.id().into()),
            ("release-scale", workload.release_scale.to_string()),
            ("drop-local", workload.drop_local.to_string()),
            ("seed", workload.seed.to_string()),
        ]
    }

    /// The settings that differ from the defaults.
    pub(crate) fn pairs(&self) -> Vec<(&'static str, String)> {
        let defaults = Self::default().all_pairs();
        self.all_pairs().into_iter().filter(|pair| !defaults.contains(pair)).collect()
    }

    /// Holds settings that were built or deserialised to the ranges of `set`.
    pub(crate) fn validate(&self) -> Result<(), Refusal> {
        self.all_pairs().iter().try_for_each(|(name, value)| Self::default().set(name, value))
    }

    /// The method's stages after the stage flags, or why they do not go together.
    pub(crate) fn stages(&self) -> Result<(Order, Placement), Refusal> {
        let (order, placement) = self.method.stages();
        let placement = match (self.fabric, placement) {
            (Fabric::Eps, Placement::Circuits(assign, Dispatch::Greedy)) => match self.dispatch {
                Some(dispatch) => return Err(Refusal::quoting(dispatch.id(), Cause::PacketsTakeNoDispatch)),
                None => Placement::Packets(self.assign.unwrap_or(assign)),
            },
            (Fabric::Eps, _) => return Err(Refusal::quoting(self.method.id(), Cause::PacketsTakeNoDispatch)),
            (Fabric::Ocs, Placement::Circuits(assign, dispatch)) => {
                Placement::Circuits(self.assign.unwrap_or(assign), self.dispatch.unwrap_or(dispatch))
            }
            (Fabric::Ocs, merged) => match self.assign.map(Assign::id).or(self.dispatch.map(Dispatch::id)) {
                Some(rule) => return Err(Refusal::quoting(rule, Cause::MergedStages(self.method))),
                None => merged,
            },
        };
        Ok((self.order.unwrap_or(order), placement))
    }

    pub(crate) fn network(&self) -> Network {
        Network { rates: self.rates.clone(), delta: if self.fabric == Fabric::Eps { 0.0 } else { self.delta } }
    }
}
