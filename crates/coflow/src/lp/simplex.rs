//! Solves a small LP exactly with minilp, which no other module touches.
//!
//! minilp gives no duals, and its tolerances can pass off a poor point as optimal when weights or
//! loads span many orders of magnitude. So the dual is solved too, and the answer stands only if
//! the two certificates meet.

use minilp::{ComparisonOp, LinearExpr, OptimizationDirection, Problem, Variable};

use super::certificate;
use super::solution::Solution;
use crate::choice::LpSolver;
use crate::loads::Relaxation;
use crate::ranking::first_largest;

const MOST_ROUNDS: u32 = 200;
/// The certificates meet if they differ by no more than this share.
const AGREEMENT: f64 = 1e-7;
/// A row is broken if it exceeds its coflow's time by more than this share.
const ROW_TOLERANCE: f64 = 1e-10;
const ZERO_TO_ONE: (f64, f64) = (0.0, 1.0);

/// Starts with no rows, and each round adds the row that each coflow breaks most.
pub(super) fn solve(lp: &Relaxation) -> Option<Solution> {
    let mut scaled = Scaled::new(lp);
    for iterations in 1..=MOST_ROUNDS {
        let RoundResult {
            completions,
            has_new_rows,
        } = scaled.solve_primal()?;
        if has_new_rows {
            continue;
        }

        let lower = scaled.solve_dual()?;
        let upper = certificate::objective(lp, &completions);
        let solution = Solution {
            lower: lower.min(upper),
            upper,
            solver: LpSolver::Minilp,
            iterations,
            is_capped: false,
            completions,
        };
        return (upper - lower <= AGREEMENT * upper).then_some(solution);
    }
    None
}

/// The LP in units that make its largest weight and its largest load one, with the rows stated so
/// far.
struct Scaled<'a> {
    lp: &'a Relaxation,
    weights: Vec<f64>,
    time_unit: f64,
    /// By coflow, the resources of its rows.
    rows: Vec<Vec<usize>>,
}

struct RoundResult {
    /// Each coflow's T.
    completions: Vec<f64>,
    /// Whether the answer broke rows, which the next round will have.
    has_new_rows: bool,
}

struct PrimalVariables {
    /// By coflow. Times are counted from each floor, because minilp misbehaves with huge bounds.
    delays: Vec<Variable>,
    /// At `[m][other]` for `other < m`, how much of `other` comes before `m`.
    before: Vec<Vec<Variable>>,
}

/// The dual variable of one coflow's row.
#[derive(Clone, Copy)]
struct Multiplier {
    resource: usize,
    variable: Variable,
}

impl<'a> Scaled<'a> {
    fn new(lp: &'a Relaxation) -> Self {
        let weight_unit = largest(&lp.weights);
        let largest_loads = lp.resources.iter().map(|resource| largest(&resource.loads));
        Self {
            lp,
            weights: lp
                .weights
                .iter()
                .map(|weight| weight / weight_unit)
                .collect(),
            time_unit: largest_loads.fold(0.0, f64::max),
            rows: vec![Vec::new(); lp.coflows()],
        }
    }

    fn floor(&self, coflow: usize) -> f64 {
        self.lp.floors[coflow] / self.time_unit
    }

    fn load(&self, resource: usize, coflow: usize) -> f64 {
        let mut entries = self.lp.resources[resource].entries();
        let entry = entries.find(|&(other, _)| other == coflow);
        entry.map_or(0.0, |(_, load)| load / self.time_unit)
    }

    fn solve_primal(&mut self) -> Option<RoundResult> {
        let lp = self.lp;
        let (problem, PrimalVariables { delays, before }) = self.state_primal();
        let answer = problem.solve().ok()?;

        let mut has_new_rows = false;
        let add_worst_row = |coflow: usize, values: &[f64]| {
            let worst = first_largest(values);
            let time = lp.floors[coflow] + answer[delays[coflow]] * self.time_unit;
            let is_broken = values[worst] > time * (1.0 + ROW_TOLERANCE);
            if is_broken && !self.rows[coflow].contains(&worst) {
                self.rows[coflow].push(worst);
                has_new_rows = true;
            }
        };
        let share_before = |coflow: usize, other: usize| answer[before[coflow][other]];
        let completions = certificate::feasible_completions(lp, share_before, add_worst_row);
        Some(RoundResult {
            completions,
            has_new_rows,
        })
    }

    fn state_primal(&self) -> (Problem, PrimalVariables) {
        let mut problem = Problem::new(OptimizationDirection::Minimize);
        let add_delay = |&weight: &f64| problem.add_var(weight, (0.0, f64::INFINITY));
        let delays = self.weights.iter().map(add_delay).collect();

        let mut before = Vec::new();
        for coflow in 0..self.lp.coflows() {
            let shares = (0..coflow).map(|_| problem.add_var(0.0, ZERO_TO_ONE));
            before.push(shares.collect());
        }

        let variables = PrimalVariables { delays, before };
        for (coflow, resources) in self.rows.iter().enumerate() {
            for &resource in resources {
                let (terms, least) = self.primal_row(&variables, coflow, resource);
                problem.add_constraint(terms, ComparisonOp::Ge, least);
            }
        }
        (problem, variables)
    }

    /// The row's terms, and the least that they may add up to.
    fn primal_row(
        &self,
        variables: &PrimalVariables,
        coflow: usize,
        resource: usize,
    ) -> (LinearExpr, f64) {
        let mut terms = LinearExpr::empty();
        let mut least = -self.floor(coflow);
        terms.add(variables.delays[coflow], 1.0);

        for (other, load) in self.lp.resources[resource].entries() {
            let load = load / self.time_unit;
            if other < coflow {
                terms.add(variables.before[coflow][other], -load);
            } else if other == coflow {
                least += load;
            } else {
                // A pair has one variable, so this share is one less the opposite share.
                least += load;
                terms.add(variables.before[other][coflow], load);
            }
        }
        (terms, least)
    }

    /// The certified value of the best multipliers on the stated rows. A floor takes the weight
    /// that they leave.
    fn solve_dual(&self) -> Option<f64> {
        let (problem, multipliers) = self.state_dual();
        let answer = problem.solve().ok()?;

        let shares_of = |coflow: usize| {
            let on_rows = multipliers[coflow]
                .iter()
                .map(|multiplier| (Some(multiplier.resource), answer[multiplier.variable]));
            let taken: f64 = on_rows.clone().map(|(_, share)| share).sum();
            on_rows.chain([(None, self.weights[coflow] - taken)])
        };
        Some(certificate::lower_bound(self.lp, shares_of))
    }

    /// The multipliers are by coflow.
    fn state_dual(&self) -> (Problem, Vec<Vec<Multiplier>>) {
        let mut problem = Problem::new(OptimizationDirection::Maximize);
        let mut multipliers = Vec::new();

        for coflow in 0..self.lp.coflows() {
            multipliers.push(self.add_multipliers(&mut problem, coflow));

            // A pair adds the cost of its cheaper order, which is at most that of either.
            for other in 0..coflow {
                let cheaper_way = problem.add_var(1.0, ZERO_TO_ONE);
                for (later, earlier) in [(coflow, other), (other, coflow)] {
                    let mut terms = self.cost_of_waiting(&multipliers[later], earlier);
                    terms.add(cheaper_way, -1.0);
                    problem.add_constraint(terms, ComparisonOp::Ge, 0.0);
                }
            }
        }
        (problem, multipliers)
    }

    /// One for each of the coflow's rows. Together they have no more than its weight.
    fn add_multipliers(&self, problem: &mut Problem, coflow: usize) -> Vec<Multiplier> {
        let mut multipliers = Vec::new();
        let mut total = LinearExpr::empty();
        for &resource in &self.rows[coflow] {
            let gain = self.load(resource, coflow) - self.floor(coflow);
            let variable = problem.add_var(gain, ZERO_TO_ONE);
            multipliers.push(Multiplier { resource, variable });
            total.add(variable, 1.0);
        }

        problem.add_constraint(total, ComparisonOp::Le, self.weights[coflow]);
        multipliers
    }

    /// What the coflow with these multipliers pays for coming after `earlier`.
    fn cost_of_waiting(&self, multipliers: &[Multiplier], earlier: usize) -> LinearExpr {
        let mut terms = LinearExpr::empty();
        for &Multiplier { resource, variable } in multipliers {
            let load = self.load(resource, earlier);
            if load > 0.0 {
                terms.add(variable, load);
            }
        }
        terms
    }
}

fn largest(values: &[f64]) -> f64 {
    values.iter().copied().fold(0.0, f64::max)
}
