//! Solves a small LP exactly with minilp, which no other module touches.

use minilp::{ComparisonOp, LinearExpr, OptimizationDirection, Problem, Variable};

use super::{Solution, certificate};
use crate::coflow::choice::LpSolver;
use crate::coflow::loads::Relaxation;

const MOST_ROUNDS: u32 = 200;
const AGREEMENT: f64 = 1e-7;

/// Starts with no rows, and each round adds the row that each coflow breaks most. `None` if minilp's optimum and
/// the certified upper bound never agree.
pub(super) fn solve(lp: &Relaxation) -> Option<Solution> {
    let coflows = lp.coflows();
    let largest = |values: &[f64]| values.iter().copied().fold(0.0, f64::max);
    let time_unit = lp.resources.iter().map(|resource| largest(&resource.loads)).fold(0.0, f64::max);
    let weight_unit = largest(&lp.weights);

    let mut problem = Problem::new(OptimizationDirection::Minimize);
    let time_of = |m: usize| problem.add_var(lp.weights[m] / weight_unit, (0.0, f64::INFINITY));
    // Times are counted from each floor, because minilp misbehaves with huge bounds.
    let delays: Vec<Variable> = (0..coflows).map(time_of).collect();
    let before: Vec<Vec<Variable>> =
        (0..coflows).map(|coflow| (0..coflow).map(|_| problem.add_var(0.0, (0.0, 1.0))).collect()).collect();
    let mut stated: Vec<(usize, usize)> = Vec::new();

    for round in 1..=MOST_ROUNDS {
        let answer = problem.solve().ok()?;
        let mut broken = Vec::new();
        let see_rows = |coflow: usize, rows: &[f64]| {
            let worst = (0..rows.len()).fold(0, |worst, row| if rows[row] > rows[worst] { row } else { worst });
            let time = lp.floors[coflow] + answer[delays[coflow]] * time_unit;
            if rows[worst] > time * (1.0 + 1e-10) && !stated.contains(&(coflow, worst)) {
                broken.push((coflow, worst));
            }
        };
        let completions =
            certificate::feasible_completions(lp, |coflow, other| answer[before[coflow][other]], see_rows);
        if broken.is_empty() {
            let upper = certificate::upper_bound(lp, &completions);
            let optimum = certificate::upper_bound(lp, &lp.floors) + answer.objective() * weight_unit * time_unit;
            let solution =
                Solution { lower: optimum.min(upper), upper, solver: LpSolver::Minilp, iterations: round, completions };
            return ((upper - optimum).abs() <= AGREEMENT * upper).then_some(solution);
        }
        for &(coflow, resource) in &broken {
            let (mut row, mut constant) = (LinearExpr::empty(), -lp.floors[coflow] / time_unit);
            row.add(delays[coflow], 1.0);
            for (other, load) in lp.resources[resource].entries() {
                let load = load / time_unit;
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
        stated.extend(broken);
    }
    None
}
