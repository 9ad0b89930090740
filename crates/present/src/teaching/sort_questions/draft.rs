//! A question in the making, and the ways to make its choices.

use lockstep_common::{CompactSort, Random};
use lockstep_sorting::keys::Key;
use lockstep_sorting::run::Frame;
use lockstep_sorting::step::Line;

use crate::catalogue::Entry;
use crate::scene::Picked;
use crate::teaching::question::Choice;
use crate::text::Lang;
use crate::text::questions::{Wording, by_the_line};
use crate::text::sorting::wording::FrameWords;

/// The step that is asked about.
pub(super) struct Asked<'f> {
    pub entry: Entry,
    pub frame: &'f Frame<'f>,
    pub lang: Lang,
}

impl Asked<'_> {
    /// A sentence with the line of the pseudocode that the processor runs.
    pub(super) fn rule_for(&self, label: usize) -> String {
        let step = self.frame.step;
        self.rule_on(
            step.activity(label)
                .map_or(step.line, |activity| activity.line),
        )
    }

    /// The same for the line that any branch is taken from.
    pub(super) fn rule_of_the_statement(&self) -> String {
        self.rule_on(self.frame.step.line)
    }

    fn rule_on(&self, running: Line) -> String {
        let listing = self.entry.script.listing(self.frame.run, self.lang);
        let line = listing.into_iter().find(|&(line, _)| line == running);
        line.map(|(_, text)| by_the_line(text, self.lang))
            .unwrap_or_default()
    }
}

pub(super) struct QuestionDraft {
    pub wording: Wording,
    pub focus: Option<Picked>,
    pub choices: Vec<Choice>,
}

/// A name, and what gives None for a step that did nothing of the kind that it asks about.
pub(super) type QuestionKind = (
    &'static str,
    fn(&Asked, &mut Random) -> Option<QuestionDraft>,
);

/// Draws no random number if there is nothing to choose from.
pub(super) fn pick_one<T>(items: impl IntoIterator<Item = T>, random: &mut Random) -> Option<T> {
    let mut items: Vec<_> = items.into_iter().collect();
    if items.is_empty() {
        return None;
    }

    let place = random.below(items.len());
    Some(items.swap_remove(place))
}

/// Any key of the right value is right.
pub(super) fn keys_by_value<'k>(
    frame: &Frame,
    among: impl IntoIterator<Item = &'k Key>,
    right: Key,
) -> Vec<Choice> {
    let mut among: Vec<_> = among.into_iter().filter(|key| !key.is_padding()).collect();
    // In the order of the input, which gives nothing away.
    among.order_by_key(|key| key.id);
    among.dedup();

    let choice = |&key: &Key| {
        Choice::new(
            frame.name(key),
            Some(Picked::Key(key.id)),
            key.value == right.value,
        )
    };
    among.into_iter().map(choice).collect()
}

/// All the keys, for a step in which equal keys are told apart: a twin of the right key is wrong.
pub(super) fn keys_by_identity(frame: &Frame, right: Key) -> Vec<Choice> {
    let mut choices = keys_by_value(frame, &frame.run.input, right);
    for choice in &mut choices {
        choice.is_right = choice.picked == Some(Picked::Key(right.id));
    }
    choices
}

pub(super) fn processors(frame: &Frame, is_right: impl Fn(usize) -> bool) -> Vec<Choice> {
    let choice = |label| {
        Choice::new(
            format!("P{label}"),
            Some(Picked::Processor(label)),
            is_right(label),
        )
    };
    (0..frame.run.topology.processors).map(choice).collect()
}

/// `picked` gives the click in the figure that stands for a number.
pub(super) fn numbers_below(
    end: usize,
    right: usize,
    picked: fn(usize) -> Option<Picked>,
) -> Vec<Choice> {
    let choice = |number: usize| Choice::new(number.to_string(), picked(number), number == right);
    (0..end).map(choice).collect()
}
