//! A run as rounds to do by hand: the student moves the keys, and is told which ended up wrong.

use std::ops::{Range, RangeInclusive};
use std::rc::Rc;

use lockstep_sorting::keys::Key;
use lockstep_sorting::memory::{Memory, Register};
use lockstep_sorting::run::Run;
use lockstep_sorting::step::{GATHER, SCATTER};
use lockstep_sorting::variable::Role;

use super::pause::Pause;
use super::sort_questions::pairing_of;
use super::walkthrough::Walkthrough;
use crate::catalogue::Entry;
use crate::scene::geometry::Point;
use crate::scene::sorting::{Figure, Viewpoint};
use crate::scene::{Picked, Scene};
use crate::text::Lang;
use crate::text::page::teaching as words;
use crate::text::questions::step_name;
use crate::text::sorting::wording::{FrameWords, key_name};
use crate::text::spans::Marked;

/// More than this is no work for a person.
const MOST_KEYS: usize = 64;
const MOST_ROUNDS: usize = 40;

/// The keys of each processor, or of each cell of the array.
#[derive(Clone, Debug, PartialEq)]
pub struct Arrangement(pub Vec<Vec<Key>>);

impl Arrangement {
    fn of(run: &Run, memory: &Memory) -> Self {
        Self(
            (0..run.order.len())
                .map(|holder| memory.block(holder).to_vec())
                .collect(),
        )
    }

    pub fn holder_of(&self, id: u32) -> Option<usize> {
        self.place_of(id).map(|(holder, _)| holder)
    }

    fn place_of(&self, id: u32) -> Option<(usize, usize)> {
        let mut holders = self.0.iter().enumerate();
        holders.find_map(|(holder, keys)| Some((holder, keys.iter().position(|key| key.id == id)?)))
    }

    /// Puts the key `id` on another key or on a holder. Where blocks `keep_their_size`, it swaps with
    /// that key, or with a holder's only one.
    pub fn drop_on(&mut self, id: u32, target: Picked, keep_their_size: bool) {
        let (to, displaced) = match target {
            Picked::Key(other) => match self.place_of(other) {
                Some((holder, place)) => (holder, Some(place)),
                None => return,
            },
            Picked::Processor(holder) if holder < self.0.len() => {
                (holder, (self.0[holder].len() == 1).then_some(0))
            }
            _ => return,
        };
        let Some((from, place)) = self.place_of(id).filter(|&(from, _)| from != to) else {
            return;
        };

        let key = self.0[from].remove(place);
        if let Some(displaced) = displaced.filter(|_| keep_their_size) {
            let displaced = self.0[to].remove(displaced);
            self.insert(from, displaced);
        }
        self.insert(to, key);
    }

    /// The order within a block is not asked for, so the key goes where it is easiest to find.
    fn insert(&mut self, holder: usize, key: Key) {
        let block = &mut self.0[holder];
        let place = block.iter().position(|other| other.value > key.value);
        block.insert(place.unwrap_or(block.len()), key);
    }

    /// The holders whose values differ from those in `right`.
    pub fn slips(&self, right: &Arrangement) -> Vec<usize> {
        let values = |keys: &[Key]| {
            let mut values: Vec<_> = keys.iter().map(|key| key.value).collect();
            values.sort_unstable();
            values
        };
        let holders = 0..self.0.len();
        holders
            .filter(|&holder| values(&self.0[holder]) != values(&right.0[holder]))
            .collect()
    }
}

pub struct Round {
    pub steps: RangeInclusive<usize>,
    pub before: Arrangement,
    pub after: Arrangement,
}

impl Round {
    /// Then the keys are swapped, and otherwise they are moved.
    pub fn keeps_block_sizes(&self) -> bool {
        let mut blocks = self.before.0.iter().zip(&self.after.0);
        let has_lone_keys = self
            .before
            .0
            .iter()
            .chain(&self.after.0)
            .all(|keys| keys.len() <= 1);
        has_lone_keys || blocks.all(|(before, after)| before.len() == after.len())
    }
}

pub struct ByHand {
    entry: Entry,
    run: Rc<Run>,
    pub rounds: Vec<Round>,
}

impl ByHand {
    /// None for a run whose keys do not move round by round, or are too many.
    pub fn of(walkthrough: &Walkthrough) -> Option<Self> {
        let Walkthrough::Sort(entry, run) = walkthrough else {
            return None;
        };
        let entry = entry.as_ref();
        let stretches = match entry.figures.stage {
            _ if run.input.len() > MOST_KEYS => Vec::new(),
            Figure::Array => passes(*entry, run),
            _ if run.topology.kind.is_network() => exchanges(run),
            _ => Vec::new(),
        };

        let round = |steps: RangeInclusive<usize>| Round {
            before: Arrangement::of(run, &run.frame(*steps.start()).before),
            after: Arrangement::of(run, &run.frame(*steps.end()).after),
            steps,
        };
        let rounds: Vec<_> = stretches.into_iter().take(MOST_ROUNDS).map(round).collect();
        (!rounds.is_empty()).then(|| Self {
            entry: *entry,
            run: run.clone(),
            rounds,
        })
    }

    pub fn holder_name(&self, holder: usize) -> String {
        match self.run.topology.kind.is_network() {
            true => format!("P{holder}"),
            false => format!("A[{holder}]"),
        }
    }

    pub fn key_name(&self, key: Key) -> String {
        key_name(&self.run, key)
    }

    pub fn name_of(&self, round: &Round, lang: Lang) -> Marked {
        self.name_of_steps(&round.steps, lang)
    }

    fn name_of_steps(&self, steps: &RangeInclusive<usize>, lang: Lang) -> Marked {
        let script = self.entry.script;
        let step = &self.run.steps[*steps.start()];
        let is_one_step = steps.start() == steps.end() && self.run.topology.kind.is_network();
        let variables = if is_one_step {
            script.variables(&self.run, step)
        } else {
            String::new()
        };
        Marked(step_name(
            &script.phase_of(&self.run, step, lang),
            &variables,
        ))
    }

    pub fn prompt(&self, round: &Round, lang: Lang) -> Marked {
        let task = words::do_the_round(&self.name_of(round, lang).0, lang);
        let Some(pairs) = self.pairs_unless_named(round) else {
            return Marked(task);
        };
        Marked(format!("{task} {}", words::paired(&pairs, lang)))
    }

    /// Who compares with whom, if a step beside the round has its name, which then does not tell.
    fn pairs_unless_named(&self, round: &Round) -> Option<Vec<[usize; 2]>> {
        let index = *round.steps.start();
        let name = |index: usize| self.name_of_steps(&(index..=index), Lang::En).0;
        let beside = [index - 1, index + 1];
        let is_shared = |&other: &usize| other < self.run.steps.len() && name(other) == name(index);

        let comparators = self.run.steps[index].comparators();
        let pairs = comparators.map(|(low, high)| [low.min(high), low.max(high)]);
        let mut pairs = Vec::from_iter(pairs);
        pairs.sort_unstable();
        let is_needed = self.run.topology.kind.is_network() && beside.iter().any(is_shared);
        (is_needed && !pairs.is_empty()).then_some(pairs)
    }

    /// The machine before the round, with the keys where the student has put them.
    pub fn figure(
        &self,
        round: &Round,
        arrangement: &Arrangement,
        viewpoint: Viewpoint,
        size: Point,
    ) -> Scene {
        let mut pause = Pause::before(&self.run, *round.steps.start());
        for (holder, keys) in arrangement.0.iter().enumerate() {
            let value = match keys[..] {
                [key] if !self.run.topology.kind.is_network() => key.into(),
                _ => keys.clone().into(),
            };
            pause.memory.set(Register::Keys, holder, value);
            // Where a block was cut no longer holds once its keys have been moved.
            if *keys != round.before.0[holder] {
                pause
                    .memory
                    .set(Register::Parts, holder, Default::default());
            }
        }
        pause.draw(self.main_figure(), viewpoint, size)
    }

    /// The round as it really went.
    pub fn outcome(&self, round: &Round, viewpoint: Viewpoint, size: Point) -> Scene {
        let frame = self.run.frame(*round.steps.end());
        self.main_figure().draw(&frame, viewpoint, size)
    }

    fn main_figure(&self) -> Figure {
        match self.entry.figures.stage {
            figure @ (Figure::Array | Figure::Digits) => figure,
            _ => Figure::Machine,
        }
    }

    /// The first slip, and the rule that it broke. None if there is none.
    pub fn correction(&self, round: &Round, given: &Arrangement, lang: Lang) -> Option<Marked> {
        let slips = given.slips(&round.after);
        let &holder = slips.first()?;
        let frame = self.run.frame(*round.steps.end());
        let [right, given] =
            [&round.after, given].map(|arrangement| frame.names(&arrangement.0[holder]));
        let slip = words::slip(&self.holder_name(holder), &right, &given, slips.len(), lang);

        let rule = match pairing_of(self.entry, &frame, holder, lang) {
            Some(pairing) => pairing.what_is_kept(),
            None => self.entry.script.idea.of(lang).into(),
        };
        Some(Marked(format!("{slip} {rule}")))
    }
}

/// Each pass or partition of an array, from after any pivot that cannot be predicted.
fn passes(entry: Entry, run: &Run) -> Vec<RangeInclusive<usize>> {
    let phases = entry.script.phases(run, Lang::En).into_iter();
    let stretch = |(_, steps): (String, Range<usize>)| {
        let is_given = run.hints.has_random_pivots
            && run.steps[steps.start].in_role(Role::ChosenPivot).is_some();
        steps.start + usize::from(is_given)..=steps.end - 1
    };
    phases.map(stretch).collect()
}

/// Each round that may move keys, but for those that only deal them out or that chance decides.
fn exchanges(run: &Run) -> Vec<RangeInclusive<usize>> {
    let is_an_exchange = |&index: &usize| {
        let step = &run.steps[index];
        let moves_keys = !step.messages.is_empty()
            && step
                .changes
                .iter()
                .any(|change| change.register == Register::Keys);
        let is_chance =
            || run.hints.has_random_pivots && !run.frame(index).before.holds(Register::Pivot);
        let is_dealing = matches!(step.line, SCATTER | GATHER);
        step.comparators().next().is_some() || (moves_keys && !is_dealing && !is_chance())
    };
    let steps = (1..run.steps.len()).filter(is_an_exchange);
    steps.take(MOST_ROUNDS).map(|index| index..=index).collect()
}
