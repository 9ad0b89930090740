//! One student's variant of a question, and whether an answer to it is right.
//!
//! Every answer is text: a choice's English label, a number, a program, or blocks as in `3 5 | 1 ∞`.

use std::rc::Rc;

use lockstep_coflow::choice::Weights;
use lockstep_common::setting::{BadValue, Domain, Number, Whole};
use lockstep_common::{Named, Random};
use lockstep_sorting::cost::Totals;
use lockstep_sorting::keys::Key;
use lockstep_sorting::presets::Preset;
use lockstep_sorting::run::Run;
use serde::{Deserialize, Serialize};

use super::task::{Ask, Count, Slip, Spec};
use super::words;
use crate::scene::Scene;
use crate::scene::geometry::Point;
use crate::scene::sorting::Viewpoint;
use crate::teaching::by_hand::{Arrangement, ByHand, Round};
use crate::teaching::question::Question;
use crate::teaching::recipe::{Material, Recipe, Unfit};
use crate::teaching::walkthrough::{QUESTIONS_STREAM, Walkthrough};
use crate::text::Lang;
use crate::text::page::teaching::answer_was;
use crate::text::sorting::wording::key_value;
use crate::text::spans::Marked;

/// Some keys leave nothing to ask, as when they happen to be sorted.
const MOST_SEEDS_TRIED: u64 = 8;
/// Other weights alone would leave many of a scheduler's decisions as they were.
const SIZE_NOISE: f64 = 0.4;
const CHOICE_STREAM: u64 = 301;
/// A time may be rounded to two decimals.
const TOLERANCE: f64 = 0.005;
const BLOCK_SEPARATOR: &str = " | ";

/// A variant as it crosses from a worker.
#[derive(Clone, Serialize, Deserialize)]
pub struct SetTask {
    material: Material,
    seed: u64,
}

pub struct Variant {
    pub walkthrough: Walkthrough,
    pub puzzle: Puzzle,
}

pub enum Puzzle {
    /// In English and in Spanish, with the same choices in the same order.
    Predict(Box<[Question; 2]>),
    /// It has only the one round.
    Round(Rc<ByHand>),
    Counter {
        count: Count,
        step: Option<usize>,
        run: Rc<Run>,
    },
    Program(Ask),
}

impl Spec {
    pub fn set(&self, seed: u64) -> Result<SetTask, Unfit> {
        let mut last_refusal = Unfit::NothingToAsk;
        for seed in (0..MOST_SEEDS_TRIED).map(|nth| seed.wrapping_add(nth)) {
            let material = self.recipe_for(seed).make(&mut |_| {})?;
            let set = SetTask { material, seed };
            match self.variant(&set) {
                Ok(_) => return Ok(set),
                Err(refusal) => last_refusal = refusal,
            }
        }
        Err(last_refusal)
    }

    fn recipe_for(&self, seed: u64) -> Recipe {
        let mut recipe = self.recipe.clone();
        match &mut recipe {
            _ if !self.varies => {}
            Recipe::Sort(request) => {
                let n = request.key_count();
                let settings = &mut request.settings;
                if !settings.has_random_keys() {
                    settings.preset = Preset::Random;
                }
                settings.keys = None;
                settings.n = Some(n);
                settings.seed = seed;
                settings.forget_decisions();
            }
            Recipe::Schedule { settings, .. } => {
                settings.workload.weights = Weights::Random;
                settings.workload.jitter = SIZE_NOISE;
                settings.workload.seed = seed;
            }
        }
        recipe
    }

    pub fn variant(&self, SetTask { material, seed }: &SetTask) -> Result<Variant, Unfit> {
        let walkthrough = material.walkthrough()?;
        let last = walkthrough.last_step();
        if let Some(given) = self.step.filter(|&step| step > last) {
            return Err(lockstep_sorting::refusal::Refusal::NoSuchStep { given, last }.into());
        }

        let puzzle = match (self.ask, material) {
            (Ask::Predict, _) => self.prediction(&walkthrough, *seed),
            (Ask::Round, _) => self.round(&walkthrough, *seed),
            (Ask::Counter, Material::Sort(_, run)) => Some(Puzzle::Counter {
                count: self.count,
                step: self.step,
                run: run.clone(),
            }),
            (Ask::Counter, Material::Schedule(_)) => None,
            (Ask::Fix | Ask::Budget, _) => Some(Puzzle::Program(self.ask)),
        };
        let puzzle = puzzle.ok_or(Unfit::NothingToAsk)?;
        Ok(Variant {
            walkthrough,
            puzzle,
        })
    }

    fn prediction(&self, walkthrough: &Walkthrough, seed: u64) -> Option<Puzzle> {
        let in_language = |lang| {
            let questions = match self.step {
                Some(0) => Vec::new(),
                Some(step) => {
                    walkthrough.all_about(step, &mut Random::new(seed, QUESTIONS_STREAM), lang)
                }
                None => walkthrough.questions(seed, lang),
            };
            one_of(questions, seed)
        };
        Some(Puzzle::Predict(Box::new([
            in_language(Lang::En)?,
            in_language(Lang::Es)?,
        ])))
    }

    fn round(&self, walkthrough: &Walkthrough, seed: u64) -> Option<Puzzle> {
        let mut by_hand = ByHand::of(walkthrough)?;
        // A round in which nothing moves would be right if it were left alone.
        let suits = |round: &Round| {
            let moves_keys = !round.before.slips(&round.after).is_empty();
            moves_keys && self.step.is_none_or(|step| round.steps.contains(&step))
        };
        by_hand.rounds.retain(suits);
        by_hand.rounds = vec![one_of(by_hand.rounds, seed)?];
        Some(Puzzle::Round(Rc::new(by_hand)))
    }
}

fn one_of<T>(items: Vec<T>, seed: u64) -> Option<T> {
    let place = Random::new(seed, CHOICE_STREAM).below(items.len());
    items.into_iter().nth(place)
}

impl Count {
    /// A time may have decimals, and every other counter is whole.
    pub fn read(self, text: &str, lang: Lang) -> Result<f64, BadValue> {
        const LARGEST: u64 = 1_000_000_000_000_000;

        let name = self.counter().name.of(lang);
        match self {
            Count::Time => Number(0.0..=LARGEST as f64).read(name, text),
            _ => Ok(Whole(0..=LARGEST).read(name, text)? as f64),
        }
    }
}

fn totals_at(run: &Run, step: Option<usize>) -> Totals {
    step.map_or(run.totals, |step| run.steps[step].totals)
}

impl Variant {
    /// The algorithm, and the options that its answers depend on.
    pub fn subject(&self, lang: Lang) -> String {
        let parts = [self.walkthrough.title(lang), self.walkthrough.options(lang)];
        Vec::from_iter(parts.into_iter().filter(|part| !part.is_empty())).join(" · ")
    }

    /// All that the student is shown of the run.
    pub fn figure(&self, viewpoint: Viewpoint, size: Point) -> Scene {
        match &self.puzzle {
            Puzzle::Predict(question) => {
                self.walkthrough
                    .figure_for(&question[viewpoint.lang as usize], viewpoint, size)
            }
            Puzzle::Round(by_hand) => {
                let round = &by_hand.rounds[0];
                by_hand.figure(round, &round.before, viewpoint, size)
            }
            Puzzle::Counter { .. } | Puzzle::Program(_) => {
                self.walkthrough.figure(0, viewpoint, size)
            }
        }
    }

    pub fn prompt(&self, lang: Lang) -> Marked {
        match &self.puzzle {
            Puzzle::Predict(question) => question[lang as usize].prompt.clone(),
            Puzzle::Round(by_hand) => by_hand.prompt(&by_hand.rounds[0], lang),
            Puzzle::Counter { count, step, run } => words::counter_prompt(*count, *step, run, lang),
            Puzzle::Program(ask) => words::program_prompt(*ask, lang),
        }
    }

    /// A right answer, as a submission has it. None for a program, of which many are right.
    pub fn right_answer(&self) -> Option<String> {
        match &self.puzzle {
            Puzzle::Predict(question) => question[0].right_answers().into_iter().next(),
            Puzzle::Round(by_hand) => Some(by_hand.rounds[0].after.text()),
            Puzzle::Counter { count, step, run } => {
                Some((count.counter().read)(&totals_at(run, *step)).to_string())
            }
            Puzzle::Program(_) => None,
        }
    }

    /// For the lecturer.
    pub fn key(&self, lang: Lang) -> String {
        match (&self.puzzle, self.right_answer()) {
            (Puzzle::Predict(question), _) => {
                answer_was(&question[lang as usize].right_answers(), lang)
            }
            (_, Some(answer)) => answer_was(&[answer], lang),
            (_, None) => words::ANY_THAT_PASSES.of(lang).into(),
        }
    }

    /// None if it is right. A program is marked by [`review`](super::review) instead.
    pub fn slip_in(&self, answer: &str) -> Option<Slip> {
        match &self.puzzle {
            Puzzle::Predict(question) => slip_in_prediction(question, answer),
            Puzzle::Round(by_hand) => slip_in_round(&by_hand.rounds[0], answer),
            Puzzle::Counter { count, step, run } => {
                slip_in_count(*count, totals_at(run, *step), answer)
            }
            Puzzle::Program(_) => Some(Slip::new(|lang| words::NOT_AN_ANSWER.of(lang).into())),
        }
    }
}

fn slip_in_prediction(question: &[Question; 2], answer: &str) -> Option<Slip> {
    let [english, _] = question;
    if english.right_answers().iter().any(|right| right == answer) {
        return None;
    }
    let example = |lang| words::missed_prediction(&question[lang as usize].prompt.plain(), lang);
    Some(Slip::new(example).of_kind(english.kind))
}

fn slip_in_round(round: &Round, answer: &str) -> Option<Slip> {
    let phrase = match round.before.rearranged(answer) {
        None => words::NOT_AN_ANSWER,
        Some(given) => match given.slips(&round.after).len() {
            0 => return None,
            _ if given.slips(&round.before).is_empty() => words::MOVED_NOTHING,
            1..=2 => words::ONE_PAIR_WRONG,
            all if all == given.0.len() => words::ALL_WRONG,
            _ => words::SEVERAL_WRONG,
        },
    };
    Some(Slip::new(|lang| phrase.of(lang).into()))
}

fn slip_in_count(count: Count, totals: Totals, answer: &str) -> Option<Slip> {
    let value_of = |count: Count| (count.counter().read)(&totals);
    let right = value_of(count);
    let given = count.read(answer.trim(), Lang::En).ok();
    let is = |value: f64| given.is_some_and(|given| (given - value).abs() <= TOLERANCE);

    let phrase = match Count::ALL.iter().find(|&&other| is(value_of(other))) {
        _ if is(right) => return None,
        _ if given.is_none() => words::NOT_AN_ANSWER,
        _ if is(right / 2.0) => words::HALF,
        _ if is(right * 2.0) => words::TWICE,
        _ if is(right - 1.0) || is(right + 1.0) => words::OFF_BY_ONE,
        Some(other) => {
            return Some(Slip::new(|lang| {
                words::other_counter(other.counter().name, lang)
            }));
        }
        None if given < Some(right) => words::TOO_LOW,
        None => words::TOO_HIGH,
    };
    Some(Slip::new(|lang| phrase.of(lang).into()))
}

impl Arrangement {
    pub fn text(&self) -> String {
        let block =
            |keys: &Vec<Key>| Vec::from_iter(keys.iter().map(|&key| key_value(key))).join(" ");
        Vec::from_iter(self.0.iter().map(block)).join(BLOCK_SEPARATOR)
    }

    /// Its own keys, where `text` has them. None unless that names each exactly once.
    pub fn rearranged(&self, text: &str) -> Option<Arrangement> {
        let mut unplaced = self.0.concat();
        let mut key_named = |name: &str| {
            let place = unplaced.iter().position(|&key| key_value(key) == name)?;
            Some(unplaced.remove(place))
        };
        let blocks = text.split(BLOCK_SEPARATOR.trim());
        let blocks = blocks.map(|block| block.split_whitespace().map(&mut key_named).collect());

        let blocks: Vec<_> = blocks.collect::<Option<_>>()?;
        (unplaced.is_empty() && blocks.len() == self.0.len()).then_some(Arrangement(blocks))
    }
}
