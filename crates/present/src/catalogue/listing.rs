//! Who is on each line of a program in a step.

use std::collections::BTreeMap;

use lockstep_sorting::run::Frame;
use lockstep_sorting::step::{Line, VERDICT};
use lockstep_sorting::topology::Kind;
use lockstep_sorting::verdict::{Outcome, Verdict};

use crate::scene::sorting::code::{LineMark, LineState};
use crate::text::Lang;
use crate::text::page::sorting::runners;
use crate::text::page::write::waiting;

/// Of the lines that have a mark. Running a line says more than waiting on it.
pub fn marks_of(frame: &Frame, lang: Lang) -> BTreeMap<Line, LineMark> {
    let step = frame.step;
    let failure = frame.run.failure().filter(|_| step.line == VERDICT);
    let named = |labels: &[usize]| match frame.run.topology.kind {
        Kind::Single => String::new(),
        _ => runners(labels, lang),
    };
    let mut marks = BTreeMap::new();
    let mut mark = |line, state, who| marks.insert(line, LineMark { state, who });

    let is_deadlock =
        failure.is_some_and(|verdict| matches!(verdict.outcome, Outcome::Deadlock { .. }));
    let wait_state = if is_deadlock {
        LineState::AtFault
    } else {
        LineState::Waiting
    };
    for (line, labels) in by_line(step.waits.iter().map(|wait| (wait.line, wait.processor))) {
        mark(
            line,
            wait_state,
            waiting(&named(&labels), labels.len(), lang),
        );
    }
    for (line, labels) in by_line(
        step.activities
            .iter()
            .map(|busy| (busy.line, busy.processor)),
    ) {
        mark(line, LineState::Running, named(&labels));
    }

    match failure {
        Some(Verdict {
            outcome: Outcome::Endless { lines, .. },
            ..
        }) => {
            for &line in lines {
                mark(line, LineState::AtFault, String::new());
            }
        }
        // Its line is the budget's, which is not the one to mend.
        Some(Verdict {
            outcome: Outcome::OverBudget(_),
            ..
        }) => {}
        Some(Verdict {
            line: Some(line),
            processors,
            ..
        }) if !is_deadlock => {
            mark(*line, LineState::AtFault, named(processors));
        }
        _ => {}
    }
    marks
}

fn by_line(places: impl Iterator<Item = (Line, usize)>) -> BTreeMap<Line, Vec<usize>> {
    let mut labels = BTreeMap::<Line, Vec<usize>>::new();
    for (line, label) in places {
        labels.entry(line).or_default().push(label);
    }
    labels
}
