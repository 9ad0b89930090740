//! Questions about a step on a machine whose processors write to one memory.

use lockstep_common::Random;
use lockstep_sorting::keys::Key;
use lockstep_sorting::memory::Register;
use lockstep_sorting::run::Frame;
use lockstep_sorting::step::Write;
use lockstep_sorting::variable::Role;

use super::draft::{Asked, QuestionDraft, QuestionKind, keys_by_identity, numbers_below, pick_one};
use crate::scene::Picked;
use crate::teaching::question::Choice;
use crate::text::Phrase;
use crate::text::questions::shared_memory as words;

pub(super) const KINDS: &[QuestionKind] = &[
    ("next pivot", next_pivot),
    ("bucket", bucket),
    ("side of the pivot", side_of_pivot),
    ("pivot's place", pivots_place),
    ("placement", placement),
    ("count", count),
    ("compared", compared),
];

fn writes_to<'f>(frame: &Frame<'f>, registers: &[Register]) -> impl Iterator<Item = &'f Write> {
    let writes = frame.step.writes.iter();
    writes.filter(|write| registers.contains(&write.register))
}

/// The pivot that a key meets next, which is its new parent in the tree.
fn next_pivot(&Asked { frame, lang, .. }: &Asked, random: &mut Random) -> Option<QuestionDraft> {
    let write = pick_one(writes_to(frame, &[Register::Parent]), random)?;
    let key = frame.run.input[write.processor];
    let pivot = frame.run.input[write.value.index()?];
    Some(QuestionDraft {
        wording: words::next_pivot(frame, key, pivot, lang),
        focus: Some(Picked::Key(key.id)),
        choices: keys_by_identity(frame, pivot),
    })
}

/// The bucket that a key is put in.
fn bucket(&Asked { frame, lang, .. }: &Asked, random: &mut Random) -> Option<QuestionDraft> {
    let write = pick_one(writes_to(frame, &[Register::Buckets]), random)?;
    let fills_a_new_cell = frame.before.get(write.register, write.index).is_empty();
    if !fills_a_new_cell {
        return None;
    }

    let ranges = frame
        .run
        .hints
        .buckets?
        .ranges(frame.before.get(Register::Range, 0));
    // Each bucket has a cell for every key.
    let right = write.index / frame.run.input.len();
    let key = write.value.key()?;
    Some(QuestionDraft {
        wording: words::bucket(frame, key, ranges, right, lang),
        focus: Some(Picked::Key(key.id)),
        choices: numbers_below(ranges.count, right, |bucket| Some(Picked::Choice(bucket))),
    })
}

/// The pivot and the key that a partition's sweep compares with it.
fn swept(frame: &Frame) -> Option<(Key, Key)> {
    let made = frame
        .step
        .in_role(Role::Scanned)
        .and(frame.step.comparisons.first())?;
    Some((made.first, made.second))
}

fn side_of_pivot(&Asked { frame, lang, .. }: &Asked, _: &mut Random) -> Option<QuestionDraft> {
    let (pivot, key) = swept(frame)?;
    let is_high = key.value > pivot.value;
    let choice = |part: Phrase, is_right| Choice::new(part.of(lang).into(), None, is_right);
    Some(QuestionDraft {
        wording: words::side_of_pivot(frame, key, pivot, lang),
        focus: Some(Picked::Key(key.id)),
        choices: vec![
            choice(words::LOW_PART, !is_high),
            choice(words::HIGH_PART, is_high),
        ],
    })
}

fn pivots_place(&Asked { frame, lang, .. }: &Asked, _: &mut Random) -> Option<QuestionDraft> {
    let step = frame.step;
    let place = step
        .in_role(Role::LowPartLast)
        .filter(|_| step.in_role(Role::Scanned).is_none())?;
    let first = step.in_role(Role::RangeFirst)?;
    // A bucket's cells are not shown by their indices.
    let pivot = frame
        .before
        .block(first)
        .first()
        .filter(|_| frame.run.hints.buckets.is_none())?;
    Some(QuestionDraft {
        wording: words::pivots_place(frame, *pivot, first, place, lang),
        focus: None,
        choices: numbers_below(frame.run.input.len(), place, |_| None),
    })
}

/// The key that a cell of the input or of the output gets in place of another.
fn placement(asked: &Asked, random: &mut Random) -> Option<QuestionDraft> {
    let frame = asked.frame;
    let step = frame.step;
    let is_chance = frame.run.hints.has_random_pivots && step.in_role(Role::ChosenPivot).is_some();
    let places_the_pivot = step.in_role(Role::LowPartLast).is_some() && swept(frame).is_none();
    if is_chance || places_the_pivot {
        return None;
    }

    let keys_written = writes_to(frame, &[Register::Keys, Register::Output])
        .filter(|write| *frame.before.get(write.register, write.index) != write.value)
        .filter_map(|write| Some((write, write.value.key()?)));
    let (write, key) = pick_one(keys_written, random)?;
    Some(QuestionDraft {
        wording: words::cell(
            frame,
            write,
            key,
            &asked.rule_for(write.processor),
            asked.lang,
        ),
        focus: None,
        choices: keys_by_identity(frame, key),
    })
}

/// How many keys come before a key, or are in its subtree.
fn count(asked: &Asked, random: &mut Random) -> Option<QuestionDraft> {
    let Asked { frame, lang, .. } = *asked;
    let write = pick_one(writes_to(frame, &[Register::Rank, Register::Size]), random)?;
    if frame.step.totals.comparisons == 0 {
        return None;
    }

    let right = frame.after.get(write.register, write.index).index()?;
    let key = frame.run.input[write.index];
    let wording = match write.register {
        Register::Size => words::subtree(frame, key, right, lang),
        _ => words::count(frame, key, right, &asked.rule_for(write.processor), lang),
    };
    Some(QuestionDraft {
        wording,
        focus: Some(Picked::Key(key.id)),
        choices: numbers_below(frame.run.input.len() + 1, right, |_| None),
    })
}

/// The other key of a step's only comparison. In a sweep the pivot is plain to see, and so is given.
fn compared(asked: &Asked, _: &mut Random) -> Option<QuestionDraft> {
    let frame = asked.frame;
    let [made] = &frame.step.comparisons[..] else {
        return None;
    };
    let (given, other) = swept(frame).unwrap_or((made.second, made.first));
    if !frame.run.input.contains(&given) {
        return None;
    }

    let rule = asked.rule_of_the_statement();
    Some(QuestionDraft {
        wording: words::compared_with(frame, given, other, &rule, asked.lang),
        focus: Some(Picked::Key(given.id)),
        choices: keys_by_identity(frame, other),
    })
}

#[cfg(test)]
mod tests {
    use lockstep_sorting::algorithms::Algorithm;
    use lockstep_sorting::request::SortRequest;

    use super::*;
    use crate::catalogue::Entry;
    use crate::text::Lang;

    #[test]
    fn a_twin_is_wrong_where_the_algorithm_tells_twins_apart() {
        let mut request = SortRequest::new(Algorithm::Rank);
        request.settings.keys = Some(vec![5, 3, 5]);
        let run = request.record().unwrap();

        let drafts = (1..run.last_step()).filter_map(|step| {
            let asked = Asked {
                entry: Entry::of(Algorithm::Rank),
                frame: &run.frame(step),
                lang: Lang::En,
            };
            placement(&asked, &mut Random::new(1, 1))
        });
        let right_answers: Vec<_> = drafts
            .flat_map(|draft| draft.choices)
            .filter(|choice| choice.is_right)
            .map(|choice| choice.label)
            .collect();
        assert_eq!(right_answers, ["5a", "3", "5b"]);
    }
}
