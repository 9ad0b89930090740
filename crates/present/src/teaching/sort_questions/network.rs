//! Questions about a step on a machine whose processors send messages.

use std::iter::repeat_n;

use lockstep_common::Random;
use lockstep_sorting::memory::Register;
use lockstep_sorting::run::Frame;
use lockstep_sorting::step::{Change, Message};

use super::draft::{QuestionDraft, QuestionKind, keys_by_value, pick_one, processors};
use crate::text::page::teaching::Ask;
use crate::text::sorting::wording::FrameWords;

/// In the order in which they are tried.
pub(super) const KINDS: &[QuestionKind] = &[
    exchange,
    chosen_key,
    rank,
    destination,
    bucket_owner,
    receiver,
    first_key,
];

/// The step's changes if its processors made them alone, and none if any message was sent.
fn local_changes<'f>(frame: &Frame<'f>) -> impl Iterator<Item = &'f Change> + use<'f> {
    let is_local = frame.step.messages.is_empty();
    frame.step.changes.iter().filter(move |_| is_local)
}

/// A processor's partner, or the key that it keeps.
fn exchange(frame: &Frame, random: &mut Random) -> Option<QuestionDraft> {
    let (low, high) = pick_one(frame.step.comparators(), random)?;
    let (me, partner) = pick_one([(low, high), (high, low)], random)?;

    let has_choice_of_partner = frame.run.topology.processors > 2;
    if has_choice_of_partner && random.below(2) == 0 {
        return Some(QuestionDraft {
            ask: Ask::Partner(frame.processor(me)),
            choices: processors(frame, |label| label == partner),
        });
    }

    let own_keys = frame.before.block(me);
    let both = own_keys.iter().chain(frame.before.block(partner));
    let kept = frame.after.block(me);
    let keeps_low = me == low;

    let me = frame.processor(me);
    let partner = frame.processor(partner);
    let (ask, right) = match kept {
        [only] => (Ask::Keeps { me, partner }, only),
        _ if keeps_low => (Ask::KeepsAsLargest { me, partner }, kept.last()?),
        _ => (Ask::KeepsAsSmallest { me, partner }, kept.first()?),
    };
    Some(QuestionDraft {
        ask,
        choices: keys_by_value(frame, both, *right),
    })
}

/// A splitter, a sample or a pivot, unless chance picks it.
fn chosen_key(frame: &Frame, random: &mut Random) -> Option<QuestionDraft> {
    let is_choice = |change: &&Change| match change.register {
        Register::Splitters => true,
        Register::Samples => frame.before.get(Register::Samples, change.index).is_empty(),
        Register::Pivot => !frame.run.hints.has_random_pivots,
        _ => false,
    };
    let choosings = local_changes(frame)
        .filter(|change| change.value.words() > 0)
        .filter(is_choice);
    let change = pick_one(choosings, random)?;
    let (place, &right) = pick_one(change.value.keys().iter().enumerate(), random)?;

    let me = change.index;
    let nth = place + 1;
    let (ask, among) = match change.register {
        Register::Splitters => {
            let samples = frame.before.get(Register::Samples, me);
            (Ask::Splitter(nth), samples.keys())
        }
        Register::Samples => (Ask::Sample { me, nth }, frame.before.block(me)),
        _ => (Ask::Pivot(me), frame.before.block(me)),
    };
    Some(QuestionDraft {
        ask,
        choices: keys_by_value(frame, among, right),
    })
}

/// A key's new place, worked out from counts.
fn rank(frame: &Frame, random: &mut Random) -> Option<QuestionDraft> {
    // A place is a processor only where each holds one key.
    if frame.run.totals.largest_load != 1 {
        return None;
    }

    let changes = frame.step.changes.iter();
    let ranks = changes
        .filter(|change| change.register == Register::Rank)
        .filter_map(|change| Some((change.index, change.value.index()?)));
    let (me, place) = pick_one(ranks, random)?;

    Some(QuestionDraft {
        ask: Ask::Rank(frame.held_before(me)),
        choices: processors(frame, |label| label == place),
    })
}

/// The processor that a key is sent to, and that keeps it.
fn destination(frame: &Frame, random: &mut Random) -> Option<QuestionDraft> {
    let is_chance = frame.run.hints.has_random_pivots && !frame.before.holds(Register::Pivot);
    if is_chance {
        return None;
    }

    let messages = frame.step.messages.iter();
    let arrivals = messages
        .filter(|sent| sent.cargo == Register::Keys)
        .flat_map(|sent| sent.payload.keys().iter().map(|&key| (sent.to, key)))
        .filter(|(to, key)| !key.is_padding() && frame.after.block(*to).contains(key));
    let (to, key) = pick_one(arrivals, random)?;

    Some(QuestionDraft {
        ask: Ask::Destination(frame.name(key)),
        choices: processors(frame, |label| label == to),
    })
}

/// The processor whose part a key falls in, when a block is cut into a part for each.
fn bucket_owner(frame: &Frame, random: &mut Random) -> Option<QuestionDraft> {
    let cuts = local_changes(frame).filter(|change| change.register == Register::Parts);
    let cut = pick_one(cuts, random)?;

    let sizes = cut.value.numbers().iter().enumerate();
    let owners = sizes.flat_map(|(owner, &size)| repeat_n(owner, size as usize));
    let block = frame.after.block(cut.index);
    let (&key, owner) = pick_one(block.iter().zip(owners), random)?;

    Some(QuestionDraft {
        ask: Ask::Owner(frame.name(key)),
        choices: processors(frame, |label| label == owner),
    })
}

/// Where a processor sends to, in a step in which it sends something other than keys.
fn receiver(frame: &Frame, random: &mut Random) -> Option<QuestionDraft> {
    let messages = &frame.step.messages;
    let without_keys = messages.iter().filter(|sent| sent.cargo != Register::Keys);
    let me = pick_one(without_keys, random)?.from;

    let is_receiver = |label| {
        let reaches_it = |sent: &Message| sent.from == me && sent.to == label;
        messages.iter().any(reaches_it)
    };
    Some(QuestionDraft {
        ask: Ask::Receiver(me),
        choices: processors(frame, is_receiver),
    })
}

/// The key that comes first once a processor has rearranged its block.
fn first_key(frame: &Frame, random: &mut Random) -> Option<QuestionDraft> {
    let rearranged = local_changes(frame).filter(|change| change.register == Register::Keys);
    let me = pick_one(rearranged, random)?.index;
    let first = *frame.after.block(me).first()?;

    Some(QuestionDraft {
        ask: Ask::FirstKey(me),
        choices: keys_by_value(frame, frame.before.block(me), first),
    })
}
