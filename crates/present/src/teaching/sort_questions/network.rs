//! Questions about a step on a machine whose processors send messages.

use std::iter::repeat_n;

use lockstep_common::Random;
use lockstep_sorting::memory::Register;
use lockstep_sorting::run::Frame;
use lockstep_sorting::step::{Change, Message};

use super::draft::{
    Asked, QuestionDraft, QuestionKind, keys_by_value, numbers_below, pick_one, processors,
};
use crate::catalogue::Entry;
use crate::scene::Picked;
use crate::text::Lang;
use crate::text::questions::network as words;
use crate::text::questions::pairing::{Pairing, its_own_partner};
use crate::text::sorting::wording::FrameWords;

pub(super) const KINDS: &[QuestionKind] = &[
    ("partner", partner),
    ("kept key", kept_key),
    ("chosen key", chosen_key),
    ("digit", digit),
    ("prefix", prefix),
    ("new place", new_place),
    ("destination", destination),
    ("owner", bucket_owner),
    ("receiver", receiver),
    ("first key", first_key),
];

/// The step's changes if its processors made them alone, and none if any message was sent.
fn local_changes<'f>(frame: &Frame<'f>) -> impl Iterator<Item = &'f Change> + use<'f> {
    let is_local = frame.step.messages.is_empty();
    frame.step.changes.iter().filter(move |_| is_local)
}

/// None for a processor that is in no compare-split.
pub(in crate::teaching) fn pairing_of<'f>(
    entry: Entry,
    frame: &'f Frame<'f>,
    me: usize,
    lang: Lang,
) -> Option<Pairing<'f>> {
    let mut comparators = frame.step.comparators();
    let (low, high) = comparators.find(|&(low, high)| me == low || me == high)?;
    Some(Pairing {
        algorithm: entry.algorithm?,
        frame,
        me,
        partner: if me == low { high } else { low },
        keeps_low: me == low,
        lang,
    })
}

fn any_pairing<'f>(asked: &Asked<'f>, random: &mut Random) -> Option<Pairing<'f>> {
    let comparators = asked.frame.step.comparators();
    let me = pick_one(comparators.flat_map(|(low, high)| [low, high]), random)?;
    pairing_of(asked.entry, asked.frame, me, asked.lang)
}

fn partner(asked: &Asked, random: &mut Random) -> Option<QuestionDraft> {
    let Asked { entry, frame, lang } = *asked;
    let pairing = any_pairing(asked, random).filter(|_| frame.run.topology.processors > 2)?;

    let mut choices = processors(frame, |label| label == pairing.partner);
    for (label, choice) in choices
        .iter_mut()
        .enumerate()
        .filter(|&(label, _)| label != pairing.me)
    {
        let own = pairing_of(entry, frame, label, lang).map(|own| frame.processor(own.partner));
        choice.remark = Some(its_own_partner(
            &frame.processor(label),
            own.as_deref(),
            lang,
        ));
    }
    Some(QuestionDraft {
        wording: pairing.who_is_the_partner(),
        focus: Some(Picked::Processor(pairing.me)),
        choices,
    })
}

fn kept_key(asked: &Asked, random: &mut Random) -> Option<QuestionDraft> {
    let frame = asked.frame;
    let pairing = any_pairing(asked, random)?;
    let both = frame
        .before
        .block(pairing.me)
        .iter()
        .chain(frame.before.block(pairing.partner));
    let kept = frame.after.block(pairing.me);
    let right = if pairing.keeps_low {
        kept.last()
    } else {
        kept.first()
    };

    Some(QuestionDraft {
        wording: pairing.which_key_is_kept(),
        focus: Some(Picked::Processor(pairing.me)),
        choices: keys_by_value(frame, both, *right?),
    })
}

/// A splitter, a sample or a pivot, unless chance picks it.
fn chosen_key(&Asked { frame, lang, .. }: &Asked, random: &mut Random) -> Option<QuestionDraft> {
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
    let (wording, among) = match change.register {
        Register::Splitters => {
            let samples = frame.before.get(Register::Samples, me);
            (words::splitter(frame, nth, right, lang), samples.keys())
        }
        Register::Samples => (
            words::sample(frame, me, nth, right, lang),
            frame.before.block(me),
        ),
        _ => (words::pivot(frame, me, right, lang), frame.before.block(me)),
    };
    Some(QuestionDraft {
        wording,
        focus: Some(Picked::Processor(me)),
        choices: keys_by_value(frame, among, right),
    })
}

fn digit(&Asked { frame, lang, .. }: &Asked, random: &mut Random) -> Option<QuestionDraft> {
    let base = frame.run.hints.base?;
    let digits = local_changes(frame).filter(|change| change.register == Register::Digit);
    let change = pick_one(digits, random)?;
    let right = change.value.index()?;
    Some(QuestionDraft {
        wording: words::digit(frame, change.index, base, right, lang),
        focus: Some(Picked::Key(frame.before.block(change.index).first()?.id)),
        choices: numbers_below(base, right, |_| None),
    })
}

/// A prefix sum after one more round, where the partner has something to add.
fn prefix(&Asked { frame, lang, .. }: &Asked, random: &mut Random) -> Option<QuestionDraft> {
    let adds = |sent: &&Message| sent.cargo == Register::Sums && sent.payload.number() > 0;
    let message = pick_one(frame.step.messages.iter().filter(adds), random)?;
    let sums = frame.after.get(Register::Sums, message.to);
    Some(QuestionDraft {
        wording: words::prefix(frame, message, lang),
        focus: Some(Picked::Processor(message.to)),
        choices: numbers_below(sums.at(1) as usize + 2, sums.index()?, |_| None),
    })
}

/// A key's new place, worked out from counts.
fn new_place(&Asked { frame, lang, .. }: &Asked, random: &mut Random) -> Option<QuestionDraft> {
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
        wording: words::new_place(frame, me, place, lang),
        focus: Some(Picked::Key(frame.before.block(me).first()?.id)),
        choices: processors(frame, |label| label == place),
    })
}

/// The processor that a key is sent to, and that keeps it.
fn destination(asked: &Asked, random: &mut Random) -> Option<QuestionDraft> {
    let frame = asked.frame;
    let is_chance = frame.run.hints.has_random_pivots && !frame.before.holds(Register::Pivot);
    if is_chance || frame.step.comparators().next().is_some() {
        return None;
    }

    let messages = frame.step.messages.iter();
    let arrivals = messages
        .filter(|sent| sent.cargo == Register::Keys)
        .flat_map(|sent| sent.payload.keys().iter().map(move |&key| (sent, key)))
        .filter(|(sent, key)| !key.is_padding() && frame.after.block(sent.to).contains(key));
    let (message, key) = pick_one(arrivals, random)?;

    Some(QuestionDraft {
        wording: words::destination(
            frame,
            key,
            message,
            &asked.rule_for(message.from),
            asked.lang,
        ),
        focus: Some(Picked::Key(key.id)),
        choices: processors(frame, |label| label == message.to),
    })
}

/// The processor whose part a key falls in, when a block is cut into a part for each.
fn bucket_owner(&Asked { frame, lang, .. }: &Asked, random: &mut Random) -> Option<QuestionDraft> {
    let cuts = local_changes(frame).filter(|change| change.register == Register::Parts);
    let cut = pick_one(cuts, random)?;
    let sizes = cut.value.numbers().iter().enumerate();
    let owners = sizes.flat_map(|(owner, &size)| repeat_n(owner, size as usize));
    let block = frame.after.block(cut.index);
    let (&key, owner) = pick_one(block.iter().zip(owners), random)?;

    Some(QuestionDraft {
        wording: words::owner(frame, key, owner, lang),
        focus: Some(Picked::Key(key.id)),
        choices: processors(frame, |label| label == owner),
    })
}

/// Where a processor sends to, in a step in which it sends something other than keys.
fn receiver(asked: &Asked, random: &mut Random) -> Option<QuestionDraft> {
    let messages = &asked.frame.step.messages;
    let without_keys = messages.iter().filter(|sent| sent.cargo != Register::Keys);
    let message = pick_one(without_keys, random)?;
    let me = message.from;
    let is_receiver = |label| {
        messages
            .iter()
            .any(|sent| sent.from == me && sent.to == label)
    };

    Some(QuestionDraft {
        wording: words::receiver(asked.frame, message, &asked.rule_for(me), asked.lang),
        focus: Some(Picked::Processor(me)),
        choices: processors(asked.frame, is_receiver),
    })
}

/// The key that comes first once a processor has sorted its block.
fn first_key(&Asked { frame, lang, .. }: &Asked, random: &mut Random) -> Option<QuestionDraft> {
    // A cut or a partition also rearranges a block, and may sort it by chance.
    let is_a_cut = |change: &Change| {
        matches!(change.register, Register::Pivot | Register::Parts) && change.value.words() > 0
    };
    let only_sorts = !local_changes(frame).any(is_a_cut);
    let sorted =
        local_changes(frame).filter(|change| only_sorts && change.register == Register::Keys);
    let me = pick_one(sorted, random)?.index;
    let block = frame.after.block(me);
    let first = *block
        .first()
        .filter(|_| block.is_sorted_by_key(|key| key.value))?;

    Some(QuestionDraft {
        wording: words::first_key(frame, me, first, lang),
        focus: Some(Picked::Processor(me)),
        choices: keys_by_value(frame, frame.before.block(me), first),
    })
}
