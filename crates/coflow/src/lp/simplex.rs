//! Solves a small LP exactly with minilp, which no other module touches.
//!
//! minilp gives no duals, and its tolerances can pass off a poor point as optimal when weights or loads span many
//! orders of magnitude. So the dual is solved too, and the answer stands only if the two certificates meet.

use minilp::{ComparisonOp, LinearExpr, OptimizationDirection, Problem, Variable};

use super::certificate;
use super::solution::Solution;
use crate::choice::LpSolver;
use crate::loads::Relaxation;

const MOST_ROUNDS: u32 = 200;
const AGREEMENT: f64 = 1e-7;

/// The LP in units that make its largest weight and its largest load one, with the rows stated so far.
struct Scaled<'a> {
    lp: &'a Relaxation,
    weights: Vec<f64>,
    time_unit: f64,
    /// By coflow, the resources of its rows.
    rows: Vec<Vec<usize>>,
}

/// Starts with no rows, and each round adds the row that each coflow breaks most.
pub(super) fn solve(lp: &Relaxation) -> Option<Solution> {
    let largest = |values: &[f64]| values.iter().copied().fold(0.0, f64::max);
    let mut scaled = Scaled {
        lp,
        weights: lp
            .weights
            .iter()
            .map(|weight| weight / largest(&lp.weights))
            .collect(),
        time_unit: lp
            .resources
            .iter()
            .map(|resource| largest(&resource.loads))
            .fold(0.0, f64::max),
        rows: vec![Vec::new(); lp.coflows()],
    };
    for iterations in 1..=MOST_ROUNDS {
        let (completions, has_new_rows) = scaled.solve_primal()?;
        if !has_new_rows {
            let (lower, upper) = (
                scaled.solve_dual()?,
                certificate::upper_bound(lp, &completions),
            );
            let solution = Solution {
                lower: lower.min(upper),
                upper,
                solver: LpSolver::Minilp,
                iterations,
                completions,
            };
            return (upper - lower <= AGREEMENT * upper).then_some(solution);
        }
    }
    None
}

impl Scaled<'_> {
    /// Each coflow's T, and whether that broke rows which have now been added.
    fn solve_primal(&mut self) -> Option<(Vec<f64>, bool)> {
        let lp = self.lp;
        let mut problem = Problem::new(OptimizationDirection::Minimize);
        // Times are counted from each floor, because minilp misbehaves with huge bounds.
        let delays: Vec<Variable> = self
            .weights
            .iter()
            .map(|&weight| problem.add_var(weight, (0.0, f64::INFINITY)))
            .collect();
        let before: Vec<Vec<Variable>> = (0..lp.coflows())
            .map(|coflow| {
                (0..coflow)
                    .map(|_| problem.add_var(0.0, (0.0, 1.0)))
                    .collect()
            })
            .collect();
        for (coflow, rows) in self.rows.iter().enumerate() {
            for &resource in rows {
                let (mut row, mut constant) =
                    (LinearExpr::empty(), -lp.floors[coflow] / self.time_unit);
                row.add(delays[coflow], 1.0);
                for (other, load) in lp.resources[resource].entries() {
                    let load = load / self.time_unit;
                    if other < coflow {
                        row.add(before[coflow][other], -load);
                        continue;
                    }
                    constant += load;
                    if other > coflow {
                        row.add(before[other][coflow], load);
                    }
                }
                problem.add_constraint(row, ComparisonOp::Ge, constant);
            }
        }
        let answer = problem.solve().ok()?;
        let mut has_new_rows = false;
        let add_worst_row = |coflow: usize, values: &[f64]| {
            let worst = (0..values.len()).fold(0, |worst, row| {
                if values[row] > values[worst] {
                    row
                } else {
                    worst
                }
            });
            let time = lp.floors[coflow] + answer[delays[coflow]] * self.time_unit;
            if values[worst] > time * (1.0 + 1e-10) && !self.rows[coflow].contains(&worst) {
                self.rows[coflow].push(worst);
                has_new_rows = true;
            }
        };
        let completions = certificate::feasible_completions(
            lp,
            |coflow, other| answer[before[coflow][other]],
            add_worst_row,
        );
        Some((completions, has_new_rows))
    }

    /// The certified value of the best multipliers on the stated rows. A floor takes the weight that they leave.
    fn solve_dual(&self) -> Option<f64> {
        let lp = self.lp;
        let load = |resource: usize, coflow: usize| {
            lp.resources[resource]
                .entries()
                .find(|entry| entry.0 == coflow)
                .map_or(0.0, |entry| entry.1 / self.time_unit)
        };
        let mut problem = Problem::new(OptimizationDirection::Maximize);
        let mut multipliers: Vec<Vec<(usize, Variable)>> = Vec::new();
        for (coflow, rows) in self.rows.iter().enumerate() {
            let gain =
                |resource: usize| load(resource, coflow) - lp.floors[coflow] / self.time_unit;
            multipliers.push(
                rows.iter()
                    .map(|&row| (row, problem.add_var(gain(row), (0.0, 1.0))))
                    .collect(),
            );
            let total: LinearExpr = multipliers[coflow]
                .iter()
                .map(|&(_, multiplier)| (multiplier, 1.0))
                .collect();
            problem.add_constraint(total, ComparisonOp::Le, self.weights[coflow]);
            for other in 0..coflow {
                let cheaper_way = problem.add_var(1.0, (0.0, 1.0));
                for (later, earlier) in [(coflow, other), (other, coflow)] {
                    let costs = multipliers[later]
                        .iter()
                        .map(|&(row, multiplier)| (multiplier, load(row, earlier)));
                    let terms = costs
                        .filter(|term| term.1 > 0.0)
                        .chain([(cheaper_way, -1.0)]);
                    problem.add_constraint(terms.collect::<LinearExpr>(), ComparisonOp::Ge, 0.0);
                }
            }
        }
        let answer = problem.solve().ok()?;
        Some(certificate::lower_bound(lp, |coflow| {
            let on_rows = multipliers[coflow]
                .iter()
                .map(|&(row, multiplier)| (Some(row), answer[multiplier]));
            let on_floor =
                self.weights[coflow] - on_rows.clone().map(|(_, share)| share).sum::<f64>();
            on_rows.chain([(None, on_floor)])
        }))
    }
}
