//! Questions about a step on a machine whose processors write to one memory.

use lockstep_common::Random;
use lockstep_sorting::memory::Register;
use lockstep_sorting::run::Frame;
use lockstep_sorting::step::Write;
use lockstep_sorting::variable::Role;

use super::draft::{QuestionDraft, QuestionKind, keys_by_identity, numbers_below, pick_one};
use crate::scene::Picked;
use crate::text::page::teaching::Ask;
use crate::text::sorting::wording::FrameWords;

/// In the order in which they are tried.
pub(super) const KINDS: &[QuestionKind] = &[next_pivot, bucket, placement, count, compared];

fn writes_to<'f>(frame: &Frame<'f>, registers: &[Register]) -> impl Iterator<Item = &'f Write> {
    let writes = frame.step.writes.iter();
    writes.filter(|write| registers.contains(&write.register))
}

/// The pivot that a key meets next, which is its new parent in the tree.
fn next_pivot(frame: &Frame, random: &mut Random) -> Option<QuestionDraft> {
    let write = pick_one(writes_to(frame, &[Register::Parent]), random)?;
    let key = frame.run.input[write.processor];
    let pivot = frame.run.input[write.value.index()?];

    Some(QuestionDraft {
        ask: Ask::NextPivot(frame.name(key)),
        choices: keys_by_identity(frame, pivot),
    })
}

/// The bucket that a key is put in.
fn bucket(frame: &Frame, random: &mut Random) -> Option<QuestionDraft> {
    let write = pick_one(writes_to(frame, &[Register::Buckets]), random)?;
    let fills_a_new_cell = frame.before.get(write.register, write.index).is_empty();
    if !fills_a_new_cell {
        return None;
    }

    let buckets = frame.run.hints.buckets?.count;
    // Each bucket has a cell for every key.
    let right = write.index / frame.run.input.len();
    let key = write.value.key()?;

    Some(QuestionDraft {
        ask: Ask::Bucket(frame.name(key)),
        choices: numbers_below(buckets, right, |bucket| Some(Picked::Choice(bucket))),
    })
}

/// The key that is written to a cell of the input or of the output.
fn placement(frame: &Frame, random: &mut Random) -> Option<QuestionDraft> {
    let is_chance =
        frame.run.hints.has_random_pivots && frame.step.in_role(Role::ChosenPivot).is_some();
    if is_chance {
        return None;
    }

    let keys_written = writes_to(frame, &[Register::Keys, Register::Output])
        .filter_map(|write| Some((write, write.value.key()?)));
    let (write, key) = pick_one(keys_written, random)?;

    let array = match write.register {
        Register::Keys => 'A',
        _ => 'B',
    };
    let index = write.index;
    Some(QuestionDraft {
        ask: Ask::Cell { array, index },
        choices: keys_by_identity(frame, key),
    })
}

/// How many keys come before a key, or are in its subtree.
fn count(frame: &Frame, random: &mut Random) -> Option<QuestionDraft> {
    let write = pick_one(writes_to(frame, &[Register::Rank, Register::Size]), random)?;
    if frame.step.totals.comparisons == 0 {
        return None;
    }

    let right = frame.after.get(write.register, write.index).index()?;
    let key = frame.name(frame.run.input[write.index]);
    let ask = match write.register {
        Register::Size => Ask::Subtree(key),
        _ => Ask::Count(key),
    };
    Some(QuestionDraft {
        ask,
        choices: numbers_below(frame.run.input.len() + 1, right, |_| None),
    })
}

/// The other key of a step's only comparison.
fn compared(frame: &Frame, _: &mut Random) -> Option<QuestionDraft> {
    let [comparison] = &frame.step.comparisons[..] else {
        return None;
    };
    if !frame.run.input.contains(&comparison.second) {
        return None;
    }

    Some(QuestionDraft {
        ask: Ask::ComparedWith(frame.name(comparison.second)),
        choices: keys_by_identity(frame, comparison.first),
    })
}

#[cfg(test)]
mod tests {
    use lockstep_sorting::algorithms::Algorithm;
    use lockstep_sorting::request::SortRequest;

    use super::*;

    #[test]
    fn a_twin_is_wrong_where_the_algorithm_tells_twins_apart() {
        let mut request = SortRequest::new(Algorithm::Rank);
        request.settings.keys = Some(vec![5, 3, 5]);
        let run = request.record().unwrap();

        let drafts = (1..run.last_step())
            .filter_map(|step| placement(&run.frame(step), &mut Random::new(1, 1)));
        let right_answers: Vec<_> = drafts
            .flat_map(|draft| draft.choices)
            .filter(|choice| choice.is_right)
            .map(|choice| choice.label)
            .collect();
        assert_eq!(right_answers, ["5a", "3", "5b"]);
    }
}
