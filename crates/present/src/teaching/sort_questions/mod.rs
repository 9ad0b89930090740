//! Questions read off a recorded step. They go by what the step did, never by which algorithm did
//! it.

mod draft;
mod network;
mod shared_memory;

use lockstep_common::Random;
use lockstep_sorting::run::Frame;

use super::question::Question;
use crate::text::Lang;
use crate::text::page::teaching::prompt;
use crate::text::sorting::Script;

/// The first kind of question that fits the step and can be answered wrongly.
pub(super) fn ask(
    script: &Script,
    frame: &Frame,
    random: &mut Random,
    lang: Lang,
) -> Option<Question> {
    let kinds = if frame.run.topology.kind.is_network() {
        network::KINDS
    } else {
        shared_memory::KINDS
    };

    kinds.iter().find_map(|kind| {
        let draft = kind(frame, random)?;
        let phase = script.phase_of(frame.step, lang);
        let variables = script.variables(frame.step);
        let prompt = prompt(&phase, &variables, &draft.ask, lang);
        Question::new(frame.index, prompt, draft.choices)
    })
}
