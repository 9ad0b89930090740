//! Short ways for a test to ask for a run, and to read it.

use crate::algorithms::Algorithm;
use crate::keys::Key;
use crate::request::SortRequest;
use crate::run::Run;

/// `settings` is written as in a link.
pub(super) fn request(algorithm: Algorithm, settings: &str) -> SortRequest {
    let mut request = SortRequest::new(algorithm);
    for (name, value) in settings.split('&').filter_map(|pair| pair.split_once('=')) {
        request.set_named(name, value).unwrap();
    }
    request
}

pub(super) fn run(algorithm: Algorithm, settings: &str) -> Run {
    request(algorithm, settings).record().unwrap()
}

pub(super) fn values(keys: &[Key]) -> Vec<i32> {
    keys.iter().map(|key| key.value).collect()
}

/// The whole sequence, in order of position.
pub(super) fn values_after(run: &Run, step: usize) -> Vec<i32> {
    let memory = run.frame(step).after;
    run.order
        .iter()
        .flat_map(|&label| values(memory.block(label)))
        .collect()
}
