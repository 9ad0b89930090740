//! The moment between two steps: what the first has left in memory, with none of its marks.

use lockstep_sorting::memory::{Memory, Register, Value};
use lockstep_sorting::run::{Frame, Run};
use lockstep_sorting::step::Step;
use lockstep_sorting::variable::{Role, Variable};

use crate::scene::Scene;
use crate::scene::geometry::Point;
use crate::scene::sorting::{Figure, Viewpoint};

pub(super) struct Pause<'r> {
    run: &'r Run,
    /// The step that is about to be taken.
    next: usize,
    pub memory: Memory,
}

impl<'r> Pause<'r> {
    pub(super) fn before(run: &'r Run, next: usize) -> Self {
        let frame = run.frame(next);
        let mut memory = frame.before;

        // The last level's pivots would be taken for the ones that are about to be picked.
        let picks_pivots = frame.step.messages.is_empty()
            && run.topology.kind.is_network()
            && frame
                .step
                .changes
                .iter()
                .any(|change| change.register == Register::Pivot);
        for label in (0..run.topology.processors).filter(|_| picks_pivots) {
            memory.set(Register::Pivot, label, Value::Empty);
        }
        Self { run, next, memory }
    }

    pub(super) fn draw(self, figure: Figure, viewpoint: Viewpoint, size: Point) -> Scene {
        let index = self.next - 1;
        let figure = match figure {
            // These are the record of the steps so far, and what they mark of the last still holds.
            Figure::PivotTree | Figure::TaskTree => {
                return figure.draw(&self.run.frame(index), viewpoint, size);
            }
            Figure::MachineAndHistory => Figure::Machine,
            other => other,
        };

        let (last, next) = (&self.run.steps[index], &self.run.steps[self.next]);
        let step = Step {
            line: next.line,
            variables: variables_between(last, next),
            totals: last.totals,
            ..Step::default()
        };
        let frame = Frame {
            run: self.run,
            index,
            step: &step,
            before: self.memory.clone(),
            after: self.memory,
        };
        figure.draw(&frame, viewpoint, size)
    }
}

/// The next step's, but for those that it has yet to work out.
fn variables_between(last: &Step, next: &Step) -> Vec<(Variable, usize)> {
    let range_of = |step: &Step| {
        step.in_role(Role::RangeFirst)
            .zip(step.in_role(Role::RangeLast))
    };
    let is_mid_sweep = last.in_role(Role::Scanned).is_some() && range_of(last) == range_of(next);
    if is_mid_sweep {
        return last.variables.clone();
    }

    let at_the_start = |&(variable, value): &(Variable, usize)| match variable.role {
        Some(Role::ChosenPivot) => None,
        Some(Role::Scanned | Role::LowPartLast) => {
            Some((variable, next.in_role(Role::RangeFirst)?))
        }
        _ => Some((variable, value)),
    };
    next.variables.iter().filter_map(at_the_start).collect()
}
