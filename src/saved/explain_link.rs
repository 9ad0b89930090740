//! `#/explain`: a coflow link that may start from a built-in example.

use super::coflow_link::CoflowLink;
use super::link::Link;
use crate::catalogue::coflow_examples::EXAMPLES;

/// Takes the example and the step out of `link`. What is left applies to the state that is returned.
pub(crate) fn take_start(link: &mut Link) -> (CoflowLink, usize) {
    let (step, name) = (link.take("step").and_then(|step| step.parse().ok()).unwrap_or(0), link.take("example"));
    let plain = || CoflowLink { settings: Default::default(), ..EXAMPLES[0].state() };
    (
        EXAMPLES
            .iter()
            .find(|example| Some(example.id) == name.as_deref())
            .map_or_else(plain, |example| example.state()),
        step,
    )
}
