//! `#/explain`: a coflow link that may start from a built-in example.

use super::coflow_link::CoflowLink;
use super::link::Link;
use crate::catalogue::coflow_examples::EXAMPLES;
use crate::coflow::refusal::Refusal;

pub(crate) struct Start {
    /// What the rest of the link applies to.
    pub state: CoflowLink,
    pub step: usize,
    pub ignored: Vec<Refusal>,
}

/// Takes the example and the step out of `link`.
pub(crate) fn take_start(link: &mut Link) -> Start {
    let mut ignored = Vec::new();
    let step = link.take_count("step", &mut ignored);
    let examples: Vec<_> = EXAMPLES.iter().collect();
    let example = link.take_as("example", &mut ignored, |given| given.choice(&examples, |example| example.id));
    let plain = || CoflowLink { settings: Default::default(), ..EXAMPLES[0].state() };
    Start { state: example.map_or_else(plain, |example| example.state()), step, ignored }
}
