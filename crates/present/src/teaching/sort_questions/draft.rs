//! A question before it is worded, and the ways to make its choices.

use lockstep_common::Random;
use lockstep_sorting::keys::Key;
use lockstep_sorting::run::Frame;

use crate::scene::Picked;
use crate::teaching::question::Choice;
use crate::text::page::teaching::Ask;
use crate::text::sorting::wording::FrameWords;

pub(super) struct QuestionDraft {
    pub ask: Ask,
    pub choices: Vec<Choice>,
}

/// Gives None for a step that did nothing of the kind that it asks about.
pub(super) type QuestionKind = fn(&Frame, &mut Random) -> Option<QuestionDraft>;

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
    among.sort_by_key(|key| key.id);
    among.dedup();

    let choice = |&key: &Key| Choice {
        label: frame.name(key),
        picked: Some(Picked::Key(key.id)),
        is_right: key.value == right.value,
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
    let choice = |label| Choice {
        label: format!("P{label}"),
        picked: Some(Picked::Processor(label)),
        is_right: is_right(label),
    };
    (0..frame.run.topology.processors).map(choice).collect()
}

/// `picked` gives the click in the figure that stands for a number.
pub(super) fn numbers_below(
    end: usize,
    right: usize,
    picked: fn(usize) -> Option<Picked>,
) -> Vec<Choice> {
    let choice = |number: usize| Choice {
        label: number.to_string(),
        picked: picked(number),
        is_right: number == right,
    };
    (0..end).map(choice).collect()
}
