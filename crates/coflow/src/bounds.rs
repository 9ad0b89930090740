//! Values that no schedule can beat.

use serde::{Deserialize, Serialize};

use crate::alone::times_alone;
use crate::choice::BoundRule;
use crate::instance::Instance;
use crate::limits;
use crate::loads::Relaxation;
use crate::lp::Solution;
use crate::metrics::Report;
use crate::observer::{Observer, Stage};
use crate::primal_dual;
use crate::refusal::{Cause, Limit};

/// Past this many coflows the LP takes much longer than any schedule, and is solved only if asked.
pub const MOST_COFLOWS_FOR_AUTO_LP: usize = 1000;
/// A sum over all the coflows is off by less than this share of itself.
const ROUNDING_SHARE: f64 = 1e-10;
/// The solvers' own error in a bound stays well under this share of it.
const SOLVERS_ERROR_SHARE: f64 = 1e-5;

/// The lower bound of one workload on one network. No method plays a part in it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bound {
    /// On Σ w·T: the greatest of the next three.
    pub objective: f64,
    /// The tightened LP, unless the bound is the quick one.
    pub lp: Option<Solution>,
    /// Sincronia's dual solution, on the tightened LP's resources.
    pub primal_dual: f64,
    /// Σ w·(a + alone).
    pub isolation: f64,
    /// On Σ w·(T − a).
    pub cct: f64,
}

impl Bound {
    pub(crate) fn of(
        instance: &mut Instance,
        rule: BoundRule,
        observer: &mut Observer,
    ) -> Result<Self, Cause> {
        let trace = instance.trace;
        let coflows = trace.coflows.len();
        let wants_lp = match rule {
            BoundRule::Auto => coflows <= MOST_COFLOWS_FOR_AUTO_LP,
            BoundRule::Full => true,
            BoundRule::Quick => false,
        };
        let mut lp = None;
        if wants_lp {
            Limit::BoundCoflows.check(coflows, limits::LP_COFLOWS)?;
            lp = Some(instance.tightened_lp(observer)?);
        }

        let relaxation = Relaxation::tightened(trace, &instance.network);
        let primal_dual = primal_dual::solve(relaxation, Stage::Bounding, observer).bound;
        let with_contention = lp.as_ref().map_or(0.0, |lp| lp.lower).max(primal_dual);

        let releases: Vec<f64> = trace.coflows.iter().map(|coflow| coflow.release).collect();
        let weighted_releases = trace.weighted_sum(&releases);
        let weighted_alone = trace.weighted_sum(&times_alone(trace, &instance.network));
        let isolation = weighted_releases + weighted_alone;

        // The other two bounds include the releases. Where those are large, what is left without
        // them is rounding error, so they count only by as much as they are sure to exceed it.
        let beyond_releases = with_contention - weighted_releases * (1.0 + ROUNDING_SHARE);

        Ok(Self {
            objective: with_contention.max(isolation),
            lp,
            primal_dual,
            isolation,
            cct: weighted_alone.max(beyond_releases),
        })
    }

    /// A schedule of ours that beats it by more than rounding is wrong, and is not reported.
    pub(crate) fn check(&self, report: &Report) -> Result<(), Cause> {
        if report.weighted_completion < self.objective * (1.0 - SOLVERS_ERROR_SHARE) {
            return Err(Cause::InvalidSchedule);
        }
        Ok(())
    }

    /// Never under 1, where only the rounding that a legal schedule is allowed could take it.
    pub fn ratio(&self, report: &Report) -> f64 {
        (report.weighted_completion / self.objective).max(1.0)
    }

    /// The ratio to lead with. With every release at zero it equals the other.
    pub fn cct_ratio(&self, report: &Report) -> f64 {
        (report.weighted_cct / self.cct).max(1.0)
    }
}
