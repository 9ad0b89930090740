//! Everything that is said about one algorithm, and the words that every run adds around it.

use std::ops::Range;

use lockstep_sorting::options::{Distribution, Options};
use lockstep_sorting::run::{Beat, Frame, Run};
use lockstep_sorting::step::{GATHER, INPUT, Line, SCATTER, Step, VERDICT};

use super::wording::counters_text;
use super::{beats, shared_steps};
use crate::text::spans::Marked;
use crate::text::{Lang, Phrase, phases};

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

/// For a pseudocode that is the same under all options.
pub(super) const EVERY_LINE: fn(Line, &Options) -> bool = |_, _| true;

impl Script {
    pub fn title(&self, lang: Lang) -> String {
        format!("{} · {}", self.name.of(lang), self.variant.of(lang))
    }

    /// The pseudocode as it is shown, each line with the number that steps know it by.
    pub fn listing<'a>(&self, run: &'a Run, lang: Lang) -> Vec<(Line, &'a str)> {
        let text = run.written.as_ref().map(|written| &written.text[..]);
        self.listing_of(text, &run.options, lang)
    }

    /// The same without a run. A user's program has its `text`.
    pub fn listing_of<'a>(
        &self,
        text: Option<&'a str>,
        options: &Options,
        lang: Lang,
    ) -> Vec<(Line, &'a str)> {
        if let Some(text) = text {
            return (0..).zip(text.lines()).collect();
        }

        let numbered = (0..).zip(self.pseudocode.of(lang).lines());
        let own = numbered.filter(|&(line, _)| (self.shows_line)(line, options));
        if options.distribution == Distribution::Blocks {
            return own.collect();
        }

        let scatter = lang.pick("scatter the keys from P0", "repartir las claves desde P0");
        let gather = lang.pick("gather the blocks on P0", "reunir los bloques en P0");

        let mut listing = vec![(SCATTER, scatter)];
        listing.extend(own);
        listing.push((GATHER, gather));
        listing
    }

    /// The step's loop variables that the pseudocode names, as "i = 2, j = 0".
    pub fn variables(&self, run: &Run, step: &Step) -> String {
        if run.written.is_some() {
            return counters_text(run, &step.counters);
        }

        let equations: Vec<_> = step
            .variables
            .iter()
            .filter(|(variable, _)| self.mentions(variable.letter))
            .map(|(variable, value)| format!("{} = {value}", variable.letter))
            .collect();
        equations.join(", ")
    }

    /// Whether the letter stands alone as a word in the English pseudocode.
    fn mentions(&self, letter: char) -> bool {
        let english = self.pseudocode.of(Lang::En);
        let mut words = english.split(|character: char| !character.is_alphabetic());
        words.any(|word| word.chars().eq([letter]))
    }

    pub fn phase_of(&self, run: &Run, step: &Step, lang: Lang) -> String {
        match step.line {
            // In a user's program, each turn of the outermost loop is a phase.
            line if line != VERDICT && step.called_from.is_none() && !step.counters.is_empty() => {
                counters_text(run, &step.counters[..1])
            }
            INPUT => say!(lang, "Input", "Entrada"),
            SCATTER => say!(lang, "Scatter", "Reparto"),
            GATHER => say!(lang, "Gather", "Recogida"),
            _ => (self.phase)(step, lang),
        }
    }

    /// Steps 1 and on, in runs that share a phase.
    pub fn phases(&self, run: &Run, lang: Lang) -> Vec<(String, Range<usize>)> {
        let after_the_input = run.steps.iter().skip(1);
        phases(after_the_input.map(|step| self.phase_of(run, step, lang)))
    }

    pub fn sentence(&self, frame: &Frame, beat: Beat, lang: Lang) -> Marked {
        let is_round = !frame.step.messages.is_empty();
        Marked(match beat {
            Beat::Send if is_round => beats::send(frame, lang),
            Beat::Compute if is_round => beats::compute(frame, lang),
            _ => self.outcome(frame, lang),
        })
    }

    /// The sentence for a step that is over.
    fn outcome(&self, frame: &Frame, lang: Lang) -> String {
        let sentence = match frame.step.line {
            INPUT => shared_steps::input(frame, lang),
            SCATTER => shared_steps::scatter(frame, lang),
            GATHER => shared_steps::gather(frame, lang),
            _ => (self.narrate)(frame, lang),
        };

        match (frame.is_last(), frame.run.has_sorted()) {
            (false, _) => sentence,
            _ if frame.step.line == VERDICT => sentence,
            (true, false) if frame.run.written.is_some() => {
                say!(lang, "{sentence} *Finished.*", "{sentence} *Terminado.*")
            }
            (true, true) => say!(lang, "{sentence} *Sorted.*", "{sentence} *Ordenado.*"),
            (true, false) => say!(
                lang,
                "{sentence} *Not sorted.*",
                "{sentence} *Sin ordenar.*"
            ),
        }
    }
}
