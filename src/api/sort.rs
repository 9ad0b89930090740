//! Running a sort.

use lockstep_present::catalogue::{self, Entry};
use lockstep_sorting::algorithms::Algorithm;
use lockstep_sorting::cost::Totals;
use lockstep_sorting::keys::Key;
use lockstep_sorting::refusal::Refusal;
use lockstep_sorting::request::SortRequest;
use lockstep_sorting::run::{Beat, Run};
use lockstep_sorting::sorter::Sorter;

use super::error::{Error, Reason};
use super::language::Language;

/// A sorting algorithm, its input and its machine.
///
/// ```
/// use lockstep::Sort;
///
/// let sort = Sort::new("odd-even")?.set("preset", "reversed")?.set("n", "4096")?.set("p", "8")?;
///
/// // Eight phases, in which four and then three pairs of neighbours swap their blocks.
/// assert_eq!(sort.count()?.messages, 4 * (8 + 6));
/// // That is too many keys to keep every step.
/// assert!(sort.record().is_err());
/// # Ok::<(), lockstep::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Sort(SortRequest);

/// A sort that has run, with every step.
#[derive(Debug)]
pub struct SortRun {
    sorter: Sorter,
    run: Run,
}

/// What a run cost on its simulated machine.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Counters {
    /// Rounds of messages, or a PRAM's parallel steps.
    pub rounds: u64,
    /// Comparisons of keys, over all processors.
    pub comparisons: u64,
    /// Messages sent.
    pub messages: u64,
    /// Words in those messages.
    pub words: u64,
    /// Links that those messages crossed.
    pub hops: u64,
    /// The most keys that one processor held.
    pub largest_load: u64,
    /// The parallel time under the costs `tc`, `ts`, `tw` and `th`.
    pub time: f64,
}

impl Sort {
    /// The id of every algorithm, as `lockstep list` prints them.
    pub fn algorithms() -> impl Iterator<Item = &'static str> {
        catalogue::entries().map(|entry| entry.id)
    }

    /// The algorithm with this id, on its own example.
    pub fn new(algorithm: &str) -> Result<Self, Error> {
        let algorithm = Algorithm::named(algorithm).map_err(cannot_sort)?;
        Ok(Self(SortRequest::new(algorithm)))
    }

    /// With these keys in place of a preset. Each has at most nine digits.
    pub fn keys(self, keys: &[i32]) -> Result<Self, Error> {
        // As text, so that they meet the same checks as keys that are typed.
        let keys: Vec<_> = keys.iter().map(i32::to_string).collect();
        self.set("keys", &keys.join(" "))
    }

    /// With one setting changed: `preset`, `n`, `p`, `seed`, a cost, or an option of the algorithm.
    pub fn set(mut self, name: &str, value: &str) -> Result<Self, Error> {
        match self.0.set_named(name, value) {
            Ok(()) => Ok(self),
            Err(refusal) => Err(Error::Setting(Reason::of_sort(refusal))),
        }
    }

    /// Runs it, and keeps every step.
    pub fn record(&self) -> Result<SortRun, Error> {
        Ok(SortRun {
            sorter: self.0.sorter.clone(),
            run: self.0.record().map_err(cannot_sort)?,
        })
    }

    /// Runs it, and keeps only the counters, which allows far more keys.
    pub fn count(&self) -> Result<Counters, Error> {
        let run = self.0.count().map_err(cannot_sort)?;
        Ok(Counters::of(run.totals))
    }
}

impl SortRun {
    /// The keys as they were given.
    pub fn input(&self) -> Vec<i32> {
        values(&self.run.input)
    }

    /// The keys as the machine left them, read in its own order.
    pub fn output(&self) -> Vec<i32> {
        values(&self.run.output)
    }

    /// The counters at the end.
    pub fn counters(&self) -> Counters {
        Counters::of(self.run.totals)
    }

    /// A sentence for each step, starting with the one that shows the input.
    ///
    /// ```
    /// use lockstep::{Language, Sort};
    ///
    /// let run = Sort::new("compare-exchange")?.keys(&[7, 3])?.record()?;
    ///
    /// assert_eq!(run.sentences(Language::Spanish).count(), 2);
    /// # Ok::<(), lockstep::Error>(())
    /// ```
    pub fn sentences(&self, language: Language) -> impl Iterator<Item = String> {
        let script = Entry::of_sorter(&self.sorter).script;
        (0..self.run.steps.len()).map(move |step| {
            let frame = self.run.frame(step);
            script.sentence(&frame, Beat::Keep, language.lang()).plain()
        })
    }
}

impl Counters {
    fn of(totals: Totals) -> Self {
        Self {
            rounds: totals.rounds,
            comparisons: totals.comparisons,
            messages: totals.messages,
            words: totals.words,
            hops: totals.hops,
            largest_load: totals.largest_load,
            time: totals.time,
        }
    }
}

fn values(keys: &[Key]) -> Vec<i32> {
    keys.iter().map(|key| key.value).collect()
}

fn cannot_sort(refusal: Refusal) -> Error {
    Error::Sort(Reason::of_sort(refusal))
}
