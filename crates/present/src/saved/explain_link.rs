//! `#/explain`: a coflow link that may start from a built-in example.

use lockstep_coflow::refusal::Refusal;
use lockstep_coflow::samples::Sample;
use lockstep_common::Named;
use lockstep_common::setting::OneOf;

use super::coflow_link::{CoflowLink, TraceChoice};
use super::examples::Example;
use super::parameters::Parameters;

pub struct ExplainLink {
    /// The example alone, which the page can go back to if the rest is refused.
    pub start: CoflowLink,
    /// The example with the rest of the link applied to it.
    pub state: CoflowLink,
    pub step: usize,
    pub ignored: Vec<Refusal>,
}

impl ExplainLink {
    pub fn read(parameters: &Parameters) -> Self {
        let mut parameters = parameters.clone();
        let mut ignored = Vec::new();
        let step = parameters.take_index("step", &mut ignored);

        let start = match parameters.take_as("example", OneOf(Example::ALL), &mut ignored) {
            Some(example) => example.state(),
            None => CoflowLink {
                trace: TraceChoice::Sample(Sample::ThreeCoflows),
                ..CoflowLink::default()
            },
        };
        let mut state = start.clone();
        ignored.extend(state.apply(&parameters));

        Self {
            start,
            state,
            step,
            ignored,
        }
    }
}
