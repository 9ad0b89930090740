//! What is said about each sorting algorithm: its note, its pseudocode, and a sentence for every step.

pub mod bitonic;
pub mod bucket;
pub mod exchange;
pub mod figures;
pub mod names;
pub mod quicksort;
pub mod quicksort_hypercube;
pub mod quicksort_mesh;
pub mod quicksort_pram;
pub mod radix;
pub mod rank;
pub mod rank_parallel;
mod refusal;
pub mod sample;
pub mod settings;
mod shared_steps;
pub mod shearsort;
pub mod transposition;
pub mod wording;

use super::spans::Marked;
use super::{Lang, Phrase};
use lockstep_sorting::options::{Distribution, Options};
use lockstep_sorting::run::{Beat, Frame, Run};
use lockstep_sorting::step::{GATHER, INPUT, Line, SCATTER, Step};

#[derive(Clone, Copy)]
pub struct Script {
    pub name: Phrase,
    /// Tells it from others of the same name.
    pub variant: Phrase,
    /// Tp in a few characters, for the gallery.
    pub brief_time: Phrase,
    pub time: Phrase,
    pub idea: Phrase,
    /// Whether and when it is cost-optimal.
    pub cost: Phrase,
    pub fails: Phrase,
    /// A mistake that lecture notes make.
    pub slip: Option<Phrase>,
    pub pseudocode: Phrase,
    /// Whether a line of the pseudocode applies under these options.
    pub shows_line: fn(Line, &Options) -> bool,
    pub phase: fn(&Step, Lang) -> String,
    pub narrate: fn(&Frame, Lang) -> String,
}

const EVERY_LINE: fn(Line, &Options) -> bool = |_, _| true;

impl Script {
    pub fn title(&self, lang: Lang) -> String {
        format!("{} · {}", self.name.of(lang), self.variant.of(lang))
    }

    /// The pseudocode as it is shown, each line with the number that steps know it by.
    pub fn listing(&self, options: &Options, lang: Lang) -> Vec<(Line, &'static str)> {
        let own = (0..)
            .zip(self.pseudocode.of(lang).lines())
            .filter(|&(line, _)| (self.shows_line)(line, options));
        if options.distribution == Distribution::Blocks {
            return own.collect();
        }
        let scatter = (
            SCATTER,
            lang.pick("scatter the keys from P0", "repartir las claves desde P0"),
        );
        let gather = (
            GATHER,
            lang.pick("gather the blocks on P0", "reunir los bloques en P0"),
        );
        [scatter].into_iter().chain(own).chain([gather]).collect()
    }

    /// The step's loop variables that the pseudocode names, as "i = 2, j = 0".
    pub fn variables(&self, step: &Step) -> String {
        let is_in_the_code = |name: char| {
            self.pseudocode
                .0
                .split(|letter: char| !letter.is_alphabetic())
                .any(|word| word.chars().eq([name]))
        };
        let named = step
            .variables
            .iter()
            .filter(|(variable, _)| is_in_the_code(variable.letter));
        named
            .map(|(variable, value)| format!("{} = {value}", variable.letter))
            .collect::<Vec<_>>()
            .join(", ")
    }

    pub fn phase_of(&self, step: &Step, lang: Lang) -> String {
        match step.line {
            INPUT => say!(lang, "Input", "Entrada"),
            SCATTER => say!(lang, "Scatter", "Reparto"),
            GATHER => say!(lang, "Gather", "Recogida"),
            _ => (self.phase)(step, lang),
        }
    }

    /// Steps 1 and on, in runs that share a phase.
    pub fn phases(&self, run: &Run, lang: Lang) -> Vec<(String, std::ops::Range<usize>)> {
        super::phases(
            run.steps
                .iter()
                .skip(1)
                .map(|step| self.phase_of(step, lang)),
        )
    }

    pub fn sentence(&self, frame: &Frame, beat: Beat, lang: Lang) -> Marked {
        if beat != Beat::Keep && !frame.step.messages.is_empty() {
            return Marked(shared_steps::beat(frame, beat, lang));
        }
        let sentence = match frame.step.line {
            INPUT => shared_steps::input(frame, lang),
            SCATTER => shared_steps::scatter(frame, lang),
            GATHER => shared_steps::gather(frame, lang),
            _ => (self.narrate)(frame, lang),
        };
        Marked(if frame.is_last() {
            say!(lang, "{sentence} *Sorted.*", "{sentence} *Ordenado.*")
        } else {
            sentence
        })
    }
}

/// What every algorithm's sentences name.
mod prelude {
    pub(super) use super::shared_steps::{
        all_to_all, cut, local_sort, local_sort_phase, range_phase, range_round, sort_buckets,
        take_output, trades,
    };
    pub(super) use super::wording::*;
    pub(super) use super::{EVERY_LINE, Script};
    pub(super) use crate::text::{Lang, Phrase};
    pub(super) use lockstep_sorting::algorithms;
    pub(super) use lockstep_sorting::memory::Register;
    pub(super) use lockstep_sorting::options::*;
    pub(super) use lockstep_sorting::run::Frame;
}
