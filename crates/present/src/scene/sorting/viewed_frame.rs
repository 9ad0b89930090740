//! What every figure is drawn from.

use std::rc::Rc;

use lockstep_sorting::keys::Key;
use lockstep_sorting::memory::{Memory, Register};
use lockstep_sorting::options::Distribution;
use lockstep_sorting::run::{Beat, Frame};
use lockstep_sorting::step::{GATHER, Half, INPUT, SCATTER, Step, VERDICT};
use lockstep_sorting::verdict::{Outcome, Verdict};

use super::key_look::KeyLooks;
use super::viewpoint::{Density, Viewpoint};
use crate::text::{Lang, Phrase};

/// A frame, how it is being looked at, and how its keys look.
pub(super) struct ViewedFrame<'a> {
    pub frame: &'a Frame<'a>,
    pub beat: Beat,
    pub density: Density,
    pub lang: Lang,
    pub followed: Option<u32>,
    pub inspected: Option<usize>,
    pub looks: Rc<KeyLooks>,
    largest_load: usize,
}

impl<'a> ViewedFrame<'a> {
    pub(super) fn new(frame: &'a Frame<'a>, viewpoint: Viewpoint) -> Self {
        // A step without messages has only one beat.
        let beat = if frame.step.messages.is_empty() {
            Beat::Keep
        } else {
            viewpoint.beat
        };

        ViewedFrame {
            frame,
            beat,
            density: viewpoint.density,
            lang: viewpoint.lang,
            followed: viewpoint.followed,
            inspected: viewpoint.inspected,
            looks: KeyLooks::of(frame.run),
            largest_load: largest_load_around(frame),
        }
    }

    /// Until a round's last beat, processors still hold what they held before it.
    pub(super) fn memory(&self) -> &Memory {
        if self.beat == Beat::Keep {
            &self.frame.after
        } else {
            &self.frame.before
        }
    }

    /// The index of the latest step whose changes are in [`Self::memory`].
    pub(super) fn last_finished_step(&self) -> usize {
        self.frame.index - usize::from(self.beat != Beat::Keep)
    }

    /// Whether the last step is over.
    pub(super) fn is_at_the_end(&self) -> bool {
        self.frame.is_last() && self.beat == Beat::Keep
    }

    pub(super) fn is_thumbnail(&self) -> bool {
        self.density == Density::Thumbnail
    }

    pub(super) fn is_presented(&self) -> bool {
        self.density == Density::Presenter
    }

    /// A size for labels, given at desk density.
    pub(super) fn em(&self, size: f64) -> f64 {
        self.density.scale() * size
    }

    /// The room for a strip of labels, which a thumbnail does without.
    pub(super) fn gutter(&self, width: f64) -> f64 {
        if self.is_thumbnail() {
            0.0
        } else {
            self.em(width)
        }
    }

    pub(super) fn say(&self, phrase: Phrase) -> &'static str {
        phrase.of(self.lang)
    }

    pub(super) fn key_count(&self) -> usize {
        self.frame.run.input.len()
    }

    pub(super) fn processors(&self) -> usize {
        self.frame.run.topology.processors
    }

    /// Whether any processor ever holds more than one key.
    pub(super) fn has_blocks(&self) -> bool {
        self.largest_load() > 1
    }

    /// The most keys that any processor holds in this part of the run.
    pub(super) fn largest_load(&self) -> usize {
        self.largest_load
    }

    /// The most keys that a processor holds when they are shared evenly.
    pub(super) fn even_load(&self) -> usize {
        self.key_count().div_ceil(self.processors())
    }

    /// How many keys a card is laid out for. One overloaded processor may use smaller cells, so
    /// that it does not shrink everyone's.
    pub(super) fn card_capacity(&self) -> usize {
        self.largest_load().min(2 * self.even_load() + 1)
    }

    /// Whether the step has messages, and all are halves of compare-splits.
    pub(super) fn is_compare_split(&self) -> bool {
        let messages = &self.frame.step.messages;
        let keeps = |label| self.half_kept_by(label).is_some();
        !messages.is_empty()
            && messages
                .iter()
                .all(|sent| keeps(sent.from) && keeps(sent.to))
    }

    /// The half that a processor keeps, if it takes part in a compare-split in this step.
    pub(super) fn half_kept_by(&self, label: usize) -> Option<Half> {
        self.frame.step.activity(label)?.kept
    }

    /// Whether this step compares `key` with another in shared memory.
    pub(super) fn is_compared(&self, key: Key) -> bool {
        let comparisons = &self.frame.step.comparisons;
        comparisons
            .iter()
            .any(|made| made.first == key || made.second == key)
    }

    /// A wrong program's verdict, in the step that shows it.
    pub(super) fn failure(&self) -> Option<&'a Verdict> {
        self.frame
            .run
            .failure()
            .filter(|_| self.frame.step.line == VERDICT)
    }

    /// Whether the verdict that is being shown finds the key out of order, or doubled.
    pub(super) fn is_blamed(&self, key: Key) -> bool {
        match self.failure().map(|verdict| &verdict.outcome) {
            Some(Outcome::Unsorted { pairs }) => pairs
                .iter()
                .any(|&(first, second)| key == first || key == second),
            Some(Outcome::KeysLost { doubled, .. }) => doubled.contains(&key),
            _ => false,
        }
    }

    /// Whether this step writes to a cell of shared memory.
    pub(super) fn is_written(&self, register: Register, index: usize) -> bool {
        let writes = &self.frame.step.writes;
        writes
            .iter()
            .any(|write| write.register == register && write.index == index)
    }
}

/// Between a scatter and a gather, cards need no room for all the keys that P0 starts and ends with.
fn largest_load_around(frame: &Frame) -> usize {
    let run = frame.run;
    let is_sorting = |step: &Step| !matches!(step.line, INPUT | SCATTER | GATHER);
    if run.options.distribution == Distribution::Blocks || !is_sorting(frame.step) {
        return run.totals.largest_load as usize;
    }

    let sorting = run.steps.iter().filter(|step| is_sorting(step));
    let changes = sorting.flat_map(|step| &step.changes);
    let blocks = changes.filter(|change| change.register == Register::Keys);
    let dealt = run.input.len().div_ceil(run.topology.processors);
    blocks
        .map(|block| block.value.words())
        .fold(dealt, usize::max)
}
