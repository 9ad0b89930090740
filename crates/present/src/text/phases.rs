//! Named stretches of a run, for the scrubber.

use std::ops::Range;

/// A name, and the steps that it covers.
pub type Phase = (String, Range<usize>);

/// Groups the steps from 1 on, given each one's name, into stretches that share it.
pub fn phases(names: impl Iterator<Item = String>) -> Vec<Phase> {
    let mut phases: Vec<Phase> = Vec::new();
    for (step, name) in (1..).zip(names) {
        match phases.last_mut() {
            Some((last_name, steps)) if *last_name == name => steps.end = step + 1,
            _ => phases.push((name, step..step + 1)),
        }
    }
    phases
}
