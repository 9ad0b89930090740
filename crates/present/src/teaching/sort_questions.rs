//! Questions read off a recorded step. They go by what the step did, never by which algorithm did it.

use super::question::{Choice, Question};
use crate::scene::Picked;
use crate::text::Lang;
use crate::text::page::teaching::{Ask, prompt};
use crate::text::sorting::Script;
use crate::text::sorting::wording::FrameWords;
use lockstep_common::Random;
use lockstep_sorting::keys::Key;
use lockstep_sorting::memory::Register;
use lockstep_sorting::run::Frame;
use lockstep_sorting::step::Write;
use lockstep_sorting::variable::Role;

type Asked = Option<(Ask, Vec<Choice>)>;

pub(super) fn ask(
    script: &Script,
    frame: &Frame,
    random: &mut Random,
    lang: Lang,
) -> Option<Question> {
    let kinds: &[fn(&Frame, &mut Random) -> Asked] = if frame.run.topology.kind.is_network() {
        &[
            exchange,
            chosen_key,
            rank,
            destination,
            bucket_owner,
            receiver,
            first_key,
        ]
    } else {
        &[next_pivot, bucket, placement, count, compared]
    };
    kinds.iter().find_map(|kind| {
        let (ask, choices) = kind(frame, random)?;
        Question::new(
            frame.index,
            prompt(
                &script.phase_of(frame.step, lang),
                &script.variables(frame.step),
                &ask,
                lang,
            ),
            choices,
        )
    })
}

fn any<T>(items: impl IntoIterator<Item = T>, random: &mut Random) -> Option<T> {
    let mut items: Vec<_> = items.into_iter().collect();
    (!items.is_empty()).then(|| items.swap_remove(random.below(items.len())))
}

/// Any key of the right value is right. In the order of the input, which gives nothing away.
fn keys<'k>(frame: &Frame, among: impl IntoIterator<Item = &'k Key>, right: Key) -> Vec<Choice> {
    let mut among: Vec<_> = among.into_iter().filter(|key| !key.is_padding()).collect();
    among.sort_by_key(|key| key.id);
    among.dedup();
    among
        .into_iter()
        .map(|&key| Choice {
            label: frame.name(key),
            picked: Some(Picked::Key(key.id)),
            is_right: key.value == right.value,
        })
        .collect()
}

/// For a step in which equal keys are told apart, so that a twin of the right key is wrong.
fn the_key(frame: &Frame, right: Key) -> Vec<Choice> {
    let exact = |choice: Choice| Choice {
        is_right: choice.picked == Some(Picked::Key(right.id)),
        ..choice
    };
    keys(frame, &frame.run.input, right)
        .into_iter()
        .map(exact)
        .collect()
}

fn processors(frame: &Frame, is_right: impl Fn(usize) -> bool) -> Vec<Choice> {
    let choice = |label| Choice {
        label: format!("P{label}"),
        picked: Some(Picked::Processor(label)),
        is_right: is_right(label),
    };
    (0..frame.run.topology.processors).map(choice).collect()
}

fn numbers(below: usize, right: usize, picked: fn(usize) -> Option<Picked>) -> Vec<Choice> {
    (0..below)
        .map(|number| Choice {
            label: number.to_string(),
            picked: picked(number),
            is_right: number == right,
        })
        .collect()
}

fn exchange(frame: &Frame, random: &mut Random) -> Asked {
    let (low, high) = any(frame.step.comparators(), random)?;
    let (me, partner) = any([(low, high), (high, low)], random)?;
    if frame.run.topology.processors > 2 && random.below(2) == 0 {
        return Some((
            Ask::Partner(frame.processor(me)),
            processors(frame, |label| label == partner),
        ));
    }
    let (kept, both) = (
        frame.after.block(me),
        frame
            .before
            .block(me)
            .iter()
            .chain(frame.before.block(partner)),
    );
    let (keeps_low, me, partner) = (me == low, frame.processor(me), frame.processor(partner));
    let (ask, right) = match kept {
        [only] => (Ask::Keeps { me, partner }, only),
        _ if keeps_low => (Ask::KeepsAsLargest { me, partner }, kept.last()?),
        _ => (Ask::KeepsAsSmallest { me, partner }, kept.first()?),
    };
    Some((ask, keys(frame, both, *right)))
}

/// A splitter, a sample or a pivot, unless chance picks it.
fn chosen_key(frame: &Frame, random: &mut Random) -> Asked {
    let is_choice = |register| {
        [Register::Splitters, Register::Samples].contains(&register)
            || register == Register::Pivot && !frame.run.hints.has_random_pivots
    };
    let fresh = frame.step.changes.iter().filter(|change| {
        is_choice(change.register) && change.value.words() > 0 && frame.step.messages.is_empty()
    });
    let change = any(
        fresh.filter(|change| {
            change.register != Register::Samples
                || frame.before.get(change.register, change.index).is_empty()
        }),
        random,
    )?;
    let (me, (nth, &right)) = (
        change.index,
        any(change.value.keys().iter().enumerate(), random)?,
    );
    Some(match change.register {
        Register::Splitters => (
            Ask::Splitter(nth + 1),
            keys(frame, frame.before.get(Register::Samples, me).keys(), right),
        ),
        Register::Samples => (
            Ask::Sample { me, nth: nth + 1 },
            keys(frame, frame.before.block(me), right),
        ),
        _ => (Ask::Pivot(me), keys(frame, frame.before.block(me), right)),
    })
}

/// A key's new place, worked out from counts.
fn rank(frame: &Frame, random: &mut Random) -> Asked {
    let ranked =
        frame.step.changes.iter().filter(|change| {
            change.register == Register::Rank && frame.run.totals.largest_load == 1
        });
    let (me, place) = any(
        ranked.filter_map(|change| Some((change.index, change.value.index()?))),
        random,
    )?;
    Some((
        Ask::Rank(frame.held_before(me)),
        processors(frame, |label| label == place),
    ))
}

fn destination(frame: &Frame, random: &mut Random) -> Asked {
    let is_chance = frame.run.hints.has_random_pivots && !frame.before.holds(Register::Pivot);
    let sent = frame
        .step
        .messages
        .iter()
        .filter(|sent| sent.cargo == Register::Keys && !is_chance);
    let (to, key) = any(
        sent.flat_map(|sent| sent.payload.keys().iter().map(|&key| (sent.to, key)))
            .filter(|(to, key)| !key.is_padding() && frame.after.block(*to).contains(key)),
        random,
    )?;
    Some((
        Ask::Destination(frame.name(key)),
        processors(frame, |label| label == to),
    ))
}

fn bucket_owner(frame: &Frame, random: &mut Random) -> Asked {
    let cut =
        any(
            frame.step.changes.iter().filter(|change| {
                change.register == Register::Parts && frame.step.messages.is_empty()
            }),
            random,
        )?;
    let owners = cut
        .value
        .numbers()
        .iter()
        .enumerate()
        .flat_map(|(owner, &size)| std::iter::repeat_n(owner, size as usize));
    let (&key, owner) = any(frame.after.block(cut.index).iter().zip(owners), random)?;
    Some((
        Ask::Owner(frame.name(key)),
        processors(frame, |label| label == owner),
    ))
}

fn receiver(frame: &Frame, random: &mut Random) -> Asked {
    let me = any(
        frame
            .step
            .messages
            .iter()
            .filter(|sent| sent.cargo != Register::Keys),
        random,
    )?
    .from;
    Some((
        Ask::Receiver(me),
        processors(frame, |label| {
            frame
                .step
                .messages
                .iter()
                .any(|sent| (sent.from, sent.to) == (me, label))
        }),
    ))
}

fn first_key(frame: &Frame, random: &mut Random) -> Asked {
    let me =
        any(
            frame.step.changes.iter().filter(|change| {
                change.register == Register::Keys && frame.step.messages.is_empty()
            }),
            random,
        )?
        .index;
    Some((
        Ask::FirstKey(me),
        keys(
            frame,
            frame.before.block(me),
            *frame.after.block(me).first()?,
        ),
    ))
}

fn any_write<'f>(
    frame: &Frame<'f>,
    registers: &[Register],
    random: &mut Random,
) -> Option<&'f Write> {
    any(
        frame
            .step
            .writes
            .iter()
            .filter(|write| registers.contains(&write.register)),
        random,
    )
}

fn next_pivot(frame: &Frame, random: &mut Random) -> Asked {
    let (write, input) = (
        any_write(frame, &[Register::Parent], random)?,
        &frame.run.input,
    );
    Some((
        Ask::NextPivot(frame.name(input[write.processor])),
        the_key(frame, input[write.value.index()?]),
    ))
}

fn bucket(frame: &Frame, random: &mut Random) -> Asked {
    let write = any_write(frame, &[Register::Buckets], random)
        .filter(|write| frame.before.get(write.register, write.index).is_empty())?;
    let choices = numbers(
        frame.run.hints.buckets?.count,
        write.index / frame.run.input.len(),
        |bucket| Some(Picked::Choice(bucket)),
    );
    Some((Ask::Bucket(frame.name(write.value.key()?)), choices))
}

fn placement(frame: &Frame, random: &mut Random) -> Asked {
    let is_chance =
        frame.run.hints.has_random_pivots && frame.step.in_role(Role::ChosenPivot).is_some();
    let writes =
        frame.step.writes.iter().filter(|write| {
            [Register::Keys, Register::Output].contains(&write.register) && !is_chance
        });
    let (write, key) = any(
        writes.filter_map(|write| Some((write, write.value.key()?))),
        random,
    )?;
    Some((
        Ask::Cell {
            array: if write.register == Register::Keys {
                'A'
            } else {
                'B'
            },
            index: write.index,
        },
        the_key(frame, key),
    ))
}

fn count(frame: &Frame, random: &mut Random) -> Asked {
    let write = any_write(frame, &[Register::Rank, Register::Size], random)
        .filter(|_| frame.step.totals.comparisons > 0)?;
    let (n, value) = (
        frame.run.input.len(),
        frame.after.get(write.register, write.index).index()?,
    );
    let key = frame.name(frame.run.input[write.index]);
    Some((
        if write.register == Register::Size {
            Ask::Subtree(key)
        } else {
            Ask::Count(key)
        },
        numbers(n + 1, value, |_| None),
    ))
}

fn compared(frame: &Frame, _: &mut Random) -> Asked {
    let [made] = &frame.step.comparisons[..] else {
        return None;
    };
    frame.run.input.contains(&made.second).then(|| {
        (
            Ask::ComparedWith(frame.name(made.second)),
            the_key(frame, made.first),
        )
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use lockstep_sorting::algorithms::Algorithm;
    use lockstep_sorting::request::SortRequest;

    #[test]
    fn a_twin_is_wrong_where_the_algorithm_tells_twins_apart() {
        let mut request = SortRequest::new(Algorithm::Rank);
        request.settings.keys = Some(vec![5, 3, 5]);
        let run = request.record().unwrap();
        let placements = (1..run.last_step())
            .filter_map(|step| placement(&run.frame(step), &mut Random::new(1, 1)));
        let right = placements
            .flat_map(|(_, choices)| choices)
            .filter(|choice| choice.is_right);
        assert_eq!(
            right.map(|choice| choice.label).collect::<Vec<_>>(),
            ["5a", "3", "5b"]
        );
    }
}
