//! Questions read off a recorded step. They go by what the step did, and only the rule of a
//! compare-split goes by which algorithm did it.

mod draft;
mod network;
mod shared_memory;

use lockstep_common::Random;
use lockstep_sorting::run::{Frame, Run};
use lockstep_sorting::step::Step;
use lockstep_sorting::variable::Role;

use self::draft::Asked;
use super::question::Question;
use crate::catalogue::Entry;
use crate::text::Lang;
use crate::text::questions::pairing::unnamed_parity;
use crate::text::questions::{prompt, step_name};

pub(super) use network::pairing_of;

/// One of each kind that fits the step and can be answered wrongly.
pub(super) fn all_about(
    entry: Entry,
    frame: &Frame,
    random: &mut Random,
    lang: Lang,
) -> Vec<Question> {
    let kinds = if frame.run.topology.kind.is_network() {
        network::KINDS
    } else {
        shared_memory::KINDS
    };

    let step_name = name_of_step(entry, frame.run, frame.step, lang);
    let asked = Asked { entry, frame, lang };

    let question = |&(kind, draft): &draft::QuestionKind| {
        let mut draft = draft(&asked, random)?;
        draft.wording.question = prompt(&step_name, &draft.wording.question, lang);
        let question = Question::new(frame.index, kind, draft.wording, draft.choices)?;
        Some(Question {
            focus: draft.focus,
            ..question
        })
    };
    kinds.iter().filter_map(question).collect()
}

/// It must say enough to work the step out, since a question may skip the steps before it.
pub(super) fn name_of_step(entry: Entry, run: &Run, step: &Step, lang: Lang) -> String {
    let phase = entry.script.phase_of(run, step, lang);
    let parity = entry
        .algorithm
        .and_then(|algorithm| unnamed_parity(algorithm, step, lang));
    let phase = match parity {
        Some(parity) => format!("{phase}, {parity}"),
        None => phase,
    };

    // A partition's variables are recorded as the step leaves them, which would give it away.
    let variables = match step.in_role(Role::RangeFirst) {
        Some(_) => String::new(),
        None => entry.script.variables(run, step),
    };
    step_name(&phase, &variables)
}
