//! A question as its lesson sets it, before it is anybody's.

use lockstep_common::Named;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use strum::{IntoStaticStr, VariantArray};

use crate::teaching::recipe::Recipe;
use crate::text::Lang;
use crate::text::sorting::names::{self, Counter};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Homework {
    pub title: String,
    /// Of all that decides the right answers. Words and points can change under it.
    pub fingerprint: String,
    pub tasks: Vec<Task>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Task {
    /// That of its link in the lesson.
    pub line: usize,
    pub points: u32,
    pub link: String,
    pub spec: Spec,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Spec {
    pub ask: Ask,
    pub recipe: Recipe,
    pub count: Count,
    /// The one that is asked about. Otherwise the seed chooses, and a counter is read at the end.
    pub step: Option<usize>,
    /// Whether each student has other keys.
    pub varies: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Ask {
    Predict,
    Round,
    Counter,
    Fix,
    Budget,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Count {
    Comparisons,
    Rounds,
    Messages,
    Words,
    Hops,
    Load,
    Time,
}

/// A way in which an answer is wrong.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Slip {
    /// The same for all the answers that count as one mistake.
    pub(super) kind: String,
    words: [String; 2],
}

impl Slip {
    pub(super) fn new(words: impl Fn(Lang) -> String) -> Slip {
        Slip {
            kind: words(Lang::En),
            words: [words(Lang::En), words(Lang::Es)],
        }
    }

    /// For a mistake whose words differ from one variant to the next.
    pub(super) fn of_kind(self, kind: &str) -> Slip {
        let kind = kind.into();
        Slip { kind, ..self }
    }

    pub fn words(&self, lang: Lang) -> &str {
        let [english, spanish] = &self.words;
        lang.pick(english, spanish)
    }
}

impl Count {
    pub fn counter(self) -> Counter {
        match self {
            Count::Comparisons => names::COMPARISONS,
            Count::Rounds => names::ROUNDS,
            Count::Messages => names::MESSAGES,
            Count::Words => names::WORDS,
            Count::Hops => names::HOPS,
            Count::Load => names::LOAD,
            Count::Time => names::TIME,
        }
    }
}

impl Homework {
    pub(crate) fn of(title: String, tasks: Vec<Task>) -> Homework {
        let described = |Task { link, spec, .. }: &Task| {
            let step = spec.step.map(|step| step.to_string()).unwrap_or_default();
            format!(
                "{} {} {step} {} {link}\n",
                spec.ask.id(),
                spec.count.id(),
                spec.varies
            )
        };
        let all: String = tasks.iter().map(described).collect();
        Homework {
            title,
            fingerprint: format!("{:016x}", digest(&all)),
            tasks,
        }
    }
}

/// For the task at that place. Submissions are marked by it, so it can never change.
pub fn seed_for(student: &str, task: usize) -> u64 {
    digest(&format!("{task} {student}"))
}

/// The id whose variant has that number on paper. No class list has it, so the key is no student's.
pub fn student_on_paper(number: usize) -> String {
    format!("paper {number}")
}

fn digest(text: &str) -> u64 {
    let hash = Sha256::digest(text);
    u64::from_be_bytes(std::array::from_fn(|place| hash[place]))
}
