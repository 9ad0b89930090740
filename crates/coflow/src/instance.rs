//! One workload on one network, and the relaxations of it that methods and bounds both draw on.

use serde::{Deserialize, Serialize};

use crate::choice::LpSolver;
use crate::loads::Relaxation;
use crate::lp::{Solution, Solver};
use crate::network::Network;
use crate::observer::{Observer, Stage};
use crate::primal_dual::{self, PrimalDual};
use crate::refusal::Cause;
use crate::settings::Settings;
use crate::trace::Trace;

/// Each relaxation is solved when it is first asked for, and only once.
pub(crate) struct Instance<'a> {
    pub trace: &'a Trace,
    pub network: Network,
    solver: Solver,
    solved: Solved,
    /// The LPs that were asked for, which may be fewer than an earlier run left in `solved`.
    lps_in_use: Lps,
}

/// The solutions that a run leaves behind, to spare the next one on the same instance.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Solved {
    key: InstanceKey,
    lps: Lps,
    primal_dual: Option<PrimalDual>,
}

/// Everything that the solutions depend on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct InstanceKey {
    trace_fingerprint: u64,
    network: Network,
    solver: LpSolver,
    gap: f64,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Lps {
    pub paper: Option<Solution>,
    /// Ours, whose resources dominate the paper's.
    pub tightened: Option<Solution>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum LpsWanted {
    Paper,
    PaperAndTightened,
}

impl Solved {
    /// As asked, unless minilp failed.
    pub(crate) fn solver(&self) -> LpSolver {
        self.key.solver
    }
}

impl<'a> Instance<'a> {
    /// `earlier` is used if it is for this very instance, and ignored if not.
    pub(crate) fn new(trace: &'a Trace, settings: &Settings, earlier: Option<Solved>) -> Self {
        let key = InstanceKey {
            trace_fingerprint: fingerprint(trace),
            network: settings.network(),
            solver: settings.lp_solver,
            gap: settings.gap,
        };
        let solved = match earlier {
            Some(solved) if solved.key == key => solved,
            _ => Solved {
                key,
                lps: Lps::default(),
                primal_dual: None,
            },
        };

        Self {
            trace,
            network: settings.network(),
            solver: Solver::new(settings.lp_solver, settings.gap),
            solved,
            lps_in_use: Lps::default(),
        }
    }

    /// Another workload on the same network.
    pub(crate) fn with_workload<'b>(&self, trace: &'b Trace, lp_solver: LpSolver) -> Instance<'b> {
        let settings = Settings {
            rates: self.network.rates.clone(),
            delta: self.network.delta,
            gap: self.solver.gap,
            lp_solver,
            ..Settings::default()
        };
        Instance::new(trace, &settings, None)
    }

    /// Returns the tightest of those wanted.
    pub(crate) fn solve_lps(
        &mut self,
        wanted: LpsWanted,
        observer: &mut Observer,
    ) -> Result<Solution, Cause> {
        let paper = self.paper_lp(observer)?;
        let tightened = match wanted {
            LpsWanted::Paper => None,
            LpsWanted::PaperAndTightened => Some(self.tightened_lp(observer)?),
        };

        // minilp has just failed. The settings will say saddle, so it has to give every answer.
        if self.solver.choice != self.solved.key.solver {
            self.solved.key.solver = self.solver.choice;
            let by_minilp = |lp: &mut Solution| lp.solver == LpSolver::Minilp;
            self.solved.lps.paper.take_if(by_minilp);
            self.solved.lps.tightened.take_if(by_minilp);
            return self.solve_lps(wanted, observer);
        }

        self.lps_in_use = Lps {
            paper: Some(paper.clone()),
            tightened: tightened.clone(),
        };
        Ok(tightened.unwrap_or(paper))
    }

    fn paper_lp(&mut self, observer: &mut Observer) -> Result<Solution, Cause> {
        if let Some(solution) = &self.solved.lps.paper {
            return Ok(solution.clone());
        }
        let relaxation = Relaxation::of_paper(self.trace, &self.network);
        let solution = self.solver.solve(relaxation, observer)?;
        Ok(self.solved.lps.paper.insert(solution).clone())
    }

    pub(crate) fn tightened_lp(&mut self, observer: &mut Observer) -> Result<Solution, Cause> {
        if let Some(solution) = &self.solved.lps.tightened {
            return Ok(solution.clone());
        }
        let relaxation = Relaxation::tightened(self.trace, &self.network);
        let solution = self.solver.solve(relaxation, observer)?;
        Ok(self.solved.lps.tightened.insert(solution).clone())
    }

    pub(crate) fn lps_in_use(&self) -> &Lps {
        &self.lps_in_use
    }

    /// Whether minilp has failed, so that the settings no longer say what answered.
    pub(crate) fn has_changed_solver(&self, asked: LpSolver) -> bool {
        self.solver.choice != asked
    }

    /// On the paper's resources, for the `bssi` order.
    pub(crate) fn primal_dual(&mut self, observer: &mut Observer) -> &PrimalDual {
        self.solved.primal_dual.get_or_insert_with(|| {
            primal_dual::solve(
                Relaxation::of_paper(self.trace, &self.network),
                Stage::Ordering,
                observer,
            )
        })
    }

    /// The `lp-solver` setting that gives these answers again.
    pub(crate) fn solver_used(&self) -> LpSolver {
        let paper_lp = self.lps_in_use.paper.as_ref();
        let went_to_saddle = paper_lp.is_some_and(|lp| lp.solver == LpSolver::Saddle);
        match self.solver.choice {
            LpSolver::Minilp if went_to_saddle => LpSolver::Saddle,
            choice => choice,
        }
    }

    pub(crate) fn into_solved(self) -> Solved {
        self.solved
    }
}

/// Of every number that a relaxation is made from.
fn fingerprint(trace: &Trace) -> u64 {
    const MIXER: u64 = 0x9E37_79B9_7F4A_7C15;

    let mut hash = 0_u64;
    let mut absorb = |word: u64| hash = (hash.rotate_left(23) ^ word).wrapping_mul(MIXER);
    for coflow in &trace.coflows {
        absorb(coflow.weight.to_bits());
        absorb(coflow.release.to_bits());
    }
    for flow in &trace.flows {
        let ports = u64::from(flow.ingress) << u16::BITS | u64::from(flow.egress);
        absorb(u64::from(flow.coflow) << u32::BITS | ports);
        absorb(flow.size.to_bits());
    }
    hash
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::samples::Sample;

    type Minilp = fn(&Relaxation) -> Option<Solution>;

    /// The setting that is reported, and the solvers of the paper's LP and the tightened one.
    fn solvers(instance: &mut Instance) -> [LpSolver; 3] {
        let mut quiet = |_| {};
        instance
            .solve_lps(LpsWanted::PaperAndTightened, &mut Observer::new(&mut quiet))
            .unwrap();

        let Lps { paper, tightened } = instance.lps_in_use().clone();
        [
            instance.solver_used(),
            paper.unwrap().solver,
            tightened.unwrap().solver,
        ]
    }

    fn solvers_with(minilp: Option<Minilp>, patience: Duration) -> [LpSolver; 3] {
        let trace = Sample::Classroom.trace().unwrap();
        let mut instance = Instance::new(&trace, &Settings::default(), None);
        instance.solver.minilp = minilp.unwrap_or(instance.solver.minilp);
        instance.solver.patience = patience;
        solvers(&mut instance)
    }

    #[test]
    fn a_sound_minilp_is_kept() {
        assert_eq!(
            solvers_with(None, Duration::MAX),
            [LpSolver::Auto, LpSolver::Minilp, LpSolver::Minilp]
        );
    }

    #[test]
    fn after_a_panic_in_minilp_saddle_runs_and_the_settings_say_so() {
        let panics: Minilp = |_| panic!("singular basis");
        assert_eq!(
            solvers_with(Some(panics), Duration::MAX),
            [LpSolver::Saddle; 3]
        );
    }

    #[test]
    fn after_a_stall_in_minilp_saddle_runs_and_the_settings_say_so() {
        let stalls: Minilp = |_| {
            loop {
                std::thread::park();
            }
        };
        let patience = Duration::from_millis(10);
        assert_eq!(solvers_with(Some(stalls), patience), [LpSolver::Saddle; 3]);
    }

    #[test]
    fn a_failure_on_the_second_lp_also_replaces_the_answer_to_the_first() {
        let trace = Sample::Classroom.trace().unwrap();
        let mut instance = Instance::new(&trace, &Settings::default(), None);
        instance.solver.patience = Duration::MAX;
        let first = instance.solve_lps(LpsWanted::Paper, &mut Observer::new(&mut |_| {}));
        assert_eq!(first.unwrap().solver, LpSolver::Minilp);

        instance.solver.minilp = |_| panic!("singular basis");
        assert_eq!(solvers(&mut instance), [LpSolver::Saddle; 3]);
    }
}
